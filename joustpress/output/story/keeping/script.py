"""A round's story as named parts, so that each can be kept, compared and edited by itself.

The parts are `opening`, `closing`, `entrant-5`, and for a bout `bout-3-opening`, `bout-3-pass-2`,
`bout-3-log-2` and `bout-3-closing`. The second ride of that pairing is `bout-3.2`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from joustpress.output.story.prose import (
    BoutStory,
    Paragraph,
    Passage,
    PassStory,
    RoundStory,
    Throws,
)
from joustpress.record.bouts import Bout
from joustpress.record.rounds import Round


class Spot(NamedTuple):
    """Where a paragraph is. The first of a part is number 0."""

    part: str
    number: int


class Change(NamedTuple):
    """What the organiser had done to a paragraph."""

    # Tells one edit from another: `telling-2`, or `own-` and a hash of his text.
    request: str
    # The paragraph that it took the place of. The site never has this.
    original: Paragraph | None

    @property
    def is_own(self) -> bool:
        return self.request.startswith("own-")


@dataclass
class Script:
    parts: dict[str, Passage] = field(default_factory=dict)
    # By bout, each pass without its words.
    passes: dict[str, tuple[PassStory, ...]] = field(default_factory=dict)
    changes: dict[Spot, Change] = field(default_factory=dict)

    def at(self, spot: Spot) -> Paragraph:
        return self.parts[spot.part][spot.number]

    def put(self, spot: Spot, paragraph: Paragraph) -> None:
        passage = self.parts[spot.part]
        self.parts[spot.part] = (*passage[: spot.number], paragraph, *passage[spot.number + 1 :])

    def spots(self) -> Iterator[Spot]:
        for part, passage in self.parts.items():
            yield from (Spot(part, number) for number in range(len(passage)))

    def sections(self) -> dict[str, list[str]]:
        """Its parts, with those of each bout together."""
        sections: dict[str, list[str]] = {}
        for part in self.parts:
            sections.setdefault(section_of(part), []).append(part)
        return sections

    def without(self, parts: set[str]) -> "Script":
        left = {part: passage for part, passage in self.parts.items() if part not in parts}
        bouts = set(map(section_of, left))
        return Script(
            left,
            {bout: passes for bout, passes in self.passes.items() if bout in bouts},
            {spot: change for spot, change in self.changes.items() if spot.part in left},
        )


def bout_name(pairing: int, ride: int) -> str:
    return f"bout-{pairing}" if ride == 1 else f"bout-{pairing}.{ride}"


def bouts_by_name(played: Round) -> dict[str, Bout]:
    return {bout_name(bout.pairing, bout.ride): bout for bout in played.bouts}


def section_of(part: str) -> str:
    """The bout that a part belongs to, or else the part itself."""
    return "-".join(part.split("-")[:2])


def parts_of(played: Round) -> Iterator[str]:
    """Every part of the round's story, in reading order."""
    yield "opening"
    yield from (f"entrant-{new.id}" for new in played.arrivals)
    for name, bout in bouts_by_name(played).items():
        yield f"{name}-opening"
        for number in range(1, len(bout.passes) + 1):
            yield from (f"{name}-pass-{number}", f"{name}-log-{number}")
        yield f"{name}-closing"
    yield "closing"


def dice_in(*passages: Passage) -> list[str]:
    """The labels of the rolls that they show, in order."""
    spans = (span for passage in passages for paragraph in passage for span in paragraph)
    throws = (throw for span in spans if isinstance(span, Throws) for throw in span.throws)
    return [roll.label for throw in throws for roll in throw.rolls]


def script_of(story: RoundStory, played: Round) -> Script:
    passages: list[Passage] = [story.opening]
    passages += [(story.presentations.get(new.id, ()),) for new in played.arrivals]
    passes = {}
    for name, bout in zip(bouts_by_name(played), story.bouts, strict=True):
        told = (passage for one in bout.passes for passage in (one.told, one.log))
        passages += [bout.opening, *told, bout.closing]
        passes[name] = tuple(replace(one, told=(), log=()) for one in bout.passes)
    return Script(dict(zip(parts_of(played), [*passages, story.closing], strict=True)), passes)


def story_of(script: Script, played: Round) -> RoundStory:
    parts = script.parts

    def bout(name: str) -> BoutStory:
        passes = tuple(
            replace(one, told=parts[f"{name}-pass-{number}"], log=parts[f"{name}-log-{number}"])
            for number, one in enumerate(script.passes[name], 1)
        )
        return BoutStory(parts[f"{name}-opening"], passes, parts[f"{name}-closing"])

    # A presentation has room for one paragraph only.
    presented = {
        new.id: tuple(span for words in parts[f"entrant-{new.id}"] for span in (" ", *words))[1:]
        for new in played.arrivals
        if parts[f"entrant-{new.id}"]
    }
    bouts = tuple(map(bout, bouts_by_name(played)))
    return RoundStory(parts["opening"], bouts, parts["closing"], presented)
