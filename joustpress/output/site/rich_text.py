"""A post's blocks as HTML: for forums without BBCode, and for the organiser's Markdown.

Only the tags that are spelt here can come out, so nothing that a user typed runs or is fetched.
"""

from html import escape

from markupsafe import Markup

from joustpress.output.posts import document as doc
from joustpress.output.posts.writer import address

_STYLES = {"bold": "strong", "italic": "em", "strike": "s", "underline": "u"}
# The page has an outline of its own, and forums' editors keep a size better than a heading.
_SIZES = {1: "150%", 2: "125%"}


def own_words(text: str, root: str = "") -> Markup:
    """The organiser's prose, read exactly as it is for posts. `root` leads to the site's own."""
    if not text.strip():
        return Markup()
    # The Markdown library is slow to import, and many events have none.
    from joustpress.output.posts.own_words import blocks_of

    return Markup(f'<div class="own-words">{rich_text(blocks_of(text), root)}</div>')


def rich_text(blocks: doc.Blocks, root: str) -> Markup:
    return Markup(_blocks(doc.unfolded(blocks)).replace('<img src="', f'<img src="{root}'))


def _blocks(blocks: doc.Blocks) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: doc.Block) -> str:
    match block:
        case doc.Lines():
            style = ' style="text-align:center"' * block.centred
            return f"<p{style}>{'<br>'.join(map(_line, block.lines))}</p>"
        case doc.Heading():
            size = _SIZES.get(block.level, "110%")
            return f'<p><strong style="font-size:{size}">{_line(block.line)}</strong></p>'
        case doc.ItemList():
            items = "".join(f"<li>{_blocks(item)}</li>" for item in block.items)
            if block.start is None:
                return f"<ul>{items}</ul>"
            return f'<ol start="{block.start}">{items}</ol>'
        case doc.Quote():
            return f"<blockquote>{_blocks(block.blocks)}</blockquote>"
        case doc.Spoiler(always=True):
            return f"<details><summary>Spoiler</summary>{_blocks(block.blocks)}</details>"
        case doc.Spoiler() | doc.Fold():
            return _blocks(block.blocks)
        case doc.Code():
            return f"<pre>{escape(block.text)}</pre>"
        case doc.Divider():
            return "<hr>"
        case doc.Table():
            head = "".join(f"<th>{escape(cell)}</th>" for cell in block.head)
            rows = "".join(f"<tr>{_cells(row, block.names)}</tr>" for row in block.rows)
            return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
        case doc.OwnTable():
            head = _own_row("th", block.head, block.flush_right)
            rows = "".join(_own_row("td", row, block.flush_right) for row in block.rows)
            table = f"<table><thead>{head}</thead><tbody>{rows}</tbody></table>"
            return f'<div style="overflow-x:auto" tabindex="0">{table}</div>'


def _own_row(tag: str, cells: tuple[doc.Line, ...], flush_right: tuple[bool, ...]) -> str:
    written = (
        f'<{tag} style="text-align:{("left", "right")[right]}">{_line(cell)}</{tag}>'
        for cell, right in zip(cells, flush_right, strict=True)
    )
    return f"<tr>{''.join(written)}</tr>"


def _cells(row: doc.Row, names: int) -> str:
    cells = [escape(cell) for cell in row.cells]
    if row.style:
        cells[names] = _inline(doc.Styled(row.style, (row.cells[names],)))
    return "".join(f"<td>{cell}</td>" for cell in cells)


def _line(line: doc.Line, linked: bool = False) -> str:
    return "".join([_inline(inline, linked) for inline in line])


def _inline(inline: doc.Inline, linked: bool = False) -> str:
    if isinstance(inline, str):
        return escape(inline, quote=False)
    match inline:
        case doc.DiceSpan():
            return f"(<em>{escape(inline.text, quote=False)}</em>)"
        case doc.Styled(style="colour"):
            # Mixed with the text's own colour, so that it shows on a light page and a dark one.
            colour = escape(inline.colour)
            style = f"color:{colour};color:color-mix(in srgb,{colour} 55%,currentColor)"
            return f'<span style="{style}">{_line(inline.line, linked)}</span>'
        case doc.Styled():
            tag = _STYLES[inline.style]
            return f"<{tag}>{_line(inline.line, linked)}</{tag}>"
        case doc.Symbol():
            return doc.SIGNS[inline.name]
        case doc.Image(own=True):
            source, alt = escape(address(inline.url)), escape(inline.alt)
            return f'<img src="{source}" alt="{alt}" style="max-width:100%;height:auto">'
        case doc.Image():
            # A picture would be a request to another site, so it becomes a link.
            return _inline(doc.Link(inline.url, (inline.alt or "picture",)), linked)
        case doc.Link():
            words = _line(inline.line, linked=True)
            if linked or not inline.url.lower().startswith(("http://", "https://", "mailto:")):
                return words
            return f'<a href="{escape(address(inline.url))}" rel="noreferrer">{words}</a>'
