"""How many pairs can be made of entrants who have not met, by Edmonds's blossom algorithm."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence

Met = Mapping[int, Collection[int]]


def most_pairs(entrants: Sequence[int], met: Met) -> int:
    foes = _paired_in_order(entrants, met)
    for entrant in entrants:
        if entrant not in foes:
            _Search(entrants, met, foes, entrant).add_a_pair()
    return len(foes) // 2


def _paired_in_order(entrants: Sequence[int], met: Met) -> dict[int, int]:
    """Returns each one's foe. This nearly always pairs everyone, and leaves nothing to search."""
    foes: dict[int, int] = {}
    left = list(entrants)
    while left:
        first = left.pop(0)
        foe = next((other for other in left if other not in met[first]), None)
        if foe is not None:
            left.remove(foe)
            foes[first], foes[foe] = foe, first
    return foes


class _Search:
    """Looks for a chain from `start`, who has no foe, to another who has none.

    Its links are by turns two who have not met and two who are paired, so pairing it the other way
    makes one pair more. A ring of odd length (a blossom) can be left at any member, so it counts as
    one entrant: its base, where the chain enters it.
    """

    def __init__(self, entrants: Sequence[int], met: Met, foes: dict[int, int], start: int) -> None:
        self._entrants, self._met, self._foes, self._start = entrants, met, foes, start
        self._base = {entrant: entrant for entrant in entrants}
        self._reached_from: dict[int, int] = {}
        # Those whom some chain would leave in need of a foe.
        self._seeking = {start}
        self._queue = deque([start])

    def add_a_pair(self) -> None:
        """Changes `foes`, if there is such a chain."""
        while self._queue:
            one = self._queue.popleft()
            for other in self._entrants:
                if other in self._met[one] or self._base[other] == self._base[one]:
                    continue
                if other in self._seeking:
                    self._join_ring(one, other)
                elif other not in self._reached_from:
                    self._reached_from[other] = one
                    if other not in self._foes:
                        self._pair_back_from(other)
                        return
                    self._seek(self._foes[other])

    def _seek(self, entrant: int) -> None:
        if entrant not in self._seeking:
            self._seeking.add(entrant)
            self._queue.append(entrant)

    def _bases_back_from(self, entrant: int) -> list[int]:
        bases = [self._base[entrant]]
        while bases[-1] != self._start:
            bases.append(self._base[self._reached_from[self._foes[bases[-1]]]])
        return bases

    def _join_ring(self, one: int, other: int) -> None:
        behind_one = set(self._bases_back_from(one))
        base = next(base for base in self._bases_back_from(other) if base in behind_one)
        ring = set()
        for member, across in ((one, other), (other, one)):
            while self._base[member] != base:
                foe = self._foes[member]
                ring |= {self._base[member], self._base[foe]}
                self._reached_from[member] = across
                member, across = self._reached_from[foe], foe
        for entrant in self._entrants:
            if self._base[entrant] in ring:
                self._base[entrant] = base
                self._seek(entrant)

    def _pair_back_from(self, end: int | None) -> None:
        while end is not None:
            foe = self._reached_from[end]
            let_go = self._foes.get(foe)
            self._foes[end], self._foes[foe] = foe, end
            end = let_go
