"""The organiser's Markdown and BBCode as blocks. HTML is text, and links go to the web or to mail.

Each BBCode tag is first replaced by a numbered mark, which Markdown takes for a word.
"""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import SimpleTagInlineProcessor

from joustpress.output.posts import document as doc
from joustpress.output.posts import own_lines
from joustpress.output.posts.own_bbcode import BLOCKS, INLINE, Tag, read_bbcode
from joustpress.output.posts.own_blocks import BlockReader
from joustpress.record.pictures import PICTURE_ADDRESS

_STYLES: dict[str, doc.Style] = {
    **{"strong": "bold", "em": "italic", "del": "strike"},
    **{"b": "bold", "i": "italic", "s": "strike", "u": "underline"},
}
_COLOUR = re.compile(r"#[0-9a-f]{3}(?:[0-9a-f]{3})?|[a-z]{3,20}")
# The organiser's text never holds these two, which Unicode keeps for a program's own use.
_MARK = re.compile("\ufdd0(/?)([0-9]+)\ufdd1")


def blocks_of(text: str) -> doc.Blocks:
    text = re.sub("[\x02\x03\ufdd0\ufdd1]", "", text).expandtabs(4)
    try:
        return _ProseReader().blocks(read_bbcode(text))
    except RecursionError:
        return (doc.Lines((doc.line_of([text]),)),)


def _inline_reader() -> Markdown:
    reader = Markdown()
    reader.inlinePatterns.deregister("html")
    reader.inlinePatterns.deregister("entity")
    reader.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)(.+?)~~", "del"), "del", 65)
    reader.ESCAPED_CHARS = list("""!"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~""")
    return reader


class _ProseReader:
    def __init__(self) -> None:
        self._markdown = _inline_reader()
        self._tags: list[Tag] = []
        # The inline tags that the text in hand stands inside.
        self._open: list[Tag] = []

    def blocks(self, pieces: list[Tag | str]) -> doc.Blocks:
        text = self._marked(pieces)
        if any(tag.name != "spoiler" for tag in self._tags):
            # In BBCode a line break counts, unless it plainly falls in the middle of a sentence.
            text = re.sub(r"(?<=\S)\n(?= *[^\sa-z])", "  \n", text)
        root, reader = Element("div"), BlockReader()
        reader.read(text.split("\n"), root)
        self._markdown.references.update(reader.references)
        self._markdown.treeprocessors["inline"].run(root)
        return tuple(self._contents(root))

    def _marked(self, pieces: list[Tag | str]) -> str:
        text = []
        for piece in pieces:
            if isinstance(piece, str):
                text.append(piece)
                continue
            number = len(self._tags)
            self._tags.append(piece)
            mark = f"\ufdd0{number}\ufdd1"
            if piece.name == "center":
                mark = f"\n\n{mark}\n\n{self._marked(piece.inside)}\n\n\ufdd0/{number}\ufdd1\n\n"
            elif piece.name in INLINE and (piece.option or piece.name not in ("url", "email")):
                mark += f"{self._marked(piece.inside)}\ufdd0/{number}\ufdd1"
            elif piece.name in ("tr", "td", "*"):
                mark = self._marked(piece.inside)
            text.append(f"\n\n{mark}\n\n" if piece.name in BLOCKS else mark)
        return re.sub("(?<=\ufdd1\n\n) +", "", "".join(text))

    def _contents(self, parent: Element) -> Iterator[doc.Block]:
        for element in parent:
            yield from self._block(element)

    def _block(self, element: Element) -> Iterator[doc.Block]:
        alone = _MARK.fullmatch(element.text or "")
        match element.tag:
            case "p" if alone and self._tags[int(alone[2])].name in BLOCKS:
                yield from self._bbcode_block(self._tags[int(alone[2])])
            case "p":
                centred = any(tag.name == "center" for tag in self._open)
                if lines := own_lines.lines(self._inside(element)):
                    yield doc.Lines(lines, centred)
            case "hr":
                yield doc.Divider()
            case "pre":
                yield doc.Code(self._as_typed(element.get("text", "")).strip("\n"))
            case "blockquote":
                if blocks := tuple(self._contents(element)):
                    yield doc.Quote(blocks)
            case "ul" | "ol":
                start = int(element.get("start", "")) if element.tag == "ol" else None
                yield from own_lines.item_list(
                    [tuple(self._contents(item)) for item in element], start
                )
            case "table":
                rows = [[own_lines.one_line(self._inside(cell)) for cell in row] for row in element]
                yield from own_lines.grid(rows, element.get("marks", "").split())
            case _:
                yield from (doc.Heading(3, line) for line in own_lines.lines(self._inside(element)))

    def _bbcode_block(self, tag: Tag) -> Iterator[doc.Block]:
        if tag.name == "hr":
            yield doc.Divider()
        elif tag.name == "code":
            yield doc.Code(tag.text().strip("\n"))
        elif tag.name == "list":
            yield from self.blocks(
                [one for one in tag.inside if isinstance(one, str) or one.name != "*"]
            )
            items = [self._trimmed(item) for item in tag.tags("*")]
            yield from own_lines.item_list(
                items, 1 if re.fullmatch("[1a]|.*decimal", tag.option) else None
            )
        elif tag.name == "table":
            rows = [[self._trimmed(cell) for cell in row.tags("td")] for row in tag.tags("tr")]
            grid = [
                *own_lines.grid(
                    [[own_lines.flattened(cell) for cell in row] for row in rows if row], []
                )
            ]
            yield from grid or self._trimmed(tag)
        elif blocks := self._trimmed(tag):
            who = re.sub(r"""^author=|["']?(?:[;,]|\s+\w+=).*""", "", tag.option)
            title = (doc.Lines(((doc.Styled("bold", (f"{who}:",)),),)),) if who else ()
            if tag.name == "quote":
                yield doc.Quote(title + blocks)
            else:
                yield from (*title, doc.Spoiler(blocks, always=True))

    def _trimmed(self, tag: Tag) -> doc.Blocks:
        """BBCode is often indented, which must not make it code."""
        return self.blocks(
            [
                re.sub(r"(?m)^ +(?![-+*• ])", "", one) if isinstance(one, str) else one
                for one in tag.inside
            ]
        )

    def _as_typed(self, code: str) -> str:
        def typed(mark: re.Match[str]) -> str:
            tag = self._tags[int(mark[2])]
            if tag.name in INLINE and f"\ufdd0/{mark[2]}\ufdd1" in code:
                return f"[/{tag.name}]" if mark[1] else tag.opening
            return f"{tag.opening}{tag.text()}[/{tag.name}]"

        return _MARK.sub(typed, code)

    def _inside(self, element: Element) -> list[doc.Inline]:
        inlines = self._words(element.text)
        for child in element:
            inlines += self._inline(child) + self._words(child.tail)
        return inlines

    def _inline(self, element: Element) -> list[doc.Inline]:
        if element.tag == "br":
            return [own_lines.BREAK]
        if element.tag == "code":
            return self._tagged([self._as_typed(html.unescape(element.text or ""))])
        if element.tag == "img":
            return self._tagged(
                [
                    self._image(
                        own_lines.unescaped(element.get("src")),
                        own_lines.unescaped(element.get("alt")),
                    )
                ]
            )
        inlines = self._inside(element)
        if url := own_lines.linkable(own_lines.unescaped(element.get("href"))):
            return [doc.Link(url, own_lines.one_line(inlines) or (url,))]
        if element.tag not in _STYLES:
            return inlines
        lines = [
            doc.Styled(_STYLES[element.tag], line) for line in own_lines.lines(inlines, trim=False)
        ]
        parted: list[doc.Inline] = [one for line in lines for one in (own_lines.BREAK, line)]
        return parted[1:]

    def _image(self, source: str, alt: str) -> doc.Inline:
        alt = doc.one_line(_MARK.sub("", alt))
        if PICTURE_ADDRESS.fullmatch(source):
            return doc.Image(source, alt, own=True)
        return doc.Image(source, alt) if re.match("(?i)https?://", source) else alt

    def _words(self, text: str | None) -> list[doc.Inline]:
        first, *rest = _MARK.split(text or "")
        inlines = self._tagged(own_lines.with_links(own_lines.unescaped(first)))
        for closes, number, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            tag = self._tags[int(number)]
            if closes:
                self._open = [one for one in self._open if one is not tag]
            elif whole := self._whole(tag):
                inlines += self._tagged([whole])
            elif tag.name in INLINE and (tag.option or tag.name not in ("url", "email")):
                self._open.append(tag)
            inlines += self._tagged(own_lines.with_links(own_lines.unescaped(words)))
        return inlines

    def _whole(self, tag: Tag) -> doc.Inline:
        """What a tag stands for, if what is inside it is not prose; or else ""."""
        text = tag.text().strip()
        if tag.name == "img":
            return self._image(text, "")
        if tag.name == "video" or (tag.name in ("url", "email") and not tag.option):
            return doc.Link(url, (text,)) if (url := own_lines.linkable(text)) else text
        return text if tag.name == "nobbc" or tag.name in BLOCKS else ""

    def _tagged(self, inlines: list[doc.Inline]) -> list[doc.Inline]:
        line = tuple(filter(None, inlines))
        for tag in reversed(self._open) if line else ():
            if tag.name in _STYLES:
                line = (doc.Styled(_STYLES[tag.name], line),)
            elif tag.name == "color" and _COLOUR.fullmatch(tag.option.lower()):
                line = (doc.Styled("colour", line, tag.option.lower()),)
            elif tag.name in ("url", "email") and (url := own_lines.linkable(tag.option)):
                line = (doc.Link(url, line),)
        return list(line)
