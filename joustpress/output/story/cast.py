"""Each entrant as phrases may speak of him, in any game."""

from joustpress.output.story.prose import Name, Paragraph, Quoted
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.output.story.short_names import short_names
from joustpress.record.whole import Entrant, Record

_PRONOUNS = {
    "he": {"he": "he", "him": "him", "his": "his", "himself": "himself"},
    "she": {"he": "she", "him": "her", "his": "her", "himself": "herself"},
    "they": {"he": "they", "him": "them", "his": "their", "himself": "themself"},
}

# What every phrase about an entrant may ask for, whatever its file offers.
CAST_FACTS = frozenset({"she", "they", "stand-in", "wry", "heroic", "jest"})
CAST_WORDS = frozenset(
    {"name", "name's", "full", "motto", "horse", "cry", "dice", "host", *_PRONOUNS["he"]}
)


def quoted(text: str) -> Paragraph:
    """A user's text as a word; empty if he gave none."""
    return (Quoted(text),) if text else ()


def named(text: str) -> Paragraph:
    """A user's name for something, as a word. Its "The" has a capital only to start a sentence."""
    article, _, rest = text.partition(" ")
    return ("the ", Quoted(rest)) if article == "The" and rest else quoted(text)


def cast_of(then: Record) -> dict[int, Scene]:
    """Each entrant's scene, by id. Pass `record.as_of(n)`, for the names of that time."""
    shorts = short_names(then.entrants)
    return {one.id: _scene_of(one, *shorts[one.id]) for one in then.entrants}


def _scene_of(entrant: Entrant, article: str, short: str) -> Scene:
    colour = entrant.colour
    name: Paragraph = (article, Name(entrant.id, short)) if article else (Name(entrant.id, short),)
    whole: Paragraph = (Name(entrant.id, entrant.name),)
    return NOBODY.plus(
        colour.pronouns,
        "stand-in" if entrant.stand_in else "",
        name=name,
        full=name if entrant.stand_in and article and entrant.name[4:] == short else whole,
        motto=quoted(colour.motto),
        horse=quoted(colour.horse),
        cry=quoted(colour.battle_cry),
        **{"name's": (*name, "'s")},
        **_PRONOUNS[colour.pronouns],
    )
