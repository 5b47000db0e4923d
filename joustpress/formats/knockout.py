"""Knock-outs: the bracket that follows a league, and the one that is drawn afresh each round."""

from collections.abc import Sequence
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Standing


def places_in_cut(cut: int, field_size: int) -> int:
    """The cut, rounded down to a power of two that the field fills."""
    return 1 << min(max(cut, 1), field_size).bit_length() >> 1


def seeded(field: Field, number: int, table: Sequence[Standing]) -> Next:
    ranked = [standing.id for standing in table if not standing.withdrawn]
    places = places_in_cut(field.rules.cut, len(ranked))
    seeds = [1]
    while len(seeds) < places:
        seeds = [seed for top in seeds for seed in (top, 2 * len(seeds) + 1 - top)]
    return bracket(field, number, [ranked[seed - 1] for seed in seeds] if ranked else [], [])


def bracket(field: Field, number: int, slots: list[int], beaten: list[int]) -> Next:
    """Neighbours meet. One who has withdrawn keeps his slot, and gives a walkover."""
    survivors = [entrant for entrant in slots if entrant not in field.withdrawn]
    if len(slots) == 1 or not survivors:
        return Next(None, champion=survivors[0] if survivors else None)
    pairings = _third_place(field, len(slots), beaten) + _neighbours(slots)
    return Next(
        Draw(number, "knockout", repair_pairings(field, numbered(pairings)), size=len(slots))
    )


def drawn(
    field: Field, number: int, through: list[int], beaten: list[int], given: Pairs, dice: Dice
) -> Next:
    left = [entrant for entrant in through if entrant not in field.withdrawn]
    if len(left) < 2:
        return Next(None, champion=left[0] if left else None)
    size = 1 << (len(left) - 1).bit_length()
    own = honoured(given, left)
    line, lots = line_up(unpaired(left, own), dice)
    byes = tuple(line[: size - len(left)])
    pairings = _third_place(field, size, beaten) + own + _neighbours(line[len(byes) :])
    return Next(Draw(number, "knockout", numbered(pairings), byes, size, tuple(line)), lots)


def repair_pairings(field: Field, pairings: Sequence[Pairing]) -> tuple[Pairing, ...]:
    return tuple(
        replace(pairing, absent=tuple(s for s in pairing.sides if s in field.withdrawn))
        for pairing in pairings
    )


def sift(pairings: Sequence[Pairing], bouts: Sequence[Bout]) -> tuple[list[int], list[int]]:
    """Who goes through, and who is beaten. Of two who left, the first keeps the slot."""
    deciders = {bout.pairing: bout for bout in bouts}
    through, beaten = [], []
    for pairing in pairings:
        if not pairing.third_place:
            decider = deciders.get(pairing.number)
            side = int(decider is not None and decider.winner == pairing.sides[1])
            through.append(pairing.sides[side])
            beaten.append(pairing.sides[1 - side])
    return through, beaten


def _neighbours(line: list[int]) -> list[Pairing]:
    return [Pairing(0, sides) for sides in zip(line[::2], line[1::2], strict=True)]


def _third_place(field: Field, size: int, beaten: list[int]) -> list[Pairing]:
    wanted = field.rules.third_place and size == 2 and len(beaten) == 2
    if wanted and field.withdrawn.isdisjoint(beaten):
        return [Pairing(0, (beaten[0], beaten[1]), third_place=True)]
    return []
