"""`story`."""

import textwrap
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from joustpress.cli.arguments import File, opened
from joustpress.cli.console import say, show, typed, warn
from joustpress.cli.printing import say_next
from joustpress.problems import refuse

if TYPE_CHECKING:
    from joustpress.operations.paragraphs import RoundWords, ToldParagraph

_SOURCES = {"chronicler": "", "retold": " (retold)", "organiser": " (your words)"}


def story(
    file: File,
    label: Annotated[
        str | None,
        typer.Argument(metavar="[LABEL]", help="What to change, as listed, or its last 4 letters."),
    ] = None,
    number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="From 0. The latest, unless given.")
    ] = None,
    find: Annotated[
        str, typer.Option(metavar="WORDS", help="List only what has these words.")
    ] = "",
    text: Annotated[
        str | None, typer.Option("--text", metavar="TEXT", help="Put your words in its place.")
    ] = None,
    retell: Annotated[bool, typer.Option("--retell", help="Have it told another way.")] = False,
    strike: Annotated[
        bool, typer.Option("--strike-out", help="Leave out a player's line.")
    ] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take your change back.")] = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Tell the whole round again, in today's phrases.")
    ] = False,
) -> None:
    """List a round's paragraphs, and replace one or have it retold. No die changes."""
    from joustpress.operations import paragraphs, rewording

    changes = (text is not None) + retell + strike + undo
    if changes + afresh > 1 or changes != (label is not None):
        remedy = "Give a label with one of --text, --retell, --strike-out and --undo, or neither."
        raise refuse("", "It is not clear what is to be changed.", remedy)
    tourney = opened(file)
    if label is None and not afresh:
        _list(paragraphs.round_words(tourney, number), find)
        say(f'Next: joustpress story {typed(file)} LABEL --text "Your words", or LABEL --retell')
        return
    if label is None:
        done = rewording.tell_afresh(file, number)
    elif text is not None:
        done = rewording.replace_paragraph(file, label, text)
    else:
        change = rewording.strike_line if strike else rewording.undo
        done = (rewording.retell_paragraph if retell else change)(file, label)
    _list(done.words, done.label)
    say_next(done.steps)


def _list(words: "RoundWords", wanted: str) -> None:
    def has(texts: Iterable[object]) -> bool:
        return " ".join(wanted.casefold().split()) in " ".join(map(str, texts)).casefold()

    show(words.title)
    found = (one for one in words.paragraphs if has(one[:4]))
    for section, told in groupby(found, key=lambda one: one.section):
        show(f"\n{section}")
        for one in told:
            _show_paragraph(one)
    if lines := [one for one in words.lines if has(one)]:
        show("\nPlayers' lines")
    for line in lines:
        show(f"  [{line.label}] {line.name}: {line.text or '(struck out)'}")
    warn(one.warning for one in words.left_out)


def _show_paragraph(one: "ToldParagraph") -> None:
    """The text is not wrapped, so that it can be copied whole."""
    show(f"  [{one.label}] {one.heading}".rstrip() + _SOURCES[one.source])
    show(textwrap.indent(one.text or "(left out)", "    "))
