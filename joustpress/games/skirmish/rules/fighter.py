"""A model in a game: his figures, his orders, where he stands and how he fares."""

from joustpress.games.skirmish.rules.events import HitResult, State
from joustpress.games.skirmish.rules.geometry import INCH, TOUCH, Point, squared
from joustpress.games.skirmish.rules.orders import Order
from joustpress.games.skirmish.rules.settings import Attribute, Model, SkirmishRules
from joustpress.games.skirmish.rules.warband import cost_of

# What each cause adds.
Modifiers = dict[str, int]

STATES: tuple[State, ...] = ("unhurt", "light", "grievous", "fallen")


class Fighter:
    def __init__(self, rules: SkirmishRules, model: Model, side: int, number: int) -> None:
        self.rules = rules
        self.model = model
        self.side = side
        self.number = number
        self.rank = rules.ranks[model.rank]
        self.mount = rules.mounts[model.mount] if model.mount else None
        self.cost = cost_of(rules, model)
        self.order = Order()
        self.at: Point = (0, 0)
        self.state: State = "unhurt"
        self.stunned = False
        self.in_wall = False
        self.rerolls = model.tattoos
        self.acted = False
        # He has thrown his melee weapon in this turn.
        self.empty_handed = False
        # The turns in which he last did each.
        self.aimed_in = self.moved_in = -1
        # The weapon of a Trained Shot that he has yet to finish.
        self.second_shot: str | None = None
        # Reloads still to make, by weapon.
        self.unloaded: dict[str, int] = {}
        # The foes that he touched when the last Combat phase began.
        self.old_foes: list[Fighter] = []

    @property
    def tag(self) -> str:
        """His part of a die's label."""
        return f"{'ab'[self.side]}{self.number}"

    @property
    def fallen(self) -> bool:
        return self.state == "fallen"

    def has(self, attribute: Attribute) -> bool:
        return attribute in self.model.attributes

    def touches(self, other: "Fighter") -> bool:
        return squared(self.at, other.at) <= TOUCH * TOUCH

    def reach(self, pace: str) -> int:
        """How far he goes at a short, normal or running pace."""
        inches: int = getattr(self.rules.moves, pace)
        whole = inches * INCH * (self.mount.speed if self.mount else 1)
        return whole // 2 if self.stunned or self.state == "grievous" else whole

    @property
    def fit_for_wall(self) -> bool:
        shield = self.model.shield
        has_shield = shield is not None and self.rules.shields[shield].wall
        return has_shield and self.has("shieldwall") and not self.mount

    @property
    def weapon(self) -> str:
        return "unarmed" if self.empty_handed else self.model.weapon

    @property
    def pool(self) -> int:
        return self.rank.pool + (self.rules.bonuses.tattoo_pool if self.model.tattoos else 0)

    @property
    def fight(self) -> int:
        wounds = self.rules.wounds
        hurt = {"light": wounds.light_fight, "grievous": wounds.grievous_fight}
        return self.rank.fight + hurt.get(self.state, 0)

    def initiative(self, first_round: bool) -> Modifiers:
        rules, weapon = self.rules, self.rules.weapons[self.weapon]
        later = None if first_round else weapon.later_initiative
        return {
            "rank": self.rank.initiative,
            "weapon": weapon.initiative if later is None else later,
            "shieldwall": rules.bonuses.wall_initiative * self.in_wall,
            "berserker": rules.bonuses.berserker_initiative * self.has("berserker"),
            "stunned": rules.wounds.stunned_initiative * self.stunned,
            "light": rules.wounds.light_initiative * (self.state == "light"),
            "grievous": rules.wounds.grievous_initiative * (self.state == "grievous"),
        }

    def armour(self, *, in_melee: bool) -> int:
        model, rules = self.model, self.rules
        worn = rules.armour[model.armour].rating if model.armour else 0
        if model.shield is None or (in_melee and rules.weapons[self.weapon].two_handed):
            return worn
        return worn + rules.shields[model.shield].rating

    @property
    def parry_bonus(self) -> int:
        if self.model.shield is None or self.rules.weapons[self.weapon].two_handed:
            return 0
        return self.rules.shields[self.model.shield].parry

    def suffer(self, score: int) -> HitResult:
        """Takes a wound score, and says what it was worth on its own."""
        wounds = self.rules.wounds
        if score >= wounds.critical:
            self.state = "fallen"
            return "critical"
        if score >= wounds.grievous:
            self.state = "fallen" if self.state == "grievous" else "grievous"
            return "grievous"
        if score >= wounds.light:
            self.state = STATES[STATES.index(self.state) + 1]
            return "light"
        if score >= wounds.stunned:
            self.stunned = True
            return "stunned"
        return "turned"
