"""What writing BBCode and writing Markdown have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import ClassVar, NamedTuple
from urllib.parse import quote, unquote

from joustpress.output.posts import document as doc
from joustpress.output.posts.columns import aligned, in_boxes, own_aligned
from joustpress.output.posts.dialects import Dialect
from joustpress.output.posts.patterns import STYLES, marked

_PLAIN_RULE = "─" * 16
_COLOURS = {"wound": "#d0453a", "victor": "#b8860b"}


class Piece(NamedTuple):
    """A block as the forum takes it, with the gap after it, and what it uses of each limit."""

    text: str
    length: int
    images: int


def address(url: str) -> str:
    """With nothing in it that could end a tag or a link."""
    return quote(url, safe="%/:?#@&=+,", errors="replace")


class Writer(ABC):
    SPELLINGS: ClassVar[Mapping[str, str]]

    def __init__(
        self, dialect: Dialect, symbols: Mapping[str, doc.Image | str], hide: bool, site_url: str
    ) -> None:
        """`symbols` take the place of the text signs: images, or the forum's own smiley codes."""
        self.dialect = dialect
        self.tags = dialect.tags
        self.spellings = {**self.SPELLINGS, **dialect.spellings}
        self.hides = hide and "spoiler" in dialect.tags
        self.folds = "spoiler" in dialect.tags and "fold" in self.spellings
        self.symbols = symbols
        self._site_url = site_url
        # Names, dice and headings come again and again.
        self._escape = lru_cache(maxsize=8192)(dialect.escape)
        self._marks = tuple(mark for style in STYLES for mark in self.spellings[style].split("{}"))
        self._signs = doc.SIGNS | {
            name: self.spell("color", colour, doc.SIGNS[name])
            for name, colour in (_COLOURS.items() if "color" in self.tags else ())
        }
        self._images = 0
        # What the block in hand stands inside: styles, quotes and spoilers.
        self.within: list[str] = []

    def piece(self, block: doc.Block) -> Piece:
        self._images = 0
        gap = self.spellings["after heading"] if type(block) is doc.Heading else "\n\n"
        text = self.block(block) + gap
        return Piece(text, self.dialect.length(text), self._images)

    def spell(self, name: str, *content: str) -> str:
        return self.spellings[name].format(*content)

    def tagged(self, tag: str, text: str) -> str:
        """Just the text, if the forum lacks that tag."""
        return self.spell(tag, text) if tag in self.tags else text

    @contextmanager
    def inside(self, what: str) -> Iterator[None]:
        self.within.append(what)
        yield
        self.within.pop()

    def line(self, line: doc.Line) -> str:
        return "".join(map(self._one, line))

    def _filled(self, block: doc.Lines) -> list[str]:
        return [
            text.format(*map(self._one, rest)) if rest else text
            for text, rest in marked(block, self._marks)
        ]

    def _one(self, inline: doc.Inline) -> str:
        return self._escape(inline) if isinstance(inline, str) else self._inline(inline)

    def _inline(self, inline: doc.DiceSpan | doc.Styled | doc.Symbol | doc.Link | doc.Image) -> str:
        match inline:
            case doc.Symbol():
                return self._symbol(inline.name)
            case doc.DiceSpan():
                if "italic" in self.within:
                    return self.line((f"({inline.text})",))
                # The tags also part the last die from the bracket, so that no "8)" is a smiley.
                return f"({self.spell('italic', self._escape(inline.text))})"
            case doc.Styled():
                if inline.style == "colour":
                    return self._coloured(inline)
                return self.styled(inline.style, inline.line)
            case doc.Link():
                return self._link(inline)
            case doc.Image():
                return self._image(inline)

    def styled(self, style: doc.Style | None, line: doc.Line) -> str:
        if not style or style in self.within or (style == "strike" and style not in self.tags):
            return self.line(line)
        self.within.append(style)
        text = self.line(line)
        self.within.pop()
        # Markdown's marks must touch their words.
        words = text.strip()
        inner = f"inner {style}"
        nested = inner in self.spellings and not {"bold", "italic"}.isdisjoint(self.within)
        spelt = self.spell(inner if nested else style, words)
        return text.replace(words, spelt, 1) if words else text

    def _coloured(self, styled: doc.Styled) -> str:
        if "color" not in self.tags or "colour" in self.within:
            return self.line(styled.line)
        with self.inside("colour"):
            return self.spell("color", styled.colour, self.line(styled.line))

    def _symbol(self, name: str) -> str:
        own = self.symbols.get(name)
        if isinstance(own, doc.Image):
            return self._image(own)
        if own:
            self._images += 1
            return own
        return self._signs[name]

    def _link(self, link: doc.Link) -> str:
        if "url" in self.within:
            return self.line(link.line)
        if link.url.lower().startswith("mailto:") and not self.dialect.mail_links:
            to = unquote(link.url[len("mailto:") :].partition("?")[0])
            named = to in doc.text_of(link.line)
            return self.line(link.line if named else doc.line_of([*link.line, f" ({to})"]))
        if "url" not in self.tags:
            words = doc.text_of(link.line)
            return (f"{self.line(link.line)}: " if words != link.url else "") + address(link.url)
        with self.inside("url"):
            return self.spell("url", address(link.url), self.line(link.line))

    def _image(self, image: doc.Image) -> str:
        if image.own and not self._site_url:
            return self.line((image.alt,))
        if image.own:
            image = doc.Image(self._site_url + image.url, image.alt)
        if "img" not in self.tags:
            return self._link(doc.Link(image.url, (image.alt or image.url,)))
        self._images += 1
        return self.spell("img", address(image.url), self._escape(image.alt))

    def blocks(self, blocks: doc.Blocks, gap: str = "\n\n") -> str:
        return gap.join(map(self.block, blocks))

    def block(self, block: doc.Block) -> str:
        match block:
            case doc.Lines():
                text = self.lines(self._filled(block))
                return self.tagged("center", text) if block.centred else text
            case doc.Heading():
                return self.heading(block)
            case doc.Table() if "table" in self.tags:
                right = [column != block.names for column in range(len(block.head))]
                rows = [self._cells(block, row) for row in block.rows]
                return self.table([(cell,) for cell in block.head], rows, right)
            case doc.Table():
                block.aligned = block.aligned or aligned(block)
                return self._columns(block.aligned)
            case doc.OwnTable() if "table" in self.tags:
                rows = [[self.line(cell) for cell in row] for row in block.rows]
                return self.table(block.head, rows, block.flush_right)
            case doc.OwnTable():
                text = own_aligned(block)
                return self._columns(text) if text else self.block(block.as_lines())
            case doc.Code():
                return self._code(block.text)
            case doc.Divider():
                return self.spell("rule") if "rule" in self.tags else _PLAIN_RULE
            case doc.ItemList():
                return self.items(block)
            case doc.Quote():
                if (
                    "quote" not in self.tags
                    or self.within.count("quote") >= self.dialect.quote_depth
                ):
                    return self.blocks(block.blocks)
                with self.inside("quote"):
                    return self.quote(self.blocks(block.blocks))
            case doc.Spoiler():
                hides = self.hides or (block.always and "spoiler" in self.tags)
                if not hides or "spoiler" in self.within:
                    return self.blocks(block.blocks)
                with self.inside("spoiler"):
                    return self.spoiler(self.blocks(block.blocks))
            case doc.Fold():
                title = self.block(doc.Heading(3, block.title)) + self.spellings["after heading"]
                text = self.blocks(block.blocks)
                return title + (self.spell("fold", text) if self.folds else text)

    def _columns(self, text: str) -> str:
        most = self.dialect.lines_in_code_box
        return "\n".join(map(self._code, in_boxes(text, most) if most else [text]))

    def _code(self, text: str) -> str:
        safe = self.dialect.escape_code(text) if self.has_code() else None
        if safe is not None:
            return self.code(safe)
        return self.lines([self.line(doc.line_of([line])) for line in text.split("\n")])

    def has_code(self) -> bool:
        return "code" in self.tags

    def lines(self, lines: list[str]) -> str:
        return self.spellings["break"].join(lines)

    def _cells(self, table: doc.Table, row: doc.Row) -> list[str]:
        cells = list(map(self._escape, row.cells))
        if row.style:
            cells[table.names] = self.styled(row.style, (row.cells[table.names],))
        return cells

    @abstractmethod
    def heading(self, heading: doc.Heading) -> str: ...

    @abstractmethod
    def table(self, head: Sequence[doc.Line], rows: list[list[str]], right: Sequence[bool]) -> str:
        """The rows' cells are written already. `right` tells which columns are flush right."""

    @abstractmethod
    def items(self, items: doc.ItemList) -> str: ...

    @abstractmethod
    def quote(self, text: str) -> str: ...

    @abstractmethod
    def spoiler(self, text: str) -> str: ...

    @abstractmethod
    def code(self, text: str) -> str: ...
