"""`next`, `amend` and `build`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from joustpress.cli.arguments import SITE, File, ForumName, Out, opened, text_of
from joustpress.cli.console import agreed, say, show, typed, warn
from joustpress.cli.printing import build_with_progress, say_where, show_champion, show_results
from joustpress.problems import BadInput, refuse
from joustpress.tourney import Tourney

if TYPE_CHECKING:
    from joustpress.event.live.coming import ComingRound
    from joustpress.event.live.ledger import Ledger

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def next_round(
    file: File,
    out: Out = SITE,
    yes: Yes = False,
    beacon: Annotated[
        str | None, typer.Option(metavar="VALUE", help="The beacon, if the round is sealed.")
    ] = None,
) -> None:
    """Play one round of a live event, the Parade first."""
    from joustpress.event.live.coming import ComingRound
    from joustpress.event.live.ledger import locked, open_ledger
    from joustpress.event.live.seeds import seed_problem
    from joustpress.event.live.warnings import about_coming
    from joustpress.operations.releasing import refuse_exposure
    from joustpress.wording.titles import in_sentence

    tourney = opened(file)
    refuse_exposure(file, out)
    with locked(file):
        ledger = open_ledger(tourney)
        if ledger.unpublished:
            say("The last round was played, but not written out. Doing that, and no more.")
            _publish(tourney, ledger, out)
            return
        if not ledger.record.rounds and (problem := seed_problem(tourney)):
            raise BadInput([problem])
        coming = ComingRound(tourney, ledger)
        if beacon is not None:
            coming.take_beacon(beacon)
        coming.check_seal(with_beacon=True)
        _read_back(tourney, coming)
        warn(about_coming(coming, datetime.now(UTC)))
        if not (yes or agreed(f"Play {in_sentence(coming.title)} now? It cannot be undone.")):
            say("Nothing was played. Next: run this again and answer y, or add --yes.")
            return
        _publish(tourney, coming.play(), out)


def _read_back(tourney: Tourney, coming: "ComingRound") -> None:
    from joustpress.english import listed
    from joustpress.registry import terms_of
    from joustpress.wording.titles import in_sentence

    terms, inputs = terms_of(tourney.game), coming.inputs
    names = {one: name for name, one in coming.event.ids.items()}
    say(f"{coming.title}{', under seal' if coming.seal else ''}")
    for changes, when in ((inputs.after_draw, ""), (inputs.before_next_draw, " after this round")):
        if changes.joins:
            say(f"  Joining{when}: {listed([names[new.id] for new in changes.joins])}")
        if changes.withdraw:
            say(f"  Withdrawing{when}: {listed([names[one] for one in changes.withdraw])}")
    if inputs.beacon:
        say(f"  Beacon: {inputs.beacon}")
    for adjustment in inputs.adjustments:
        say(f"  Adjusting: {names[adjustment.id]}, {adjustment.points:+}")
    for entry in coming.riders():
        if sent := tourney.plan(coming.number).orders.get(entry.name):
            say(f"  {entry.name}: {sent.words}")
        elif entry.standing_orders:
            say(f"  {entry.name}: {entry.standing_orders.words} (standing orders)")
        else:
            say(f"  {entry.name}: {terms.without_orders}")
    if silent := [entry.name for entry in coming.silent()]:
        say(f"No {terms.orders} sent for {in_sentence(coming.title)} by {listed(silent)}.")


def _publish(tourney: Tourney, ledger: "Ledger", out: Path) -> None:
    from joustpress.event.live.coming import current_record
    from joustpress.event.live.ledger import ledger_path
    from joustpress.operations.releasing import coming_sheet, release
    from joustpress.registry import terms_of

    assert tourney.path is not None
    record, file = current_record(tourney, ledger), typed(tourney.path)
    edition = build_with_progress(record, tourney.look)
    release(tourney, ledger, edition, out)
    show_results(record, record.rounds[-1])
    if record.finished:
        show_champion(record)
    rounds = [post.round for post in edition.posts]
    # The round's own post is the last with its number, and only the honours can follow it.
    first = max(place for place, n in enumerate(rounds) if n == len(record.rounds) - 1)
    posts = edition.posts[first:]
    steps = [
        f"Upload the whole folder {out}",
        "Paste " + ", then ".join(str(out / "posts" / name) for p in posts for name in p.files),
        f"Back up {tourney.path} and {ledger_path(tourney.path)}",
    ]
    if sheet := coming_sheet(tourney, record):
        steps.append(f"Collect {terms_of(record.game).orders}, and paste them into {sheet}")
    if not record.finished:
        steps.append(f"Run joustpress check {file}, and when all is well, joustpress next {file}")
    warn(dict.fromkeys(warning for post in posts for warning in post.warnings))
    say("\nNext:")
    for number, step in enumerate(steps, 1):
        say(f"  {number}. {step}")


def amend(
    file: File,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. This is published.")],
    out: Out = SITE,
    yes: Yes = False,
) -> None:
    """Play the last round again from the corrected file, on the same dice, in public."""
    from joustpress.event.live import amending
    from joustpress.event.live import warnings as doubts
    from joustpress.event.live.ledger import locked, open_ledger
    from joustpress.operations.releasing import refuse_exposure
    from joustpress.wording.notices import amendment_notices

    tourney = opened(file)
    refuse_exposure(file, out)
    with locked(file):
        before = open_ledger(tourney)
        ledger = amending.amend(tourney, before, text_of("--reason", reason))
        for notice in amendment_notices(ledger.record, ledger.record.rounds[-1]):
            show(notice)
        warn(doubts.about_amendment(tourney, before, ledger))
        at_a_keyboard = bool(sys.stdin) and sys.stdin.isatty()
        if at_a_keyboard and not (yes or agreed("Publish this? It stays in the record for good.")):
            say("Nothing was amended. Next: correct the file, and run this again.")
            return
        _publish(tourney, ledger, out)
        say("Paste it as a new post, and leave the old one as it is.")


def build(file: File, out: Out = SITE, forum: ForumName = None) -> None:
    """Write the posts and site again from the ledger. No die is rolled."""
    from joustpress.event.live.coming import current_record
    from joustpress.event.live.ledger import locked, open_ledger, read_ledger
    from joustpress.operations.releasing import refuse_exposure, release

    tourney = opened(file, forum)
    if read_ledger(tourney) is None:
        remedy = "Play round 0 with joustpress next, or the whole tourney with joustpress run."
        raise refuse(str(file), "There is no ledger beside this file yet.", remedy)
    refuse_exposure(file, out)
    with locked(file):
        ledger = open_ledger(tourney)
        edition = build_with_progress(current_record(tourney, ledger), tourney.look)
        release(tourney, ledger, edition, out)
    say_where(edition, out)
    say(f"Next: upload the whole folder {out}")
