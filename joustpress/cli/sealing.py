"""`seal`."""

from pathlib import Path

import click

from joustpress.cli.arguments import FILE, opened
from joustpress.cli.console import say
from joustpress.cli.printing import say_next, show_post


@click.command
@FILE
@click.option(
    "--at",
    metavar="TIME",
    help='When the beacon falls: "2027-01-02 18:00" by your clock, or a wait such as'
    " 30m, 2h or 1d. Unless given, an hour from now, or two on MyBB.",
)
@click.option(
    "--lottery", metavar="NAME", help="Use this lottery's draw at --at, in place of drand."
)
@click.option("--abandon", metavar="REASON", help="Give up a seal in public, and play without one.")
def seal(file: Path, at: str | None, lottery: str | None, abandon: str | None) -> None:
    """Print the post that commits the next round's orders and names its beacon."""
    from joustpress.operations import sealing

    done = sealing.seal(opened(file), at, lottery, abandon)
    if done.outcome == "unchanged":
        say("Nothing has changed since the seal, so here is its post again.")
    elif done.outcome == "replaced":
        say("This replaces the earlier seal. Leave its post as it is, and add this one.")
    show_post(done.post)
    say_next(done.steps)
