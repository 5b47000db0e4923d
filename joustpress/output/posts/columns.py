"""A table as aligned columns, for forums that have no tables."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from unicodedata import category, east_asian_width

from joustpress.output.posts.document import Line, OwnTable, Styled, Table, text_of

# What a code block shows on a small phone.
PHONE = 36
_NARROWEST_NAME = 16
_WIDEST = 60


@lru_cache(maxsize=1 << 14)
def width(text: str) -> int:
    """In the cells of a fixed-width font."""
    if text.isascii():
        return len(text)
    shown = (char for char in text if category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in shown)


def aligned(table: Table) -> str:
    """Names go last: fonts differ on the width of wide letters, and there it moves no figure."""
    rows = [table.head, *(row.cells for row in table.rows)]
    figures = [column for column in range(len(table.head)) if column != table.names]
    widths = {column: max(width(cells[column]) for cells in rows) for column in figures}
    longest = max(width(cells[table.names]) for cells in rows)
    gap = 2 if sum(widths.values()) + 2 * len(widths) + longest <= PHONE else 1
    margin = sum(widths.values()) + gap * (len(widths) - 1) + 2
    room = max(PHONE - margin, _NARROWEST_NAME)
    rule = "-" * (margin + min(room, longest))

    lines = []
    for cells, underlined in zip(rows, [True, *(r.underlined for r in table.rows)], strict=True):
        # The first column is flush left, since forums trim the start of a code block.
        left = (" " * gap).join(_padded(cells[c], widths[c], c == figures[0]) for c in figures)
        first, *more = _wrapped(cells[table.names], room)
        lines += [f"{left}  {first}", *(" " * (margin + 1) + rest for rest in more)]
        if underlined:
            lines.append(rule)
    return "\n".join(lines)


def own_aligned(table: OwnTable) -> str:
    """Empty if a code block would lose a link or a picture, or would be too wide to read."""
    if not all(map(_is_words, (cell for row in (table.head, *table.rows) for cell in row))):
        return ""
    rows = [[text_of(cell) for cell in row] for row in (table.head, *table.rows)]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    whole = sum(widths) + 2 * (len(widths) - 1)
    head, *body = (
        "  ".join(map(_padded, row, widths, (not right for right in table.flush_right))).rstrip()
        for row in rows
    )
    return "\n".join([head, "-" * whole, *body]) if whole <= _WIDEST else ""


def _is_words(line: Line) -> bool:
    return all(
        _is_words(one.line) if isinstance(one, Styled) else isinstance(one, str) for one in line
    )


def in_boxes(table: str, most: int) -> list[str]:
    """An aligned table in even shares of at most that many lines, each under its headings."""
    lines = table.split("\n")
    head, rows = lines[:2], re.split(r"\n(?! {4}|-+$)", "\n".join(lines[2:]), flags=re.MULTILINE)
    room = most - len(head)
    share = ceil((len(lines) - len(head)) / max(1, ceil((len(lines) - len(head)) / room)))
    boxes: list[list[str]] = [[]]
    for row in (row.split("\n") for row in rows):
        if boxes[-1] and (len(boxes[-1]) >= share or len(boxes[-1]) + len(row) > room):
            boxes.append([])
        boxes[-1] += row
    return ["\n".join(head + box) for box in boxes]


def _padded(cell: str, room: int, flush_left: bool) -> str:
    padding = " " * (room - width(cell))
    return cell + padding if flush_left else padding + cell


def _wrapped(name: str, room: int) -> Iterator[str]:
    """Lines after the first are a cell narrower, for their indent."""
    narrower = room - 1
    while width(name) > room:
        fits = max(end for end in range(1, len(name)) if width(name[:end]) <= room)
        space = name.rfind(" ", 1, fits + 1)
        end = space if space > 0 else fits
        yield name[:end]
        name, room = name[end:].lstrip(), narrower
    yield name
