"""What is known of a live event's earlier rounds, so that playing one need not make them again.

Each note is filed under a hash of all that it was made from, so one that is out of date is never
found. The files themselves are only in the site's folder, and count only while they are unchanged.
"""

import os
import pickle
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import jinja2

from joustpress.bundled import PACKAGE, TEMPLATES
from joustpress.output.cache import cache_folder, store, stored
from joustpress.output.publishing.folder import are_unchanged
from joustpress.output.reuse import Kind, Part, Reuse, T
from joustpress.output.story.keeping.stored import as_data
from joustpress.output.story.narrator import Narration
from joustpress.record.codec import fingerprint, to_data
from joustpress.record.manifest import checksum
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.version import __version__

_EVENTS_KEPT = 8


class RoundCache(Reuse):
    """The cache of that tourney file, whose site is in `out`. If `afresh`, it is only written."""

    def __init__(
        self,
        file: Path,
        out: Path,
        record: Record,
        look: ThemeFiles,
        narration: Narration,
        *,
        afresh: bool,
    ) -> None:
        self._folder, self._out, self._afresh = _folder_for(file), out, afresh
        self._has_results = any(played.bouts for played in record.rounds)
        self._themed = _has_templates(look.theme)
        self._keys = list(_keys(record, look, narration))

    def part(self, kind: Kind, number: int, make: Callable[[], Part[T]]) -> Part[T]:
        last_shown = number + (kind == "pages")
        if kind == "event" or self._themed or last_shown == len(self._keys):
            return make()
        # Pages gain a switch with the first result.
        name = f"{kind}-{self._has_results:d}"
        if content := self._recall(name, last_shown):
            known: Part[T] = pickle.loads(content)
            if are_unchanged(self._out, known.standing):
                return known
        made = make()
        sums = {address: checksum(content) for address, content in made.files.items()}
        self._keep(name, last_shown, pickle.dumps(Part({}, made.note, sums)))
        return made

    def _recall(self, name: str, number: int) -> bytes | None:
        if self._folder is None or self._afresh:
            return None
        return stored(self._folder / f"{self._keys[number]}.{name}")

    def _keep(self, name: str, number: int, content: bytes) -> None:
        if self._folder:
            store(self._folder / f"{self._keys[number]}.{name}", content)

    def tidy(self) -> None:
        """Deletes all that is out of date, and the caches of all but the latest events."""
        if self._folder is None:
            return
        with suppress(OSError):
            for path in self._folder.iterdir():
                if path.stem not in self._keys:
                    path.unlink()
            events = sorted(self._folder.parent.iterdir(), key=lambda one: one.stat().st_mtime_ns)
            for oldest in events[:-_EVENTS_KEPT]:
                shutil.rmtree(oldest, ignore_errors=True)


def _folder_for(file: Path) -> Path | None:
    if home := cache_folder():
        folder = home / "rounds" / fingerprint(os.fsencode(file.resolve()).hex())[:16]
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder
    return None


def _has_templates(theme: Path | None) -> bool:
    """A theme's template may show anything, even a later round. Its symbols are in every page."""
    patterns = ("posts/**/*", "site/symbols/*", "site/**/*.html")
    return theme is not None and any(any(theme.glob(pattern)) for pattern in patterns)


def _keys(record: Record, look: ThemeFiles, narration: Narration) -> Iterator[str]:
    """For each round, a hash of the program, the event, and every round and word up to that one."""
    event = replace(record, rounds=(), next_seals=(), interim=None)
    key = fingerprint([program(), to_data((event, record.format_rules)), sorted(look.pictures)])
    for played, kept in zip(record.rounds, narration.kept, strict=True):
        # The round's digest stands for its bouts.
        key = fingerprint([key, to_data(replace(played, bouts=())), as_data(kept, public=True)])
        yield key


@cache
def program() -> str:
    """A hash that changes with any upgrade, even one that keeps the version's number."""
    files = []
    for root in (PACKAGE, TEMPLATES):
        for folder, inner, names in os.walk(root):
            inner[:] = sorted(name for name in inner if name != "__pycache__")
            for name in sorted(names):
                with suppress(OSError):
                    found = Path(folder, name).stat()
                    files.append([name, found.st_size, found.st_mtime_ns])
    # Installing a library changes the folder that holds them all.
    libraries = Path(jinja2.__file__).parents[1].stat().st_mtime_ns
    return fingerprint([__version__, sys.version, libraries, files])
