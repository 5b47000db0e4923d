"""`rule` and `what-if`."""

from pathlib import Path

import click

from joustpress.cli.arguments import FILE, opened
from joustpress.cli.console import say, show, typed
from joustpress.problems import refuse


@click.command
@FILE
@click.option("--reason", metavar="TEXT", required=True, help="Why. This is published.")
@click.option("--correct", metavar="NAME", help="Correct this knight's Virtue or origin.")
@click.option("--virtue", metavar="NAME", help="The right Virtue, or none.")
@click.option("--origin", metavar="NAME", help="The right origin.")
@click.option(
    "--replace", metavar="NAME", help="Give this qualifier's place to the next in the table."
)
@click.option("--league-rounds", metavar="N", type=int, help="Shorten or lengthen the league.")
def rule(
    file: Path,
    reason: str,
    correct: str | None,
    virtue: str | None,
    origin: str | None,
    replace: str | None,
    league_rounds: int | None,
) -> None:
    """Make a public ruling, which counts from the coming round on."""
    from joustpress.operations import rulings

    values = {key: one for key, one in (("origin", origin), ("virtue", virtue)) if one}
    if [correct, replace, league_rounds].count(None) != 2 or (values and correct is None):
        remedy = "Give one of --correct with --virtue or --origin, --replace, and --league-rounds."
        raise refuse("", "This makes one ruling at a time.", remedy)
    tourney = opened(file)
    if correct is not None:
        notices = rulings.correct(tourney, correct, values, reason)
    elif replace is not None:
        notices = rulings.replace_qualifier(tourney, replace, reason)
    else:
        notices = rulings.change_length(tourney, league_rounds or 0, reason)
    for notice in notices:
        show(notice)
    say(f"It is in the file. Next: to announce it now, run joustpress build {typed(file)}")


@click.command("what-if")
@FILE
@click.argument("name", help="Whose orders were wrong.")
@click.option(
    "--round", "number", metavar="N", required=True, type=int, help="The round, once played."
)
@click.option("--orders", "--ploys", metavar="TEXT", required=True, help="What was really sent.")
def what_if(file: Path, name: str, number: int, orders: str) -> None:
    """Show how an old bout would have gone with the right ploys, on the same dice."""
    from joustpress.operations.what_if import what_if as played_again

    found = played_again(opened(file), name, number, orders)
    show(f"With: {found.orders}")
    show(f"Was: {'. '.join(found.was)}.")
    show(f"Would have been: {'. '.join(found.would_be)}.")
    for caveat in found.caveats:
        show(caveat)
    for who, points in found.adjustments.items():
        show(f"Points to adjust: {who}, {points:+}")
    then = " Next: to put it right, give the coming round adjust: and a note:."
    say(f"Nothing was changed.{then if found.adjustments else ''}")
