"""Cuts a block that is too long for one part into smaller blocks, each whole in itself."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from joustpress.output.posts import document as doc

T = TypeVar("T")


def cut(block: doc.Block, shares: int) -> Sequence[doc.Block]:
    """At its coarsest joints, into about that many. Empty if it cannot be made smaller."""
    match block:
        case doc.Lines(lines=(line,)):
            return [doc.Lines((doc.line_of(half),)) for half in _halves(line) if doc.line_of(half)]
        case doc.Lines():
            return [doc.Lines(lines) for lines in _shared(block.lines, shares)]
        case doc.Heading():
            return [doc.Lines(((doc.Styled("bold", block.line),),))]
        case doc.Table(rows=(row,)):
            pairs = zip(block.head, row.cells, strict=True)
            return [doc.Lines(tuple((f"{head}: {cell}",) for head, cell in pairs))]
        case doc.Table():
            return [replace(block, rows=rows) for rows in _shared(block.rows, shares)]
        case doc.OwnTable() if len(block.rows) < 2:
            return [block.as_lines()]
        case doc.OwnTable():
            return [replace(block, rows=rows) for rows in _shared(block.rows, shares)]
        case doc.ItemList(items=(item,)):
            return item
        case doc.ItemList():
            lists, start = [], block.start
            for items in _shared(block.items, shares):
                lists.append(doc.ItemList(items, start))
                start = None if start is None else start + len(items)
            return lists
        case doc.Quote(blocks=(only,)) | doc.Spoiler(blocks=(only,)) | doc.Fold(blocks=(only,)):
            return [replace(block, blocks=(smaller,)) for smaller in cut(only, shares)]
        case doc.Quote() | doc.Spoiler() | doc.Fold():
            return [replace(block, blocks=blocks) for blocks in _shared(block.blocks, shares)]
        case doc.Code(text) if "\n" in text:
            return [doc.Code("\n".join(rows)) for rows in _shared(tuple(text.split("\n")), shares)]
        case doc.Code(text):
            return [doc.Code(half) for half in _text_halves(text)]
        case doc.Divider():
            return []


def _shared(things: tuple[T, ...], shares: int) -> list[tuple[T, ...]]:
    each = -(-len(things) // max(shares, 2))
    return [things[start : start + each] for start in range(0, len(things), each)]


def _halves(line: doc.Line) -> list[doc.Line]:
    if len(line) > 1:
        return _at_a_sentence(line) or _shared(line, 2)
    match only := line[0]:
        case str():
            return [(half,) for half in _text_halves(only)]
        case doc.Styled():
            return [(replace(only, line=half),) for half in _halves(only.line)]
        case doc.Link():
            return [only.line, (only.url,)]
        case doc.Image(own=True):
            return [(only.alt or "picture",)]
        case doc.Image():
            return [(doc.Link(only.url, (only.alt or only.url,)),)]
        case doc.Symbol() | doc.DiceSpan():
            return [(doc.text_of(line),)]


def _at_a_sentence(line: doc.Line) -> list[doc.Line]:
    """At the full stop nearest the middle, so that dice stay with their words."""
    stops = [(at, one) for at, one in enumerate(line) if isinstance(one, str) and ". " in one]
    if not stops:
        return []
    at, text = min(stops, key=lambda stop: abs(2 * stop[0] - len(line)))
    before, _, after = text.partition(". ")
    return [(*line[:at], f"{before}."), (after, *line[at + 1 :])]


def _text_halves(text: str) -> list[str]:
    if len(text) < 2:
        return []
    middle = len(text) // 2
    for joint in (". ", " "):
        found = text.find(joint, middle // 2, middle + middle // 2)
        if found > 0:
            middle = found + len(joint)
            break
    return [text[:middle], text[middle:]]
