"""`run` and `post`."""

from pathlib import Path

import click

from joustpress.cli.arguments import FILE, FORUM, PATH, opened
from joustpress.cli.console import progress_bar, say
from joustpress.cli.printing import say_next, say_where, show_champion, show_post
from joustpress.english import counted
from joustpress.problems import refuse
from joustpress.registry import terms_of


@click.command
@FILE
@click.option(
    "--out", metavar="DIR", type=PATH, help="The folder to write: site, or rehearsal, unless given."
)
@click.option("--seed", metavar="TEXT", help="Use this seed, not the file's.")
@FORUM
def run(file: Path, out: Path | None, seed: str | None, forum: str | None) -> None:
    """Play the whole tourney in one go. A live event is only rehearsed."""
    from joustpress.operations import running

    tourney = opened(file, forum)
    with progress_bar() as progress:
        site = running.run(tourney, out, seed, progress)
    record = site.record
    show_champion(record)
    terms, bouts = terms_of(record.game), sum(len(played.bouts) for played in record.rounds)
    rounds = counted(len(record.rounds) - 1, "round")
    say(f"Played {counted(bouts, terms.bout, terms.bouts)} in {rounds}.")
    say_where(site)
    if record.rehearsal:
        say(f"This was a rehearsal on other dice. It shows secret {terms.orders}: keep it private.")
    say_next(site.steps)


@click.command
@FILE
@click.option("--round", "number", metavar="N", type=int, help="From 0. The latest, unless given.")
@click.option("--call", is_flag=True, help="Print the call for entries.")
@FORUM
@click.option("--brief", is_flag=True, help="Results only, with no story.")
def post(file: Path, number: int | None, call: bool, forum: str | None, brief: bool) -> None:
    """Print a round's post, or the call for entries."""
    from joustpress.operations.showing import call_post, round_post

    if call and number is not None:
        raise refuse("--round", "The call for entries is not a round's.", "Give one or the other.")
    tourney = opened(file, forum)
    with progress_bar() as progress:
        made = call_post(tourney) if call else round_post(tourney, number, brief, progress)
    show_post(made.post)
    say_next(made.steps)
