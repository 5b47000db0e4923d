"""What the templates for a round are given. The record is as it stood after that round."""

from dataclasses import dataclass

from joustpress.output.game_output import output_for
from joustpress.output.posts import document as doc
from joustpress.output.posts import tables
from joustpress.output.story import prose
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.record.draws import Pairing
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording import addresses, notices, proof
from joustpress.wording.rulebook import describe
from joustpress.wording.titles import bout_title, draw_title, result_line


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class ToldPass:
    title: str
    note: str
    told: list[doc.Line]
    log: list[doc.Line]


@dataclass(frozen=True, slots=True)
class ToldBout:
    title: str
    # What its line at the top of the post starts with.
    label: str
    result: str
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
    match span:
        case str():
            return span
        case prose.Throws():
            return doc.DiceSpan(doc.one_line("; ".join(map(prose.throw_text, span.throws))))
        case prose.Strong():
            return doc.Styled("bold", doc.line_of([span.text], trim=False))
        case _:
            return span.text


def _told(passage: prose.Passage) -> list[doc.Line]:
    return [tuple(map(_inline, paragraph)) for paragraph in passage]


class RoundFacts:
    def __init__(self, record: Record, story: prose.RoundStory) -> None:
        self._record = record
        self._played = played = record.rounds[-1]
        self._story = story
        self._terms = terms_of(record.game)
        self._game = output_for(record)
        self._about = {entrant.id: describe(record, entrant) for entrant in record.entrants}
        self._asides = {aside.entrant: aside for aside in played.words.asides}
        self._last_rides = {bout.pairing: bout.ride for bout in played.bouts}

    def all(self) -> dict[str, object]:
        record, played, story = self._record, self._played, self._story
        bouts = [self._bout(*pair) for pair in zip(played.bouts, story.bouts, strict=True)]
        # An aside about someone who had no bout this round is still the organiser's to publish.
        fought = {side for bout in played.bouts for side in bout.sides}
        idle = [aside for aside in played.words.asides if aside.entrant not in fought]
        return {
            "round": played,
            "address": addresses.round_page(played.number),
            "notices": notices.amendment_notices(record, played)
            + notices.field_notices(record, played),
            "opening": _told(story.opening),
            "arrivals": self._arrivals(),
            "bouts": bouts,
            "byes": self._names(played.byes),
            "other_asides": [text for one in idle for text in (one.before, one.after)],
            "closing": _told(story.closing),
            "leaderboard": tables.leaderboard(record, played),
            "teams": self._teams(),
            "rosters": self._rosters(),
            "unmet": self._unmet(),
            "champion": self._names((played.champion,))[0] if played.champion else "",
            "draw": self._draw(),
            "draw_notices": notices.draw_notices(record, played),
            "claim": proof.claim(played),
            **proof_facts(proof.proof_lines(record, played)),
        }

    def _names(self, entrants: tuple[int, ...]) -> list[str]:
        return [self._record.by_id[entrant].name for entrant in entrants]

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
                "roster": self._game.roster(self._record.by_id[one.id]),
                "favour": "" if one.favour == "none" else one.favour,
                "told": _told((self._story.presentations.get(one.id, ()),))[0],
            }
            for one in self._played.arrivals
        ]

    def _side(self, bout: Bout, side: int) -> PostSide:
        entrant = self._record.by_id[bout.sides[side]]
        return PostSide(
            entrant.name,
            entrant.colour.player,
            self._team_of(entrant.id),
            self._about[entrant.id],
            self._game.brings(bout, side),
            bout.tallies[self._terms.score][side],
            bout.tallies[self._terms.hurt][side],
            bout.points[side] if bout.points and not entrant.stand_in else None,
            bout.winner == entrant.id,
        )

    def _bout(self, bout: Bout, story: prose.BoutStory) -> ToldBout:
        record, played = self._record, self._played
        title = bout_title(record, played, bout)
        asides = [self._asides[side] for side in bout.sides if side in self._asides]
        last = bout.ride == self._last_rides[bout.pairing]
        points = bout.points or ()
        return ToldBout(
            title=title,
            label=title if played.size == 2 or bout.ride > 1 else str(bout.pairing),
            result=result_line(record, bout),
            points="–".join(map(str, points[:: -1 if bout.winner == bout.sides[1] else 1])),
            scores_for=self._scores_for(bout),
            sides=(self._side(bout, 0), self._side(bout, 1)),
            address=addresses.bout_page(played.number, bout),
            opening=_told(story.opening),
            passes=[
                ToldPass(one.title, self._game.pass_note(ridden), _told(one.told), _told(one.log))
                for one, ridden in zip(story.passes, bout.passes, strict=True)
            ],
            closing=_told(story.closing),
            before="\n\n".join(aside.before for aside in asides if bout.ride == 1),
            after="\n\n".join(aside.after for aside in asides if last),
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
            "verdict": tables.team_verdict(record, result),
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
        waiting = played.pairings[len(played.bouts) :] if played.stage == "tableaux" else ()
        return self._names(tuple(pairing.sides[0] for pairing in waiting))

    def _draw(self) -> dict[str, object] | None:
        draw = self._played.next_draw
        if draw is None:
            return None

        def label(pairing: Pairing) -> str:
            if draw.size != 2:
                return str(pairing.number)
            return "For third place" if pairing.third_place else "The final"

        return {
            "title": draw_title(draw, self._record.game),
            "stage": draw.stage,
            "pairings": [
                {
                    "label": label(pairing),
                    "names": self._names(pairing.sides),
                    "rematch": pairing.rematch,
                    "given": pairing.given,
                    "absent": self._names(pairing.absent),
                }
                for pairing in draw.pairings
            ],
            "byes": self._names(draw.byes),
            "deadline": self._played.words.next_deadline,
        }


def proof_facts(lines: list[tuple[str, str]]) -> dict[str, object]:
    """Values to copy go in a code block, where no forum changes them. Sentences stay outside."""

    def is_value(name: str, said: str) -> bool:
        return name in ("Seed", "Beacon") or " " not in said

    return {
        "proof_values": "\n".join(
            f"{name}\n{said}" for name, said in lines if is_value(name, said)
        ),
        "proof_notes": [(name, said) for name, said in lines if not is_value(name, said)],
    }
