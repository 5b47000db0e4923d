"""The record, indexed once so that no page has to search it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from joustpress.output.game_output import output_for
from joustpress.record.bouts import DEFENDER, Bout
from joustpress.record.draws import Pairing
from joustpress.record.rounds import Round, Standing
from joustpress.record.whole import Entrant, Record
from joustpress.registry import terms_of
from joustpress.wording import addresses
from joustpress.wording.notices import pairing_note
from joustpress.wording.titles import bout_title, draw_title, round_title


@dataclass(slots=True)
class Career:
    """An entrant, where his page and arms are, and what he has done."""

    entrant: Entrant
    name: str
    address: str
    arms: str
    blazon: str = ""
    meetings: list["Meeting"] = field(default_factory=list, repr=False)
    # After each league round, by its number.
    standings: dict[int, Standing] = field(default_factory=dict)
    byes: list[str] = field(default_factory=list)
    upcoming: "Fixture | None" = field(default=None, repr=False)
    wins: int = 0
    draws: int = 0
    losses: int = 0
    score: int = 0
    hurt: int = 0

    @property
    def picture(self) -> str:
        """His arms, if a link preview can show them."""
        return "" if self.arms.endswith(".svg") else self.arms


@dataclass(frozen=True, slots=True)
class PageSide:
    who: Career
    # "winner" or "loser"; in a draw, "a" or "b".
    role: str
    score: int
    hurt: int
    points: int | None


@dataclass(frozen=True, slots=True)
class Meeting:
    """A bout in its round."""

    played: Round = field(repr=False)
    bout: Bout = field(repr=False)
    pairing: Pairing
    title: str
    round_title: str
    address: str
    # ROUND/PAIRING/RIDE, by which the audit knows it.
    mark: str
    sides: tuple[PageSide, PageSide]
    note: str


@dataclass(frozen=True, slots=True)
class Fixture:
    """A pairing without a bout: it is still to come, or was never fought."""

    pairing: Pairing
    title: str
    round_title: str
    sides: tuple[Career, Career]
    note: str


class RecordIndex:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = output_for(record)
        self.terms = terms_of(record.game)
        self.who = {entrant.id: _career(entrant) for entrant in record.entrants}
        self.field = [self.who[entrant.id] for entrant in record.field]
        # Each by the round's number.
        self.meetings = [self._meetings(played) for played in record.rounds]
        self.unfought = [self._unfought(played) for played in record.rounds]
        self.league = [played for played in record.rounds if played.standings]
        self.fixtures = self.drawn_by(record.rounds[-1]) if record.rounds else []
        for played in record.rounds:
            for standing in played.standings:
                self.who[standing.id].standings[played.number] = standing
            for entrant in played.byes:
                self.who[entrant].byes.append(round_title(played, self.record.game))
        if draw := record.next_draw:
            for fixture in reversed(self.fixtures):
                for career in fixture.sides:
                    career.upcoming = fixture
            for entrant in draw.byes:
                self.who[entrant].byes.append(draw_title(draw, self.record.game))

    def careers(self, entrants: Iterable[int]) -> list[Career]:
        return [self.who[entrant] for entrant in entrants]

    def drawn_by(self, played: Round) -> list[Fixture]:
        """The next round's pairings, as this one announced them."""
        if draw := played.next_draw:
            return [
                self._fixture(one, draw_title(draw, self.record.game), draw.size)
                for one in draw.pairings
            ]
        return []

    def _meetings(self, played: Round) -> list[Meeting]:
        pairings = {pairing.number: pairing for pairing in played.pairings}
        meetings = []
        for bout in played.bouts:
            pairing = pairings[bout.pairing]
            meeting = Meeting(
                played,
                bout,
                pairing,
                bout_title(self.record, played, bout),
                round_title(played, self.record.game),
                addresses.bout_page(played.number, bout),
                f"{played.number}/{bout.pairing}/{bout.ride}",
                (self._side(bout, 0), self._side(bout, 1)),
                pairing_note(self.record, pairing),
            )
            meetings.append(meeting)
            for side in meeting.sides:
                _count(side, meeting)
        return meetings

    def _side(self, bout: Bout, side: int) -> PageSide:
        entrant = bout.sides[side]
        role = "winner" if entrant == bout.winner else "loser"
        return PageSide(
            self.who[entrant],
            "ab"[side] if bout.winner is None else role,
            bout.tallies[self.terms.score][side],
            bout.tallies[self.terms.hurt][side],
            bout.points[side] if bout.points else None,
        )

    def _unfought(self, played: Round) -> list[Fixture]:
        fought = {bout.pairing for bout in played.bouts}
        spare = (pairing for pairing in played.pairings if pairing.number not in fought)
        return [
            self._fixture(pairing, round_title(played, self.record.game), played.size)
            for pairing in spare
        ]

    def _fixture(self, pairing: Pairing, of_round: str, size: int) -> Fixture:
        a, b = (self.who[side] for side in pairing.sides)
        title = f"{self.terms.bout.capitalize()} {pairing.number}"
        if size == 2:
            title = "For third place" if pairing.third_place else "The final"
        elif b.entrant.id == DEFENDER:
            title = f"Challenge {pairing.number}"
        return Fixture(pairing, title, of_round, (a, b), pairing_note(self.record, pairing))


def _career(entrant: Entrant) -> Career:
    address, arms = addresses.entrant_page(entrant), addresses.arms_image(entrant)
    return Career(entrant, entrant.name, address, arms)


def _count(side: PageSide, meeting: Meeting) -> None:
    career = side.who
    career.meetings.append(meeting)
    career.wins += side.role == "winner"
    career.losses += side.role == "loser"
    career.draws += meeting.bout.winner is None
    career.score += side.score
    career.hurt += side.hurt
