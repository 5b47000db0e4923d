"""Pieces of the organiser's prose, put together as lines, lists and tables."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from markdown.util import AMP_SUBSTITUTE

from joustpress.output.posts import document as doc

_BARE_ADDRESS = re.compile(
    r"""\b((?:https?://|www\.)(?:\([^\s<>"()]*\)|[^\s<>"\[\]()])*"""
    r"""(?:\([^\s<>"()]*\)|[^\s<>"'\[\].,;:!?()]))"""
)
_ESCAPED = re.compile("\x02([0-9]+)\x03")
_ENTITY = re.compile(r"&#?\w+;")
BREAK = doc.Symbol("break")


def linkable(url: str) -> str:
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", url):
        return f"mailto:{url}"
    if re.match(r"(?i)www\.|[\w.-]+\.(?:com|org|net|uk)(?:/|$)", url):
        return f"https://{url}"
    return url if re.match("(?i)https?://|mailto:", url) else ""


def with_links(text: str) -> list[doc.Inline]:
    """An address that is simply typed out is a link too, as it would be on the forum."""
    pieces = _BARE_ADDRESS.split(text)
    return [doc.Link(linkable(one), (one,)) if at % 2 else one for at, one in enumerate(pieces)]


def unescaped(text: str | None) -> str:
    text = (text or "").replace(AMP_SUBSTITUTE, "&")
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _ESCAPED.sub(lambda escaped: chr(int(escaped[1])), text)


def _joined(inlines: list[doc.Inline], *, trim: bool) -> doc.Line:
    """Neighbours of one style or address become one, since Markdown cannot write them apart."""
    line: list[doc.Inline] = []
    for one in inlines:
        last = line[-1] if line else ""
        if isinstance(one, doc.Styled | doc.Link):
            alike = isinstance(last, doc.Styled | doc.Link) and replace(last, line=one.line) == one
            before = last.line if alike and isinstance(last, doc.Styled | doc.Link) else ()
            if isinstance(one, doc.Link):
                # An address that is typed out in a link's words is no second link.
                words = (part.line if isinstance(part, doc.Link) else (part,) for part in one.line)
                one = replace(one, line=tuple(part for some in words for part in some))
            line[len(line) - alike :] = [
                replace(one, line=_joined([*before, *one.line], trim=False))
            ]
        else:
            line.append(one)
    return doc.line_of(line, trim=trim)


def lines(inlines: list[doc.Inline], *, trim: bool = True) -> tuple[doc.Line, ...]:
    breaks = [at for at, inline in enumerate(inlines) if inline is BREAK]
    ends = zip([-1, *breaks], [*breaks, len(inlines)], strict=True)
    return tuple(
        filter(None, (_joined(inlines[start + 1 : end], trim=trim) for start, end in ends))
    )


def one_line(inlines: list[doc.Inline]) -> doc.Line:
    return _joined([" " if one is BREAK else one for one in inlines], trim=False)


def flattened(blocks: doc.Blocks) -> doc.Line:
    """All that a table's cell can hold."""
    return doc.line_of(one for line in doc.lines_in(blocks) for one in (*line, " "))


def item_list(items: list[doc.Blocks], start: int | None) -> Iterator[doc.Block]:
    if filled := tuple(filter(None, items)):
        yield doc.ItemList(filled, start)


def grid(rows: list[list[doc.Line]], marks: list[str]) -> Iterator[doc.Block]:
    if width := max(map(len, rows), default=0):
        head, *body = (tuple(row + [()] * (width - len(row))) for row in rows)
        right = [mark.endswith("-:") and not mark.startswith(":") for mark in marks]
        yield doc.OwnTable(head, tuple(body), tuple(right + [False] * (width - len(right))))
