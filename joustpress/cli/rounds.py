"""`next`, `amend` and `build`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from joustpress.cli.arguments import FILE, FORUM, OUT, YES, opened
from joustpress.cli.console import agreed, progress_bar, say, show, warn
from joustpress.cli.printing import say_next, say_where, show_champion
from joustpress.cli.table import roll_on_table
from joustpress.english import listed
from joustpress.formats.series import series_in
from joustpress.registry import terms_of
from joustpress.wording.series import score_line
from joustpress.wording.titles import in_sentence, result_line, round_title

if TYPE_CHECKING:
    from joustpress.operations.releasing import Written
    from joustpress.operations.rounds import ReadBack


@click.command("next")
@FILE
@OUT
@YES
@click.option("--beacon", metavar="VALUE", help="The beacon, if the round is sealed.")
@click.option("--table", is_flag=True, help="Roll on your own table: it asks for each die.")
def next_round(file: Path, out: Path, yes: bool, beacon: str | None, table: bool) -> None:
    """Play one round of a live event, the Parade first."""
    from joustpress.operations import rounds

    if table and not roll_on_table(file):
        return
    tourney = opened(file)
    token, coming, warnings = rounds.prepare_round(tourney, out, beacon)
    if coming is None:
        say("The last round was played, but not written out. Doing that, and no more.")
    else:
        _read_back(coming, terms_of(tourney.game).orders)
        warn(warnings)
        if not (yes or agreed(f"Play {in_sentence(coming.due.title)} now? It cannot be undone.")):
            say("Nothing was played. Next: run this again and answer y, or add --yes.")
            return
    with progress_bar() as progress:
        site = rounds.commit_round(file, out, token, beacon, progress)
    _show_round(site)


def _read_back(coming: "ReadBack", orders: str) -> None:
    due = coming.due
    say(f"{due.title}{', under seal' if due.seal else ''}")
    for moves, when in ((coming.before, ""), (coming.after, " after this round")):
        if moves.joining:
            say(f"  Joining{when}: {listed(moves.joining)}")
        if moves.withdrawing:
            say(f"  Withdrawing{when}: {listed(moves.withdrawing)}")
    if coming.beacon:
        say(f"  Beacon: {coming.beacon}")
    for name, points in coming.adjustments:
        say(f"  Adjusting: {name}, {points:+}")
    for ruling in coming.rulings:
        say(f"  {ruling}")
    for name, words in coming.by_hand:
        say(f"  By hand: {name}, {words}")
    for entry, source, words in due.orders:
        say(f"  {entry.name}: {words}{' (standing orders)' if source == 'standing' else ''}")
    if due.silent:
        say(f"No {orders} sent for {in_sentence(due.title)} by {listed(due.silent)}.")


def _show_round(site: "Written") -> None:
    record, played = site.record, site.record.rounds[-1]
    show(round_title(played, record.game))
    for arrival in played.arrivals:
        favour = "" if arrival.favour == "none" else f", with a {arrival.favour}"
        show(f"  {record.by_id[arrival.id].name} enters{favour}")
    series = series_in(record.rules.format, played)
    for bout in played.bouts:
        score = score_line(record, bout, series.get((bout.pairing, bout.ride)))
        show(f"  {result_line(record, bout)}" + (f". {score}" if score else ""))
    if record.finished:
        show_champion(record)
    warn(site.warnings)
    say_next(site.steps)


@click.command
@FILE
@click.option("--reason", metavar="TEXT", required=True, help="Why. This is published.")
@OUT
@YES
def amend(file: Path, reason: str, out: Path, yes: bool) -> None:
    """Play the last round again from the corrected file, on the same dice, in public."""
    from joustpress.operations import rounds

    token, notices, warnings = rounds.prepare_amendment(opened(file), out, reason)
    for notice in notices:
        show(notice)
    warn(warnings)
    at_a_keyboard = bool(sys.stdin) and sys.stdin.isatty()
    if at_a_keyboard and not (yes or agreed("Publish this? It stays in the record for good.")):
        say("Nothing was amended. Next: correct the file, and run this again.")
        return
    with progress_bar() as progress:
        site = rounds.commit_amendment(file, out, token, reason, progress)
    _show_round(site)
    say("Paste it as a new post, and leave the old one as it is.")


@click.command
@FILE
@OUT
@FORUM
def build(file: Path, out: Path, forum: str | None) -> None:
    """Write the posts and site again from the ledger. No die is rolled."""
    from joustpress.operations import releasing

    tourney = opened(file, forum)
    with progress_bar() as progress:
        site = releasing.build(tourney, out, progress)
    say_where(site)
    say_next(site.steps)
