"""A game in progress: both warbands, the ground, the dice, and this turn's events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from joustpress.dice.rolls import Dice
from joustpress.games.skirmish.rules.fighter import STATES, Fighter, Modifiers
from joustpress.games.skirmish.rules.geometry import squared
from joustpress.games.skirmish.rules.ground import Going, Ground
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.record.bouts import Data, Event, Fact, Roll


@dataclass(slots=True)
class Band:
    id: int
    models: list[Fighter]
    leader: Fighter
    # In the order of the roster.
    standing: list[Fighter]
    nerve: str = "steady"
    blows: int = 0
    wounds: int = 0
    fell_this_turn: list[Fighter] = field(default_factory=list)
    # Who gave the order for the wall that now stands, and all who are in it.
    commander: Fighter | None = None
    wall: list[Fighter] = field(default_factory=list)

    @property
    def lost(self) -> int:
        return sum(one.cost for one in self.models if one.fallen)


def causes_of(modifiers: Modifiers) -> tuple[str, ...]:
    return tuple(f"{cause}:{amount:+}" for cause, amount in modifiers.items() if amount)


class Battle:
    def __init__(
        self, rules: SkirmishRules, ground: Ground, bands: tuple[Band, Band], dice: Dice
    ) -> None:
        self.rules = rules
        self.ground = ground
        self.bands = bands
        self._dice = dice
        self.turn = 1
        # The side with priority.
        self.first = 0
        self.events: list[Event] = []

    @property
    def wiped_out(self) -> bool:
        return not (self.bands[0].standing and self.bands[1].standing)

    @property
    def everyone(self) -> list[Fighter]:
        """Those who stand, the side with priority first."""
        return self.bands[self.first].standing + self.bands[1 - self.first].standing

    def friends(self, one: Fighter) -> list[Fighter]:
        return [friend for friend in self.bands[one.side].standing if friend is not one]

    def foes(self, one: Fighter) -> list[Fighter]:
        return self.bands[1 - one.side].standing

    def touching(self, one: Fighter) -> list[Fighter]:
        return [foe for foe in self.foes(one) if one.touches(foe)]

    def going(self, one: Fighter) -> Going:
        wheeled = one.mount is not None and not one.mount.enters_terrain
        return self.ground.on_wheels if wheeled else self.ground.afoot

    def preferred(self, one: Fighter, foes: Iterable[Fighter]) -> list[Fighter]:
        """Those foes in the order in which he would pick them."""
        leader, target = self.bands[1 - one.side].leader, one.order.target

        def key(foe: Fighter) -> tuple[int, ...]:
            near = squared(one.at, foe.at)
            if target == "weakest":
                return -STATES.index(foe.state), foe.cost, near
            return target == "leader" and foe is not leader, near

        return sorted(foes, key=key)

    def roll(self, side: int, name: str, kind: str, **more: Any) -> Roll:
        roll = self._dice.roll(f"turn-{self.turn}/{name}", kind, self.bands[side].id, **more)
        self.events.append(roll)
        return roll

    def note(self, one: Fighter, kind: str, causes: tuple[str, ...] = (), **detail: Any) -> None:
        by = self.bands[one.side].id
        self.events.append(Fact(kind, by, causes, {"model": one.number, **detail}))

    def land(self, foe: Fighter, hit: int, modifier: int, *, in_melee: bool) -> Data:
        """Settles a blow or shot with that hit score, and gives the detail for its fact."""
        if hit <= 0:
            return {"hit": hit, "result": "miss"}
        self.bands[1 - foe.side].blows += 1
        wound = hit + modifier - foe.armour(in_melee=in_melee)
        result = foe.suffer(wound)
        detail = {"hit": hit, "wound": wound, "result": result}
        if result in ("turned", "stunned"):
            return detail
        band = self.bands[foe.side]
        band.wounds += 1
        if foe.fallen:
            band.standing.remove(foe)
            band.fell_this_turn.append(foe)
        return detail | {"now": foe.state}
