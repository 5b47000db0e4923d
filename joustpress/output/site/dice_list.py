"""Tells a page's dice check which dice the page was made with, whatever theme made it."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from html import unescape

from joustpress.record.whole import Record

# Each pattern looks for "data-" before the space that leads it, which is much the quicker.
_DATA = r"data-(?<=\sdata-)"
# Users' text has no bare ">", so whatever runs on to one is inside a tag.
_PANEL = re.compile(rf"""{_DATA}check=["']([^"']*)[^<>]*>""")
# A mark as our own pages spell it, or else the rest of a marked tag; then the number with which the
# tag's text starts.
_MARKED = re.compile(
    rf'{_DATA}(?:roll="([^"&<>]+)"|need="([^"&<>]+)"|((?:roll|need|sides)=[^<>]*))>'
    r"(?=(?:\s|<[^<>]*>)*(\d*))"
)
_ATTRIBUTE = re.compile(rf"""{_DATA}(roll|need|sides)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))""")


def places_by_hand(record: Record) -> dict[str, str]:
    """How each such place was settled. Its dice have marks that start with it."""
    return {
        f"{played.number}/pairing-{bout.pairing}/{part}/": bout.by_hand
        for played in record.rounds
        for bout in played.bouts
        for part in ((f"ride-{bout.ride}", "stand-in") if bout.by_hand else ())
    }


def with_dice_listed(html: str, by_hand: Mapping[str, str]) -> str:
    """static/check.js works out the same count and hash from the page as it then finds it."""
    if "data-check" not in html or not (panel := _PANEL.search(html)):
        return html
    lines: list[str] = []
    for roll, need, tag, number in _MARKED.findall(html):
        if tag:
            lines += _lines_of(tag, number)
        else:
            lines.append(f"roll {roll} 6" if roll else f"need {need} {number}")
    count = sum(line.startswith("roll") for line in lines)
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    marks = f' data-dice="{count} {digest}"'
    own = {place: by_hand[place] for place in panel[1].split() if place in by_hand}
    for how in sorted(set(own.values())):
        marks += f' data-{how}="{" ".join(place for place in own if own[place] == how)}"'
    space = panel.start() - 1
    return html[:space] + marks + html[space:]


def _lines_of(tag: str, number: str) -> Iterator[str]:
    given = {name: unescape(a or b or c) for name, a, b, c in _ATTRIBUTE.findall(f" data-{tag}")}
    if "need" in given:
        yield f"need {given['need']} {number}"
    if "roll" in given:
        yield f"roll {given['roll']} {given.get('sides', '6')}"
