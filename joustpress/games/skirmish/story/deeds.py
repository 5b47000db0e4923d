"""A turn's events as deeds: each fact, with the dice that led to it."""

from dataclasses import dataclass

from joustpress.output.story.prose import Throw
from joustpress.record.bouts import Bout, Data, Pass, Roll


@dataclass(frozen=True, slots=True)
class Deed:
    kind: str
    # 0 for a deed of both sides.
    side: int
    causes: tuple[str, ...]
    detail: Data
    rolls: tuple[Roll, ...]

    @property
    def felled(self) -> bool:
        return self.detail.get("now") == "fallen"

    @property
    def throws(self) -> tuple[Throw, ...]:
        """Those of an attack, a shot or a morale test. The first two show the score they made."""
        names = {"hawkeye": "Hawkeye"}
        if self.kind == "attack":
            attack, defence = self.detail["scores"]
            names["attack"] = f"{'Mighty Blow' if 'mighty' in self.causes else 'attack'} {attack}"
            names["defence"] = f"{'Parry' if 'parry' in self.causes else 'defence'} {defence}"
        throws = []
        for kind in dict.fromkeys(roll.kind for roll in self.rolls):
            rolls = tuple(roll for roll in self.rolls if roll.kind == kind)
            reason = "tattoo" if any(roll.reroll for roll in rolls) else ""
            throws.append(Throw(names.get(kind, kind), rolls, reason))
        return tuple(throws)


def deeds_of(bout: Bout, turn: Pass) -> list[Deed]:
    deeds, rolls = [], []
    for event in turn.events:
        if isinstance(event, Roll):
            rolls.append(event)
        else:
            side = int(event.by == bout.sides[1])
            deeds.append(Deed(event.kind, side, event.causes, event.detail or {}, tuple(rolls)))
            rolls = []
    return deeds
