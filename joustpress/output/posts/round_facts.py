"""What the templates for a round are given. The record is as it stood after that round."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from joustpress.formats.catalog import stage_of
from joustpress.frozen import frozen
from joustpress.output.posts import document as doc
from joustpress.output.posts import tables
from joustpress.output.round_view import Meeting, RoundView
from joustpress.output.story import prose
from joustpress.output.story.sentences import paragraph
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.wording import addresses, notices, proof
from joustpress.wording.rulebook import describe
from joustpress.wording.titles import draw_title, result_line


@frozen
class PostSide:
    name: str
    player: str
    team: str
    about: str
    brings: str
    score: int
    hurt: int
    points: int | None
    won: bool


@frozen
class ToldPass:
    title: str
    note: str
    told: list[doc.Line]
    log: list[doc.Line]


@frozen
class ToldBout:
    title: str
    # What its line at the top of the post starts with.
    label: str
    result: str
    # What decided it, where the figures beside the result do not say.
    reason: str
    # How its series stands after it, if it is part of one.
    series: str
    points: str
    # The team that the result counts for.
    scores_for: str
    sides: tuple[PostSide, PostSide]
    address: str
    opening: list[doc.Line]
    passes: list[ToldPass]
    closing: list[doc.Line]
    # The organiser's Markdown.
    before: str
    after: str


def _inline(span: prose.Span) -> doc.Inline:
    if isinstance(span, str):
        return span
    if isinstance(span, prose.Throws):
        return doc.DiceSpan(doc.one_line("; ".join(map(prose.throw_text, span.throws))))
    if isinstance(span, prose.Strong):
        return doc.Styled("bold", doc.line_of([span.text], trim=False))
    return span.text


def _told(passage: prose.Passage) -> list[doc.Line]:
    return [tuple(map(_inline, paragraph)) for paragraph in passage]


def _told_passes(passes: Sequence[prose.PassStory], notes: list[str]) -> list[ToldPass]:
    """Passes that run on share a heading and a paragraph."""
    starts = [at for at, one in enumerate(passes) if not (at and one.runs_on)]
    found = []
    for start, end in pairwise([*starts, len(passes)]):
        run = passes[start:end]
        title, told = run[0].title, run[0].told
        if len(run) > 1:
            title = _title_of_run(title, run[-1].title, "and" if len(run) == 2 else "to")
            told = (paragraph(*(part for one in run for part in one.told)),)
        note = ", then ".join(one for one, _ in groupby(notes[start:end]))
        found.append(ToldPass(title, note, _told(told), [x for one in run for x in _told(one.log)]))
    return found


def _title_of_run(first: str, last: str, joint: str) -> str:
    """As in "First and second passes" or "Turns 4 to 6"."""
    start, _, end = first.rpartition(" ")
    if end.isdigit():
        return f"{start}s {end} {joint} {last.rpartition(' ')[2]}"
    return f"{start} {joint} {last.lower()}es"


class RoundFacts:
    def __init__(self, view: RoundView, story: prose.RoundStory) -> None:
        self._view = view
        self._record, self._played = view.record, view.played
        self._story = story
        self._about = {one.id: describe(view.record, one) for one in view.record.entrants}

    def all(self) -> dict[str, object]:
        record, played, story = self._record, self._played, self._story
        bouts = [self._bout(*pair) for pair in zip(self._view.meetings, story.bouts, strict=True)]
        # An aside about someone who had no bout this round is still the organiser's to publish.
        fought = {side for bout in played.bouts for side in bout.sides}
        idle = [aside for aside in played.words.asides if aside.entrant not in fought]
        return {
            "round": played,
            "address": addresses.round_page(played.number),
            "pairings_address": addresses.pairings_page(played.number),
            "notices": self._view.notices,
            "opening": _told(story.opening),
            "arrivals": self._arrivals(),
            "bouts": bouts,
            "fixtures": self._fixtures(),
            "byes": self._names(played.byes),
            "other_asides": [text for one in idle for text in (one.before, one.after)],
            "closing": _told(story.closing),
            "leaderboard": tables.leaderboard(self._view),
            "teams": self._teams(),
            "rosters": self._rosters(),
            "unmet": self._unmet(),
            "champion": self._names((played.champion,))[0] if played.champion else "",
            "draw": draw_facts(self._view),
            "later_draws": self._later_draws(),
            "draw_notices": notices.draw_notices(record, played),
            "claim": proof.claim(played),
            **proof_facts(proof.proof_lines(record, played)),
        }

    def _names(self, entrants: tuple[int, ...]) -> list[str]:
        return [self._record.by_id[entrant].name for entrant in entrants]

    def _fixtures(self) -> list[dict[str, object]]:
        """Every pairing, fought or not, so that the list gives no result away."""
        firsts = (one for one in self._view.meetings if one.bout.ride == 1)
        labels = {one.pairing.number: one.label for one in firsts}
        labels |= {one.pairing.number: one.label for one in self._view.unfought}
        return [
            {"label": labels[pairing.number], "names": self._names(pairing.sides)}
            for pairing in self._played.pairings
        ]

    def _later_draws(self) -> list[dict[str, object]]:
        """They are posted once, with the first."""
        return [
            {
                "title": draw_title(draw, self._record.game),
                "pairings": [self._names(pairing.sides) for pairing in draw.pairings],
                "byes": self._names(draw.byes),
            }
            for draw in (() if self._played.number else self._view.later_draws)
        ]

    def _team_of(self, entrant: int) -> str:
        team = self._record.by_id[entrant].team
        return "" if team is None else self._record.rules.format.team_names[team]

    def _arrivals(self) -> list[dict[str, object]]:
        return [
            {
                "name": self._record.by_id[one.id].name,
                "player": self._record.by_id[one.id].colour.player,
                "team": self._team_of(one.id),
                "about": self._about[one.id],
                "roster": self._view.game.roster(self._record.by_id[one.id]),
                "favour": "" if one.favour == "none" else one.favour,
                "told": _told((self._story.presentations.get(one.id, ()),))[0],
            }
            for one in self._played.arrivals
        ]

    def _side(self, meeting: Meeting, place: int) -> PostSide:
        side = meeting.sides[place]
        entrant = side.who.entrant
        return PostSide(
            entrant.name,
            entrant.colour.player,
            self._team_of(entrant.id),
            self._about[entrant.id],
            self._view.game.brings(meeting.bout, place),
            side.score,
            side.hurt,
            None if entrant.stand_in else side.points,
            side.role == "winner",
        )

    def _bout(self, meeting: Meeting, story: prose.BoutStory) -> ToldBout:
        bout, note = meeting.bout, self._view.game.pass_note
        points = bout.points or ()
        return ToldBout(
            title=meeting.title,
            label=meeting.label,
            result=result_line(self._record, bout),
            reason=meeting.reason,
            series=meeting.series_score,
            points="–".join(map(str, points[:: -1 if bout.winner == bout.sides[1] else 1])),
            scores_for=self._scores_for(bout),
            sides=(self._side(meeting, 0), self._side(meeting, 1)),
            address=meeting.address,
            opening=_told(story.opening),
            passes=_told_passes(story.passes, list(map(note, bout.passes))),
            closing=_told(story.closing),
            before="\n\n".join(meeting.before),
            after="\n\n".join(meeting.after),
        )

    def _scores_for(self, bout: Bout) -> str:
        counts = self._played.teams and STAND_IN not in bout.sides
        return self._team_of(bout.winner) if counts and bout.winner is not None else ""

    def _teams(self) -> dict[str, object] | None:
        record, result = self._record, self._played.teams
        if result is None:
            return None
        return {
            "table": tables.team_table(record, result),
            "verdict": self._view.team_verdict,
            "uncounted": self._view.uncounted,
        }

    def _rosters(self) -> dict[str, list[str]]:
        rosters: dict[str, list[str]] = {}
        for one in self._played.arrivals:
            if team := self._team_of(one.id):
                rosters.setdefault(team, []).append(self._record.by_id[one.id].name)
        return rosters

    def _unmet(self) -> list[str]:
        """Challengers whose turn never came."""
        played = self._played
        waiting = played.pairings[len(played.bouts) :] if stage_of(played).is_challenge else ()
        return self._names(tuple(pairing.sides[0] for pairing in waiting))


def draw_facts(view: RoundView) -> dict[str, object] | None:
    """The draw for the round after that one."""
    if (draw := view.draw) is None:
        return None

    def names(entrants: tuple[int, ...]) -> list[str]:
        return [view.who[entrant].name for entrant in entrants]

    return {
        "title": draw_title(draw, view.record.game),
        "stage": draw.stage,
        "pairings": [
            {
                "label": one.label,
                "names": names(one.pairing.sides),
                "rematch": one.pairing.rematch,
                "given": one.pairing.given,
                "mended": one.pairing.mended,
                "absent": names(one.pairing.absent),
            }
            for one in view.drawn
        ],
        "byes": names(draw.byes),
        "deadline": view.played.words.next_deadline,
    }


def proof_facts(lines: list[proof.ProofLine]) -> dict[str, object]:
    """Values to copy go in a code block, where no forum changes them. Sentences stay outside."""
    return {
        "proof_values": "\n".join("\n".join(line) for line in lines if line.is_value),
        "proof_notes": [line for line in lines if not line.is_value],
    }
