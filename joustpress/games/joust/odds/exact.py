"""The exact chance of each result of a joust, as fractions."""

import heapq
from collections import defaultdict
from fractions import Fraction

from joustpress.frozen import frozen
from joustpress.games.joust.odds.courses import PASS_WAYS
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.odds.tilt import Calls, Tilt
from joustpress.games.joust.rules.passes import Result


@frozen
class Odds:
    # Only those that can happen. A joust that no pass can decide has the outcome "lots".
    results: dict[Result, Fraction]

    @property
    def points(self) -> dict[int, Fraction]:
        """The chance of each score for the first-named, the highest first."""
        scores: defaultdict[int, Fraction] = defaultdict(Fraction)
        for result, chance in self.results.items():
            scores[result.points[0]] += chance
        return dict(sorted(scores.items(), reverse=True))

    def wins(self, side: int | None) -> Fraction:
        """The chance that this side wins; for None, the chance of a draw."""
        return sum((p for result, p in self.results.items() if result.winner == side), Fraction())

    def average(self, side: int) -> Fraction:
        return sum((p * result.points[side] for result, p in self.results.items()), Fraction())

    @property
    def endless(self) -> Fraction:
        return sum((p for end, p in self.results.items() if end.outcome == "lots"), Fraction())


def exact_odds(tilt: Tilt, start: Position, calls: Calls) -> Odds:
    steady = tilt.steady_from(calls)
    # Ways are counted in whole numbers, which add far faster than fractions.
    ways: dict[Result | Position, int] = {start: 1}
    for number in range(1, steady + 1):
        before, ways = ways, defaultdict(int)
        for here, reached in before.items():
            if isinstance(here, Result):
                ways[here] += reached * PASS_WAYS
            else:
                for there, more in tilt.onward(here, number, calls.of(number)).items():
                    ways[there] += reached * more
    results = _without_end(tilt, ways, steady, calls)
    whole = sum(results.values())
    return Odds({result: Fraction(reached, whole) for result, reached in results.items()})


def _without_end(
    tilt: Tilt, ways: dict[Result | Position, int], number: int, calls: Calls
) -> dict[Result, int]:
    """Rides on for ever. Positions only grow, so the least has had all that will come to it."""
    waiting = sorted(here for here in ways if not isinstance(here, Result))
    while waiting:
        here = heapq.heappop(waiting)
        onward = tilt.onward(here, number, calls.of(number))
        # A pass that changes nothing is as if it had not been ridden.
        onward.pop(here, None)
        onward = onward or dict.fromkeys(tilt.strike_cache.lots, 1)
        reached, decisive = ways.pop(here), sum(onward.values())
        # Where these ways will not share out evenly, all ways are counted more finely.
        each, finer = Fraction(reached, decisive).as_integer_ratio()
        if finer > 1:
            ways = {there: count * finer for there, count in ways.items()}
        for there, more in onward.items():
            if there not in ways and not isinstance(there, Result):
                heapq.heappush(waiting, there)
            ways[there] = ways.get(there, 0) + each * more
    return {result: count for result, count in ways.items() if isinstance(result, Result)}
