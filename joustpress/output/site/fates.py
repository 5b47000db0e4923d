"""How far each entrant has got, and the order that this puts them in."""

from collections.abc import Mapping
from typing import NamedTuple

from joustpress.formats.catalog import stage_of
from joustpress.output.round_view import Career
from joustpress.output.site.record_index import RecordIndex
from joustpress.record.bouts import DEFENDER
from joustpress.wording.titles import draw_title, in_sentence


class Fate(NamedTuple):
    # The higher, the further he went.
    reach: float
    words: str


def fates(annals: RecordIndex) -> dict[int, Fate]:
    """For the players' entrants, the furthest first."""
    found = {career.entrant.id: _fate(annals, career) for career in annals.field}

    def order(one: int) -> tuple[float, int, int]:
        return -found[one].reach, -annals.who[one].wins, -annals.who[one].score

    return {one: found[one] for one in sorted(found, key=order)}


def places(ends: Mapping[int, Fate]) -> dict[int, int]:
    """Each entrant's rank. Those who have got equally far share one."""
    first: dict[float, int] = {}
    return {one: first.setdefault(ends[one].reach, place) for place, one in enumerate(ends, 1)}


def _fate(annals: RecordIndex, career: Career) -> Fate:
    record, entrant = annals.record, career.entrant
    furthest = len(record.rounds)
    if entrant.id == record.champion:
        return Fate(furthest + 1, "Champion")
    if entrant.withdrew is not None and not career.fought:
        return Fate(-1, "Withdrawn")
    if beaten := _beaten(career):
        return beaten
    if entrant.withdrew is not None:
        return _withdrawn(career, entrant.withdrew)
    draw = record.coming_draw
    if draw and stage_of(draw).eliminates and (career.upcoming or entrant.id in draw.byes):
        first = draw.round == 1
        return Fate(
            furthest, "" if first else f"Through to {in_sentence(draw_title(draw, record.game))}"
        )
    if career.standings:
        rank = career.standings[max(career.standings)].rank
        return Fate(
            0, f"League rank {rank}" + ", missed the cut" * (entrant.id in annals.missed_cut)
        )
    if not career.fought:
        return Fate(0, "")
    last = annals.views[-1]
    if any(fixture.sides[0] is career for fixture in last.unfought):
        words = f"Qualified for {in_sentence(last.title)}, but was not needed"
        return Fate(last.played.number + 0.5, words)
    meeting = career.fought[-1]
    result = {entrant.id: "Won", None: "Drew"}.get(meeting.bout.winner, "Lost")
    return Fate(0, f"{result} in {in_sentence(meeting.round_title)}")


def _withdrawn(career: Career, missed: int) -> Fate:
    """One who left with a place in the next round is above all who had none."""
    last = career.fought[-1]
    if stage_of(last.played).scores or last.bout.winner != career.entrant.id:
        return Fate(0, "Withdrawn")
    return Fate(missed - 0.1, f"Withdrawn after winning in {in_sentence(last.round_title)}")


def _beaten(career: Career) -> Fate | None:
    if not career.fought:
        return None
    last, entrant = career.meetings[-1], career.entrant
    number, lost = last.played.number, last.bout.loser == entrant.id
    if career.upcoming and career.upcoming.pairing.third_place and entrant.withdrew is None:
        return Fate(number + 0.5, "To meet for third place")
    if last.pairing.third_place:
        return Fate(number - (0.6 if lost else 0.5), "Fourth place" if lost else "Third place")
    if not lost or last.is_walkover or not stage_of(last.played).eliminates:
        return None
    if last.bout.winner == DEFENDER:
        return Fate(number, "Beaten in the tableaux")
    if last.played.has_final:
        return Fate(number, "Runner-up")
    return Fate(number, f"Out in {in_sentence(last.round_title)}")
