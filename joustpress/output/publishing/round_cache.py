"""A live event's posts and bouts' pages, kept so that playing a round need not make them again.

Each is filed under a hash of all that it was made from, so one that is out of date is never found.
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
from joustpress.output.reuse import NO_REUSE, Part, Reuse, T
from joustpress.output.story.keeping.stored import as_data
from joustpress.output.story.narrator import Narration
from joustpress.record.codec import fingerprint, to_data
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.version import __version__

_EVENTS_KEPT = 8


def round_cache(
    file: Path, record: Record, look: ThemeFiles, narration: Narration, *, afresh: bool
) -> Reuse:
    """The cache of that tourney file, less all that is out of date or, if `afresh`, less all."""
    if (home := cache_folder()) is None:
        return NO_REUSE
    folder = home / "rounds" / fingerprint(os.fsencode(file.resolve()).hex())[:16]
    keys = list(_keys(record, look, narration))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for path in folder.iterdir():
            if afresh or path.stem not in keys:
                path.unlink()
        events = sorted(folder.parent.iterdir(), key=lambda one: one.stat().st_mtime_ns)
        for oldest in events[:-_EVENTS_KEPT]:
            shutil.rmtree(oldest, ignore_errors=True)
    return _RoundCache(folder, keys, _untouched_by(look.theme), afresh)


class _RoundCache(Reuse):
    def __init__(self, folder: Path, keys: list[str], kinds: set[Part], afresh: bool) -> None:
        self._folder, self._keys, self._kinds, self._afresh = folder, keys, kinds, afresh

    def part(self, kind: Part, number: int, make: Callable[[], T]) -> T:
        if kind not in self._kinds:
            return make()
        path = self._folder / f"{self._keys[number]}.{kind}"
        if not self._afresh and (content := stored(path)):
            found: T = pickle.loads(content)
            return found
        store(path, pickle.dumps(made := make()))
        return made


def _untouched_by(theme: Path | None) -> set[Part]:
    """A theme's template may show anything, even a later round. Its symbols are in every page."""
    kinds: set[Part] = set()
    if not (theme and (theme / "posts").is_dir()):
        kinds.add("posts")
    if not (theme and [*theme.glob("site/symbols/*"), *theme.glob("site/**/*.html")]):
        kinds.add("bouts")
    return kinds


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
