"""Reads the marks out of a published page: the data- attributes that docs/site.md lists."""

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


class Mark(NamedTuple):
    kind: str
    key: str
    # What a reader sees in the element, with white space as single spaces.
    text: str
    # Of a die, as its data-sides gives them.
    sides: str


class _OpenTag(NamedTuple):
    tag: str
    hidden: bool
    # Its place in the pieces of text, and the places of its marks.
    start: int
    marks: list[int]


class _MarkReader(HTMLParser):
    def __init__(self, size: int) -> None:
        super().__init__()
        # Marks inside marks would read the same text again and again.
        self._allowance = 2 * size
        self.marks: list[Mark] = []
        self._text: list[str] = []
        self._open = [_OpenTag("", False, 0, [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self._open[-1].tag in _SIBLINGS.get(tag, ()):
            self.shut(len(self._open) - 1)
        if len(self._open) > _DEEPEST:
            raise ValueError("its elements are nested too deeply")
        # Of a repeated attribute, a browser takes the first.
        given = dict(reversed(attrs))
        hidden = self._open[-1].hidden or tag in _NOT_SHOWN or "hidden" in given
        places = []
        for name, value in given.items():
            if name in _ATTRIBUTES and not hidden:
                places.append(len(self.marks))
                sides = given.get("data-sides") or "6"
                self.marks.append(Mark(_ATTRIBUTES[name], value or "", "", sides))
        if tag not in _EMPTY:
            self._open.append(_OpenTag(tag, hidden, len(self._text), places))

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
