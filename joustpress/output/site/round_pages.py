"""The page of each round, and of each of its bouts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from joustpress.english import counted
from joustpress.output.posts.compose import Post
from joustpress.output.site.leaderboard import rows_after
from joustpress.output.site.record_index import Meeting, RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.telling import labels_in
from joustpress.output.story.prose import BoutStory, Passage, PassStory, RoundStory
from joustpress.record.bouts import Pass, Roll
from joustpress.record.rounds import Round
from joustpress.wording import addresses
from joustpress.wording.notices import amendment_notices, field_notices
from joustpress.wording.titles import in_sentence, round_title


class Upset(NamedTuple):
    meeting: Meeting
    # The winner's, beforehand.
    chance: float


class Chapter(NamedTuple):
    """A pass with its story."""

    ridden: Pass
    story: PassStory
    # A page shows every die, whatever the phrases leave out.
    untold: list[Roll]


def upset_in(annals: RecordIndex, played: Round) -> Upset | None:
    bout = annals.game.upset(played)
    for meeting in annals.meetings[played.number]:
        if meeting.bout is bout and (swing := annals.game.swing(meeting.bout)):
            return Upset(meeting, swing[0][meeting.sides[1].role == "winner"])
    return None


def print_round(
    press: PageRenderer,
    annals: RecordIndex,
    played: Round,
    story: RoundStory,
    posts: Sequence[Post],
) -> None:
    record, terms, title = annals.record, annals.terms, round_title(played, annals.record.game)
    told = set(labels_in((*story.opening, *story.presentations.values(), *story.closing)))
    lots = {roll.by: roll for roll in played.rolls if roll.kind == "lot"}
    line = played.next_draw.line if played.next_draw else ()
    lined_up = [lots[entrant] for entrant in line if entrant in lots]
    shown = told | {roll.label for roll in lined_up}
    summary = f"{counted(len(played.bouts), terms.bout, terms.bouts)}, with every die."
    if not played.number:
        summary = f"{counted(len(played.arrivals), terms.entrant, terms.entrants)}, presented."
    press.page(
        "round.html",
        addresses.round_page(played.number),
        title,
        summary,
        under="Rounds",
        played=played,
        story=story,
        notices=amendment_notices(record, played) + field_notices(record, played),
        upset=upset_in(annals, played),
        rows=rows_after(annals, played),
        fixtures=annals.drawn_by(played),
        lots=lined_up,
        other_dice=[roll for roll in played.rolls if roll.label not in shown],
        posts=[(p.title, addresses.post_page(p.stem)) for p in posts if p.round == played.number],
    )


def print_bouts(press: PageRenderer, annals: RecordIndex, played: Round, story: RoundStory) -> None:
    meetings = annals.meetings[played.number]
    asides = {aside.entrant: aside for aside in played.words.asides}
    for place, (meeting, told) in enumerate(zip(meetings, story.bouts, strict=True)):
        a, b = (side.who.name for side in meeting.sides)
        earlier, later = meetings[max(place - 1, 0) : place], meetings[place + 1 : place + 2]
        own = [asides[side] for side in meeting.bout.sides if side in asides]
        # Where a pairing is fought again, the organiser's words go around the whole of it.
        again = any(other.pairing is meeting.pairing for other in later)
        # Neither title nor summary gives the result away.
        press.page(
            "bout.html",
            meeting.address,
            f"{a} v {b}",
            f"{a} meets {b} in {in_sentence(meeting.round_title)}: the story, and every die.",
            under="Rounds",
            meeting=meeting,
            story=told,
            chapters=list(_chapters(meeting, told)),
            swing=annals.game.swing(meeting.bout),
            before=[aside.before for aside in own if meeting.bout.ride == 1],
            after=[aside.after for aside in own if not again],
            earlier=earlier,
            later=later,
        )
        press.tick()


def _chapters(meeting: Meeting, story: BoutStory) -> Iterator[Chapter]:
    passages: list[Passage] = [story.opening, story.closing]
    passages += [passage for one in story.passes for passage in (one.told, one.log)]
    told = {label for passage in passages for label in labels_in(passage)}
    for ridden, one in zip(meeting.bout.passes, story.passes, strict=True):
        untold = [e for e in ridden.events if isinstance(e, Roll) and e.label not in told]
        yield Chapter(ridden, one, untold)
