"""What hangs on each bout of a league's last round, from what is known when it starts.

A place is called safe or lost only if no results still to come could change it.
A tie-break die is one of those: it is thrown after the last bout.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile
from typing import Literal, NamedTuple

from joustpress.formats.catalog import stage_of
from joustpress.record.rounds import Standing
from joustpress.record.whole import Record
from joustpress.wording.notices import in_the_cut

Need = Literal[
    "safe", "hopeless", "all-or-nothing", "win-will-do", "must-win", "big-win-will-do", "in-doubt"
]
# The leading tie-breaks that a bare result fixes, each so that more is better.
Key = tuple[int, ...]
# What a result gives one side, by tie-break.
_Gain = dict[str, int]
_SIGNS = {"points": 1, "wins": 1, "losses": -1}


class AtStake(NamedTuple):
    # For each side who is in the table.
    needs: dict[int, Need]
    # Those who have had their bout and do not yet know, the best placed first.
    waiting: tuple[int, ...]
    # Whether each is through, for those who have had their bout and learn it by this one.
    settled: dict[int, bool]
    # Those between whom only a die can now choose. The day's last bout that matters has them.
    left_to_a_die: list[int]

    @property
    def in_doubt(self) -> list[int]:
        return [one for one, need in self.needs.items() if need not in ("safe", "hopeless")]


def ends_league(then: Record) -> bool:
    played = then.rounds[-1]
    return stage_of(played).scores and not (played.next_draw and stage_of(played.next_draw).scores)


def stakes_in(then: Record, wins: Sequence[tuple[int, int]], draw: int) -> dict[int, AtStake]:
    """By pairing. `wins` has the winner's and the loser's points for each kind of win."""
    if not ends_league(then):
        return {}
    race = _Race(then, wins, draw)
    return race.run() if race.places < len(race.final) else {}


class _Race:
    def __init__(self, then: Record, wins: Sequence[tuple[int, int]], draw: int) -> None:
        played = then.rounds[-1]
        rows = [row for row in played.standings if not row.withdrawn]
        # Without a cut, the one place is the title.
        self.places = len(in_the_cut(then, played)) or 1
        self._measures = list(takewhile(_SIGNS.__contains__, then.rules.format.tie_breaks))
        self.final = {row.id: self._key({m: getattr(row, m) for m in _SIGNS}) for row in rows}
        self._ranks = _before_the_die(played.standings)
        # A walkover's points are certain before the day begins.
        fought = [bout for bout in played.bouts if bout.outcome != "walkover"]
        self._sides = {bout.pairing: bout.sides for bout in fought}
        self._start = dict(self.final)
        for bout in fought:
            for one, points in zip(bout.sides, bout.points or (0, 0), strict=True):
                if one in self._start:
                    back = {"points": -points, "wins": -(bout.winner == one)}
                    back["losses"] = -(bout.loser == one)
                    self._start[one] = _sum(self._start[one], self._key(back))
        won = [
            (self._key({"points": more, "wins": 1}), self._key({"points": less, "losses": 1}))
            for more, less in wins
        ]
        drawn = self._key({"points": draw})
        self._wins, self._losses = won, [(less, more) for more, less in won]
        self._results = [*won, *self._losses, (drawn, drawn)]
        # For each pairing, where each of its results would leave those who are in the table.
        self._ends = [
            frozenset(tuple(sorted(self._after(sides, result))) for result in self._results)
            for sides in self._sides.values()
        ]
        riding = {one for sides in self._sides.values() for one in sides}
        self._idle = [one for one in self.final if one not in riding]
        # The keys of those who have had their bout, with their order among equals.
        self._done = sorted(map(self._full_key, self._idle))
        self._to_come: dict[Key, tuple[list[int], list[int]]] = {}

    def _key(self, gain: _Gain) -> Key:
        return tuple(_SIGNS[name] * gain.get(name, 0) for name in self._measures)

    def _full_key(self, entrant: int) -> Key:
        return *self.final[entrant], -self._ranks[entrant]

    def _after(self, sides: tuple[int, int], result: tuple[Key, Key]) -> list[Key]:
        gains = zip(sides, result, strict=True)
        return [_sum(self._start[one], gain) for one, gain in gains if one in self._start]

    def run(self) -> dict[int, AtStake]:
        found = {}
        waiting = [one for one in self._idle if self._fate_of_done(one, 0) is None]
        for turn, (pairing, sides) in enumerate(self._sides.items()):
            listed = [one for one in sides if one in self.final]
            needs = {one: self._need(one, sides[one == sides[0]], turn) for one in listed}
            stake = found[pairing] = AtStake(
                needs, tuple(sorted(waiting, key=self._ranks.__getitem__)), {}, []
            )
            for one in listed:
                insort(self._done, self._full_key(one))
            if stake.in_doubt:
                fates = {one: self._fate_of_done(one, turn + 1) for one in stake.in_doubt + waiting}
                stake.settled.update({one: fate for one, fate in fates.items() if fate is not None})
                waiting = [one for one, fate in fates.items() if fate is None]
        if last := [stake for stake in found.values() if stake.in_doubt][-1:]:
            last[0].left_to_a_die.extend(sorted(waiting))
        return found

    def _need(self, entrant: int, foe: int, turn: int) -> Need:
        def fates(results: list[tuple[Key, Key]]) -> set[bool | None]:
            return {self._fate(turn + 1, *self._after((entrant, foe), one)) for one in results}

        every, wins, losses = fates(self._results), fates(self._wins), fates(self._losses)
        if every in ({True}, {False}):
            return "safe" if True in every else "hopeless"
        if wins == {True}:
            return "all-or-nothing" if losses == {False} else "win-will-do"
        if losses == {False}:
            return "must-win"
        return "big-win-will-do" if True in wins else "in-doubt"

    def _fate(self, turn: int, key: Key, foe: Key | None = None) -> bool | None:
        """Is he through on that key? Later tie-breaks are not known, and may go either way."""
        least = len(self._done) - bisect_right(self._done, (*key, 0))
        most = len(self._done) - bisect_left(self._done, key)
        if foe is not None:
            least, most = least + (foe > key), most + (foe >= key)
        return self._judged(key, turn, least, most)

    def _fate_of_done(self, entrant: int, turn: int) -> bool | None:
        key = self._full_key(entrant)
        least = len(self._done) - bisect_right(self._done, key)
        most = len(self._done) - bisect_left(self._done, key) - 1
        return self._judged(self.final[entrant], turn, least, most)

    def _judged(self, key: Key, turn: int, least: int, most: int) -> bool | None:
        """So many are above him before the pairings from `turn` on are counted."""
        if least >= self.places:
            return False
        if key not in self._to_come:
            # In a large field, many pairings start from the same points.
            ends, unlike = self._ends[::-1], set(self._ends)
            fewest = {p: min(len(end) - bisect_right(end, key) for end in p) for p in unlike}
            utmost = {p: max(len(end) - bisect_left(end, key) for end in p) for p in unlike}
            self._to_come[key] = (
                _from_each_turn([fewest[pair] for pair in ends]),
                _from_each_turn([utmost[pair] for pair in ends]),
            )
        at_least, at_most = self._to_come[key]
        if least + at_least[turn] >= self.places:
            return False
        return True if most + at_most[turn] < self.places else None


def _before_the_die(table: Sequence[Standing]) -> dict[int, int]:
    """Each one's rank, which he shares with those from whom only a die parts him."""
    ranks = {row.id: row.rank for row in table}
    for above, below in pairwise(table):
        if above.above_by == "die":
            ranks[below.id] = ranks[above.id]
    return ranks


def _sum(key: Key, gain: Key) -> Key:
    return tuple(map(int.__add__, key, gain))


def _from_each_turn(last_first: list[int]) -> list[int]:
    return list(accumulate(last_first, initial=0))[::-1]
