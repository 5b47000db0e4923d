"""What a message was read as, and the state of the event that it was read in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import Any, Literal

from joustpress.frozen import frozen
from joustpress.record.bouts import Leaves
from joustpress.tourney import Entry, Tourney

Kind = Literal["ploys", "entry", "withdrawal", "unclear", "none"]


@frozen
class Reading:
    """An unclear reading holds the best guess, and `guess` is the kind that it would be."""

    kind: Kind
    # The entrant whose message it is. For an entry, he whose entry it replaces or corrects.
    name: str | None = None
    # In the game's plain wording, as a sheet takes them.
    orders: str = field(default="", repr=False)
    entry: Mapping[str, Any] = field(default_factory=dict, repr=False)
    questions: tuple[str, ...] = ()
    # Lines of an entry that were not understood.
    set_aside: tuple[str, ...] = ()
    guess: Kind = "none"

    def as_guessed(self) -> "Reading":
        return replace(self, kind=self.guess, questions=()) if self.kind == "unclear" else self

    def setting_aside(self, key: str) -> "Reading":
        entry = {other: value for other, value in self.entry.items() if other != key}
        line = f"{key.capitalize()}: {self.entry[key]}"
        return replace(self, entry=entry, set_aside=(*self.set_aside, line))

    def doubted(self, *questions: str) -> "Reading":
        if not questions:
            return self
        guess = self.guess if self.kind == "unclear" else self.kind
        return replace(self, kind="unclear", guess=guess, questions=(*self.questions, *questions))


@frozen
class Occasion:
    """Where the event stands as a message comes in."""

    tourney: Tourney
    # The round that orders would be for.
    round: int
    round_title: str
    # An entrant's orders by round, as in Setting.
    sent: Callable[[Entry], Mapping[int, Leaves]]
    # The call's entry form: each label and its hint.
    form: Sequence[tuple[str, str]]
