"""`rule` and `what-if`."""

from typing import Annotated

import typer

from joustpress.cli.arguments import File, opened
from joustpress.cli.console import say, show, typed
from joustpress.problems import refuse


def rule(
    file: File,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. This is published.")],
    correct: Annotated[
        str | None, typer.Option(metavar="NAME", help="Correct this knight's Virtue or origin.")
    ] = None,
    virtue: Annotated[str | None, typer.Option(help="The right Virtue, or none.")] = None,
    origin: Annotated[str | None, typer.Option(help="The right origin.")] = None,
    replace: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Give this qualifier's place to the next in the table."),
    ] = None,
    league_rounds: Annotated[
        int | None, typer.Option(metavar="N", help="Shorten or lengthen the league.")
    ] = None,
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


def what_if(
    file: File,
    name: Annotated[str, typer.Argument(metavar="NAME", help="Whose orders were wrong.")],
    number: Annotated[int, typer.Option("--round", metavar="N", help="The round, once played.")],
    orders: Annotated[
        str, typer.Option("--orders", "--ploys", metavar="TEXT", help="What was really sent.")
    ],
) -> None:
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
