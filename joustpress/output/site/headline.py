"""The first thing that the front page says: who leads, or who won."""

from typing import NamedTuple

from joustpress.english import counted, listed
from joustpress.formats.catalog import stage_of
from joustpress.output.round_view import Career
from joustpress.output.site.record_index import RecordIndex
from joustpress.record.bouts import DEFENDER
from joustpress.record.draws import Draw
from joustpress.record.rounds import Round
from joustpress.wording.titles import draw_title, in_sentence, round_title

# More than this many are counted, not named.
_NAMED = 4


class Headline(NamedTuple):
    kicker: str
    # Those whom it is about. With none, `words` stands in their place.
    careers: list[Career]
    words: str

    @property
    def summary(self) -> str:
        names = listed([career.name for career in self.careers])
        return f"{self.kicker}: {names}. {self.words}" if names else f"{self.kicker}. {self.words}"


def headline(annals: RecordIndex) -> Headline:
    record, terms = annals.record, annals.terms
    parade = f"The {terms.parade}"
    if not record.rounds:
        if record.coming_seal:
            return Headline(f"{parade} is sealed", [], "The field will soon be presented.")
        deadline = record.billing.deadline
        return Headline("Entries are open", [], f"Enter by {deadline}" if deadline else "Enter now")
    if record.champion is not None:
        champion = annals.who[record.champion]
        fought = counted(len(champion.fought), terms.bout, terms.bouts)
        won = f"Won {champion.wins} of {fought}." if champion.fought else ""
        return Headline(
            "Champion", [champion], f"{won} {annals.no_final}".strip() or "The last one left."
        )
    last, draw = record.rounds[-1], record.coming_draw
    if stage_of(last).is_challenge and last.bouts:
        return Headline("No champion", [annals.who[DEFENDER]], "He holds the field against all.")
    if draw is None:
        return Headline(
            "The tourney is over", [], annals.no_final or "It has ended without a champion."
        )
    if last.teams:
        return Headline(round_title(last, record.game), [], annals.views[-1].team_verdict)
    if last.standings:
        return _leaders(annals, last)
    if last.number == 0:
        present = sum(one.withdrew is None for one in record.field)
        field = counted(present, terms.entrant, terms.entrants)
        return Headline(f"{parade} is over", [], f"{field} will take the field.")
    return _survivors(annals, draw)


def _leaders(annals: RecordIndex, played: Round) -> Headline:
    present = [one for one in played.standings if annals.who[one.id].entrant.withdrew is None]
    present = present or list(played.standings)
    top = [annals.who[one.id] for one in present if one.rank == present[0].rank]
    points = counted(present[0].points, "point")
    after = in_sentence(round_title(played, annals.record.game))
    if len(top) > _NAMED:
        words = f"{len(top)} {annals.terms.entrants} share the lead on {points}."
        return Headline(f"After {after}", [], words)
    kicker = "Leader" if len(top) == 1 else "Joint leaders"
    return Headline(f"{kicker} after {after}", top, f"On {points}.")


def _survivors(annals: RecordIndex, draw: Draw) -> Headline:
    left = draw.contenders
    words = f"{counted(len(left), annals.terms.entrant, annals.terms.entrants)} left in the field."
    named = [annals.who[entrant] for entrant in left] if len(left) <= _NAMED else []
    return Headline(f"Through to {in_sentence(draw_title(draw, annals.record.game))}", named, words)
