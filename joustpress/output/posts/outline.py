"""Reads what a template has written into blocks.

A template's values never appear in that text, only numbered slots for them, so nothing that a
user typed can be taken for markup.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from joustpress.output.posts import document as doc

# A line of words, or whole blocks.
Value = doc.Line | list[doc.Block]

_SLOT = re.compile("\x00([0-9]+)\x00")
_EMPHASIS = re.compile(r"\*\*(?!\s)(.+?)\*\*|\*(?!\s)(.+?)\*")
_HEADING = re.compile("(#{1,3}) (.*)")


def slot(number: int) -> str:
    return f"\x00{number}\x00"


def read_outline(text: str, values: Sequence[Value]) -> doc.Blocks:
    return _blocks((row.strip() for row in text.split("\n")), values)


def _blocks(rows: Iterator[str], values: Sequence[Value]) -> doc.Blocks:
    blocks: list[doc.Block] = []
    lines: list[doc.Line] = []

    def end_paragraph(*then: doc.Block) -> None:
        if lines:
            blocks.append(doc.Lines(tuple(lines)))
            lines.clear()
        blocks.extend(then)

    for row in rows:
        if not row:
            end_paragraph()
        elif row == "---":
            end_paragraph(doc.Divider())
        elif row in ("<spoiler>", "<quote>"):
            inner = _blocks(takewhile(f"</{row[1:]}".__ne__, rows), values)
            box = doc.Spoiler(inner) if row == "<spoiler>" else doc.Quote(inner)
            end_paragraph(*([box] if inner else []))
        elif row.startswith("<fold>"):
            title = doc.line_of(_inlines(row.removeprefix("<fold>"), values))
            inner = _blocks(takewhile("</fold>".__ne__, rows), values)
            end_paragraph(*([doc.Fold(title, inner)] if inner else []))
        elif heading := _HEADING.match(row):
            if line := doc.line_of(_inlines(heading[2], values)):
                end_paragraph(doc.Heading(len(heading[1]), line))
        elif isinstance(value := _value_of(row, values), list):
            end_paragraph(*value)
        elif line := doc.line_of(value):
            lines.append(line)
    end_paragraph()
    return tuple(blocks)


def _value_of(row: str, values: Sequence[Value]) -> Value:
    alone = _SLOT.fullmatch(row)
    return values[int(alone[1])] if alone else tuple(_inlines(row, values))


def _inlines(text: str, values: Sequence[Value]) -> list[doc.Inline]:
    if "*" in text and (found := _EMPHASIS.search(text)):
        line = doc.line_of(_inlines(found[1] or found[2], values))
        styled = [doc.Styled("bold" if found[1] else "italic", line)] if line else []
        before, after = text[: found.start()], text[found.end() :]
        return [*_inlines(before, values), *styled, *_inlines(after, values)]
    inlines: list[doc.Inline] = []
    for at, piece in enumerate(_SLOT.split(text)):
        if not at % 2:
            inlines += (piece,) if piece else ()
        elif isinstance(value := values[int(piece)], list):
            raise ValueError("a table, a code block or Markdown needs a line to itself")
        else:
            inlines += value
    return inlines
