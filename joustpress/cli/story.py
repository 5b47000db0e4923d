"""`story`."""

import textwrap
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from joustpress.cli.arguments import FILE, opened
from joustpress.cli.console import say, show, typed, warn
from joustpress.cli.printing import say_next
from joustpress.problems import refuse

if TYPE_CHECKING:
    from joustpress.operations.paragraphs import RoundWords, ToldParagraph

_SOURCES = {"chronicler": "", "retold": " (retold)", "organiser": " (your words)"}


@click.command
@FILE
@click.argument("label", required=False, help="What to change, as listed, or its last 4 letters.")
@click.option("--round", "number", metavar="N", type=int, help="From 0. The latest, unless given.")
@click.option("--find", metavar="WORDS", default="", help="List only what has these words.")
@click.option("--text", metavar="TEXT", help="Put your words in its place.")
@click.option("--retell", is_flag=True, help="Have it told another way.")
@click.option("--strike-out", "strike", is_flag=True, help="Leave out a player's line.")
@click.option("--undo", is_flag=True, help="Take your change back.")
@click.option("--afresh", is_flag=True, help="Tell the whole round again, in today's phrases.")
def story(
    file: Path,
    label: str | None,
    number: int | None,
    find: str,
    text: str | None,
    retell: bool,
    strike: bool,
    undo: bool,
    afresh: bool,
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
