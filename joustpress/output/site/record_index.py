"""The record, indexed once so that no page has to search it."""

from collections.abc import Iterable
from dataclasses import replace

from joustpress.formats.catalog import format_of
from joustpress.output.game_output import output_for
from joustpress.output.round_view import Career, Fixture, Meeting, RoundView, careers_of
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, Record
from joustpress.registry import terms_of
from joustpress.wording.notices import no_final, seal_notice
from joustpress.wording.players import entries_closed, orders_closed
from joustpress.wording.standings import missed_cut
from joustpress.wording.titles import draw_title


class RecordIndex:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = output_for(record)
        self.terms = terms_of(record.game)
        self.who = careers_of(record)
        self.field = [self.who[entrant.id] for entrant in record.field]
        # They have arms, but no page until the Parade.
        self.signups = list(careers_of(as_entrants(record)).values())
        self.seal_notice = seal_notice(record)
        self.no_final = no_final(record)
        self.entries_closed, self.orders_closed = entries_closed(record), orders_closed(record)
        # Each by the round's number.
        self.views = [RoundView(record, one.number, self.game, self.who) for one in record.rounds]
        self.meetings = [view.meetings for view in self.views]
        self.unfought = [view.unfought for view in self.views]
        self.league = [played for played in record.rounds if played.standings]
        # By what each who is out missed the cut, once it is made.
        self.missed_cut: dict[int, str] = {}
        rules = record.format_rules
        if self.league and format_of(rules).settles_table(rules, self.league[-1].number):
            self.missed_cut = missed_cut(record, self.league[-1])
        self.fixtures = self.views[-1].drawn if self.views else []
        for view in self.views:
            for meeting in view.meetings:
                _count(meeting)
            for standing in view.played.standings:
                self.who[standing.id].standings[view.played.number] = standing
            for entrant in view.played.byes:
                self.who[entrant].byes.append(view.title)
        if draw := record.coming_draw:
            for fixture in reversed(self.fixtures):
                for career in fixture.sides:
                    career.upcoming = fixture
            for entrant in draw.byes:
                self.who[entrant].byes.append(draw_title(draw, record.game))

    def careers(self, entrants: Iterable[int]) -> list[Career]:
        return [self.who[entrant] for entrant in entrants]

    def drawn_by(self, played: Round) -> list[Fixture]:
        """The pairings of the round after that one. Themes call this."""
        return self.views[played.number].drawn


def as_entrants(record: Record) -> Record:
    """The record with its sign-ups for entrants, numbered as the Parade would."""
    entrants = tuple(
        Entrant(number, one.name, "none", False, {}, one.colour, one.team)
        for number, one in enumerate(record.signups, 1)
    )
    return replace(record, entrants=entrants)


def _count(meeting: Meeting) -> None:
    for side in meeting.sides:
        career = side.who
        career.meetings.append(meeting)
        if meeting.is_walkover:
            continue
        career.wins += side.role == "winner"
        career.losses += side.role == "loser"
        career.draws += meeting.bout.winner is None
        career.score += side.score
        career.hurt += side.hurt
