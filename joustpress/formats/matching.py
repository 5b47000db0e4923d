"""Pairing a line of entrants with the fewest rematches, each with the earliest foe he can have."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from joustpress.formats.most_pairs import Met, most_pairs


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
        rest = [one for place, one in enumerate(left) if place not in places]
        return len(rest) // 2 - most_pairs(rest, met)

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
