"""The skirmish as formats see it."""

from joustpress.dice.rolls import Dice
from joustpress.games.skirmish.rules.battle import Band, Battle
from joustpress.games.skirmish.rules.deployment import raise_band
from joustpress.games.skirmish.rules.ground import Ground
from joustpress.games.skirmish.rules.orders import SLOTS, STANCES, Order
from joustpress.games.skirmish.rules.settings import SkirmishRules, Warband
from joustpress.games.skirmish.rules.turns import play_turn, result_of
from joustpress.games.skirmish.rules.warband import check_warband
from joustpress.protocol.game import Side, StandIn, Welcome
from joustpress.protocol.revisions import LATEST
from joustpress.record.bouts import STAND_IN, Bout, Data, Leaves, Roll
from joustpress.record.codec import from_data, to_data
from joustpress.record.results import FORFEIT

_WINS = ("routed", "wiped_out", "felled", "well_ahead", "ahead", FORFEIT)


class Skirmish:
    bare_outcomes = dict.fromkeys(_WINS, True) | {"draw": False, "both_routed": False}

    def __init__(self, rules: Data, revision: int = LATEST) -> None:
        self.revision = revision
        self.rules = from_data(SkirmishRules, rules)
        if "unarmed" not in self.rules.weapons:
            raise ValueError("the weapons must include unarmed")
        check_warband(self.rules, self.rules.stand_in.profile, house=True)
        self.ground = Ground(self.rules)
        self.tallies = {"blows": True, "wounds": False}
        self.slots = SLOTS
        self.walkover_points = self.rules.points.rout[0]

    def warband(self, entrant: int, profile: Data) -> Warband:
        roster = from_data(Warband, profile)
        check_warband(self.rules, roster, house=entrant <= STAND_IN)
        return roster

    def welcome(self, entrant: int, profile: Data, dice: Dice | None) -> Welcome:
        self.warband(entrant, profile)
        return Welcome("none", {})

    def stand_in(self, entrant: int) -> StandIn:
        return StandIn(self.rules.stand_in.name, to_data(self.rules.stand_in.profile), {})

    def stand_in_orders(self, dice: Dice) -> tuple[Leaves, tuple[Roll, ...]]:
        roll = dice.roll("stance", "stance", STAND_IN, sides=len(STANCES))
        return dict.fromkeys(SLOTS, Order(stance=STANCES[roll.value - 1]).leaf), (roll,)

    def bare_points(self, outcome: str, score: tuple[int, int], challenge: bool) -> tuple[int, int]:
        points = self.rules.points
        if not self.bare_outcomes[outcome]:
            return points.draw, points.draw
        return {"well_ahead": points.well_ahead, "ahead": points.ahead}.get(outcome, points.rout)

    def array(self, a: Side, b: Side, dice: Dice) -> Battle:
        """Both warbands in their places, before the first turn."""

        def band(number: int, side: Side) -> Band:
            roster = self.warband(side.id, side.profile)
            return raise_band(self.rules, side.id, number, roster, side.order)

        return Battle(self.rules, self.ground, (band(0, a), band(1, b)), dice)

    def contest(self, a: Side, b: Side, dice: Dice) -> Bout:
        battle, turns = self.array(a, b, dice), []
        while (result := result_of(battle)) is None:
            turns.append(play_turn(battle))
        sides = a.id, b.id
        winner = None if result.winner is None else sides[result.winner]
        tallies = turns[-1].tallies
        return Bout(
            sides, winner, result.points, result.outcome, tallies, tuple(turns), after=({}, {})
        )
