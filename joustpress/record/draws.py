"""Who meets whom, and who comes and goes."""

from dataclasses import replace
from typing import Annotated, Literal

from joustpress import limits
from joustpress.frozen import frozen
from joustpress.record.bounds import Between
from joustpress.record.bouts import Data
from joustpress.record.rules import FormatRules

Team = Literal[0, 1]
Role = Literal["final", "third place", ""]

# The size of a knock-out's last round.
FINAL = 2


@frozen
class Pairing:
    """Its number is part of its dice's labels, so it is fixed once the draw is made."""

    number: int
    sides: tuple[int, int]
    # The organiser chose it.
    given: bool = False
    rematch: bool = False
    # The first-named did not get his neighbour in the line, this entrant: either the two
    # had met, or pairing them would have forced a rematch further down.
    passed_over: int | None = None
    passed_over_because: Literal["met", "rematch_below"] | None = None
    # Made after the draw was public, for those left without a foe.
    mended: bool = False
    third_place: bool = False
    # Those of its sides who have withdrawn.
    absent: tuple[int, ...] = ()

    def role(self, size: int) -> Role:
        """What it is for, in a round of that size; "" if it is like any other."""
        return "third place" if self.third_place else "final" if size == FINAL else ""


@frozen
class Draw:
    round: int
    # The name of one of the stages in `formats`.
    stage: str
    pairings: tuple[Pairing, ...]
    byes: tuple[int, ...] = ()
    # In a knock-out, the places in this round: 2 is the final, 8 the quarter-finals.
    size: int = 0
    # Those who drew lots, as they lined up.
    line: tuple[int, ...] = ()
    # In a bracket's round with byes, everyone in it from the top of the tree to the bottom.
    slots: tuple[int, ...] = ()
    # The length of the league, if this draw sets it.
    league_rounds: Annotated[int, Between(0, limits.LEAGUE_ROUNDS)] = 0

    def applied_to(self, rules: FormatRules) -> FormatRules:
        """The rules as this draw leaves them."""
        return replace(rules, league_rounds=self.league_rounds) if self.league_rounds else rules

    @property
    def has_final(self) -> bool:
        return self.size == FINAL

    @property
    def contenders(self) -> list[int]:
        """Those in it who can still win the event."""
        main = (pairing for pairing in self.pairings if not pairing.third_place)
        return [*(one for p in main for one in p.sides if one not in p.absent), *self.byes]


@frozen
class Newcomer:
    id: int
    profile: Data
    team: Team | None = None


@frozen
class Correction:
    """An entrant's profile from this round on."""

    id: int
    profile: Data


@frozen
class Rulings:
    """What the organiser has ruled in public, from one round on."""

    corrected: tuple[Correction, ...] = ()
    # Each qualifier who left after the draw, and the next in the table, who takes his place.
    replaced: tuple[tuple[int, int], ...] = ()
    # The league's rounds as they were, and as they are now.
    league_rounds: tuple[int, int] | None = None


NO_RULINGS = Rulings()


@frozen
class Changes:
    """The organiser's comings, goings and pairings for one round."""

    joins: tuple[Newcomer, ...] = ()
    withdraw: tuple[int, ...] = ()
    pairings: tuple[tuple[int, int], ...] = ()
    # Withdrawals that came after the seal, which always accepts them.
    withdraw_after_seal: tuple[int, ...] = ()
    # Only ever after the draw.
    rulings: Rulings = NO_RULINGS

    @property
    def leavers(self) -> tuple[int, ...]:
        return self.withdraw + self.withdraw_after_seal


NO_CHANGES = Changes()
