"""The best ploys among lists of three entries: against a known list, and against any."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.courses import PASS_WAYS
from joustpress.games.joust.odds.memo import Memo
from joustpress.games.joust.odds.minimax import maximin
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.odds.prospects import Prospects
from joustpress.games.joust.odds.tilt import Call, Calls, Entry, Tilt
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.knight import Knight
from joustpress.games.joust.rules.passes import Result
from joustpress.games.joust.rules.ploys import PLOYS, SCORES
from joustpress.record.bouts import Leaves

Plain = tuple[Ploy, ...]
# The chance of each position, and of each result that has come already.
Spread = dict[Result | Position, float]

LENGTH = 3
# Lists whose points differ by less than this are as good as each other, and the simpler wins.
_HAIR = 1e-10


class Mix(NamedTuple):
    # Each list and how often to send it, the commonest first.
    lists: dict[Plain, float]
    # On average, at the least, whatever plain list the foe sends.
    points: float


class Replies(NamedTuple):
    plain: Plain
    # The same as `plain`, unless conditions do better.
    conditional: tuple[Entry, ...]


def allowed(knight: Knight) -> list[Ploy]:
    """A knight without orders aims for the Shield, so there is always one."""
    return [ploy for ploy in PLOYS if ploy not in knight.forbidden] or ["shield"]


def plain_lists(knight: Knight) -> list[Plain]:
    return [one for one in product(allowed(knight), repeat=LENGTH) if one.count("crest") < 2]


def best_mix(tilt: Tilt, starts: Mapping[Position, float]) -> Mix:
    his, foes = (plain_lists(knight) for knight in tilt.knights)
    search = _Search(tilt, starts, Prospects(tilt))
    table = [
        [search.points([(call,) * 3 for call in zip(a, b, strict=True)]) for b in foes] for a in his
    ]
    points, shares = maximin(table)
    commonest = sorted(shares, key=lambda row: -shares[row])
    return Mix({his[row]: shares[row] for row in commonest}, points)


def best_replies(tilt: Tilt, start: Position, foes: Leaves) -> Replies:
    known = Calls({}, foes)
    search = _Search(tilt, {start: 1.0}, Prospects(tilt, known))

    def calls(entries: Sequence[Plain]) -> list[tuple[Call, ...]]:
        """Each entry has a ploy for each score."""
        return [
            tuple((ploy, call[1]) for ploy, call in zip(entry, known.of(number), strict=True))
            for number, entry in enumerate(entries, 1)
        ]

    def with_conditions() -> Iterator[list[Plain]]:
        ploys = allowed(tilt.knights[0])
        # The first pass starts level, and the last can be chosen one score at a time.
        for first, second in product(ploys, product(ploys, repeat=3)):
            opening = [(first,) * 3, second]
            parts = {ploy: search.points_by_score(calls([*opening, (ploy,) * 3])) for ploy in ploys}
            last = (max(ploys, key=lambda p: round(parts[p][score], 10)) for score in range(3))
            yield [*opening, tuple(last)]

    def points(entries: Sequence[Plain]) -> float:
        return search.points(calls(entries))

    lists = plain_lists(tilt.knights[0])
    plain = max(lists, key=lambda one: round(points([(ploy,) * 3 for ploy in one]), 10))
    best: list[Plain] = [(ploy,) * 3 for ploy in plain]
    most = points(best)
    for entries in with_conditions():
        if (found := points(entries)) > most + _HAIR:
            best, most = entries, found
    for number in range(LENGTH):
        # A case that never comes up, or makes no difference, need not be written.
        for simpler in _simpler(best[number]):
            entries = [*best[:number], simpler, *best[number + 1 :]]
            if points(entries) > most - _HAIR and entries.count(("crest",) * 3) < 2:
                best = entries
                break
    return Replies(plain, tuple(map(_entry, best)))


def _simpler(entry: Plain) -> list[Plain]:
    others = [one for one in product(entry, repeat=3) if len(set(one)) < len(set(entry))]
    return sorted(others, key=lambda one: len(set(one)))


def _entry(ploys: Plain) -> Entry:
    return ploys[0] if len(set(ploys)) == 1 else dict(zip(SCORES, ploys, strict=True))


class _Search:
    """Lists that start alike share their first passes, and all share what follows the third."""

    def __init__(self, tilt: Tilt, starts: Mapping[Position, float], rest: Prospects) -> None:
        self._onward = cache(tilt.onward)
        self._stage = cache(rest.stage)
        self._spreads: dict[tuple[tuple[Call, ...], ...], Spread] = {(): dict(starts.items())}
        self._last: Memo[tuple[Call, ...], Memo[Result | Position, float]]
        self._last = Memo(lambda calls: Memo(partial(self._ride_last, calls)))

    def points(self, passes: Sequence[tuple[Call, ...]]) -> float:
        points, last = 0.0, self._last[passes[-1]]
        for here, chance in self._spread(tuple(passes[:-1])).items():
            points += chance * last[here]
        return points

    def points_by_score(self, passes: Sequence[tuple[Call, ...]]) -> list[float]:
        """What the jousts that reach the last pass bring in, by how he stands at its start."""
        points, last = [0.0] * 3, self._last[passes[-1]]
        for here, chance in self._spread(tuple(passes[:-1])).items():
            if not isinstance(here, Result):
                points[at.standing(here)] += chance * last[here]
        return points

    def _spread(self, passes: tuple[tuple[Call, ...], ...]) -> Spread:
        if passes not in self._spreads:
            spread: Spread = defaultdict(float)
            for here, chance in self._spread(passes[:-1]).items():
                if isinstance(here, Result):
                    spread[here] += chance
                else:
                    for there, ways in self._onward(here, len(passes), passes[-1]).items():
                        spread[there] += chance * ways / PASS_WAYS
            self._spreads[passes] = spread
        return self._spreads[passes]

    def _ride_last(self, calls: tuple[Call, ...], here: Result | Position) -> float:
        if isinstance(here, Result):
            return here.points[0]
        score, left = at.split(here)
        return self._stage(score, LENGTH, calls).worth(left).real
