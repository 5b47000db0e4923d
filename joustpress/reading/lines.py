"""The lines that a player sends for his entrant to speak."""

import re
from dataclasses import dataclass

from joustpress import limits
from joustpress.reading.keys import Given, Key, KeySection
from joustpress.reading.kinds import Schema, Text
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import EMAIL, fold
from joustpress.record.lines import MOMENTS, Moment
from joustpress.tourney import Lines

_TEXT = Text(limits.SPOKEN_LENGTH)
_IN_QUOTES = re.compile(r"""["“„«]([^"“”„«»]*)["”“»]|['‘]([^'‘’]*)['’]""")
_WHEN = {
    "entrance": "on entering",
    "taunt": "to a foe before they meet",
    "victory": "after a win",
    "defeat": "after a defeat",
}

# How a form may head each line's column.
LINE_HEADINGS = {
    "entrance": "(?:(?:line|words) )?entrance(?: line| words| speech)?",
    "taunt": "taunt(?: line)?",
    "victory": "(?:(?:line|words) )?victory(?: line| words| speech)?|(?:line|words) wins?",
    "defeat": "(?:(?:line|words) )?defeat(?: line| words| speech)?|(?:line|words) loses?",
}


@dataclass(frozen=True)
class _Spoken:
    def read(self, node: Node, what: str, report: Report) -> str | None:
        """The story brings its own quotation marks."""
        text = _TEXT.read(node, what, report)
        if text and EMAIL.search(text):
            cause = f"{what} holds an e-mail address, so it is left out of everything."
            report.warn(node.place, cause, "Take the address out.")
            return None
        inside = _IN_QUOTES.fullmatch(text or "")
        return (inside[1] or inside[2] or "").strip() if inside else text

    def schema(self) -> Schema:
        return _TEXT.schema()


LINE_KEYS = tuple(
    Key(moment, _Spoken(), f"The player's own words, spoken once, {when}.", (f"{moment} line",))
    for moment, when in _WHEN.items()
)
LINES = KeySection(LINE_KEYS)


def moment_named(heading: str) -> Moment | None:
    """The moment that a heading such as "Taunt" or "victory line" stands for."""
    return next((one for one in MOMENTS if fold(heading) in (one, f"{one}line")), None)


def lines_in(given: Given) -> Lines:
    return {moment: given[moment] for moment in MOMENTS if given.get(moment)}
