"""`forecast`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from joustpress.cli.arguments import FILE, JSON, opened
from joustpress.cli.console import progress_bar, say, show, typed
from joustpress.cli.tables import show_note, show_table
from joustpress.english import percent
from joustpress.record.rules import FormatRules
from joustpress.registry import terms_of

if TYPE_CHECKING:
    from joustpress.event.forecast.estimates import Estimate, Forecast


@click.command
@FILE
@click.option(
    "--runs", metavar="N", type=int, help="Tourneys to play out: 10,000, or fewer if they are slow."
)
@click.option(
    "--seed", metavar="N", default=0, type=int, help="For other runs. It is not the event's seed."
)
@JSON
def forecast(file: Path, runs: int | None, seed: int, as_json: bool) -> None:
    """Estimate each entrant's chance of the cut and of the title, from what is public."""
    from joustpress.operations import chances

    tourney = opened(file)
    with progress_bar() as progress:
        made, record = chances.forecast(tourney, runs, seed, progress)
    rules = record.rules.format
    if as_json:
        show(json.dumps(_data(made, rules), ensure_ascii=False, indent=1))
    else:
        _show(made, rules, terms_of(record.game).parade, over=record.finished)
    if record.finished:
        say(f"Next: start another event with: joustpress new NAME.yaml --from {typed(file)}")
    else:
        say("Next: share it if you like; it uses nothing secret. More --runs narrow the margins.")


def _data(made: "Forecast", rules: FormatRules) -> dict[str, Any]:
    def figures(estimate: "Estimate") -> dict[str, float]:
        return {name: round(figure, 7) for name, figure in estimate._asdict().items()}

    data: dict[str, Any] = {
        "runs": made.runs,
        "seed": made.seed,
        "after_round": made.after_round,
        "assumes": made.assumes,
        "entrants": [
            {"id": one.id, "name": one.name, **{k: figures(v) for k, v in one.chances.items()}}
            for one in made.entrants
        ],
        "no_champion": figures(made.no_champion),
    }
    if made.day:
        teams = zip((*rules.team_names, None), made.day, strict=True)
        data["day"] = [{"team": team, **figures(estimate)} for team, estimate in teams]
    return data


def _cell(estimate: "Estimate") -> str:
    if not estimate.margin:
        return "yes" if estimate.chance else "no"
    return f"{percent(estimate.chance, 1)} ± {max(0.1, 100 * estimate.margin):.1f}"


def _show(made: "Forecast", rules: FormatRules, parade: str, *, over: bool) -> None:
    starts = {None: f"Before the {parade}", 0: f"After the {parade}"}
    start = starts.get(made.after_round, f"After round {made.after_round}")
    runs = f"{made.runs:,} run{'s' * (made.runs != 1)}"
    show("The tourney is over.\n" if over else f"{start}, from {runs}:\n")
    titles = {"cut": "Tableaux" if made.day else "Cut", "final": "Final", "title": "Title"}
    goals = list(made.entrants[0].chances)
    rows = [(one.name, *map(_cell, one.chances.values())) for one in made.entrants]
    if made.no_champion.chance:
        rows.append(("No champion", *[""] * (len(goals) - 1), _cell(made.no_champion)))
    show_table("<" + ">" * len(goals), ("", *(titles[goal] for goal in goals)), *rows)
    if made.day:
        show()
        days = zip((*rules.team_names, "Shared"), map(_cell, made.day), strict=True)
        show_table("<>", ("", "The day"), *days)
    if not over:
        show_note(f"Each margin holds 19 times in 20. {made.assumes}")
