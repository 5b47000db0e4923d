"""The commands, in the order in which an organiser meets them."""

from typing import Annotated

import typer

from joustpress import __version__
from joustpress.cli import (
    auditing,
    desk,
    forecast,
    friendly,
    inbox,
    odds,
    rounds,
    rulings,
    running,
    sealing,
    starting,
    story,
)

# Rich's tracebacks would print local variables, and the seed among them.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"joustpress {__version__}")
        raise typer.Exit


@app.callback(epilog="Start with: joustpress new my-tourney.yaml")
def joustpress(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run a play-by-post tourney from one YAML file: forum posts, a results site and an audit."""


app.command()(desk.desk)
app.command()(starting.new)
app.command()(starting.check)
app.command()(inbox.inbox)
app.command()(running.run)
app.command("next")(rounds.next_round)
app.command()(sealing.seal)
app.command()(rounds.amend)
app.command()(rulings.rule)
app.command("what-if")(rulings.what_if)
app.command()(rounds.build)
app.command()(running.post)
app.command()(story.story)
app.command()(auditing.restore)
app.command()(auditing.verify)
app.command()(friendly.joust)
app.command()(odds.odds)
app.command()(forecast.forecast)
