"""The organiser's edits to a round's story."""

from joustpress import limits
from joustpress.reading.keys import Given, Key, KeyTable
from joustpress.reading.kinds import MARKDOWN, Whole
from joustpress.tourney import Edit

EDIT_KEYS = (
    Key(
        "edits",
        KeyTable(MARKDOWN, limits.EDITS),
        "Your own words for paragraphs of the story, by the labels that `joustpress story` lists.",
    ),
    Key(
        "retell",
        KeyTable(Whole(2, limits.TELLINGS), limits.EDITS),
        "Paragraphs to be told another way, by label: `2` for a second telling, and so on.",
    ),
)


def edits_in(given: Given) -> dict[str, Edit]:
    """His own words go before another telling."""
    retold = {
        label.text.strip().lower(): Edit(None, telling, label.place)
        for label, telling in given.get("retell", [])
    }
    return retold | {
        label.text.strip().lower(): Edit(text, place=label.place)
        for label, text in given.get("edits", [])
    }
