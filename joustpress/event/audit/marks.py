"""Reads the marks out of a published page: the data- attributes that docs/site.md lists."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import NamedTuple

KINDS = ("roll", "need", "result", "standing", "proof")

_ATTRIBUTES = {f"data-{kind}": kind for kind in KINDS}
_EMPTY = set("area base br col embed hr img input link meta source track wbr".split())
_NOT_SHOWN = {"script", "style", "template", "textarea", "title"}
# These may be left open, and the next of their kind closes them.
_CELLS = {"td", "th"}
_SIBLINGS = {"td": _CELLS, "th": _CELLS, "tr": {"tr", *_CELLS}, "li": {"li"}, "p": {"p"}}
_DEEPEST = 200
# The classes of our own elements whose marks belong together.
_HOLDERS = {"throws", "story", "side", "winner", "loser", "verdict", "ranks"}
_SELDOM_SHOWN = {"noscript", "dialog", "datalist", "object", "iframe", "canvas", "video", "audio"}
_STYLED_AWAY = re.compile(r"(?i)display *: *none|visibility *:|(opacity|font-size) *: *0(?!\.)")


class Mark(NamedTuple):
    # One of KINDS, or "die" for what is drawn as a die but does not say which it is.
    kind: str
    key: str
    # What a reader sees in the element, with white space as single spaces.
    text: str
    # Of a die, as its data-sides gives them.
    sides: str
    classes: list[str]
    # The elements around it, each by a number of its own: those of _HOLDERS, its "row" of a table,
    # its "step" of a replay, and one that may keep it out of sight, as "unseen".
    within: Mapping[str, int]


class _OpenTag(NamedTuple):
    tag: str
    hidden: bool
    # Its place in the pieces of text, and the places of its marks.
    start: int
    marks: list[int]
    within: Mapping[str, int]


class _MarkReader(HTMLParser):
    def __init__(self, size: int) -> None:
        super().__init__()
        # Marks inside marks would read the same text again and again.
        self._allowance = 2 * size
        self.marks: list[Mark] = []
        self._text: list[str] = []
        self._open = [_OpenTag("", False, 0, [], {})]
        self._elements = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self._open[-1].tag in _SIBLINGS.get(tag, ()):
            self.shut(len(self._open) - 1)
        if len(self._open) > _DEEPEST:
            raise ValueError("its elements are nested too deeply")
        # Of a repeated attribute, a browser takes the first.
        given = dict(reversed(attrs))
        hidden = self._open[-1].hidden or tag in _NOT_SHOWN or "hidden" in given
        classes = (given.get("class") or "").split()
        within = self._open[-1].within
        self._elements += 1
        if roles := _roles(tag, given, classes):
            within = {**within, **dict.fromkeys(roles, self._elements)}
        keys = {_ATTRIBUTES[name]: key or "" for name, key in given.items() if name in _ATTRIBUTES}
        if "die" in classes and "roll" not in keys:
            keys["die"] = ""
        places = []
        for kind, key in () if hidden else keys.items():
            places.append(len(self.marks))
            self.marks.append(Mark(kind, key, "", given.get("data-sides") or "6", classes, within))
        if tag not in _EMPTY:
            self._open.append(_OpenTag(tag, hidden, len(self._text), places, within))

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self.shut(depth)
                return

    def handle_data(self, data: str) -> None:
        if not self._open[-1].hidden:
            self._text.append(data)

    def shut(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            for place in element.marks:
                text = "".join(self._text[element.start :])
                self._allowance -= len(text)
                if self._allowance < 0:
                    raise ValueError("its marks are nested too deeply")
                self.marks[place] = self.marks[place]._replace(text=spaced(text))


def _roles(tag: str, given: Mapping[str, str | None], classes: list[str]) -> list[str]:
    roles = [name for name in classes if name in _HOLDERS]
    roles += ["row"] * (tag == "tr") + ["step"] * ("data-step" in given)
    styled_away = "style" in given and _STYLED_AWAY.search(given["style"] or "")
    if styled_away or "unseen" in classes or tag in _SELDOM_SHOWN:
        roles.append("unseen")
    return roles


def spaced(text: str) -> str:
    return " ".join(text.split())


def marks_in(html: str) -> list[Mark]:
    """A page's marks, in order. Raises ValueError if it cannot be read."""
    reader = _MarkReader(len(html))
    try:
        # Not close(), which takes quadratic time over tags that never end. A browser drops those.
        reader.feed(html + "<br>")
    except AssertionError as error:
        # The standard parser's word for a malformed declaration.
        raise ValueError("it is not HTML") from error
    reader.shut(1)
    return reader.marks
