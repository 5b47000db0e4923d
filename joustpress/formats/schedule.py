"""Which stage follows which, and how each copes with changes after its draw."""

from collections.abc import Sequence

from joustpress.dice.rolls import Dice
from joustpress.formats import knockout, league, teams
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs
from joustpress.record.bouts import DEFENDER, Bout
from joustpress.record.draws import Draw, Pairing, Stage
from joustpress.record.rounds import Standing
from joustpress.record.rules import FormatRules


def stage_after(rules: FormatRules, draw: Draw) -> Stage | None:
    """The stage of the round after that draw's, unless too many withdraw. None after the last."""
    if draw.stage == "parade":
        return rules.kind
    if draw.stage == "league":
        if draw.round < rules.league_rounds:
            return "league"
        return "knockout" if rules.cut >= 2 else None
    if draw.stage == "knockout":
        return "knockout" if draw.size > 2 else None
    return "tableaux" if draw.stage == "teams" else None


def repair_pairings(
    field: Field, draw: Draw, pairings: Sequence[Pairing], given: Pairs = ()
) -> tuple[Pairing, ...]:
    # A new pairing takes a new number, and with it dice that no other bout had.
    fresh = max((pairing.number for pairing in (*draw.pairings, *pairings)), default=0) + 1
    if draw.stage == "league":
        return league.repair_pairings(field, pairings, given, fresh)
    if draw.stage == "teams":
        return teams.repair_pairings(field, pairings, fresh)
    if draw.stage == "knockout":
        return knockout.repair_pairings(field, pairings)
    return tuple(pairing for pairing in pairings if field.withdrawn.isdisjoint(pairing.sides))


def what_follows(
    field: Field,
    ridden: Draw,
    bouts: Sequence[Bout],
    table: Sequence[Standing],
    given: Pairs,
    dice: Dice,
) -> Next:
    """`ridden` is the round's draw as it was mended."""
    number, stage = ridden.round + 1, stage_after(field.rules, ridden)
    if not field.present:
        return Next(None)
    if stage == "league":
        return league.draw(field, number, given, dice)
    if stage == "teams":
        return teams.draw(field, number, given, dice)
    if ridden.stage == "teams":
        return teams.tableaux(field, number, bouts, dice)
    if ridden.stage == "tableaux":
        return Next(None, champion=next((b.winner for b in bouts if b.loser == DEFENDER), None))
    if ridden.stage == "league":
        return knockout.seeded(field, number, table)
    if ridden.stage == "parade":
        return knockout.drawn(field, number, field.present, [], given, dice)
    through, beaten = knockout.sift(ridden.pairings, bouts)
    if field.rules.kind == "league":
        return knockout.bracket(field, number, through, beaten)
    return knockout.drawn(field, number, [*ridden.byes, *through], beaten, given, dice)
