"""Narrated text in a form that is neither BBCode nor HTML. Every string in it is literal."""

from collections.abc import Sequence
from dataclasses import field

from joustpress.frozen import frozen
from joustpress.record.bouts import Roll


@frozen
class Name:
    """An entrant's name, long or short, as the sentence has it."""

    entrant: int
    text: str


@frozen
class Quoted:
    """Other text that a user wrote, such as a motto or a horse's name."""

    text: str


@frozen
class Said(Quoted):
    """A player's own line."""

    entrant: int
    moment: str


@frozen
class Strong:
    """Words that matter, such as a fall."""

    text: str


@frozen
class Throw:
    """A die and any re-roll of it, or several dice that are read together."""

    # What it was for: "hit", "save", "Aldric attacks".
    what: str
    rolls: tuple[Roll, ...]
    # What granted the re-roll: "Purity", "veil".
    reason: str = ""


@frozen
class Throws:
    """Dice inside a sentence. The renderer adds the brackets; the sentence has the space before."""

    throws: tuple[Throw, ...]


Span = str | Name | Quoted | Strong | Throws
Paragraph = tuple[Span, ...]
Passage = tuple[Paragraph, ...]


@frozen
class PassStory:
    # "First pass", "Turn 3".
    title: str
    told: Passage
    # Where the prose tells only the turning points: a line for each action, with its dice.
    log: Passage = ()
    # Nothing came of it or of the one before, so a post prints them under one heading.
    runs_on: bool = False


@frozen
class BoutStory:
    """Each roll of the bout is in exactly one Throw. The opening does not give the result away."""

    opening: Passage
    # One for each of the bout's passes.
    passes: tuple[PassStory, ...]
    closing: Passage


@frozen
class RoundStory:
    opening: Passage
    # One for each of the round's bouts.
    bouts: tuple[BoutStory, ...]
    closing: Passage
    # For each of the round's arrivals, by id, with the dice for his favour.
    presentations: dict[int, Paragraph] = field(default_factory=dict)


# One for each round. That of round n rests on rounds 0 to n alone.
Story = Sequence[RoundStory]


def throw_text(throw: Throw) -> str:
    """The throw as text, as in `hit 4+: 2, Valour 5`."""
    need, faces, again = throw.rolls[0].need, "", ""
    for roll in throw.rolls:
        if roll.reroll:
            again += f" {roll.value}"
        else:
            faces += f" {roll.value}"
    text = f"{throw.what} {need}+: {faces[1:]}" if need else f"{throw.what}: {faces[1:]}"
    return f"{text}, {throw.reason or 're-roll'}{again}" if again else text


def plain(paragraph: Paragraph) -> str:
    def text_of(span: Span) -> str:
        if isinstance(span, Throws):
            return f"({'; '.join(map(throw_text, span.throws))})"
        return span if isinstance(span, str) else span.text

    return "".join(map(text_of, paragraph))
