"""A round's pairings, handed to the game one after another."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.formats.by_hand import ByHand, feeds_for
from joustpress.formats.field import Field
from joustpress.formats.series import best_of, wins_needed
from joustpress.formats.stage import Stage
from joustpress.protocol.game import Side
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout, Leaves, Roll
from joustpress.record.draws import Draw, Pairing

# After this many drawn bouts, lots decide all that a knock-out pairing has left.
MOST_DRAWS = 10


class BoutRunner:
    """Where one round's bouts are fought. It keeps them, and the dice rolled between them."""

    def __init__(
        self,
        field: Field,
        stage: Stage,
        draw: Draw,
        orders: Mapping[int, Leaves],
        dice: Dice,
        by_hand: Sequence[ByHand] = (),
    ) -> None:
        self._stage = stage
        self._field = field
        self._draw = draw
        self._orders = orders
        self._dice = dice
        self.feeds = feeds_for(draw.pairings, by_hand)
        self.bouts: list[Bout] = []
        self.rolls: list[Roll] = []

    def fight_all(self, tick: Callable[[], None] | None = None) -> None:
        for pairing in self._draw.pairings:
            self._settle(pairing)
            if tick:
                tick()
            if self._stage.is_challenge and self.bouts and self.bouts[-1].loser == DEFENDER:
                break
        for feed in self.feeds.values():
            feed.finish()

    def _dice_of(self, pairing: Pairing) -> Dice:
        return self._dice.at(f"pairing-{pairing.number}")

    def _settle(self, pairing: Pairing) -> None:
        if pairing.absent:
            for present in set(pairing.sides) - set(pairing.absent):
                self._award(pairing, 1, present, "walkover")
            return
        needed = wins_needed(best_of(self._field.rules, self._draw.size, pairing))
        # By winner, with the draws under None.
        results: Counter[int | None] = Counter()
        while all(results[side] < needed for side in pairing.sides):
            ride = results.total() + 1
            if results[None] < MOST_DRAWS:
                self._keep(self._fight(pairing, ride))
            else:
                self._draw_lots(pairing, ride, again=self.bouts[-1].winner is not None)
            if not self._stage.is_knockout:
                return
            results[self.bouts[-1].winner] += 1

    def _keep(self, bout: Bout) -> None:
        self._field.count(bout, scored=self._stage.scores)
        self.bouts.append(bout)

    def _draw_lots(self, pairing: Pairing, ride: int, *, again: bool) -> None:
        label = f"lots-{ride}" if again else "lots"
        lots = self._dice_of(pairing).roll(label, "lots", pairing.sides[0], need=4)
        self.rolls.append(lots)
        self._award(pairing, ride, pairing.sides[0 if lots.passed else 1], "lots")

    def _award(self, pairing: Pairing, ride: int, winner: int, outcome: str) -> None:
        game, points = self._field.game, None
        if self._stage.scores:
            a, b = (game.walkover_points * (side == winner) for side in pairing.sides)
            points = a, b
        nothing = dict.fromkeys(game.tallies, (0, 0))
        self._keep(Bout(pairing.sides, winner, points, outcome, nothing, (), pairing.number, ride))

    def _fight(self, pairing: Pairing, ride: int) -> Bout:
        dice, feed = self._dice_of(pairing), self.feeds.get(pairing.number)
        if feed and feed.given.results:
            bout = feed.next_result(self._field.game, pairing.sides)
            points = bout.points if self._stage.scores else None
            return replace(bout, points=points, pairing=pairing.number, ride=ride)
        if feed:
            dice = feed.dice(dice.place)
        opened: tuple[Leaves, Leaves] = ({}, {})
        a, b = (self._side(one, opened[side], dice) for side, one in enumerate(pairing.sides))
        bout = self._field.game.contest(a, b, dice.at(f"ride-{ride}"))
        return replace(
            bout,
            points=bout.points if self._stage.scores else None,
            pairing=pairing.number,
            ride=ride,
            orders=opened,
            before=(a.carry, b.carry),
            by_hand="rolled" if feed else "",
        )

    def _side(self, entrant: int, opened: Leaves, dice: Dice) -> Side:
        field, leaves = self._field, self._orders.get(entrant, {})
        if entrant == STAND_IN:
            leaves, rolls = field.game.stand_in_orders(dice.at("stand-in"))
            self.rolls.extend(rolls)

        def order(slot: str) -> str:
            return opened.setdefault(slot, leaves.get(slot, ""))

        if entrant in (STAND_IN, DEFENDER):
            house = field.game.stand_in(entrant)
            # The stand-in starts each bout afresh; the defender keeps his hurts.
            carry = house.carry if entrant == STAND_IN else field.carries.get(entrant, house.carry)
            return Side(entrant, house.profile, {}, carry, order)
        profile, policy = field.newcomers[entrant].profile, field.policies.get(entrant, {})
        return Side(entrant, profile, policy, field.carries[entrant], order)
