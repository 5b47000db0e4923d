"""From dealt spans to sentences: capitals, stops, dice and numbers."""

import re

from joustpress.output.story.prose import Paragraph, Passage, Quoted, Span, Strong, Throws

# Holds the place of dice until the sentence is whole.
DICE = Throws(())

_STOPS = (".", "!", "?")
_LAST_STOP = re.compile(r"""[.!?]+["']?$""")
_PLAIN_WORD = re.compile(r"[a-z]+( |$)")
NUMBERS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
).split()


def finished(spans: list[Span], dice: list[Throws]) -> Paragraph:
    """The spans as a sentence, with its dice. A name is never given a capital."""
    told: list[Span] = []
    opens = True
    for span in spans:
        if span is DICE:
            _place(told, dice.pop(0) if dice else DICE)
        elif isinstance(span, str):
            text = span[:1].upper() + span[1:] if opens else span
            _add(told, text)
            opens = text.endswith((". ", "! ", "? ", '." ')) or (opens and text == '"')
        else:
            told.append(_capital(span) if opens else span)
            opens = False
    if dice and (left := tuple([throw for lot in dice for throw in lot.throws])):
        _before_the_stop(told, Throws(left))
    return tuple(told)


def _capital(span: Span) -> Span:
    """A user's text gets one only if it starts with an ordinary word: "the miller's wife"."""
    if isinstance(span, Strong) or (type(span) is Quoted and _PLAIN_WORD.match(span.text)):
        return type(span)(span.text[:1].upper() + span.text[1:])
    return span


def _has_stop(span: Span | None) -> bool:
    return isinstance(span, Quoted) and span.text.endswith(_STOPS)


def _add(told: list[Span], text: str) -> None:
    last = told[-1] if told else None
    if isinstance(last, str):
        closed = last == '"' and len(told) > 1 and _has_stop(told[-2])
        told[-1] = last + (text.removeprefix(".") if closed else text)
        return
    if isinstance(last, Quoted) and _has_stop(last):
        # A motto that brings its own stop needs none from us.
        text = re.sub(r'^("?)\.', r"\1", text)
    if text:
        told.append(text)


def _place(told: list[Span], dice: Throws) -> None:
    if dice.throws:
        told.append(dice)
    elif told and isinstance(last := told[-1], str):
        told[-1:] = filter(None, [last.rstrip()])


def _before_the_stop(told: list[Span], dice: Throws) -> None:
    ending = ""
    if told and isinstance(last := told[-1], str) and (stop := _LAST_STOP.search(last)):
        told[-1], ending = last[: stop.start()], stop[0]
    if told:
        _add(told, " ")
    told += [dice, ending] if ending else [dice]


def paragraph(*sentences: Paragraph) -> Paragraph:
    told: list[Span] = []
    for sentence in filter(None, sentences):
        first = sentence[0]
        if told:
            _add(told, " ")
        if isinstance(first, str):
            _add(told, first)
        told += sentence[isinstance(first, str) :]
    return tuple(told)


def passage(*paragraphs: Paragraph) -> Passage:
    return tuple(filter(None, paragraphs))


def listing(items: list[Paragraph]) -> Paragraph:
    """The items as a list, as in "A, B and C"."""
    spans: list[Span] = []
    for place, item in enumerate(items):
        if place:
            spans.append(" and " if place == len(items) - 1 else ", ")
        spans += item
    return tuple(spans)


def number(count: int) -> str:
    """The count, in words up to twenty; 0 is "no"."""
    return NUMBERS[count] if 0 <= count < len(NUMBERS) else f"{count:,}"


def amount(count: int, one: str, many: str = "") -> str:
    """A count and its noun, as in "no lances", "one lance"."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def score(first: int, second: int) -> str:
    """The score, as in "two to none"."""
    return " to ".join(number(count) if count else "none" for count in (first, second))


def per_cent(chance: float) -> str:
    """The figure alone, which never rounds to a certainty."""
    figure = round(100 * chance)
    if figure == 0 and chance > 0:
        return "less than 1"
    return "more than 99" if figure == 100 and chance < 1 else str(figure)
