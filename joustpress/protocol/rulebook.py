"""What a rulebook is made of, and what each game adds to it."""

from collections.abc import Callable
from typing import Literal

from joustpress.frozen import frozen
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant

Source = Literal["published", "reported", "house", "own"]

SOURCES: dict[Source, str] = {
    "published": "published",
    "reported": "reported",
    "house": "joustpress default",
    "own": "this event's own",
}
# For a key to the marks.
MEANINGS: dict[Source, str] = {
    "published": "from the printed game, or a format or variant published for it",
    "reported": "from accounts of play, or from another edition",
    "house": "our choice where we had no source, and not official",
    "own": "set by the organiser",
}


@frozen
class Rule:
    """Plain text. The name has no full stop, and the text is whole sentences."""

    name: str
    text: str
    source: Source


@frozen
class Section:
    title: str
    rules: tuple[Rule, ...]


@frozen
class GameBook:
    """A game's part of the rulebook.

    A rule carries the source that it has in the rule set. Whatever reads differently under an
    event's house rules is marked as the event's own afterwards, so no game need compare.
    """

    sections: Callable[[Rules], list[Section]]
    # Who the stand-in is. The format says when he is called on.
    stand_in: Callable[[Rules], list[Rule]]
    describe: Callable[[Rules, Entrant], str]
    # The fields between an entrant's name and his arms, each with a hint.
    entry_form: Callable[[Rules], list[tuple[str, str]]]
    # False where the formats were made for another game, and so are only our default for this one.
    has_formats: bool = True
    # The rule set with its optional rules on: turning one on does not make it the event's own.
    in_full: Callable[[Rules], Rules] = lambda rules: rules
    # Only a lone fighter is spoken of by a pronoun.
    has_pronouns: Callable[[Rules], bool] = lambda rules: True
