"""What a public ruling does to the field and to its coming draw."""

from collections.abc import Collection
from dataclasses import replace

from joustpress import limits
from joustpress.formats.catalog import stage_of
from joustpress.formats.field import Field
from joustpress.record.draws import Changes, Draw


class AgainstThePast(ValueError):
    """The ruling would undo something that is already public. Its text says what."""


def apply_rulings(field: Field, changes: Changes) -> None:
    assert field.draw is not None
    rulings = changes.rulings
    field.correct(rulings.corrected)
    if rulings.league_rounds:
        check_length(field, rulings.league_rounds[1])
        field.rules = replace(field.rules, league_rounds=rulings.league_rounds[1])
    for gone, heir in rulings.replaced:
        if heir != next_in_table(field, field.draw, gone, changes.leavers):
            raise AgainstThePast(f"entrant {heir} is not the next in the table")
        field.draw = with_heir(field.draw, gone, heir)


def check_length(field: Field, rounds: int) -> None:
    draw = field.draw
    if draw is None or not stage_of(draw).scores:
        raise AgainstThePast("no league is under way")
    if field.rules.pairing not in ("random", "swiss"):
        raise AgainstThePast("its every round was announced at the start")
    if not draw.round <= rounds <= limits.LEAGUE_ROUNDS:
        raise AgainstThePast(f"the draw for round {draw.round} is public, so that round stands")


def next_in_table(field: Field, draw: Draw, gone: int, leavers: Collection[int]) -> int:
    """Who takes the place of that qualifier, who is one of the round's leavers."""
    if not (field.table and stage_of(draw).is_knockout):
        raise AgainstThePast("that can be done only in the first round after the league")
    if gone not in draw.contenders or gone not in leavers:
        raise AgainstThePast("there is no such place in the draw to fill")
    out = {*draw.contenders, *field.withdrawn, *leavers}
    for one in field.table:
        if one not in out:
            return one
    raise AgainstThePast("nobody is left in the table to take the place")


def with_heir(draw: Draw, gone: int, heir: int) -> Draw:
    def now(one: int) -> int:
        return heir if one == gone else one

    pairings = (replace(p, sides=(now(p.sides[0]), now(p.sides[1]))) for p in draw.pairings)
    draw = replace(draw, pairings=tuple(pairings), byes=tuple(map(now, draw.byes)))
    return replace(draw, slots=tuple(map(now, draw.slots)))
