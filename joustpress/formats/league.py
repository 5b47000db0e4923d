"""A league round's draw, and how it is mended once it is public."""

from collections.abc import Sequence
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.formats.matching import pair_line
from joustpress.record.bouts import STAND_IN
from joustpress.record.draws import Draw, Pairing


def draw(field: Field, number: int, given: Pairs, dice: Dice) -> Next:
    own = _own(field, field.present, given)
    line, lots = line_up(unpaired(field.present, own), dice)
    if field.rules.pairing == "swiss":
        line.sort(key=lambda one: -field.scores[one].points if one in field.scores else 0)
    pairings = numbered(own + pair_off(field, line))
    return Next(Draw(number, "league", pairings, line=tuple(line)), lots)


def repair_pairings(
    field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
) -> tuple[Pairing, ...]:
    """Finds foes for late entrants and for those whose foe has left. All other pairings stand."""
    kept = [pairing for pairing in pairings if field.withdrawn.isdisjoint(pairing.sides)]
    loose = unpaired(field.present, kept)
    if not loose:
        return tuple(kept)
    for spare in [pairing for pairing in kept if STAND_IN in pairing.sides]:
        wanted = honoured(given, [*loose, *spare.sides])
        if len(loose) % 2 or any(spare.sides[0] in pairing.sides for pairing in wanted):
            kept.remove(spare)
            loose.append(spare.sides[0])
    own = _own(field, loose, given)
    made = [replace(p, mended=True) for p in own + pair_off(field, unpaired(loose, own))]
    return (*kept, *numbered(made, first_number))


def _own(field: Field, entrants: list[int], given: Pairs) -> list[Pairing]:
    # The stand-in is to be had only by an odd field, since he rides once a round at most.
    free = [*entrants, STAND_IN] if len(entrants) % 2 else entrants
    in_order = [(b, a) if a == STAND_IN else (a, b) for a, b in given]
    return [
        replace(p, rematch=p.sides[1] in field.met[p.sides[0]]) for p in honoured(in_order, free)
    ]


def pair_off(field: Field, line: list[int]) -> list[Pairing]:
    odd_one = []
    if len(line) % 2:
        last = min(reversed(line), key=lambda one: field.met[one].get(STAND_IN, 0))
        line = [entrant for entrant in line if entrant != last]
        odd_one = [Pairing(0, (last, STAND_IN), rematch=STAND_IN in field.met[last])]
    return [
        Pairing(0, sides, rematch=rematch, passed_over=neighbour, passed_over_because=because)
        for sides, rematch, neighbour, because in pair_line(line, field.met)
    ] + odd_one
