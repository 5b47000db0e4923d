"""A paragraph as text that the organiser can edit, and his text as a paragraph with its dice."""

import re

from joustpress.output.story.prose import (
    Name,
    Paragraph,
    Quoted,
    Said,
    Span,
    Strong,
    Throw,
    Throws,
    plain,
    throw_text,
)

# Between two paragraphs that he wrote in the place of one.
BREAK = "\n\n"
_BOLD = re.compile(r"\*\*(?=\S)([^*\n]+)\*\*")


def as_typed(paragraph: Paragraph) -> str:
    return plain(tuple(f"**{s.text}**" if isinstance(s, Strong) else s for s in paragraph))


def from_typed(text: str, replaced: Paragraph) -> Paragraph:
    """Every die of the replaced paragraph is in the new one, in the same order.

    Dice stand where he left them or wrote {dice}. Any others go before the next that do, or last.
    """
    text = BREAK.join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))
    waiting = [span.throws for span in replaced if isinstance(span, Throws)]
    texts = sorted({throw_text(throw) for lot in waiting for throw in lot}, key=len, reverse=True)
    one = f"(?:{'|'.join(map(re.escape, texts)) or '(?!)'})"
    known = {s.text: s for s in replaced if isinstance(s, Name | Quoted) and s.text}
    spans: list[Span] = []
    for place, piece in enumerate(re.split(rf"(\{{dice\}}|\({one}(?:; {one})*\))", text)):
        if place % 2 == 0:
            spans += _marked(piece, known)
        elif throws := _taken(waiting, re.findall(one, piece)):
            spans.append(Throws(throws))
    spans = list(filter(None, spans))
    if left := tuple(throw for lot in waiting for throw in lot):
        spans += [" ", Throws(left)] if spans else [Throws(left)]
    return tuple(spans)


def _taken(waiting: list[tuple[Throw, ...]], shown: list[str]) -> tuple[Throw, ...]:
    """Takes the waiting throws as far as the last that is shown or, if none is, the next lot."""
    if not shown:
        return waiting.pop(0) if waiting else ()
    throws, count = [throw for lot in waiting for throw in lot], 0
    texts = list(map(throw_text, throws))
    for text in shown:
        count = texts.index(text, count) + 1 if text in texts[count:] else count
    left = (tuple(throw for throw in lot if throw not in throws[:count]) for lot in waiting)
    waiting[:] = filter(None, left)
    return tuple(throws[:count])


def _marked(text: str, known: dict[str, Name | Quoted]) -> list[Span]:
    """Names and players' words that he left standing are still those, and can be struck out."""
    patterns = [
        ('(?<=["“])' if isinstance(known[words], Said) else r"(?<!\w)") + re.escape(words)
        for words in sorted(known, key=len, reverse=True)
    ]
    spans: list[Span] = []
    pieces = re.split(rf"({'|'.join(patterns)})(?!\w)", text) if known else [text]
    if any(piece.count("**") % 2 for piece in pieces[::2]):
        # A name stands inside his bold words.
        pieces = [text]
    for place, piece in enumerate(pieces):
        if place % 2:
            spans.append(known[piece])
        else:
            spans += [Strong(bit) if n % 2 else bit for n, bit in enumerate(_BOLD.split(piece))]
    return spans


def divided(paragraph: Paragraph) -> list[Paragraph]:
    """The paragraphs that he made of one, or none if he left it empty."""
    made: list[list[Span]] = [[]]
    for span in paragraph:
        first, *later = span.split(BREAK) if isinstance(span, str) else (span,)
        made[-1].append(first)
        made += [[text] for text in later]
    return [words for spans in made if (words := tuple(filter(None, spans)))]
