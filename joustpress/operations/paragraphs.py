"""A round's story, paragraph by paragraph, as the organiser sees it when he would change a word."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from joustpress.operations.narrating import about_edits, narration_of
from joustpress.operations.showing import played_round, public_record
from joustpress.output.round_view import RoundView, as_published
from joustpress.output.story.keeping.labels import labels_of
from joustpress.output.story.keeping.script import Script, bouts_by_name
from joustpress.output.story.keeping.spoken import without_struck
from joustpress.output.story.keeping.typed import as_typed, divided
from joustpress.output.story.narrator import Narration
from joustpress.output.story.prose import Passage
from joustpress.problems import Problem
from joustpress.record.lines import Moment
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.tourney import Tourney


class ToldParagraph(NamedTuple):
    label: str
    # Such as "Joust 3: Sir Odo v Sir Brun", and within that "Second pass".
    section: str
    heading: str
    # With its dice in brackets, and **bold** so marked.
    text: str
    source: Literal["chronicler", "retold", "organiser"]
    # A line of a fight's log, not of its story.
    in_log: bool
    # As it is shown: he may have made several paragraphs of it, or none.
    told: Passage


class SpokenLine(NamedTuple):
    label: str
    name: str
    moment: Moment
    # Empty if it is struck out.
    text: str


class LeftOut(NamedTuple):
    """An edit in the tourney file that is not in the story. A retelling has no text."""

    label: str
    text: str
    warning: Problem


class RoundWords(NamedTuple):
    number: int
    title: str
    paragraphs: tuple[ToldParagraph, ...]
    lines: tuple[SpokenLine, ...]
    left_out: tuple[LeftOut, ...]


def round_words(tourney: Tourney, number: int | None = None) -> RoundWords:
    """The words of that round, or with None of the latest. Nothing is written."""
    record = public_record(tourney)
    record = record.as_of(played_round(tourney, record, number))
    return words_in(tourney, record, narration_of(tourney, record), len(record.rounds) - 1)


def words_in(tourney: Tourney, record: Record, narration: Narration, number: int) -> RoundWords:
    view, script = as_published(record, number), narration.rounds[number].kept.script
    headings, paragraphs = dict(_headings(view, script)), []
    for label, spot in labels_of(script, view.played).items():
        change, told = script.changes.get(spot), without_struck(script.at(spot))
        source: Literal["chronicler", "retold", "organiser"] = (
            "chronicler" if not change else "organiser" if change.is_own else "retold"
        )
        if told or change:
            where, in_log, shown = headings[spot.part], "-log-" in spot.part, tuple(divided(told))
            paragraphs.append(ToldParagraph(label, *where, as_typed(told), source, in_log, shown))
    lines = (
        SpokenLine(
            f"round-{number}-{line.moment}-{line.entrant}",
            record.by_id[line.entrant].name,
            line.moment,
            line.text,
        )
        for line in view.played.words.lines
    )
    left_out = (
        LeftOut(one.label, tourney.plan(number).edits[one.label].text or "", warning)
        for one, warning in zip(narration.unmade, about_edits(tourney, narration), strict=True)
        if one.round == number
    )
    return RoundWords(number, view.title, tuple(paragraphs), tuple(lines), tuple(left_out))


def own_paragraphs(script: Script, played: Round) -> dict[str, str]:
    """The organiser's own, by label, as he would type them."""
    own = {spot for spot, change in script.changes.items() if change.is_own}
    labels = labels_of(script, played).items() if own else ()
    return {label: as_typed(without_struck(script.at(at))) for label, at in labels if at in own}


def _headings(view: RoundView, script: Script) -> Iterator[tuple[str, tuple[str, str]]]:
    yield "opening", ("The opening", "")
    yield "closing", ("At the close", "")
    for new in view.played.arrivals:
        yield f"entrant-{new.id}", ("The field", view.who[new.id].name)
    for name, meeting in zip(bouts_by_name(view.played), view.meetings, strict=True):
        title = f"{meeting.title}: {' v '.join(side.who.name for side in meeting.sides)}"
        yield f"{name}-opening", (title, "Before")
        yield f"{name}-closing", (title, "After")
        for number, ridden in enumerate(script.passes[name], 1):
            yield f"{name}-pass-{number}", (title, ridden.title)
            yield f"{name}-log-{number}", (title, f"{ridden.title}, the log")
