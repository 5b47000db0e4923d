"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from joustpress.cli.console import warn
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
    from joustpress.operations.opening import open_tourney

    tourney = open_tourney(file, forum)
    warn(tourney.warnings)
    return tourney
