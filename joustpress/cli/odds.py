"""`odds`."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from joustpress.cli.arguments import FILE, JSON, opened
from joustpress.cli.console import progress_bar, say, show, typed
from joustpress.cli.tables import show_note, show_table
from joustpress.english import percent
from joustpress.problems import refuse
from joustpress.protocol.odds import Advice, Balance, Chances
from joustpress.protocol.terms import Terms
from joustpress.registry import terms_of
from joustpress.tourney import Entry

# Favours can make a fraction thousands of digits long.
_LONGEST_FRACTION = 200


@click.command
@FILE
@click.argument("a", required=False, help="The first-named knight.")
@click.argument("b", required=False, help="The foe.")
@click.option("--best", is_flag=True, help="Find A's best ploys too.")
@click.option("--balance", is_flag=True, help="Weigh every Virtue and origin. Takes no names.")
@JSON
def odds(
    file: Path, a: str | None, b: str | None, best: bool, balance: bool, as_json: bool
) -> None:
    """Work out the exact odds of a joust, the best ploys, or what each Virtue is worth."""
    from joustpress.operations import chances as operations

    if balance and (a is not None or best):
        raise refuse("--balance", "It takes no names, and no --best.", "Give one or the other.")
    if balance:
        tourney = opened(file)
        with progress_bar() as progress:
            weighed = operations.balance(tourney, progress)
        terms = terms_of(tourney.game)
        _show_balance(terms, weighed, as_json)
        remedy = f"ban or change any {terms.trait} under house_rules: in the file"
        say(f"Next: {remedy}, and run this again.")
        return
    if a is None or b is None:
        remedy = f'Write joustpress odds {typed(file)} "Sir One" "Sir Other", or add --balance.'
        raise refuse(str(file), "Odds need the names of two knights.", remedy)
    tourney = opened(file)
    with progress_bar() as progress:
        (first, second), chances, advice = operations.odds(tourney, a, b, best, progress)
    terms = terms_of(tourney.game)
    if as_json:
        show(json.dumps(_data(chances, advice), indent=1))
    else:
        _show_odds(terms, first, second, chances)
        if advice:
            _show_advice(terms, first, second, advice)
    if operations.rests_on_secrets(tourney):
        say(f"These odds rest on secret {terms.orders}: keep them private until the event is over.")
    more = f"add --best for the best {terms.orders}, or try"
    if best:
        more = f"weigh the {terms.traits} with"
    say(f"Next: {more} joustpress odds {typed(file)} --balance")


def _fractions(chances: Chances) -> dict[str, str]:
    sys.set_int_max_str_digits(0)
    return {str(n): f"{p.numerator}/{p.denominator}" for n, p in chances.points.items()}


def _data(chances: Chances, advice: Advice | None) -> dict[str, Any]:
    data: dict[str, Any] = {"points": _fractions(chances)}
    if chances.endless:
        data["endless"] = f"{chances.endless.numerator}/{chances.endless.denominator}"
    if advice:
        replies = {"reply": advice.reply, "plain_reply": advice.plain_reply}
        data["best"] = {
            **{k: {"ploys": r.orders, "points": _fractions(r.chances)} for k, r in replies.items()},
            "mix": [{"ploys": one.orders, "share": one.share} for one in advice.mix],
            "guaranteed": round(advice.guaranteed, 9),
        }
    return data


def _show_odds(terms: Terms, a: Entry, b: Entry, chances: Chances) -> None:
    show(f"{a.name} against {b.name}\n")
    show_table(
        "<>><",
        ("", "Wins", "Points", terms.orders.capitalize()),
        *(
            (
                one.name,
                percent(float(chances.wins(side)), 2),
                f"{float(chances.average(side)):.2f}",
                one.standing_orders.words if one.standing_orders else "none sent",
            )
            for side, one in enumerate((a, b))
        ),
        ("A draw", percent(float(chances.wins(None)), 2), "", ""),
    )
    show(f"\nEach score for {a.name}:\n")
    rows = [
        (
            points,
            percent(float(chance), 2),
            exact if len(exact) <= _LONGEST_FRACTION else "see --json",
        )
        for (points, exact), chance in zip(
            _fractions(chances).items(), chances.points.values(), strict=True
        )
    ]
    show_table(">><", ("Points", "Chance", "Exactly"), *rows)
    if chances.endless:
        share = percent(float(chances.endless), 2)
        show_note(
            f"In {share} of these {terms.bouts} no {terms.step} can ever decide. Those go to lots, "
            f"and are counted above as even chances of a one-{terms.symbol} win."
        )


def _show_advice(terms: Terms, a: Entry, b: Entry, advice: Advice) -> None:
    orders = terms.orders
    show(f"\nThe best reply to the {orders} of {b.name}, of all lists of three:\n")
    replies = {one.written: one.chances for one in (advice.reply, advice.plain_reply)}
    rows = [
        (f"{float(found.average(0)):.2f}", percent(float(found.wins(0)), 2), written)
        for written, found in replies.items()
    ]
    show_table(">><", ("Points", "Wins", orders.capitalize()), *rows)
    show(f"\nThe best mix for {a.name}, if the foe's {orders} are unknown:\n")
    shares = [(percent(one.share, 1), one.written) for one in advice.mix]
    show_table("><", ("Share", orders.capitalize()), *shares)
    show_note(
        f"That averages at least {advice.guaranteed:.2f} points against any plain list of three."
    )


def _show_balance(terms: Terms, balance: Balance, as_json: bool) -> None:
    if as_json:
        data = [
            {key: getattr(row, key) for key in ("kind", "name", "points", "wins")}
            | {"guaranteed": round(row.guaranteed, 9)}
            for row in balance.rows
        ]
        show(json.dumps({"method": balance.method, "rows": data}, ensure_ascii=False, indent=1))
        return
    lines = [
        (
            row.kind.replace(terms.trait.lower(), terms.trait),
            row.name,
            f"{row.points:.2f}",
            percent(row.wins, 1),
            f"{row.guaranteed:.2f}",
            row.mix[0].written + (" and others" if len(row.mix) > 1 else ""),
        )
        for row in balance.rows
    ]
    show_table("<<>>><", ("", "", "Points", "Wins", "Guaranteed", "With"), *lines)
    show_note(balance.method)
