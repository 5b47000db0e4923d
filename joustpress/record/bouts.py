"""A bout, and the rolls and other events in it."""

from dataclasses import field
from typing import Annotated, Any, Literal

from joustpress.frozen import frozen
from joustpress.record.bounds import Between

# JSON that belongs to a game. Formats and the audit hand it on unread.
Data = dict[str, Any]
# Secret orders as a seal sees them: one short text for each slot that the game names.
Leaves = dict[str, str]
Tallies = dict[str, tuple[int, int]]

# Entrants are numbered from 1. These two are the organiser's own.
STAND_IN = 0
DEFENDER = -1


@frozen
class Roll:
    """One die. A re-roll is a second Roll, straight after the first."""

    label: str
    sides: Annotated[int, Between(1, 1_000_000)]
    value: int
    by: int | None
    kind: str
    need: int | None
    reroll: str | None
    causes: tuple[str, ...] = ()
    # Left out of the hash, so that a paragraph with dice in it can be in a set.
    detail: Data | None = field(default=None, hash=False)

    @property
    def passed(self) -> bool:
        return self.need is not None and self.value >= self.need


@frozen
class Fact:
    """Something that took no die: an automatic hit, a broken lance, a fall."""

    kind: str
    by: int | None
    causes: tuple[str, ...] = ()
    detail: Data | None = None


Event = Roll | Fact


@frozen
class Pass:
    """A pass, an exchange or a turn. Its tallies are the bout's when it ends."""

    ploys: tuple[str, ...]
    events: tuple[Event, ...]
    tallies: Tallies
    detail: Data | None = None


@frozen
class Bout:
    """One joust or skirmish. Pairs are in the order of `sides`, the first-named first."""

    sides: tuple[int, int]
    winner: int | None
    points: tuple[int, int] | None
    outcome: str
    tallies: Tallies
    passes: tuple[Pass, ...]
    pairing: int = 1
    ride: int = 1
    # Only the leaves that were used: the rest stay secret.
    orders: tuple[Leaves, Leaves] | None = None
    # What each side brought to the bout and took from it, such as re-rolls and wounds.
    before: tuple[Data, Data] | None = None
    after: tuple[Data, Data] | None = None
    # Its dice were rolled on the organiser's table, or he gave its result and it has no passes.
    by_hand: Literal["", "rolled", "given"] = ""

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.foe_of(self.winner)

    def foe_of(self, entrant: int) -> int:
        return self.sides[1] if entrant == self.sides[0] else self.sides[0]

    @property
    def rolls(self) -> list[Roll]:
        return [e for ridden in self.passes for e in ridden.events if isinstance(e, Roll)]
