"""From a record to its story: the words that were published, new ones, and the organiser's."""

import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol, cast

from joustpress.output.game_output import output_for
from joustpress.output.round_view import as_published
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.keeping.amended import still_true
from joustpress.output.story.keeping.edits import apply_edits
from joustpress.output.story.keeping.renaming import up_to_date, wording_of
from joustpress.output.story.keeping.script import Script, dice_in, parts_of
from joustpress.output.story.keeping.spoken import add_missing_lines
from joustpress.output.story.keeping.stored import KeptRound
from joustpress.output.story.keeping.teller import Chronicler, Teller
from joustpress.output.story.keeping.told import ToldRound
from joustpress.output.story.phrasebook import (
    Phrasebook,
    bundled_files,
    games,
    own_files,
    phrasebook,
    theme_phrases,
)
from joustpress.output.story.prose import Paragraph, RoundStory, Story
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.registry import descriptor
from joustpress.tourney import Edit, ThemeFiles

# Gives the words that were published for a version of a round, if it can find them.
Finder = Callable[[Round], KeptRound | None]

# So many orders of the phrases are tried for one more telling of a paragraph.
_SHUFFLES = 4


class Unmade(NamedTuple):
    """An edit that is left out."""

    round: int
    label: str
    # True if the paragraph is there, and the chronicler has no other telling of it.
    found: bool


class Notes(Protocol):
    """What was worked out earlier, each filed by a name and the last round that it rests on."""

    def stored_line(self, number: int) -> bytes:
        """What the organiser's store seems to have for that round."""

    def set_words(self, number: int, line: bytes) -> None:
        """From now on, only the notes that were made with these words are found."""

    def recall(self, name: str, number: int) -> bytes | None: ...

    def keep(self, name: str, number: int, note: bytes) -> None: ...


class Narration(Sequence[RoundStory]):
    """It is a story itself, whose rounds are read only when they are asked for."""

    def __init__(self) -> None:
        self.rounds: list[ToldRound] = []
        self.unmade: list[Unmade] = []
        # The rounds for which no published words were found.
        self.unkept: list[int] = []

    def __getitem__(self, number: Any) -> Any:
        return self.rounds[number].story

    def __len__(self) -> int:
        return len(self.rounds)

    @property
    def story(self) -> tuple[RoundStory, ...]:
        return tuple(one.story for one in self.rounds)


def tell(record: Record, theme_files: ThemeFiles) -> Story:
    """The chronicler's own story. Raises BadInput for mistakes in the organiser's phrases."""
    return narrate(record, theme_files).story


def narrate(
    record: Record,
    theme_files: ThemeFiles,
    find: Finder = lambda _: None,
    edits: Mapping[int, Mapping[str, Edit]] | None = None,
    notes: Notes | None = None,
    after_each: Callable[[Narration], None] | None = None,
) -> Narration:
    """The chronicler is called on only for words that are not kept. `edits` go by round.

    `notes` save time, and change no word. `after_each` round, it is given those told so far.
    """
    if problems := check_phrases(theme_files):
        raise BadInput(problems)
    narrator = _Narrator(record, theme_files, find, notes)
    for played in record.rounds:
        narrator.add(played, (edits or {}).get(played.number, {}))
        if after_each:
            after_each(narrator.made)
    return narrator.made


def tell_with(record: Record, dealer: Dealer) -> Story:
    """The story as that dealer gives it, for those who study its phrases."""
    chronicler = cast(Chronicler, descriptor(record.game).chronicler(dealer))
    game = output_for(record)
    views = (as_published(record, played.number, game) for played in record.rounds)
    return tuple(map(chronicler.tell_round, views))


class _Narrator:
    def __init__(
        self, record: Record, theme_files: ThemeFiles, find: Finder, notes: Notes | None
    ) -> None:
        self.made = Narration()
        self._record, self._theme_files, self._find, self._notes = record, theme_files, find, notes
        # The chronicler's own script for each round that has needed one.
        self._fresh: dict[int, Script] = {}
        self._coined: dict[str, Paragraph] = {}
        self._other_tellings: dict[tuple[int, str], Script] = {}

    @cached_property
    def _book(self) -> Phrasebook:
        return phrasebook(self._record.game, self._theme_files)

    @cached_property
    def _teller(self) -> Teller:
        return Teller(self._record, self._book, self._coined)

    def add(self, played: Round, edits: Mapping[str, Edit]) -> None:
        number, notes = played.number, self._notes
        if notes is None:
            self._work_out(played, edits)
            return
        notes.set_words(number, line := notes.stored_line(number))
        if note := notes.recall("words", number):
            public_line, coined, unmade = pickle.loads(note)
            self._coined.update(coined)
            self.made.unmade += unmade
            self.made.rounds.append(ToldRound(played, (line, public_line or line)))
            return
        told = self._work_out(played, edits)
        notes.set_words(number, told.line)
        if told.line == line and number not in self._fresh:
            # The stored words were sound and needed no change, so they need not be read again.
            unmade = [one for one in self.made.unmade if one.round == number]
            public_line = None if told.public_line == line else told.public_line
            notes.keep("words", number, pickle.dumps((public_line, told.kept.coined, unmade)))
        if list(self._fresh) == [number] == [len(self._record.rounds) - 1]:
            # The teller is now just where telling every round again would bring it.
            self._hear_what_differs(number, self._fresh[number])
            notes.keep("teller", number, self._teller.saved())

    def _work_out(self, played: Round, edits: Mapping[str, Edit]) -> ToldRound:
        then, known = self._record.as_of(played.number), len(self._coined)
        wording, script = wording_of(then), Script()
        for version in (played, *(one.was for one in reversed(played.amendments))):
            version = replace(version, words=played.words)
            if kept := self._find(version):
                self._coined.update(kept.coined | self._coined)
                script = up_to_date(kept.script, kept.wording, wording)
                if version.digest != played.digest:
                    script = still_true(script, version, then, self._book, self._coined)
                break
        else:
            self.made.unkept.append(played.number)
        if list(script.parts) != list(parts_of(played)):
            script = _filled(script, self._told_afresh(played.number))
        add_missing_lines(script, played, then)
        tellings = partial(self._tellings, played.number, list(_unedited(script)) if edits else [])
        unmade = apply_edits(script, played, edits, tellings)
        self.made.unmade += [Unmade(played.number, *one) for one in unmade]
        coined = dict(list(self._coined.items())[known:])
        told = ToldRound(played, KeptRound(played.digest, script, wording, coined))
        self.made.rounds.append(told)
        return told

    def _told_afresh(self, number: int) -> Script:
        """Kept rounds are told again and thrown away, which brings each deck to where it was.

        A teller that was saved spares that, up to the round after which it was saved.
        """
        teller = self._teller
        if self._notes and not self._fresh:
            saved = (self._notes.recall("teller", n) for n in reversed(range(number)))
            if latest := next(filter(None, saved), None):
                teller.resume(latest)
        for earlier in range(teller.number, number):
            self._hear_what_differs(earlier, teller.next_script())
        self._fresh[number] = teller.next_script()
        return self._fresh[number]

    def _hear_what_differs(self, number: int, fresh: Script) -> None:
        published = self.made.rounds[number].kept.script
        if published.parts != fresh.parts:
            again = set(_unedited(fresh))
            self._teller.hear(p for p in map(published.at, published.spots()) if p not in again)

    def _tellings(self, number: int, told: list[Paragraph], telling: int) -> Iterator[Script]:
        for order in (f"/{telling}/{shuffle}" for shuffle in range(_SHUFFLES)):
            if (number, order) not in self._other_tellings:
                teller = Teller(self._record, self._book, dict(self._coined), order).skip_to(number)
                teller.hear(p for one in self.made.rounds for p in _unedited(one.kept.script))
                teller.hear(told)
                self._other_tellings[number, order] = teller.next_script()
            yield self._other_tellings[number, order]


def _unedited(script: Script) -> Iterator[Paragraph]:
    for spot in script.spots():
        change = script.changes.get(spot)
        yield change.original if change and change.original else script.at(spot)


def _filled(kept: Script, fresh: Script) -> Script:
    """A bout is told wholly afresh if its new parts would not show the dice that the rest lack."""
    for parts in fresh.sections().values() if kept.parts else ():
        mixed = dice_in(*(kept.parts.get(part, fresh.parts[part]) for part in parts))
        if sorted(mixed) != sorted(dice_in(*(fresh.parts[part] for part in parts))):
            kept = kept.without(set(parts) if set(parts) - kept.parts.keys() else set())
    parts_now = {part: kept.parts.get(part, told) for part, told in fresh.parts.items()}
    return Script(parts_now, fresh.passes | kept.passes, kept.changes)


def check_phrases(theme_files: ThemeFiles) -> list[Problem]:
    """Every mistake in the organiser's phrases and in his theme's."""
    if theme_files.phrases and not theme_files.phrases.exists():
        remedy = "Make the folder, or take `phrases` out of the tourney file."
        return [
            Problem(Place(str(theme_files.phrases)), "There is no such folder of phrases.", remedy)
        ]
    files = own_files(theme_files) + [
        f for game in games() for f in theme_phrases(game, theme_files).values()
    ]
    if not files:
        return []
    from joustpress.output.story.proofreading import proofread

    return proofread(files, [read for game in games() for read in bundled_files(game).values()])
