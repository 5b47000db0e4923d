"""How far each entrant has got, and the order that this puts them in."""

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


def _fate(annals: RecordIndex, career: Career) -> Fate:
    record, entrant = annals.record, career.entrant
    furthest = len(record.rounds)
    if entrant.id == record.champion:
        return Fate(furthest + 1, "Champion")
    if career.upcoming and career.upcoming.pairing.third_place:
        return Fate(furthest - 0.5, "To meet for third place")
    if beaten := _beaten(career):
        return beaten
    if entrant.withdrew is not None:
        return Fate(entrant.withdrew - 1, "Withdrawn")
    draw = record.coming_draw
    if draw and stage_of(draw).eliminates and (career.upcoming or entrant.id in draw.byes):
        first = draw.round == 1
        return Fate(
            furthest, "" if first else f"Through to {in_sentence(draw_title(draw, record.game))}"
        )
    if career.standings:
        rank = career.standings[max(career.standings)].rank
        return Fate(0, f"League rank {rank}")
    return Fate(0, "")


def _beaten(career: Career) -> Fate | None:
    if not career.meetings:
        return None
    last = career.meetings[-1]
    number, lost = last.played.number, last.bout.loser == career.entrant.id
    if last.pairing.third_place:
        return Fate(number - (0.6 if lost else 0.5), "Fourth place" if lost else "Third place")
    if not lost or not stage_of(last.played).eliminates:
        return None
    if last.bout.winner == DEFENDER:
        return Fate(number, "Beaten in the tableaux")
    if last.bout.outcome == "walkover":
        return Fate(number, "Withdrawn")
    if last.played.has_final:
        return Fate(number, "Runner-up")
    return Fate(number, f"Out in {in_sentence(last.round_title)}")
