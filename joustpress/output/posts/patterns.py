"""Most of a line is written alike for every forum, and that much is worked out only once."""

from joustpress.output.posts import document as doc
from joustpress.output.posts.literal import is_harmless

# The numbers of a pattern's first fields, which a writer fills with these styles' marks.
STYLES = ("bold", "italic")
_MARKED = {style: f"{{{2 * n}}}%s{{{2 * n + 1}}}" for n, style in enumerate(STYLES)}


def patterns_of(block: doc.Lines) -> list[doc.Pattern]:
    if block.patterns is None:
        block.patterns = [_pattern(line) for line in block.lines]
    return block.patterns


def _pattern(line: doc.Line) -> doc.Pattern:
    text = ""
    rest: list[doc.Inline] = []
    for inline in line:
        if (alike := _alike(inline)) is None:
            alike = f"{{{2 * len(STYLES) + len(rest)}}}"
            rest.append(inline)
        text += alike
    return text, rest


def _alike(inline: doc.Inline) -> str | None:
    """Harmless text has no braces, so it can stand in a pattern as it is."""
    if type(inline) is str:
        return inline if is_harmless(inline) else None
    if type(inline) is doc.DiceSpan and is_harmless(inline.text):
        return f"({_MARKED['italic'] % inline.text})"
    if type(inline) is doc.Styled and inline.style in _MARKED and len(inline.line) == 1:
        words = inline.line[0]
        if type(words) is str and words and words == words.strip() and is_harmless(words):
            return _MARKED[inline.style] % words
    return None
