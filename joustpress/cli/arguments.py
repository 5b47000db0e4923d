"""The arguments that several commands share."""

from pathlib import Path

import click

from joustpress.cli.console import warn
from joustpress.tourney import Tourney

PATH = click.Path(path_type=Path)

FILE = click.argument("file", type=PATH, help="The tourney file.")
OUT = click.option(
    "--out",
    metavar="DIR",
    type=PATH,
    default="site",
    show_default=True,
    help="The folder for the site and its posts.",
)
FORUM = click.option("--forum", metavar="NAME", help="Write for this forum, not the file's own.")
JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
YES = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


def opened(file: Path, forum: str | None = None) -> Tourney:
    """The tourney, once its warnings are printed."""
    from joustpress.operations.opening import open_tourney

    tourney = open_tourney(file, forum)
    warn(tourney.warnings)
    return tourney
