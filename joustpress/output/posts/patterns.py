"""Most of a line is written alike for every forum, and that much is worked out only once."""

from joustpress.output.posts import document as doc
from joustpress.output.posts.literal import is_harmless

STYLES = ("bold", "italic")
# Harmless text has none of these, and no braces, so it can stand in a pattern as it is.
_PLACES: doc.Marks = ("\x01", "\x02", "\x03", "\x04")
_STYLED = {"bold": "\x01%s\x02", "italic": "\x03%s\x04"}


def marked(block: doc.Lines, marks: doc.Marks) -> doc.Marked:
    """Forums with the same marks come one after another, so only the last marks are kept."""
    if block.marked is None:
        block.marked = {_PLACES: [_pattern(line) for line in block.lines]}
    if (lines := block.marked.get(marks)) is None:
        a, b, c, d = marks
        patterns = block.marked[_PLACES]
        lines = [
            (text.replace("\x01", a).replace("\x02", b).replace("\x03", c).replace("\x04", d), rest)
            for text, rest in patterns
        ]
        block.marked = {_PLACES: patterns, marks: lines}
    return lines


def _pattern(line: doc.Line) -> tuple[str, list[doc.Inline]]:
    text = ""
    rest: list[doc.Inline] = []
    for inline in line:
        if type(inline) is str and is_harmless(inline):
            text += inline
        elif type(inline) is doc.DiceSpan and is_harmless(inline.text):
            text += f"({_STYLED['italic'] % inline.text})"
        elif type(inline) is doc.Styled and (words := _harmless_words(inline)):
            text += _STYLED[inline.style] % words
        else:
            text += "{}"
            rest.append(inline)
    return text, rest


def _harmless_words(styled: doc.Styled) -> str | None:
    if styled.style in _STYLED and len(styled.line) == 1:
        words = styled.line[0]
        if type(words) is str and words == words.strip() and is_harmless(words):
            return words
    return None
