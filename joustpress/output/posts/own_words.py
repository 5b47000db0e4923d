"""The organiser's Markdown as blocks. Raw HTML is text, and only web and mail links are links."""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE

from joustpress.output.posts import document as doc

_STYLES: dict[str, doc.Style] = {"strong": "bold", "em": "italic", "del": "strike"}
_BLOCKS = {"p", "ul", "ol", "blockquote", "pre", "hr", *(f"h{n}" for n in range(1, 7))}
_BARE_ADDRESS = re.compile(r"""(\bhttps?://[^\s<>"\[\]]*[^\s<>"'\[\].,;:!?)])""")
_ESCAPED = re.compile("\x02([0-9]+)\x03")
_ENTITY = re.compile(r"&#?\w+;")
_BREAK = doc.Symbol("break")


class _Keeper(Treeprocessor):
    """Keeps the tree, which Markdown would otherwise hand over only as HTML."""

    root = Element("div")

    def run(self, root: Element) -> None:
        self.root = root


def blocks_of(text: str) -> doc.Blocks:
    reader, keeper = Markdown(extensions=["sane_lists"]), _Keeper()
    reader.preprocessors.deregister("html_block")
    reader.inlinePatterns.deregister("html")
    reader.inlinePatterns.deregister("entity")
    reader.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)(.+?)~~", "del"), "del", 65)
    reader.treeprocessors.register(keeper, "keeper", -1)
    try:
        reader.convert(text)
        return tuple(_contents(keeper.root))
    except RecursionError:
        return (doc.Lines((doc.line_of([text]),)),)


def _contents(parent: Element) -> Iterator[doc.Block]:
    """A list item can hold bare words and blocks side by side."""
    words = _words(parent.text)
    for child in parent:
        if child.tag in _BLOCKS:
            yield from _paragraph(words)
            yield from _block(child)
            words = []
        else:
            words += _inline(child)
        words += _words(child.tail)
    yield from _paragraph(words)


def _block(element: Element) -> Iterator[doc.Block]:
    match element.tag:
        case "p":
            yield from _contents(element)
        case "hr":
            yield doc.Divider()
        case "pre":
            yield doc.Code(html.unescape("".join(element.itertext())).strip("\n"))
        case "blockquote":
            if blocks := tuple(_contents(element)):
                yield doc.Quote(blocks)
        case "ul" | "ol":
            start = int(element.get("start", "1")[:9]) if element.tag == "ol" else None
            if items := tuple(filter(None, (tuple(_contents(item)) for item in element))):
                yield doc.ItemList(items, start)
        case _:
            yield from (doc.Heading(3, line) for line in _lines(_inside(element)))


def _paragraph(inlines: list[doc.Inline]) -> Iterator[doc.Block]:
    if lines := tuple(_lines(inlines)):
        yield doc.Lines(lines)


def _lines(inlines: list[doc.Inline]) -> Iterator[doc.Line]:
    breaks = [at for at, inline in enumerate(inlines) if inline is _BREAK]
    for start, end in zip([-1, *breaks], [*breaks, len(inlines)], strict=True):
        if line := doc.line_of(inlines[start + 1 : end]):
            yield line


def _inside(element: Element) -> list[doc.Inline]:
    inlines = _words(element.text)
    for child in element:
        inlines += _inline(child) + _words(child.tail)
    return inlines


def _inline(element: Element) -> list[doc.Inline]:
    if element.tag == "br":
        return [_BREAK]
    if element.tag == "code":
        return [html.unescape(element.text or "")]
    if element.tag == "img":
        source, alt = _text(element.get("src")), doc.one_line(_text(element.get("alt")))
        return [doc.Image(source, alt) if re.match("(?i)https?://", source) else alt]
    line = doc.line_of((" " if one is _BREAK else one for one in _inside(element)), trim=False)
    url = _text(element.get("href"))
    if re.match("(?i)https?://|mailto:", url):
        return [doc.Link(url, line or (url,))]
    return [doc.Styled(_STYLES[element.tag], line)] if line and element.tag in _STYLES else [*line]


def _words(text: str | None) -> list[doc.Inline]:
    """An address that is simply typed out is a link too, as it would be on the forum."""
    pieces = _BARE_ADDRESS.split(_text(text))
    return [doc.Link(piece, (piece,)) if at % 2 else piece for at, piece in enumerate(pieces)]


def _text(text: str | None) -> str:
    text = (text or "").replace(AMP_SUBSTITUTE, "&")
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _ESCAPED.sub(lambda escaped: chr(int(escaped[1])), text)
