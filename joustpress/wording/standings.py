"""What a table must say besides its figures: tie-breaks, the cut, rulings, and the teams' day."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from joustpress.english import counted
from joustpress.formats.catalog import stage_of
from joustpress.formats.knockout import byes_among
from joustpress.formats.standings import TAKING_PART
from joustpress.record.bouts import STAND_IN
from joustpress.record.rounds import Round, Standing, TeamResult
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording.notices import in_the_cut


class Cut(NamedTuple):
    """Who goes through after a round, if the league were to end there."""

    through: list[int]
    # They share a rank, and there are too few places left for them all.
    level: list[int]
    places_left: int

    @property
    def undecided(self) -> str:
        """As in "3 are level for the last place in the cut"; "" if none are."""
        places = "place" if self.places_left == 1 else f"{self.places_left} places"
        return f"{len(self.level)} are level for the last {places} in the cut" if self.level else ""

    @property
    def byes(self) -> str:
        """Which places earn a bye, as a sentence; "" if none do."""
        count = byes_among(len(self.through) + self.places_left)
        best = "First place earns" if count == 1 else f"The top {count} places earn"
        return f"{best} a bye through the first knock-out round." if count else ""


def cut_after(record: Record, played: Round) -> Cut:
    draw = record.next_draw
    if record.interim and draw and draw.round == played.number + 1 and stage_of(draw).scores:
        # One who has left since then holds no place in it.
        gone = record.interim.changes.leavers
        table = (
            replace(one, withdrawn=one.withdrawn or one.id in gone) for one in played.standings
        )
        played = replace(played, standings=tuple(table))
    cut = in_the_cut(record, played)
    ranks = {one.id: one.rank for one in played.standings if not one.withdrawn}
    level = [one for one in ranks if cut and ranks[one] == ranks[cut[-1]]]
    if set(level) <= set(cut):
        return Cut(cut, [], 0)
    through = [one for one in cut if ranks[one] < ranks[cut[-1]]]
    return Cut(through, level, len(cut) - len(through))


def tie_note(record: Record, his: Standing, theirs: Standing, measure: str | None) -> str:
    """How he differs on the measure that parts them, as in "more wins", if it is a tie-break."""
    if measure is None or measure in (TAKING_PART, *record.rules.format.tie_breaks[:1]):
        return ""
    if measure == "die":
        mine, others = (" then ".join(map(str, one.tie_dice)) for one in (his, theirs))
        return f"the die, {mine} against {others}"
    more = _figure(his, measure) > _figure(theirs, measure)
    return f"{'more' if more else 'fewer'} {_name(record, measure)}"


def _figure(standing: Standing, measure: str) -> int:
    return standing.tallies[measure] if measure in standing.tallies else getattr(standing, measure)


def _name(record: Record, measure: str) -> str:
    return terms_of(record.game).tallies.get(measure, measure)


def missed_cut(record: Record, settled: Round) -> dict[int, str]:
    """By what each missed the cut of that last table, as in "by 4 points"."""
    cut = in_the_cut(record, settled)
    rows = [one for one in settled.standings if not one.withdrawn]
    if not cut:
        return {}
    last, measures = rows[len(cut) - 1], record.rules.format.tie_breaks

    def margin(his: Standing) -> str:
        measure = next((m for m in measures if _figure(his, m) != _figure(last, m)), "die")
        if why := tie_note(record, his, last, measure):
            return f"on a tie-break with {record.by_id[last.id].name}: {why}"
        gap = abs(_figure(last, measure) - _figure(his, measure))
        if measure == "points":
            return f"by {counted(gap, 'point')}"
        return f"on {_name(record, measure)}, by {gap}"

    heirs = {heir for _, heir in record.rulings_in(settled.number + 1).replaced}
    return {one.id: margin(one) for one in rows[len(cut) :] if one.id not in heirs}


def rulings_until(record: Record, number: int) -> Counter[int]:
    """The points that the organiser has given each entrant, or taken, up to that round."""
    points: Counter[int] = Counter()
    for played in record.rounds[: number + 1]:
        for made in played.adjustments:
            points[made.id] += made.points
    return points


def ruling_note(points: int) -> str:
    """As in "+14 points by ruling"; "" for none."""
    return (
        f"{'+' if points > 0 else '−'}{counted(abs(points), 'point')} by ruling" if points else ""
    )


def team_verdict(record: Record, result: TeamResult) -> str:
    if result.winner is None:
        return "The day is shared."
    why = f", on {terms_of(record.game).score}" if result.wins[0] == result.wins[1] else ""
    return f"The day goes to {record.rules.format.team_names[result.winner]}{why}."


def uncounted_note(record: Record, played: Round) -> str:
    """It says that the stand-in's bouts are no part of the teams' score, if he had any."""
    if played.teams is None or all(STAND_IN not in bout.sides for bout in played.bouts):
        return ""
    bouts, name = terms_of(record.game).bouts.capitalize(), record.by_id[STAND_IN].name
    return f"{bouts} against {name} do not count for the team."
