"""One round, arranged for showing. The story, posts, pages and the desk all start from this."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from joustpress.english import nth
from joustpress.formats.catalog import stage_of
from joustpress.formats.series import Series, best_of, series_in
from joustpress.frozen import frozen
from joustpress.output.game_output import GameOutput, output_for
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Round, Standing
from joustpress.record.whole import Entrant, Record
from joustpress.registry import terms_of
from joustpress.wording import addresses, by_hand, notices, standings
from joustpress.wording.series import length_note, score_line
from joustpress.wording.titles import bout_title, draw_title, pairing_title, round_title


@dataclass(slots=True)
class Career:
    """An entrant, where his page and arms are, and, on the site, what he has done."""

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
    def fought(self) -> list["Meeting"]:
        """A walkover is neither won nor lost."""
        return [meeting for meeting in self.meetings if not meeting.is_walkover]

    @property
    def picture(self) -> str:
        """His arms, if a link preview can show them."""
        return "" if self.arms.endswith(".svg") else self.arms


@frozen
class MeetingSide:
    who: Career
    # "winner" or "loser"; in a draw, "a" or "b".
    role: str
    score: int
    hurt: int
    points: int | None


@frozen
class Meeting:
    """A bout in its round."""

    played: Round = field(repr=False)
    bout: Bout = field(repr=False)
    pairing: Pairing
    title: str
    # What its line in a list of results starts with.
    label: str
    round_title: str
    address: str
    # ROUND/PAIRING/RIDE, by which the audit knows it.
    mark: str
    sides: tuple[MeetingSide, MeetingSide]
    # What stands beside each name: his team, or his league place.
    tags: tuple[str, str]
    note: str
    # What decided it, where the figures beside the result do not say; and if it was by hand.
    reason: str
    # The organiser's Markdown. Where a pairing is fought again, it goes around the whole of it.
    before: list[str]
    after: list[str]
    # The series that it is part of, and how that stands after it, in words.
    series: Series | None
    series_score: str

    @property
    def is_walkover(self) -> bool:
        return self.bout.outcome == "walkover"


@frozen
class Fixture:
    """A pairing without a bout: it is still to come, or was never fought."""

    pairing: Pairing
    title: str
    label: str
    round_title: str
    sides: tuple[Career, Career]
    tags: tuple[str, str]
    note: str
    best_of: int


@frozen
class LeaderboardRow:
    standing: Standing
    who: Career
    # Places gained since the round before; None if he was not in that table.
    moved: int | None
    shared: bool
    # What puts him above the next rank, where points do not.
    tie: str
    # The same in full, and what puts him below the rank before: "Below 5th on fewer wins".
    tie_breaks: tuple[str, ...]
    # What the organiser's rulings have added to his points, in words.
    ruling: str
    through: bool
    # He shares a rank with others, and the cut has no room for them all.
    undecided: bool
    # The cut falls under this row.
    last_through: bool


class Upset(NamedTuple):
    meeting: Meeting
    # The winner's, beforehand.
    chance: float


def careers_of(record: Record) -> dict[int, Career]:
    """Everyone in the record, with nothing counted yet."""
    return {
        one.id: Career(one, one.name, addresses.entrant_page(one), addresses.arms_image(one))
        for one in record.entrants
    }


class RoundView:
    """Names are the record's: today's on the site, and those of the time in the story and posts."""

    def __init__(
        self, record: Record, number: int, game: GameOutput, who: dict[int, Career]
    ) -> None:
        self.record = record
        self.played = record.rounds[number]
        self.game = game
        self.who = who
        self.terms = terms_of(record.game)
        self.title = round_title(self.played, record.game)

    @cached_property
    def notices(self) -> list[str]:
        """What must be said above the results."""
        record, played = self.record, self.played
        return notices.amendment_notices(record, played) + notices.field_notices(record, played)

    @cached_property
    def meetings(self) -> list[Meeting]:
        return list(self._meetings())

    @cached_property
    def unfought(self) -> list[Fixture]:
        fought = {bout.pairing for bout in self.played.bouts}
        spare = (pairing for pairing in self.played.pairings if pairing.number not in fought)
        return [self._fixture(pairing, self.title, self.played) for pairing in spare]

    @property
    def draw(self) -> Draw | None:
        last = self.played.number == len(self.record.rounds) - 1
        return self.record.coming_draw if last else self.played.next_draw

    @cached_property
    def drawn(self) -> list[Fixture]:
        """The next round's pairings: as this one announced them, or if it is the last, as now."""
        if (draw := self.draw) is None:
            return []
        title = draw_title(draw, self.record.game)
        return [self._fixture(pairing, title, draw) for pairing in draw.pairings]

    @cached_property
    def later_draws(self) -> list[Draw]:
        """The rounds after the next whose pairings are known already, as they were first drawn."""
        draw = self.played.next_draw
        return list(stage_of(draw).draws_after(draw)) if draw else []

    @cached_property
    def upset(self) -> Upset | None:
        bout = self.game.upset(self.played)
        for meeting in self.meetings:
            if meeting.bout is bout and (swing := self.game.swing(meeting.bout)):
                return Upset(meeting, swing[0][meeting.sides[1].role == "winner"])
        return None

    @cached_property
    def cut(self) -> standings.Cut:
        return standings.cut_after(self.record, self.played)

    @cached_property
    def table(self) -> list[LeaderboardRow]:
        """The leaderboard after this round; empty if the round does not score."""
        record, played, cut = self.record, self.played, self.cut
        earlier = record.rounds[played.number - 1].standings if played.number else ()
        ranks = {standing.id: standing.rank for standing in earlier}
        rulings = standings.rulings_until(record, played.number)
        through, level = set(cut.through), set(cut.level)
        last_in = (cut.level or cut.through)[-1:]
        groups = [list(tied) for _, tied in groupby(played.standings, lambda one: one.rank)]
        rows = []
        for place, tied in enumerate(groups):
            won, said = "", []
            if place:
                above = groups[place - 1][-1]
                if lost := standings.tie_note(record, tied[0], above, above.above_by):
                    said.append(f"Below {nth(above.rank)} on {lost}")
            if place + 1 < len(groups):
                below = groups[place + 1][0]
                if won := standings.tie_note(record, tied[-1], below, tied[-1].above_by):
                    said.append(f"Above {nth(below.rank)} on {won}")
            rows += [
                LeaderboardRow(
                    one,
                    self.who[one.id],
                    moved=ranks[one.id] - one.rank if one.id in ranks else None,
                    shared=len(tied) > 1,
                    tie=won,
                    tie_breaks=tuple(said),
                    ruling=standings.ruling_note(rulings[one.id]),
                    through=one.id in through,
                    undecided=one.id in level,
                    last_through=last_in == [one.id] and one is not played.standings[-1],
                )
                for one in tied
            ]
        return rows

    @cached_property
    def team_verdict(self) -> str:
        teams = self.played.teams
        return standings.team_verdict(self.record, teams) if teams else ""

    @cached_property
    def uncounted(self) -> str:
        return standings.uncounted_note(self.record, self.played)

    @cached_property
    def _seeds(self) -> dict[int, int]:
        tables = [one for one in self.record.rounds[: self.played.number + 1] if one.standings]
        cut = notices.in_the_cut(self.record, tables[-1]) if tables else []
        return {entrant: seed for seed, entrant in enumerate(cut, 1)}

    def tag(self, entrant: int, within: Round | Draw) -> str:
        """What stands beside his name in this round or its draw: his team, or his seed."""
        if (team := self.who[entrant].entrant.team) is not None:
            return self.record.rules.format.team_names[team]
        seed = self._seeds.get(entrant) if stage_of(within).is_knockout else None
        return f"Qualified {nth(seed)}" if seed else ""

    def _tags(self, pairing: Pairing, within: Round | Draw) -> tuple[str, str]:
        return self.tag(pairing.sides[0], within), self.tag(pairing.sides[1], within)

    def _meetings(self) -> Iterator[Meeting]:
        played = self.played
        pairings = {pairing.number: pairing for pairing in played.pairings}
        asides = {aside.entrant: aside for aside in played.words.asides}
        last_rides = {bout.pairing: bout.ride for bout in played.bouts}
        series = series_in(self.record.rules.format, played)
        for bout in played.bouts:
            part = series.get((bout.pairing, bout.ride))
            pairing, title = pairings[bout.pairing], bout_title(self.record, played, bout)
            a, b = bout.sides
            own = [asides[side] for side in bout.sides if side in asides]
            reason = self.game.decided_by(bout, (self.who[a].name, self.who[b].name))
            yield Meeting(
                played,
                bout,
                pairing,
                title,
                label=title if played.has_final or bout.ride > 1 else str(bout.pairing),
                round_title=self.title,
                address=addresses.bout_page(played.number, bout),
                mark=f"{played.number}/{bout.pairing}/{bout.ride}",
                sides=(self._side(bout, 0), self._side(bout, 1)),
                tags=self._tags(pairing, played),
                note=self._note(pairing, played),
                reason=f"{reason} {by_hand.mark(bout, self.record.game)}".strip(),
                before=[aside.before for aside in own if bout.ride == 1],
                after=[aside.after for aside in own if bout.ride == last_rides[bout.pairing]],
                series=part,
                series_score=score_line(self.record, bout, part),
            )

    def _length(self, pairing: Pairing, within: Round | Draw) -> int:
        return 1 if pairing.absent else best_of(self.record.rules.format, within.size, pairing)

    def _note(self, pairing: Pairing, within: Round | Draw) -> str:
        length = length_note(self._length(pairing, within))
        return f"{length} {notices.pairing_note(self.record, pairing)}".strip()

    def _side(self, bout: Bout, side: int) -> MeetingSide:
        entrant = bout.sides[side]
        role = "winner" if entrant == bout.winner else "loser"
        return MeetingSide(
            self.who[entrant],
            "ab"[side] if bout.winner is None else role,
            bout.tallies[self.terms.score][side],
            bout.tallies[self.terms.hurt][side],
            bout.points[side] if bout.points else None,
        )

    def _fixture(self, pairing: Pairing, of_round: str, within: Round | Draw) -> Fixture:
        a, b = (self.who[side] for side in pairing.sides)
        title = pairing_title(within, pairing, self.record.game)
        label = title if pairing.role(within.size) else str(pairing.number)
        note = self._note(pairing, within)
        tags, length = self._tags(pairing, within), self._length(pairing, within)
        return Fixture(pairing, title, label, of_round, (a, b), tags, note, length)


def as_published(record: Record, number: int, game: GameOutput | None = None) -> RoundView:
    """The round as it stood when it was posted. Views that share a `game` share its odds."""
    then = record.as_of(number)
    return RoundView(then, number, game or output_for(record), careers_of(then))


def as_it_stands(record: Record) -> RoundView:
    """The last round with today's names, and with the next draw as it is now."""
    return RoundView(record, len(record.rounds) - 1, output_for(record), careers_of(record))
