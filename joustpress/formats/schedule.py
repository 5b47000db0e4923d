"""The steps from one round to the next, which real play and forecasts both take."""

from collections.abc import Sequence

from joustpress.dice.rolls import Dice
from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs
from joustpress.formats.stage import Stage
from joustpress.protocol.forecasting import Chance
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Standing
from joustpress.record.rules import FormatRules


def stage_after(rules: FormatRules, draw: Draw) -> Stage | None:
    """The stage of the round after that draw's, unless too many withdraw. None after the last."""
    return None if draw.has_final else format_of(rules).stage_at(rules, draw.round + 1)


def repair_pairings(
    field: Field, draw: Draw, pairings: Sequence[Pairing], given: Pairs = ()
) -> tuple[Pairing, ...]:
    # A new pairing takes a new number, and with it dice that no other bout had.
    fresh = max((pairing.number for pairing in (*draw.pairings, *pairings)), default=0) + 1
    return stage_of(draw).repair(field, pairings, given, fresh)


def what_follows(
    field: Field,
    ridden: Draw,
    bouts: Sequence[Bout],
    table: Sequence[Standing],
    given: Pairs,
    dice: Dice,
    quick: Chance | None = None,
) -> Next:
    """The next draw, or the end. `ridden` is the round's draw as it was repaired.

    Call it once a round: the field counts that round's byes here.
    """
    field.byes.update(ridden.byes)
    if not field.present:
        return Next(None)
    came = stage_of(ridden).advance(field, ridden, bouts, table)
    if (stage := stage_after(field.rules, ridden)) is None:
        return Next(None, champion=next(iter(field.still_in(came.through)), None))
    if quick:
        return stage.quick_draw(field, ridden.round + 1, came, dice, quick)
    return stage.draw(field, ridden.round + 1, came, given, dice)
