"""What every draw starts with: the organiser's own pairings, and lots for the rest."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from joustpress.dice.rolls import Dice
from joustpress.record.bouts import Roll
from joustpress.record.draws import Draw, Pairing

Pairs = Iterable[tuple[int, int]]

_LOT_SIDES = 1_000_000


class Next(NamedTuple):
    """What follows a round: a draw, or else the end."""

    draw: Draw | None
    rolls: tuple[Roll, ...] = ()
    champion: int | None = None


def line_up(entrants: Iterable[int], dice: Dice) -> tuple[list[int], tuple[Roll, ...]]:
    """The entrants line up by lot: highest first, and by entry where lots are equal."""
    lots = {
        entrant: dice.roll(f"draw/entrant-{entrant}/lot", "lot", entrant, sides=_LOT_SIDES)
        for entrant in sorted(entrants)
    }
    return sorted(lots, key=lambda entrant: -lots[entrant].value), tuple(lots.values())


def honoured(given: Pairs, free: Collection[int]) -> list[Pairing]:
    """Those of the organiser's pairings whose sides are both still to be had."""
    left, pairings = set(free), []
    for a, b in given:
        if a != b and a in left and b in left:
            left -= {a, b}
            pairings.append(Pairing(0, (a, b), given=True))
    return pairings


def unpaired(entrants: Iterable[int], pairings: Iterable[Pairing]) -> list[int]:
    paired = {side for pairing in pairings for side in pairing.sides}
    return [entrant for entrant in entrants if entrant not in paired]


def with_absences(pairings: Iterable[Pairing], withdrawn: Collection[int]) -> tuple[Pairing, ...]:
    def marked(pairing: Pairing) -> Pairing:
        absent = tuple(side for side in pairing.sides if side in withdrawn)
        return pairing if absent == pairing.absent else replace(pairing, absent=absent)

    return tuple(map(marked, pairings))


def numbered(pairings: Iterable[Pairing], first: int = 1) -> tuple[Pairing, ...]:
    return tuple(
        p if p.number == n else replace(p, number=n) for n, p in enumerate(pairings, first)
    )
