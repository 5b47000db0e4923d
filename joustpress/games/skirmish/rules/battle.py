"""A game in progress: both warbands, the ground, the dice, and this turn's events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from joustpress.dice.rolls import Dice
from joustpress.games.skirmish.rules.events import Attack, Blow, Deed, Nerve
from joustpress.games.skirmish.rules.fighter import STATES, Fighter, Modifiers
from joustpress.games.skirmish.rules.geometry import squared
from joustpress.games.skirmish.rules.ground import Going, Ground
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.record.bouts import Event, Roll


@dataclass(slots=True)
class Band:
    id: int
    models: list[Fighter]
    leader: Fighter
    # In the order of the roster.
    standing: list[Fighter]
    nerve: Nerve = "steady"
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
        """The models who stand, the side with priority first."""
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

    def note(self, deed: Deed) -> None:
        self.events.append(deed.as_fact(self.bands[deed.side].id))

    def land(self, blow: Blow, modifier: int) -> None:
        """Settles a blow or shot by its hit score, and writes it down with what came of it."""
        if blow.hit is not None and blow.hit > 0:
            foe = self.bands[1 - blow.side].models[blow.foe - 1]
            self.bands[blow.side].blows += 1
            blow.wound = blow.hit + modifier - foe.armour(in_melee=isinstance(blow, Attack))
            blow.result = foe.suffer(blow.wound)
            if blow.result not in ("turned", "stunned"):
                blow.now = foe.state
                band = self.bands[foe.side]
                band.wounds += 1
                if foe.fallen:
                    band.standing.remove(foe)
                    band.fell_this_turn.append(foe)
        self.note(blow)
