"""What the rules write in the record. A Pass is one turn, and places are in tenths of an inch.

Rolls are of kind priority, initiative, attack, defence, hawkeye, shot and morale. The rolls of a
deed come first, then the fact that says what came of them. A fact's `kind` names a class here, its
`by` is the warband, and its `detail` holds that class's own fields, in order, unless they are None.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypedDict

from joustpress.games.skirmish.rules.geometry import Point
from joustpress.record.bouts import Fact, Roll

State = Literal["unhurt", "light", "grievous", "fallen"]
Nerve = Literal["steady", "wavering", "routed"]
# "unsighted" is a failed Hawkeye test. From "turned" on, each is what the wound score was worth.
HitResult = Literal["unsighted", "miss", "turned", "stunned", "light", "grievous", "critical"]
MoraleResult = Literal["holds", "rallies", "wavers", "routs"]


@dataclass
class Deed:
    """One fact of a turn. These three fields are not part of its detail."""

    kind: ClassVar[str]
    # 0 for a deed of both sides.
    side: int
    # Each is a word, with what it adds after a colon where it adds anything: `parry`, `range:-2`.
    causes: tuple[str, ...] = ()
    # The dice that led to it, once it is read back from a record.
    rolls: tuple[Roll, ...] = ()

    def as_fact(self, by: int | None) -> Fact:
        detail = {name: value for name, value in vars(self).items() if value is not None}
        del detail["side"], detail["causes"], detail["rolls"]
        return Fact(self.kind, by, self.causes, detail or None)


class Priority(Deed):
    """The warband moves first."""

    kind = "priority"


class WallBroken(Deed):
    """The wall has lost its commander, or all who touched him."""

    kind = "wall_broken"


@dataclass(kw_only=True)
class Combat(Deed):
    """A melee begins, by nobody. Its rolls are for initiative, in the order of the rosters."""

    kind = "combat"
    # For each side: who fights, and its Attack and Defence counters.
    models: list[list[int]]
    counters: list[list[int]]


class Initiative(TypedDict):
    """The detail of a roll for initiative."""

    model: int
    score: int


@dataclass(kw_only=True)
class MoraleTest(Deed):
    kind = "morale"
    score: int
    rating: int
    result: MoraleResult


@dataclass(kw_only=True)
class Action(Deed):
    """A deed of one model. `model` is his place in his roster, and `foe` one in the other's."""

    # Counted from 1.
    model: int


class FormUp(Action):
    """He gives the order for a wall."""

    kind = "form_up"


class WallParts(Action):
    """His wall breaks ranks, to get past something."""

    kind = "wall_parts"


class Aim(Action):
    kind = "aim"


class Reload(Action):
    kind = "reload"


@dataclass(kw_only=True)
class Move(Action):
    """Its causes are the pace (short, normal, run or wall), then `back` if he is giving ground."""

    kind = "move"
    path: list[list[int]]
    # Given if the move ends in contact.
    foe: int | None = None


@dataclass(kw_only=True)
class ActionOnFoe(Action):
    foe: int


class Feint(ActionOnFoe):
    kind = "feint"


class Riposte(ActionOnFoe):
    kind = "riposte"


@dataclass(kw_only=True)
class Blow(ActionOnFoe):
    """An attack or a shot."""

    weapon: str
    # In an attack: his score and the foe's.
    scores: list[int] | None = None
    # The hit score, unless the Hawkeye test failed.
    hit: int | None = None
    # The wound score, if it hit.
    wound: int | None = None
    result: HitResult = "miss"
    # The foe's state afterwards, if it wounded him.
    now: State | None = None

    @property
    def felled(self) -> bool:
        return self.now == "fallen"


class Attack(Blow):
    kind = "attack"


class Shot(Blow):
    kind = "shot"


DEEDS: dict[str, type[Deed]] = {
    deed.kind: deed
    for group in (
        (Priority, WallBroken, Combat, MoraleTest),
        (FormUp, WallParts, Aim, Reload, Move, Feint, Riposte, Attack, Shot),
    )
    for deed in group
}


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnDetail:
    """The detail of a turn. Each field has an item for each side."""

    # In the first turn only: where each model starts, and his action, target and stance.
    start: tuple[list[Point], ...] = ()
    orders: tuple[list[str], ...] = ()
    # Who stood in the wall for the Combat phase.
    wall: list[list[int]]
    # As the turn ends: each model's x, y and state, the points of the fallen, and the nerve.
    models: list[list[tuple[int, int, State]]]
    lost: list[int]
    nerve: list[Nerve]

    def fallen(self, side: int) -> int:
        return sum(state == "fallen" for _, _, state in self.models[side])

    def standing(self, side: int) -> int:
        return len(self.models[side]) - self.fallen(side)
