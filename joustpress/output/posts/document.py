"""A post in no forum's markup. Every string in it is literal."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from joustpress.frozen import frozen

Style = Literal["bold", "italic", "strike", "underline", "colour"]


@frozen
class Styled:
    style: Style
    line: "Line"
    # For the style "colour": a name, or "#" and hex digits.
    colour: str = ""


@frozen
class Link:
    url: str
    line: "Line"


@frozen
class Image:
    url: str
    alt: str
    # It is a file of the event's own site, and `url` leads from the root of that.
    own: bool = False


@frozen
class Symbol:
    # One of SIGNS.
    name: str


@frozen
class DiceSpan:
    """Dice inside a sentence, without their brackets."""

    text: str


Inline = str | Styled | Link | Image | Symbol | DiceSpan
Line = tuple[Inline, ...]
# What starts and ends bold, and then italics.
Marks = tuple[str, ...]
# Lines as format strings, each with those of its inlines that each forum writes in its own way.
# A line that has none is whole.
Marked = list[tuple[str, list[Inline]]]


@frozen
class Heading:
    # 1 is the post's title, and 2 starts a section.
    level: int
    line: Line


@dataclass(slots=True)
class Lines:
    """A paragraph, with a line break between its lines."""

    lines: tuple[Line, ...]
    centred: bool = False
    # Its lines with the marks of each markup, as patterns.py leaves them.
    marked: dict[Marks, Marked] | None = field(default=None, init=False, repr=False, compare=False)


@frozen
class ItemList:
    items: tuple["Blocks", ...]
    # The number of the first; None for bullets.
    start: int | None = None


@frozen
class Quote:
    blocks: "Blocks"


@frozen
class Spoiler:
    """Hidden only if the organiser asks for that and the forum can do it."""

    blocks: "Blocks"
    # He asked for it in his own prose, and not through hide_results.
    always: bool = False


@frozen
class Fold:
    """Detail for those who want it. Where a forum cannot fold it away, it goes at the end."""

    title: Line
    blocks: "Blocks"


@frozen
class Code:
    text: str


@dataclass(slots=True)
class Divider:
    pass


@frozen
class Row:
    cells: tuple[str, ...]
    # For its name.
    style: Style | None = None
    # In aligned columns, which have no styles, a line is drawn under it.
    underlined: bool = False


@dataclass(slots=True)
class Table:
    """Short figures, and one column of names."""

    head: tuple[str, ...]
    rows: tuple[Row, ...]
    names: int
    aligned: str | None = field(default=None, init=False, repr=False, compare=False)


@frozen
class OwnTable:
    """A table from the organiser's prose, whose cells may hold anything that a line can."""

    head: tuple[Line, ...]
    rows: tuple[tuple[Line, ...], ...]
    flush_right: tuple[bool, ...]

    def as_lines(self) -> "Lines":
        """A line for each row, where it cannot be a table."""
        head = (Styled("bold", cell) for cell in self.head if cell)
        rows = [[(cell,) for cell in head], *self.rows]
        lines = (
            line_of([one for cell in row if cell for one in (" · ", *cell)][1:]) for row in rows
        )
        return Lines(tuple(filter(None, lines)))


Block = Heading | Lines | ItemList | Quote | Spoiler | Fold | Code | Divider | Table | OwnTable
Blocks = tuple[Block, ...]

# None is an emoji or needs four bytes, so no forum or database changes them.
SIGNS = {"lance": "➚", "blow": "⚔", "wound": "✚", "victor": "♛"}

_BREAKS = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")


def one_line(text: str) -> str:
    return text if text.isprintable() and "  " not in text else _BREAKS.sub(" ", text)


def line_of(inlines: Iterable[Inline], *, trim: bool = True) -> Line:
    """Joins neighbouring text, since what a forum would misread can straddle the two."""
    line: list[Inline] = []
    text = ""
    for inline in inlines:
        if isinstance(inline, str):
            text += inline
        else:
            line += one_line(text), inline
            text = ""
    line.append(one_line(text))
    if trim and isinstance(line[0], str):
        line[0] = line[0].lstrip()
    if trim and isinstance(line[-1], str):
        line[-1] = line[-1].rstrip()
    return tuple(filter(None, line))


def text_of(line: Line) -> str:
    def plain(inline: Inline) -> str:
        match inline:
            case str():
                return inline
            case Styled() | Link():
                return text_of(inline.line)
            case Image():
                return inline.alt
            case Symbol():
                return SIGNS[inline.name]
            case DiceSpan():
                return f"({inline.text})"

    return "".join(map(plain, line))


def lines_in(blocks: Blocks) -> Iterator[Line]:
    for block in blocks:
        match block:
            case Heading():
                yield block.line
            case Lines():
                yield from block.lines
            case ItemList():
                yield from (line for item in block.items for line in lines_in(item))
            case Quote() | Spoiler() | Fold():
                yield from lines_in(block.blocks)
            case Code():
                yield (one_line(block.text),)
            case OwnTable():
                yield from block.as_lines().lines


def unfolded(blocks: Blocks) -> Blocks:
    """Each fold is moved to the end under its title, so that the rest can be read straight on."""
    kept = [block for block in blocks if not isinstance(block, Fold)]
    for fold in blocks:
        if isinstance(fold, Fold):
            kept += [Divider(), Heading(2, fold.title), Spoiler(fold.blocks)]
    return tuple(kept)
