"""Blocks as Markdown."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from joustpress.output.posts import document as doc
from joustpress.output.posts.writer import Writer


class MarkdownWriter(Writer):
    SPELLINGS: ClassVar[Mapping[str, str]] = {
        "bold": "**{}**",
        "italic": "*{}*",
        "strike": "~~{}~~",
        "underline": "{}",
        "center": "{}",
        "color": "{1}",
        "url": "[{1}]({0})",
        "img": "![{1}]({0})",
        "rule": "---",
        "spoiler": "{}",
        "break": "  \n",
        "after heading": "\n\n",
    }

    @property
    def _hiding_lines(self) -> bool:
        """Where a spoiler cannot span paragraphs, each line and cell has its own."""
        return "spoiler" in self.within and "hidden line" in self.spellings

    def _hidden(self, text: str) -> str:
        return self.spell("hidden line", text) if text and self._hiding_lines else text

    def lines(self, lines: list[str]) -> str:
        hidden = [self._hidden(line) for line in lines] if "spoiler" in self.within else lines
        return self.spellings["break"].join(hidden)

    def heading(self, heading: doc.Heading) -> str:
        if "size" not in self.tags:
            return self._hidden(self.styled("bold", heading.line))
        return f"{'#' * heading.level} {self._hidden(self.line(heading.line))}"

    def table(self, head: Sequence[doc.Line], rows: list[list[str]], right: Sequence[bool]) -> str:
        lines = [
            [self.line(cell) for cell in head],
            ["--:" if flush else ":--" for flush in right],
            *(list(map(self._hidden, row)) if self._hiding_lines else row for row in rows),
        ]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def items(self, items: doc.ItemList) -> str:
        texts = []
        for number, item in enumerate(items.items, items.start or 0):
            mark = "- " if items.start is None else f"{number}. "
            text = self.blocks(item, "\n" if isinstance(item[-1], doc.ItemList) else "\n\n")
            if "list" in self.tags:
                texts.append(mark + text.replace("\n", "\n    "))
            else:
                texts.append(self.line(("• " if items.start is None else mark,)) + text)
        return ("\n" if "list" in self.tags else self.spellings["break"]).join(texts)

    def quote(self, text: str) -> str:
        return "\n".join(f"> {line}" for line in text.split("\n"))

    def spoiler(self, text: str) -> str:
        return self.spell("spoiler", text)

    def has_code(self) -> bool:
        return super().has_code() and (not self._hiding_lines or "hidden code" in self.spellings)

    def code(self, text: str) -> str:
        if "code line" in self.spellings:
            return "\n".join(self.spell("code line", line) for line in text.split("\n"))
        fence = "`" + max(["``", *re.findall("`+", text)], key=len)
        fenced = f"{fence}\n{text}\n{fence}"
        return self.spell("hidden code", fenced) if self._hiding_lines else fenced
