"""What a position is worth, in floats: for pages, tables and searches, where speed counts.

A worth is two figures, held as one complex number so that both are added in one step. Sums are
written out as loops, since sum() rounds differently from Python 3.12 on.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from joustpress.games.joust.odds.courses import PASS_WAYS, Branch, Course, StrikeCache
from joustpress.games.joust.odds.memo import Memo
from joustpress.games.joust.odds.position import FALLS, SEEN, Position, split
from joustpress.games.joust.odds.tilt import NO_CALLS, Call, Calls, Tilt
from joustpress.games.joust.rules.passes import Result

# What a pass's falls are worth, times their ways; and its branches in which nobody falls.
_Weighed = tuple[complex, list[Branch]]


def points_and_wins(result: Result) -> complex:
    """The first-named's."""
    return complex(result.points[0], result.winner == 0)


def wins_of_each(result: Result) -> complex:
    return complex(result.winner == 0, result.winner == 1)


class Stakes:
    """What each result is worth, and all that has been worked out on those terms."""

    def __init__(
        self, strike_cache: StrikeCache, worth: Callable[[Result], complex] = points_and_wins
    ) -> None:
        def verdict(ridden: int, score: Position) -> complex | Position:
            found = strike_cache.verdicts(ridden)[score]
            return worth(found) if isinstance(found, Result) else found

        self.verdicts: Memo[int, Memo[Position, complex | Position]]
        self.verdicts = Memo(lambda ridden: Memo(partial(verdict, ridden)))
        weigh = partial(_weigh, self.verdicts[0])
        self.courses: Memo[Course, Memo[Position, _Weighed]]
        self.courses = Memo(lambda course: Memo(partial(weigh, course)))
        self.lots = (worth(strike_cache.lots[0]) + worth(strike_cache.lots[1])) / 2
        self.stages: dict[Hashable, Stage] = {}


def _weigh(verdicts: Mapping[Position, complex], course: Course, seen: Position) -> _Weighed:
    """A fall ends the joust, so its verdict is always a worth."""
    falls, standing = 0j, []
    for branch in course.branches(seen):
        if down := branch[0] & FALLS:
            falls += verdicts[down] * branch[1]
        else:
            standing.append(branch)
    return falls, standing


class Stage:
    """A pass at one score, with all that may follow. Jousts that would end alike share it."""

    def __init__(
        self,
        weighed: Mapping[Position, _Weighed],
        seen: int,
        onward: Mapping[int, "Stage | complex | None"],
        lots: complex,
    ) -> None:
        # By those bits of a position that are `seen`.
        self._weighed, self._seen = weighed, seen
        # By the change in the score: a result's worth, the next stage, or None for this one again.
        self._onward = onward
        self._lots = lots
        self._known: dict[Position, complex] = {}

    def worth(self, left: Position) -> complex:
        """The worth of starting it with those wounds and re-rolls left."""
        if left in self._known:
            return self._known[left]
        worth, branches = self._weighed[left & self._seen]
        decisive: float = PASS_WAYS
        for change, all_ways, moves, replies in branches:
            after = self._onward[change]
            if isinstance(after, complex):
                worth += after * all_ways
                continue
            stage = after or self
            known = stage._known
            for move, ways in moves:
                moved = left + move
                for reply, more in replies:
                    there = moved + reply
                    if there in known:
                        worth += known[there] * (ways * more)
                    elif there != left or stage is not self:
                        worth += stage.worth(there) * (ways * more)
                    else:
                        # A pass that changes nothing is as if it had not been ridden.
                        decisive -= ways * more
        worth = self._known[left] = worth / decisive if decisive else self._lots
        return worth


class Prospects:
    def __init__(self, tilt: Tilt, calls: Calls = NO_CALLS, stakes: Stakes | None = None) -> None:
        self._tilt = tilt
        self._calls = calls
        self._stakes = stakes or Stakes(tilt.strike_cache)
        self._steady = tilt.steady_from(calls)
        self._stages: list[dict[Position, Stage | None]] = [{} for _ in range(self._steady + 1)]

    def after(self, position: Position, ridden: int) -> complex:
        """The worth of that position after so many passes, which may be none."""
        score, left = split(position)
        found = self._after(score, ridden)
        assert found is not None
        return found if isinstance(found, complex) else found.worth(left)

    def stage(self, score: Position, number: int, calls: tuple[Call, ...]) -> Stage:
        """That pass at that score, on any orders. The knights' own orders follow it."""
        tilt, stakes = self._tilt, self._stakes
        course, start = tilt.course(score, number, calls)

        def after(change: int) -> Stage | complex | None:
            return self._after(start + change, number)

        if tilt.minds_wounds:
            # Their wounds may change the pass, so no other joust shares it.
            def weighed(left: Position) -> _Weighed:
                return stakes.courses[tilt.course(score + left, number, calls)[0]][left & SEEN]

            return Stage(Memo(weighed), -1, Memo(after), stakes.lots)
        onward = {change: after(change) for change in course.changes}
        key = course, *onward.values()
        if key not in stakes.stages:
            stage = stakes.stages[key] = Stage(stakes.courses[course], SEEN, onward, stakes.lots)
            if None in key:
                # A like pass that leads to this one is this one.
                stakes.stages[tuple(stage if one is None else one for one in key)] = stage
        return stakes.stages[key]

    def _after(self, score: Position, ridden: int) -> Stage | complex | None:
        verdict = self._stakes.verdicts[ridden][score]
        if isinstance(verdict, complex):
            return verdict
        number = ridden + 1 if ridden < self._steady else self._steady
        stages = self._stages[number]
        if verdict not in stages:
            # Scores never go back, so only the stage itself can ask for it while it is made.
            stages[verdict] = None
            stages[verdict] = self.stage(verdict, number, self._calls.of(number))
        return stages[verdict]
