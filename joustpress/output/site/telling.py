"""The story as HTML. Its dice carry the marks that the audit and the dice check read."""

from collections.abc import Iterable, Iterator
from html import escape

from markupsafe import Markup

from joustpress.output.quick_runtime import escape as escape_quotes_too
from joustpress.output.round_view import Meeting
from joustpress.output.story.prose import Name, Paragraph, Passage, Span, Strong, Throw, Throws
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Roll

# In letters, of which a die takes four.
_PHONE_LINE = 24


def die(number: int, roll: Roll) -> Markup:
    """One die of round `number`."""
    return Markup(_die(number, roll))


def _die(number: int, roll: Roll) -> str:
    fate = "" if roll.need is None else " made" if roll.passed else " missed"
    sides = "" if roll.sides == 6 else f' data-sides="{roll.sides}"'
    mark = f"{number}/{escape(roll.label)}"
    return f'<b class="die{fate}" data-roll="{mark}"{sides}>{roll.value}</b>'


def _need(number: int, rolls: Iterable[Roll], need: int) -> str:
    marks = " ".join([f"{number}/{roll.label}" for roll in rolls if roll.need == need])
    return f'<span data-need="{escape(marks)}">{need}+</span>'


def _throw(number: int, throw: Throw) -> str:
    need = throw.rolls[0].need
    if len(throw.rolls) == 1 and not throw.rolls[0].reroll:
        wanted = f" {_need(number, throw.rolls, need)}" if need else ""
        return _together(throw.what, f"{wanted}: {_die(number, throw.rolls[0])}", throw)

    def faces(again: bool) -> str:
        return " ".join(
            # Dice that are read together seldom differ in need, but each must show its own.
            f"{_need(number, [roll], roll.need)}: {_die(number, roll)}"
            if roll.need and roll.need != need
            else _die(number, roll)
            for roll in throw.rolls
            if bool(roll.reroll) == again
        )

    wanted = f" {_need(number, throw.rolls, need)}" if need else ""
    text = _together(throw.what, f"{wanted}: {faces(False)}", throw)
    if again := faces(True):
        text += ", " + _together(throw.reason or "re-roll", f" {again}", throw)
    return text


def _together(words: str, dice: str, throw: Throw) -> str:
    """Kept on one line, if it is sure to fit on a phone's."""
    short = len(words) + 4 * len(throw.rolls) <= _PHONE_LINE
    return f'<span class="throw">{escape(words)}{dice}</span>' if short else escape(words) + dice


def _span(number: int, span: Span) -> str:
    if isinstance(span, str):
        return escape(span, quote=False)
    if isinstance(span, Throws):
        return (
            f'<span class="throws">({"; ".join([_throw(number, t) for t in span.throws])})</span>'
        )
    tag = "strong" if isinstance(span, Strong) else "bdi"
    named = ' class="named"' if isinstance(span, Name) else ""
    return f"<{tag}{named}>{escape(span.text, quote=False)}</{tag}>"


def line(number: int, paragraph: Paragraph) -> Markup:
    """A paragraph of round `number`, without a tag around it."""
    return Markup(_line(number, paragraph))


def _line(number: int, paragraph: Paragraph) -> str:
    return "".join([_span(number, span) for span in paragraph])


def told(number: int, passage: Passage) -> Markup:
    return Markup("\n".join([f'<p class="story">{_line(number, words)}</p>' for words in passage]))


def labels_in(passage: Passage) -> Iterator[str]:
    for paragraph in passage:
        for span in paragraph:
            if isinstance(span, Throws):
                yield from (roll.label for throw in span.throws for roll in throw.rolls)


def loose_die(number: int, roll: Roll) -> Markup:
    """A die that no sentence tells of, with its kind and need."""
    wanted = f" {_need(number, [roll], roll.need)}" if roll.need else ""
    kind = escape(roll.kind.replace("_", " "))
    return Markup(f'<span class="throws">{kind}{wanted}: {_die(number, roll)}</span>')


def verdict(terms: Terms, meeting: Meeting) -> Markup:
    """The result in a line, with each name and number marked."""

    def marked(field: str, text: object) -> str:
        return f'<bdi data-result="{meeting.mark}/{field}">{escape_quotes_too(text)}</bdi>'

    first, second = meeting.sides
    winner, loser = (second, first) if second.role == "winner" else (first, second)
    words = str(Markup.escape(terms.outcomes[meeting.bout.outcome])).format(
        a=marked("a", first.who.name),
        b=marked("b", second.who.name),
        winner=marked(winner.role, winner.who.name),
        loser=marked(loser.role, loser.who.name),
        won=marked(f"{winner.role}/{terms.score}", winner.score),
        lost=marked(f"{loser.role}/{terms.score}", loser.score),
    )
    return Markup(words)
