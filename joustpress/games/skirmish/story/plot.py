"""What matters in a fight, worked out before any of it is put into words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from joustpress.frozen import frozen
from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import (
    Attack,
    Blow,
    Combat,
    FormUp,
    MoraleTest,
    WallBroken,
    WallParts,
)
from joustpress.games.skirmish.story.hosts import Hosts

# A side, and a model's number in it.
Who = tuple[int, int]
# A deed's worth towards being the fight's hero. The last of a warband counts double.
_FALL, _LEADER = 2, 3


@frozen
class Fall:
    """A model's fall, and what led to it."""

    turn: int
    blow: Blow
    # The other wounds that he took in this turn.
    wounds: list[Blow]
    # The last friend of the striker's whom he had felled, in this turn or the one before; or 0.
    avenged: int
    # The striker's count in this fight, with this one.
    tally: int
    # The striker was the last of a warband of three or more.
    alone: bool
    # The victim was.
    ending: bool

    @property
    def striker(self) -> Who:
        return self.blow.side, self.blow.model

    @property
    def victim(self) -> Who:
        return 1 - self.blow.side, self.blow.foe

    def follows(self, other: "Fall") -> bool:
        """Is it the same striker's work as that one, in the same melee?"""
        same = (self.striker, self.turn) == (other.striker, other.turn)
        return same and isinstance(self.blow, Attack) and isinstance(other.blow, Attack)


@dataclass(slots=True)
class Hero:
    who: Who
    falls: list[Fall] = field(default_factory=list)
    worth: int = 0


def falls_of(turns: list[Turn]) -> list[Fall]:
    falls: list[Fall] = []
    started = [len(side) for side in turns[0].before]
    left = list(started)
    for turn in turns:
        wounds: list[Blow] = []
        for blow in (blow for blow in turn.blows if blow.now):
            side, striker, victim = blow.side, (blow.side, blow.model), (1 - blow.side, blow.foe)
            if blow.felled:
                lately = [f for f in falls if f.striker == victim and f.turn >= turn.number - 1]
                fall = Fall(
                    turn.number,
                    blow,
                    [one for one in wounds if (one.side, one.foe) == (side, blow.foe)],
                    lately[-1].blow.foe if lately else 0,
                    1 + sum(one.striker == striker for one in falls),
                    left[side] == 1 and started[side] >= 3,
                    left[1 - side] == 1 and started[1 - side] >= 3,
                )
                falls.append(fall)
                left[1 - side] -= 1
            wounds.append(blow)
    return falls


def heroes_of(hosts: Hosts, falls: list[Fall], victor: int) -> list[Hero]:
    """Each side's best, if he did more than fell one follower. The better comes first."""
    everyone: dict[Who, Hero] = {}
    for fall in falls:
        hero = everyone.setdefault(fall.striker, Hero(fall.striker))
        hero.falls.append(fall)
        hero.worth += (_FALL + _LEADER * hosts.leads(*fall.victim)) * (1 + fall.alone)
    best: dict[int, Hero] = {}
    for hero in sorted(everyone.values(), key=lambda hero: (-hero.worth, hero.who[0] != victor)):
        if hero.worth > _FALL:
            best.setdefault(hero.who[0], hero)
    return list(best.values())


def earlier_wound(turn: Turn, blow: Blow) -> str:
    """`fresh-wound` if its foe has been wounded in this turn, or else `old-wound` if before it."""
    before = takewhile(lambda one: one is not blow, turn.blows)
    if any(one.now and (one.side, one.foe) == (blow.side, blow.foe) for one in before):
        return "fresh-wound"
    return "" if turn.before[1 - blow.side][blow.foe - 1][2] == "unhurt" else "old-wound"


def has_melee(turn: Turn) -> bool:
    return any(isinstance(deed, Combat) for deed in turn.deeds)


def stretches(turns: list[Turn]) -> Iterator[list[Turn]]:
    """Each turn by itself, but for like turns running in which nothing changed."""
    contact = next((turn.number for turn in turns if has_melee(turn)), 0)

    def kind(turn: Turn) -> object:
        marked = (isinstance(d, MoraleTest | FormUp | WallParts | WallBroken) for d in turn.deeds)
        if turn.number in (1, contact) or any(marked) or any(blow.now for blow in turn.blows):
            return turn.number
        return "melee" if has_melee(turn) else "apart"

    return (list(alike) for _, alike in groupby(turns, kind))
