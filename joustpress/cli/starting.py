"""`new` and `check`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from joustpress.cli.arguments import File, opened
from joustpress.cli.console import say, show, typed, warn
from joustpress.cli.printing import show_post
from joustpress.problems import refuse
from joustpress.record.whole import Record
from joustpress.tourney import Entry, Tourney

if TYPE_CHECKING:
    from joustpress.event.live.ledger import Ledger


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="leaderboard (default), knockout, full-tilt, dark-ages."),
    ] = None,
    old: Annotated[
        Path | None, typer.Option("--from", metavar="OLD", help="Keep this tourney's settings.")
    ] = None,
) -> None:
    """Write a starter tourney file, with a fresh secret seed."""
    from joustpress import disk
    from joustpress.event.live.ledger import ledger_path
    from joustpress.event.live.seeds import fresh_seed
    from joustpress.reading.starter import starter_from, starter_text

    if file.exists() or ledger_path(file).exists():
        there = file if file.exists() else ledger_path(file)
        raise refuse(str(there), "This is there already.", "Choose another name for the new file.")
    if old and rules:
        raise refuse("--rules", "--from brings its own rules.", "Give one or the other.")
    seed = fresh_seed()
    text = starter_from(old, seed, file) if old else starter_text(rules or "leaderboard", seed)
    with disk.explained(file, "write"):
        file.parent.mkdir(parents=True, exist_ok=True)
    disk.write_whole(file, text.encode())
    say(f"Wrote {file}. It holds a secret seed: keep it private, and keep a copy.")
    say(f"Next: edit it in any text editor, then rehearse with: joustpress run {typed(file)}")


def check(
    file: File,
    receipts: Annotated[
        bool, typer.Option("--receipts", help="Print a private reply for each player instead.")
    ] = False,
) -> None:
    """List every problem, and who has sent no ploys for the next round."""
    from joustpress.english import counted
    from joustpress.event.live.coming import current_record
    from joustpress.event.live.ledger import open_ledger
    from joustpress.event.live.seeds import seed_problem
    from joustpress.registry import terms_of

    tourney = opened(file)
    for remark in tourney.remarks:
        say(remark)
    ledger, terms = open_ledger(tourney), terms_of(tourney.game)
    record = current_record(tourney, ledger)
    if tourney.live and not record.rounds and (problem := seed_problem(tourney)):
        say(f"warning: {problem}")
    if tourney.live and len(tourney.entries) < 2:
        say(f"No problems, but the {terms.parade} will need at least two {terms.entrants}.")
        say(f"Next: print the call for entries with: joustpress post {typed(file)} --call")
        return
    if not record.finished:
        _look_ahead(tourney, ledger, record, receipts)
    field = counted(len(tourney.entries), terms.entrant, terms.entrants)
    say(f"No problems in {file}: {field}.")
    command = "build" if record.finished else "next" if tourney.live or record.rounds else "run"
    say(f"Next: joustpress {command} {typed(file)}")


def _look_ahead(tourney: Tourney, ledger: "Ledger", record: Record, receipts: bool) -> None:
    from joustpress.event.live.coming import ComingRound
    from joustpress.event.live.warnings import about_coming
    from joustpress.event.playing.inputs import orders_of
    from joustpress.output.posts.compose import reminder_post
    from joustpress.registry import terms_of
    from joustpress.wording.titles import in_sentence

    coming = ComingRound(tourney, ledger)
    coming.check_seal(with_beacon=False)
    warn(about_coming(coming, datetime.now(UTC)))
    number, title, riders, silent = coming.number, coming.title, coming.riders(), coming.silent()
    if number == 0:
        _rehearse(tourney)
        # The Parade needs no orders, and those sent with an entry are for round 1.
        number, title = 1, "Round 1"
        riders = [entry for entry in tourney.entries if (entry.joins or 0) <= 1]
        silent = [entry for entry in riders if not orders_of(tourney, entry, 1)]
    if receipts:
        _show_receipts(tourney, record, number, title, riders)
    elif coming.seal and coming.number:
        # It is too late to remind anyone.
        say(f"The seal on {in_sentence(title)} holds. To play it, give next its --beacon.")
    elif silent:
        names, deadline = [entry.name for entry in silent], tourney.plan(number).deadline
        show_post(reminder_post(record, tourney.look, title, names, deadline))
    elif riders:
        say(f"Everyone has sent {terms_of(tourney.game).orders} for {in_sentence(title)}.")


def _rehearse(tourney: Tourney) -> None:
    """Some mistakes show only in play, and those in a theme only on a page."""
    from joustpress.event.playing.event import play_whole
    from joustpress.output.publishing.files import build_site

    record = play_whole(tourney, rehearsal=True)
    if tourney.look.theme:
        build_site(record, tourney.look)


def _show_receipts(
    tourney: Tourney, record: Record, number: int, title: str, riders: list[Entry]
) -> None:
    from joustpress.output.posts.compose import receipt_post
    from joustpress.registry import terms_of

    for entry in riders:
        if sent := tourney.plan(number).orders.get(entry.name):
            words = sent.words
        elif entry.standing_orders:
            words = f"{entry.standing_orders.words} (your standing orders)"
        else:
            words = f"none received, so {terms_of(tourney.game).without_orders}"
        show(f"-------- To {entry.colour.player or entry.name} --------")
        show_post(receipt_post(record, tourney.look, title, entry.name, words))
        show()
    say("These hold secret orders. Send each by private message, and never post them.")
