"""What is known of a live event's earlier rounds, so that playing one need not make them again.

Each note is filed under a hash of all that it was made from, so one that is out of date is never
found. The files themselves are only in the site's folder, and count only while they are unchanged.
"""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import cast

from joustpress.cache import cache_folder, keep_latest, program, store, stored
from joustpress.output.posts.compose import Post, without_drafts
from joustpress.output.publishing.folder import are_unchanged
from joustpress.output.reuse import Kind, Part, Reuse, T
from joustpress.output.story.keeping.stored import stored_lines
from joustpress.output.story.phrasebook import own_files, theme_phrases
from joustpress.record.codec import compact, fingerprint, to_data
from joustpress.record.manifest import checksum
from joustpress.record.rounds import Round
from joustpress.record.text import round_text
from joustpress.record.whole import Record
from joustpress.tourney import Plan, ThemeFiles, Tourney

_EVENTS_KEPT = 8


class RoundCache(Reuse):
    """It serves the narrator first, who gives it each round's words, and then the site.

    The site is in `out`, and `words` are the organiser's store. If `afresh`, nothing is recalled.
    """

    def __init__(
        self, tourney: Tourney, record: Record, out: Path, words: bytes, *, afresh: bool
    ) -> None:
        self._out, self._afresh, self._lines = out, afresh, stored_lines(words)
        # The seed is in a finished record, which may yet fail to be published.
        self._folder, self._keeps = _folder_for(tourney.path), not record.finished
        self._has_results = any(played.bouts for played in record.rounds)
        self._themed = _has_templates(tourney.look.theme)
        self._event = _event_hash(record, tourney.look)
        self._rounds = [_round_hash(one, tourney.plan(one.number)) for one in record.rounds]
        # For each round, a hash of the event, and of every round and word up to that one.
        self._keys: list[str] = []

    def stored_line(self, number: int) -> bytes:
        return self._lines[number] if number < len(self._lines) else b""

    def set_words(self, number: int, line: bytes) -> None:
        before = self._keys[number - 1] if number else self._event
        self._keys[number:] = [
            sha256(f"{before}{self._rounds[number]}".encode() + line).hexdigest()
        ]

    def recall(self, name: str, number: int) -> bytes | None:
        if self._folder is None or self._afresh:
            return None
        return stored(self._folder / f"{self._keys[number]}.{name}")

    def keep(self, name: str, number: int, note: bytes) -> None:
        if self._folder and self._keeps:
            store(self._folder / f"{self._keys[number]}.{name}", note)

    def part(self, kind: Kind, number: int, make: Callable[[], Part[T]]) -> Part[T]:
        last_shown = number + (kind == "pages")
        if kind == "event" or self._themed or last_shown == len(self._keys):
            return make()
        # Pages gain a switch with the first result.
        name = f"{kind}-{self._has_results:d}"
        # They are kept without their drafts, so they serve only once there is a later round.
        latest_posts = kind == "posts" and number == len(self._keys) - 1
        if not latest_posts and (content := self.recall(name, last_shown)):
            known: Part[T] = pickle.loads(content)
            if are_unchanged(self._out, known.standing):
                return known
        made = make()
        sums = {address: checksum(content) for address, content in made.files.items()}
        note = without_drafts(cast(list[Post], made.note)) if latest_posts else made.note
        self.keep(name, last_shown, pickle.dumps(Part({}, note, sums)))
        return made

    def tidy(self) -> None:
        """Deletes all that is out of date, and the caches of all but the latest events."""
        if self._folder is None:
            return
        with suppress(OSError):
            for path in self._folder.iterdir():
                if path.stem not in self._keys:
                    path.unlink()
            keep_latest(self._folder.parent, _EVENTS_KEPT)


def _folder_for(file: Path | None) -> Path | None:
    if file and (home := cache_folder()):
        folder = home / "rounds" / fingerprint(os.fsencode(file.resolve()).hex())[:16]
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder
    return None


def _has_templates(theme: Path | None) -> bool:
    """A theme's template may show anything, even a later round. Its symbols are in every page."""
    patterns = ("posts/**/*", "site/symbols/*", "site/**/*.html")
    return theme is not None and any(any(theme.glob(pattern)) for pattern in patterns)


def _event_hash(record: Record, look: ThemeFiles) -> str:
    event = to_data((replace(record, rounds=(), next_seals=(), interim=None), record.format_rules))
    theme = theme_phrases(record.game, look)
    phrases = [(f.groups, f.people, f.replaces) for f in (*theme.values(), *own_files(look))]
    return fingerprint([program(), event, sorted(look.pictures), list(theme), repr(phrases)])


def _round_hash(played: Round, plan: Plan) -> str:
    edits = [[label, edit.text, edit.telling] for label, edit in plan.edits.items()]
    return sha256((round_text(played).canonical + compact(edits)).encode()).hexdigest()
