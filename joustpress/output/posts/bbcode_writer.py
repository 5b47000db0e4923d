"""Blocks as BBCode."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from joustpress.output.posts import document as doc
from joustpress.output.posts.writer import Writer


class BBCodeWriter(Writer):
    SPELLINGS: ClassVar[Mapping[str, str]] = {
        "bold": "[b]{}[/b]",
        "italic": "[i]{}[/i]",
        "strike": "[s]{}[/s]",
        "underline": "[u]{}[/u]",
        "color": "[color={}]{}[/color]",
        "center": "[center]{}[/center]",
        "url": "[url={}]{}[/url]",
        "img": "[img]{}[/img]",
        "rule": "[hr][/hr]",
        "fold": "[spoiler]{}[/spoiler]",
        "item": "[*]{}",
        "head": "[td][b]{}[/b][/td]",
        "cell": "[td]{}[/td]",
        "break": "\n",
        "after heading": "\n",
    }

    def heading(self, heading: doc.Heading) -> str:
        text = self.styled("bold", heading.line)
        if heading.level <= 2 and "size" in self.tags:
            text = self.spell(f"size {heading.level}", text)
        return self.tagged("center", text) if heading.level == 1 else text

    def table(self, head: Sequence[doc.Line], rows: list[list[str]], right: Sequence[bool]) -> str:
        # A heading's cell is bold already, and bold inside bold breaks on some forums.
        with self.inside("bold"):
            lines = ["".join(self.spell("head", self.line(cell)) for cell in head)]
        lines += ["".join(map(self.spellings["cell"].format, row)) for row in rows]
        # On one line: several forums turn a table's line breaks into blank lines above it.
        return f"[table]{''.join(f'[tr]{line}[/tr]' for line in lines)}[/table]"

    def items(self, items: doc.ItemList) -> str:
        texts = [self.blocks(item, "\n") for item in items.items]
        # Numbers are written out: forums spell numbered lists differently, and all start at 1.
        if items.start is not None:
            return "\n".join(f"{n}. {text}" for n, text in enumerate(texts, items.start))
        if "list" not in self.tags:
            return "\n".join(f"• {text}" for text in texts)
        return "[list]" + "\n".join(self.spell("item", text) for text in texts) + "[/list]"

    def quote(self, text: str) -> str:
        return f"[quote]{text}[/quote]"

    def spoiler(self, text: str) -> str:
        return f"[spoiler]{text}[/spoiler]"

    def code(self, text: str) -> str:
        return f"[code]{text}[/code]"
