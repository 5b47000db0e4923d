"""`new` and `check`."""

from pathlib import Path

import click

from joustpress.cli.arguments import FILE, PATH, opened
from joustpress.cli.console import say, show, warn
from joustpress.cli.printing import say_next, show_post
from joustpress.english import counted
from joustpress.registry import terms_of
from joustpress.wording.titles import in_sentence


@click.command
@click.argument("file", type=PATH, help="The file to write.")
@click.option(
    "--rules", metavar="NAME", help="leaderboard (default), knockout, full-tilt, dark-ages."
)
@click.option("--from", "old", metavar="OLD", type=PATH, help="Keep this tourney's settings.")
def new(file: Path, rules: str | None, old: Path | None) -> None:
    """Write a starter tourney file, with a fresh secret seed."""
    from joustpress.operations import creating

    steps = creating.new(file, rules, old)
    say(f"Wrote {file}. It holds a secret seed: keep it private, and keep a copy.")
    say_next(steps)


@click.command
@FILE
@click.option("--receipts", is_flag=True, help="Print a private reply for each player instead.")
def check(file: Path, receipts: bool) -> None:
    """List every problem, and who has sent no ploys for the next round."""
    from joustpress.operations import state

    tourney = opened(file)
    for remark in tourney.remarks:
        say(remark)
    found, terms = state.check(tourney), terms_of(tourney.game)
    warn(found.warnings)
    if not receipts and (changes := state.changes(tourney, found.record)):
        show_post(changes)
        show()
    if (due := found.due) and receipts:
        for one in due.orders:
            show(f"-------- To {one.entry.colour.player or one.entry.name} --------")
            show_post(state.receipt(tourney, found.record, due, one))
            show()
        say("These hold secret orders. Send each by private message, and never post them.")
    elif due and due.seal:
        # It is too late to remind anyone.
        say(f"The seal on {in_sentence(due.title)} holds. To play it, give next its --beacon.")
    elif due and due.silent:
        show_post(state.reminder(tourney, found.record, due))
    elif due and due.orders:
        say(f"Everyone has sent {terms.orders} for {in_sentence(due.title)}.")
    if found.phase == "too_few":
        say(f"No problems, but the {terms.parade} will need at least two {terms.entrants}.")
    else:
        field = counted(len(tourney.entries), terms.entrant, terms.entrants)
        say(f"No problems in {file}: {field}.")
    say_next(found.steps)
