"""`odds`."""

import json
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from joustpress.cli.arguments import AsJson, File, opened
from joustpress.cli.console import progress, say, show, typed
from joustpress.cli.tables import percent, show_note, show_table
from joustpress.problems import refuse
from joustpress.tourney import Entry, Tourney

if TYPE_CHECKING:
    from joustpress.games.joust.odds.advice import Advice
    from joustpress.games.joust.odds.exact import Odds

# Favours can make a fraction thousands of digits long.
_LONGEST_FRACTION = 200


def odds(
    file: File,
    a: Annotated[str | None, typer.Argument(metavar="[A]", help="The first-named knight.")] = None,
    b: Annotated[str | None, typer.Argument(metavar="[B]", help="The foe.")] = None,
    best: Annotated[bool, typer.Option("--best", help="Find A's best ploys too.")] = False,
    balance: Annotated[
        bool, typer.Option("--balance", help="Weigh every Virtue and origin. Takes no names.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of a joust, the best ploys, or what each Virtue is worth."""
    if balance and (a is not None or best):
        raise refuse("--balance", "It takes no names, and no --best.", "Give one or the other.")
    if balance:
        _balance(opened(file), as_json)
        say("Next: ban or change any Virtue under house_rules: in the file, and run this again.")
        return
    if a is None or b is None:
        remedy = f'Write joustpress odds {typed(file)} "Sir One" "Sir Other", or add --balance.'
        raise refuse(str(file), "Odds need the names of two knights.", remedy)
    from joustpress.games.joust.odds.advice import advise
    from joustpress.games.joust.odds.matchup import LARGEST, LARGEST_SEARCHED, matchup
    from joustpress.reading.names import find_entry

    tourney = opened(file)
    first, second = find_entry(tourney, a), find_entry(tourney, b)
    joust = matchup(tourney, first, second, LARGEST_SEARCHED if best else LARGEST)
    with progress("Working it out", None, worth_it=best):
        chances, advice = joust.odds(), advise(joust) if best else None
    if as_json:
        show(json.dumps(_data(chances, advice), indent=1))
    else:
        _show_odds(first, second, chances)
        if advice:
            _show_advice(first, second, advice)
    if tourney.live:
        say("These odds rest on secret ploys: keep them private until the event is over.")
    more = "weigh the Virtues with" if best else "add --best for the best ploys, or try"
    say(f"Next: {more} joustpress odds {typed(file)} --balance")


def _fractions(chances: "Odds") -> dict[str, str]:
    sys.set_int_max_str_digits(0)
    return {str(n): f"{p.numerator}/{p.denominator}" for n, p in chances.points.items()}


def _data(chances: "Odds", advice: "Advice | None") -> dict[str, Any]:
    data: dict[str, Any] = {"points": _fractions(chances)}
    if chances.endless:
        data["endless"] = f"{chances.endless.numerator}/{chances.endless.denominator}"
    if advice:
        replies = {"reply": advice.reply, "plain_reply": advice.plain_reply}
        data["best"] = {
            **{key: {"ploys": r.ploys, "points": _fractions(r.odds)} for key, r in replies.items()},
            "mix": [{"ploys": one, "share": p} for one, p in advice.mix.lists.items()],
            "guaranteed": round(advice.mix.points, 9),
        }
    return data


def _show_odds(a: Entry, b: Entry, chances: "Odds") -> None:
    show(f"{a.name} against {b.name}\n")
    show_table(
        "<>><",
        ("", "Wins", "Points", "Ploys"),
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
            f"In {share} of these jousts no pass can ever decide. Those go to lots, "
            "and are counted above as even chances of a one-lance win."
        )


def _show_advice(a: Entry, b: Entry, advice: "Advice") -> None:
    from joustpress.games.joust.odds.advice import as_written

    show(f"\nThe best reply to the ploys of {b.name}, of all lists of three:\n")
    replies = {as_written(one.ploys): one.odds for one in (advice.reply, advice.plain_reply)}
    rows = [
        (f"{float(found.average(0)):.2f}", percent(float(found.wins(0)), 2), ploys)
        for ploys, found in replies.items()
    ]
    show_table(">><", ("Points", "Wins", "Ploys"), *rows)
    show(f"\nThe best mix for {a.name}, if the foe's ploys are unknown:\n")
    shares = [(percent(share), as_written(ploys)) for ploys, share in advice.mix.lists.items()]
    show_table("><", ("Share", "Ploys"), *shares)
    show_note(
        f"That averages at least {advice.mix.points:.2f} points against any plain list of three."
    )


def _balance(tourney: Tourney, as_json: bool) -> None:
    from joustpress.games.joust.odds.advice import WEIGHING, as_written, weigh
    from joustpress.games.joust.odds.balance import trials
    from joustpress.games.joust.odds.matchup import check_size, joust_in
    from joustpress.games.joust.odds.swing import LARGEST_ON_A_PAGE

    rules = joust_in(tourney).rules
    due = list(trials(rules))
    check_size(tourney, max(trial.size for trial in due), LARGEST_ON_A_PAGE)
    with progress("Weighing", len(due), worth_it=True) as tick:
        rows = weigh(rules, tick)
    if as_json:
        data = [row._asdict() | {"guaranteed": round(mix.points, 9)} for row, mix in rows]
        show(json.dumps({"method": WEIGHING, "rows": data}, ensure_ascii=False, indent=1))
        return
    lines = [
        (
            row.kind.replace("virtue", "Virtue"),
            row.name,
            f"{row.points:.2f}",
            percent(row.wins),
            f"{mix.points:.2f}",
            as_written(next(iter(mix.lists))) + (" and others" if len(mix.lists) > 1 else ""),
        )
        for row, mix in rows
    ]
    show_table("<<>>><", ("", "", "Points", "Wins", "Guaranteed", "With"), *lines)
    show_note(WEIGHING)
