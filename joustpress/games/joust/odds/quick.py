"""Jousts for a forecast: one random number picks a whole strike, and nothing is written down."""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate, product
from math import gcd

from joustpress.dice.rolls import Dice, GivenDice
from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.courses import STRIKE_WAYS, StrikeCache
from joustpress.games.joust.odds.memo import Memo
from joustpress.games.joust.odds.parts import NO_ROLLS, Rolls
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.odds.tilt import Tilt
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.game import Joust, dismount, mount
from joustpress.games.joust.rules.knight import Knight
from joustpress.games.joust.rules.marshal import LAST_PASS
from joustpress.games.joust.rules.passes import Result
from joustpress.games.joust.rules.ploys import HABITS
from joustpress.protocol.forecasting import Chance, Entrants
from joustpress.protocol.game import Welcome
from joustpress.record.bouts import STAND_IN, Bout, Data
from joustpress.record.codec import canonical
from joustpress.record.draws import Pairing

# What is known of this many pairs is kept, so that a field of unlike knights fits in memory.
_PAIRS_KEPT = 5000
_DECIDING = sum(at.LANCES) | sum(at.WOUNDS) | at.FALLS


class _MoveTable(dict[Position, tuple[list[float], list[int]]]):
    """Maps a position to where each of a strike's moves ends on a scale from 0 to 1."""

    def __init__(self, side: int, attack: Rolls, defence: Rolls) -> None:
        self._attack, self._defence = attack, defence
        self.mask = at.REROLLS | at.WOUNDS[1 - side]

    def __missing__(self, position: Position) -> tuple[list[float], list[int]]:
        moves: defaultdict[int, float] = defaultdict(float)
        for move, lands, ways in self._attack.ends(position):
            for reply, _, more in self._defence.ends(position) if lands else NO_ROLLS:
                moves[move + reply] += ways * more
        self[position] = [end / STRIKE_WAYS for end in accumulate(moves.values())], list(moves)
        return self[position]


# Who strikes first, who second, and the bits of a position that would stop the second.
_StrikeOrder = tuple[_MoveTable, _MoveTable, int]


@dataclass(eq=False, slots=True)
class _Kind:
    """All knights of one profile and policy, whose favours have the same effects."""

    knight: Knight
    # By what he carries: his half of the position at the start, for each side.
    starts: dict[tuple[object, ...], tuple[Position, Position]] = field(default_factory=dict)
    # By his wounds and re-rolls at the end: what he carries away.
    carries: dict[Position, Data] = field(default_factory=dict)


@dataclass(slots=True)
class _Pair:
    tilt: Tilt
    # By what the pass depends on: the ways that it can be ridden, all equally likely.
    strike_orders: dict[tuple[int, int], list[_StrikeOrder]] = field(default_factory=dict)


class QuickJoust(Joust):
    """Each knight picks Shield, Helm or Swipe at random for every pass."""

    def __init__(self, rules: Data, chance: Chance) -> None:
        super().__init__(rules)
        self._chance = chance
        self._strike_cache = StrikeCache(self.rules)
        self._verdicts = [self._strike_cache.verdicts(ridden) for ridden in range(LAST_PASS + 1)]
        self._stand_in = self.stand_in(STAND_IN)
        self._kinds: dict[str, _Kind] = {}
        # By entrant and favour, since he may roll another in the next run.
        self._entrants: dict[tuple[int, str | None], _Kind] = {}
        self._pairs: dict[tuple[_Kind, _Kind], _Pair] = {}
        self._tables: Memo[tuple[int, Rolls, Rolls], _MoveTable] = Memo(
            lambda key: _MoveTable(*key)
        )
        self._welcomes: dict[str, list[Welcome]] = {}

    def welcome(self, entrant: int, profile: Data, dice: Dice | None) -> Welcome:
        if dice is None:
            return super().welcome(entrant, profile, None)
        if (key := str(profile)) not in self._welcomes:
            table = self.rules.table_of_favours
            sides = [6] * self.rules.asks_for_favours + [table.sides] * table.dice
            faces = product(*(range(1, most + 1) for most in sides))
            self._welcomes[key] = [
                Joust.welcome(self, entrant, profile, GivenDice(one).dice) for one in faces
            ]
        welcomes = self._welcomes[key]
        return welcomes[int(self._chance() * len(welcomes))]

    def quick_bout(self, entrants: Entrants, pairing: Pairing) -> Bout:
        sides = pairing.sides
        (side, outcome, points), change = self.joust(entrants, *sides)
        winner = None if side is None else sides[side]
        tallies = {"lances": at.lances(change), "wounds": at.wounds(change)}
        return Bout(sides, winner, points, outcome, tallies, (), pairing.number)

    def joust(self, field: Entrants, a: int, b: int) -> tuple[Result, Position]:
        """The result, and all that changed in the position. The field keeps what they carry."""
        carries = field.carries
        carries[STAND_IN] = self._stand_in.carry
        kind_a = self._entrants.get((a, carries[a].get("favour"))) or self._kind(field, a)
        kind_b = self._entrants.get((b, carries[b].get("favour"))) or self._kind(field, b)
        start = self._start(kind_a, carries[a])[0] | self._start(kind_b, carries[b])[1]
        pair = self._pairs.get((kind_a, kind_b)) or self._pair(kind_a, kind_b)
        result, end = self._ride(pair, start)
        carries[a] = kind_a.carries.get(end & at.CARRIED[0]) or self._carry(kind_a, end, 0)
        carries[b] = kind_b.carries.get(end & at.CARRIED[1]) or self._carry(kind_b, end, 1)
        return result, end - start

    def _ride(self, pair: _Pair, position: Position) -> tuple[Result, Position]:
        chance, occasion, varies = self._chance, pair.tilt.occasion, pair.tilt.has_occasions
        for number in range(1, LAST_PASS + 1):
            now = occasion(position, number) if varies else (1, 1)
            strike_orders = pair.strike_orders.get(now) or self._strike_orders(pair, position, now)
            first, second, stopped = strike_orders[int(chance() * len(strike_orders))]
            ends, moves = first[position & first.mask]
            position += moves[bisect(ends, chance())]
            if not position & stopped:
                ends, moves = second[position & second.mask]
                position += moves[bisect(ends, chance())]
            verdict = self._verdicts[number][position & _DECIDING]
            if not isinstance(verdict, int):
                return verdict, position
        return self._strike_cache.lots[chance() < 0.5], position

    def _strike_orders(
        self, pair: _Pair, position: Position, now: tuple[int, int]
    ) -> list[_StrikeOrder]:
        weighted = []
        for ploys in product(*map(_habits, pair.tilt.knights)):
            course = pair.tilt.course_of(position, now[0], (ploys[0], ploys[1]))
            tables = [self._tables[n, course.rolls[n][0], course.rolls[1 - n][1]] for n in (0, 1)]
            for turns, sixths in course.turns.items():
                first, second = turns.sides
                stopped = at.DOWN[second] if turns.too_late(down=True) else 0
                weighted.append(((tables[first], tables[second], stopped), sixths))
        least = gcd(*(sixths for _, sixths in weighted))
        pair.strike_orders[now] = [
            order for order, sixths in weighted for _ in range(sixths // least)
        ]
        return pair.strike_orders[now]

    def _start(self, kind: _Kind, carry: Data) -> tuple[Position, Position]:
        if (key := tuple(carry.values())) not in kind.starts:
            rider = mount(kind.knight, carry)
            kind.starts[key] = at.pack_side(rider, 0), at.pack_side(rider, 1)
        return kind.starts[key]

    def _carry(self, kind: _Kind, end: Position, side: int) -> Data:
        carry = dismount(kind.knight, at.unpack(end)[side], self.rules.wounds_carry)
        kind.carries[end & at.CARRIED[side]] = carry
        return carry

    def _kind(self, field: Entrants, entrant: int) -> _Kind:
        who = self._stand_in if entrant == STAND_IN else field.newcomers[entrant]
        profile, policy = who.profile | {"favour": None}, field.policies.get(entrant, {})
        carry = field.carries[entrant]
        kind, favour = _Kind(self.knight(profile, policy, carry)), carry.get("favour")
        kind = self._kinds.setdefault(canonical([profile, policy, favour]), kind)
        self._entrants[entrant, favour] = kind
        return kind

    def _pair(self, a: _Kind, b: _Kind) -> _Pair:
        if len(self._pairs) == _PAIRS_KEPT:
            self._pairs.clear()
        self._pairs[a, b] = _Pair(Tilt(self._strike_cache, (a.knight, b.knight)))
        return self._pairs[a, b]


def _habits(knight: Knight) -> list[Ploy]:
    return [ploy for ploy in HABITS if ploy not in knight.forbidden] or ["shield"]
