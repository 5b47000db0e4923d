"""The joust as formats see it."""

from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.games.joust.rules import ploys
from joustpress.games.joust.rules.bare_results import OUTCOMES, bare_points
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.knight import Knight, Rider, arm, sure_favour
from joustpress.games.joust.rules.marshal import Marshal
from joustpress.games.joust.rules.passes import Result, Riders, result_of, ride_pass
from joustpress.games.joust.rules.settings import Carry, JoustRules, Profile, RerollPolicy
from joustpress.games.joust.rules.tableaux import challenge
from joustpress.protocol.game import Side, StandIn, Welcome
from joustpress.protocol.revisions import LATEST
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout, Data, Leaves, Roll
from joustpress.record.codec import from_data, from_small_data, to_data


class Joust:
    bare_outcomes = OUTCOMES

    def __init__(self, rules: Data, revision: int = LATEST) -> None:
        self.revision = revision
        self.rules = from_data(JoustRules, rules)
        self.tallies = {"lances": True, "wounds": False}
        self.slots = ploys.SLOTS
        self.walkover_points = self.rules.points.down[0]

    def knight(self, profile: Data, policy: Data, carry: Data) -> Knight:
        favour = from_small_data(Carry, carry).favour
        return arm(
            self.rules,
            from_small_data(Profile, profile),
            from_small_data(RerollPolicy, policy),
            favour,
        )

    def welcome(self, entrant: int, profile: Data, dice: Dice | None) -> Welcome:
        favour = sure_favour(self.rules, from_small_data(Profile, profile))
        rolls: tuple[Roll, ...] = ()
        if favour is None:
            favour, rolls = self._roll_favour(entrant, dice) if dice else ("none", ())
        worn = favour if self.rules.favour(favour).effects else ""
        return Welcome(favour, to_data(Carry(self.rules.favours.get(favour, 0), 0, worn)), rolls)

    def _roll_favour(self, entrant: int, dice: Dice) -> tuple[str, tuple[Roll, ...]]:
        rules, table = self.rules, self.rules.table_of_favours
        if not rules.rolls_for_favours:
            return "none", ()
        asked: tuple[Roll, ...] = ()
        if rules.asks_for_favours:
            asked = (dice.roll("favour", "favour", entrant, need=rules.favour_need),)
            if not asked[0].passed:
                return "none", asked
        labels = ("worth", "worth-2")[: table.dice]
        worth = tuple(dice.roll(label, "worth", entrant, sides=table.sides) for label in labels)
        return table.favour_on(sum(roll.value for roll in worth)), asked + worth

    def stand_in(self, entrant: int) -> StandIn:
        house = self.rules.black_knight if entrant == DEFENDER else self.rules.stand_in
        profile = to_data(house.profile)
        return StandIn(house.name, profile, self.welcome(entrant, profile, None).carry)

    def stand_in_orders(self, dice: Dice) -> tuple[Leaves, tuple[Roll, ...]]:
        sides = len(ploys.HABITS)
        rolls = tuple(dice.roll(f"ploy-{n}", "ploy", STAND_IN, sides=sides) for n in (1, 2, 3))
        return ploys.leaves_of([ploys.HABITS[roll.value - 1] for roll in rolls]), rolls

    def bare_points(self, outcome: str, score: tuple[int, int], challenge: bool) -> tuple[int, int]:
        return bare_points(self.rules, outcome, score, challenge)

    def contest(self, a: Side, b: Side, dice: Dice) -> Bout:
        tableaux = b.id == DEFENDER
        knights = (
            self.knight(a.profile, a.policy, a.carry),
            self.knight(b.profile, b.policy, b.carry),
        )
        riders = mount(knights[0], a.carry, healed=tableaux), mount(knights[1], b.carry)
        marshal = Marshal((a.id, b.id), riders, dice)
        if tableaux:
            result, riders = challenge(self.rules, knights, riders, marshal)
        else:
            result, riders = self._joust(knights, riders, (a, b), marshal)
        after = (
            dismount(knights[0], riders[0], self.rules.wounds_carry),
            dismount(knights[1], riders[1], self.rules.wounds_carry or tableaux),
        )
        return replace(marshal.bout(result), after=after)

    def _joust(
        self,
        knights: tuple[Knight, Knight],
        riders: Riders,
        sides: tuple[Side, Side],
        marshal: Marshal,
    ) -> tuple[Result, Riders]:
        def ploy_of(side: int) -> Ploy:
            rider, order = riders[side], ""
            if marshal.number <= ploys.LONGEST_LIST:
                score = ploys.score_of(rider, riders[1 - side])
                order = sides[side].order(ploys.slot(marshal.number, score))
            if order == "crest" and rider.crest_spent:
                marshal.note(side, "second_crest")
            return ploys.choose(knights[side], rider, order)

        while True:
            chosen = ploy_of(0), ploy_of(1)
            riders = ride_pass(self.rules, knights, riders, marshal.number, chosen, marshal)
            result = result_of(self.rules, riders, marshal.number)
            result = result or marshal.lots_if_due(self.rules)
            marshal.end_pass(chosen, riders)
            if result:
                return result, riders


def mount(knight: Knight, carry: Data, *, healed: bool = False) -> Rider:
    brought = from_small_data(Carry, carry)
    return Rider(max(1, knight.figures.wounds - (0 if healed else brought.wounds)), brought.rerolls)


def dismount(knight: Knight, rider: Rider, wounds_carry: bool) -> Data:
    # A knight who lost his last wound is patched up to one, or he could not ride again.
    wounds = knight.figures.wounds - max(1, rider.wounds_left) if wounds_carry else 0
    carry: Data = to_data(Carry(rider.rerolls, wounds, knight.favour))
    return carry
