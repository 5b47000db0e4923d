"""The arguments that several commands share."""

import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from joustpress.cli.console import say
from joustpress.problems import BadInput, Problem, refuse
from joustpress.record.details import Forum
from joustpress.tourney import Tourney

File = Annotated[Path, typer.Argument(metavar="FILE", help="The tourney file.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the site and its posts.")]
ForumName = Annotated[
    str | None,
    typer.Option("--forum", metavar="NAME", help="Write for this forum, not the file's own."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

SITE = Path("site")


def opened(file: Path, forum: str | None = None) -> Tourney:
    """The tourney, once its warnings are printed."""
    from joustpress.reading.tourney_file import read_tourney

    tourney = read_tourney(file)
    if tourney.look.phrases or tourney.look.theme:
        from joustpress.output.story.narrator import check_phrases

        if mistakes := check_phrases(tourney.look):
            raise BadInput(mistakes)
    for warning in (*tourney.warnings, *_blazon_warnings(tourney)):
        say(f"warning: {warning}")
    return tourney if forum is None else _for_forum(tourney, forum)


def text_of(option: str, given: str) -> str:
    text = unicodedata.normalize("NFC", given)
    if not text.strip() or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise refuse(option, "This needs one line of plain text.", "Put it in double quotes.")
    # As in the file, where a value has no spaces at its ends.
    return text.strip()


def _blazon_warnings(tourney: Tourney) -> list[Problem]:
    from joustpress.output.arms.blazon import blazon_fault

    return [
        Problem(entry.place, fault, f"{entry.name} has generated arms for now.")
        for entry in tourney.entries
        if entry.colour.arms and (fault := blazon_fault(entry.colour.arms))
    ]


def _for_forum(tourney: Tourney, given: str) -> Tourney:
    from joustpress.output.posts.dialects import DIALECTS

    name, own = given.strip().lower(), tourney.billing.forum
    if name not in DIALECTS:
        raise refuse("--forum", f'There is no forum "{given}".', f"Use {', '.join(DIALECTS)}.")
    if name == own.name:
        return tourney
    # The file's limits, tags and smilies are those of its own forum.
    forum = Forum(name, symbols=own.symbols, hide_results=own.hide_results)
    return replace(tourney, billing=replace(tourney.billing, forum=forum))
