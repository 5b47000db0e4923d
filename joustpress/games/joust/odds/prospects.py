"""What a position is worth, in floats: for pages, tables and searches, where speed counts.

Sums are written out as loops, since sum() rounds differently from Python 3.12 on.
"""

from typing import NamedTuple

from joustpress.games.joust.odds.courses import PASS_WAYS
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.odds.tilt import NO_CALLS, Call, Calls, Tilt
from joustpress.games.joust.rules.passes import Result


class Worth(NamedTuple):
    # The first-named's, on average.
    points: float
    a_wins: float
    b_wins: float


def worth_of(result: Result) -> Worth:
    return Worth(result.points[0], result.winner == 0, result.winner == 1)


class Prospects:
    def __init__(self, tilt: Tilt, calls: Calls = NO_CALLS) -> None:
        self._tilt = tilt
        self._calls = calls
        self._steady = tilt.steady_from(calls)
        self._known: list[dict[Position, Worth]] = [{} for _ in range(self._steady + 1)]

    def after(self, position: Position, ridden: int) -> Worth:
        """The worth of that position after so many passes, which may be none."""
        verdict = self._tilt.strike_cache.verdicts(ridden)[position]
        if isinstance(verdict, Result):
            return worth_of(verdict)
        number = min(ridden + 1, self._steady)
        return self._known[number].get(verdict) or self._ride(verdict, number)

    def _ride(self, position: Position, number: int) -> Worth:
        calls, again = self._calls.of(number), number == self._steady
        worth = self._known[number][position] = self.riding(position, number, calls, again)
        return worth

    def riding(
        self, position: Position, number: int, calls: tuple[Call, ...], again: bool = False
    ) -> Worth:
        """The worth of that position if this one pass is ridden on other orders.

        With `again`, it is ridden on them until it changes something.
        """
        course, start = self._tilt.course(position, number, calls)
        verdicts = self._tilt.strike_cache.verdicts(number)
        following = min(number + 1, self._steady)
        known = self._known[following]
        points = a_wins = b_wins = 0.0
        decisive = PASS_WAYS
        for move, ways in course.moves(position):
            verdict = verdicts[start + move]
            if not isinstance(verdict, int):
                points += ways * verdict.points[0]
                if verdict.winner == 0:
                    a_wins += ways
                elif verdict.winner == 1:
                    b_wins += ways
            elif again and verdict == position:
                decisive -= ways
            else:
                later, a_later, b_later = known.get(verdict) or self._ride(verdict, following)
                points += ways * later
                a_wins += ways * a_later
                b_wins += ways * b_later
        if decisive:
            return Worth(points / decisive, a_wins / decisive, b_wins / decisive)
        won, lost = self._tilt.lots()
        return Worth((won.points[0] + lost.points[0]) / 2, 0.5, 0.5)
