"""The page of each round, and of each of its bouts."""

from collections.abc import Iterator
from typing import NamedTuple

from joustpress.english import counted
from joustpress.output.posts.drafts import round_stem
from joustpress.output.round_view import Meeting
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.telling import labels_in
from joustpress.output.story.prose import BoutStory, Passage, PassStory, RoundStory
from joustpress.record.bouts import Pass, Roll
from joustpress.record.rounds import Round
from joustpress.wording import addresses
from joustpress.wording.titles import in_sentence


class Chapter(NamedTuple):
    """A pass with its story."""

    ridden: Pass
    story: PassStory
    # A page shows every die, whatever the phrases leave out.
    untold: list[Roll]


def print_round(press: PageRenderer, annals: RecordIndex, played: Round, story: RoundStory) -> None:
    view, terms = annals.views[played.number], annals.terms
    told = set(labels_in((*story.opening, *story.presentations.values(), *story.closing)))
    lots = {roll.by: roll for roll in played.rolls if roll.kind == "lot"}
    line = played.next_draw.line if played.next_draw else ()
    lined_up = [lots[entrant] for entrant in line if entrant in lots]
    shown = told | {roll.label for roll in lined_up}
    # The number of bouts would tell of a draw, or of which challenge won.
    summary = f"The story of the {terms.bouts}, with every die."
    if not played.number:
        summary = f"{counted(len(played.arrivals), terms.entrant, terms.entrants)}, presented."
    press.page(
        "round.html",
        addresses.round_page(played.number),
        view.title,
        summary,
        under="Rounds",
        spoils=played.number > 0,
        played=played,
        story=story,
        notices=view.notices,
        upset=view.upset,
        rows=view.table,
        fixtures=view.drawn,
        lots=lined_up,
        other_dice=[roll for roll in played.rolls if roll.label not in shown],
        posts=[(view.title, addresses.post_page(round_stem(view)))],
    )


def print_bouts(press: PageRenderer, annals: RecordIndex, played: Round, story: RoundStory) -> None:
    meetings = annals.meetings[played.number]
    for place, (meeting, told) in enumerate(zip(meetings, story.bouts, strict=True)):
        if not press.wants(meeting.address):
            continue
        a, b = (side.who.name for side in meeting.sides)
        earlier, later = meetings[max(place - 1, 0) : place], meetings[place + 1 : place + 2]
        # Neither title nor summary gives the result away.
        press.page(
            "bout.html",
            meeting.address,
            f"{a} v {b}",
            f"{a} meets {b} in {in_sentence(meeting.round_title)}: the story, and every die.",
            under="Rounds",
            spoils=False,
            meeting=meeting,
            story=told,
            chapters=list(_chapters(meeting, told)),
            swing=annals.game.swing(meeting.bout),
            before=meeting.before,
            after=meeting.after,
            earlier=earlier,
            later=later,
        )


def _chapters(meeting: Meeting, story: BoutStory) -> Iterator[Chapter]:
    passages: list[Passage] = [story.opening, story.closing]
    passages += [passage for one in story.passes for passage in (one.told, one.log)]
    told = {label for passage in passages for label in labels_in(passage)}
    for ridden, one in zip(meeting.bout.passes, story.passes, strict=True):
        untold = [e for e in ridden.events if isinstance(e, Roll) and e.label not in told]
        yield Chapter(ridden, one, untold)
