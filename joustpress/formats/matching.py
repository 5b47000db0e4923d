"""Pairing a line of entrants with the fewest rematches, each with the earliest foe he can have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

Met = Mapping[int, Collection[int]]

# Up to this many, trying every way is quicker than importing networkx.
_FEW = 8


class Match(NamedTuple):
    sides: tuple[int, int]
    rematch: bool
    passed_over: int | None
    because: Literal["met", "rematch_below"] | None


def pair_line(line: Sequence[int], met: Met) -> Iterator[Match]:
    """The line must be even."""
    left = list(line)
    most_met = max((len(met[entrant]) for entrant in left), default=0)

    def fewest_without(*places: int) -> int:
        # While each has met fewer than half of the others, a draw without rematches exists.
        if 2 * most_met < len(left) - len(places) - 1:
            return 0
        return _fewest([one for place, one in enumerate(left) if place not in places], met)

    allowed = fewest_without()
    while left:
        first, neighbour = left[:2]
        place = next(
            place
            for place in range(1, len(left))
            if (cost := left[place] in met[first]) <= allowed
            and cost + fewest_without(0, place) == allowed
        )
        foe = left.pop(place)
        del left[0]
        rematch = foe in met[first]
        allowed -= rematch
        if place == 1:
            yield Match((first, foe), rematch, None, None)
        else:
            had_met = neighbour in met[first]
            yield Match((first, foe), rematch, neighbour, "met" if had_met else "rematch_below")


def _fewest(entrants: list[int], met: Met) -> int:
    if len(entrants) <= _FEW:
        return _fewest_by_trial(entrants, met)
    if _pairs_off_in_order(entrants, met):
        return 0
    import networkx

    # Only the size of the matching is used: networkx's choice among equals differs by version.
    strangers = networkx.Graph((a, b) for a in entrants for b in entrants if a < b not in met[a])
    return len(entrants) // 2 - len(networkx.max_weight_matching(strangers, maxcardinality=True))


def _fewest_by_trial(entrants: list[int], met: Met) -> int:
    fewest = len(entrants) // 2
    for place in range(1, len(entrants)):
        cost = int(entrants[place] in met[entrants[0]])
        if cost < fewest:
            rest = entrants[1:place] + entrants[place + 1 :]
            fewest = min(fewest, cost + _fewest_by_trial(rest, met))
    return fewest


def _pairs_off_in_order(entrants: list[int], met: Met) -> bool:
    left = list(entrants)
    while left:
        first = left.pop(0)
        foe = next((other for other in left if other not in met[first]), None)
        if foe is None:
            return False
        left.remove(foe)
    return True
