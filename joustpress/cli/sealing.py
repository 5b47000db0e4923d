"""`seal`."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from joustpress.cli.arguments import File, opened, text_of
from joustpress.cli.console import say, typed
from joustpress.cli.printing import show_post
from joustpress.problems import BadInput, refuse

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def seal(
    file: File,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help='When the beacon falls: "2027-01-02 18:00" by your clock, or a wait such as'
            " 30m, 2h or 1d. An hour from now, unless given.",
        ),
    ] = None,
    lottery: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Use this lottery's draw at --at, in place of drand."),
    ] = None,
    abandon: Annotated[
        str | None,
        typer.Option(metavar="REASON", help="Give up a seal in public, and play without one."),
    ] = None,
) -> None:
    """Print the post that commits the next round's orders and names its beacon."""
    from joustpress.event.live import sealing
    from joustpress.event.live.coming import ComingRound, current_record
    from joustpress.event.live.ledger import locked, open_ledger, write_ledger
    from joustpress.event.live.seeds import seed_problem
    from joustpress.output.posts.compose import seal_post
    from joustpress.wording import proof

    if lottery is not None and (at is None or lottery.strip().lower() == "drand"):
        raise refuse(
            "--lottery", "This needs a lottery's name and time.", "Give the time with --at."
        )
    tourney, now = opened(file), datetime.now(UTC)
    with locked(file):
        ledger = open_ledger(tourney)
        if not ledger.record.rounds and (problem := seed_problem(tourney)):
            raise BadInput([problem])
        coming = ComingRound(tourney, ledger)
        if abandon is not None:
            if not coming.seal:
                raise refuse("--abandon", "The next round has no seal.", "Run joustpress next.")
            ledger = sealing.abandon(ledger, text_of("--abandon", abandon))
        elif at is None and coming.seal_holds():
            say("Nothing has changed since the seal, so here is its post again.")
        else:
            source = "" if lottery is None else text_of("--lottery", lottery)
            time = moment(at or "1h", now)
            ledger = sealing.seal(ledger, coming.event, coming.inputs, time, source, now)
            if coming.seal:
                say("This replaces the earlier seal. Leave its post as it is, and add this one.")
        seals = ledger.record.next_seals
        post = seal_post(current_record(tourney, ledger), seals, tourney.look)
        write_ledger(file, ledger)
    show_post(post)
    if abandon is not None:
        say(f"Next: paste this, then: joustpress next {typed(file)}")
        return
    made = seals[-1]
    by_the_clock = datetime.fromisoformat(made.time).astimezone().strftime("%Y-%m-%d %H:%M")
    address = proof.beacon_address(made)
    value = f'the "randomness" from {address}' if address else "the numbers that were drawn"
    say(f"\nNext:\n  1. Paste this before {proof.when(made)} ({by_the_clock} by your clock)")
    say(f"  2. After that time, copy {value}")
    say(f'  3. Run joustpress next {typed(file)} --beacon "PASTE IT HERE"')


def moment(text: str, now: datetime) -> datetime:
    """A time with no zone is by this computer's clock."""
    if wait := re.fullmatch(r"\+?([0-9]{1,4}) ?([mhd])[a-z]*", text.strip().lower()):
        return now + timedelta(**{_UNITS[wait[2]]: int(wait[1])})
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(re.sub(r"\s*UTC$", "Z", text.strip().upper())).astimezone(UTC)
    remedy = 'Write it as "2027-01-02 18:00", "2027-01-02 18:00 UTC", or a wait such as 2h.'
    raise refuse("--at", f'"{text}" is not a time that can be read one way only.', remedy)
