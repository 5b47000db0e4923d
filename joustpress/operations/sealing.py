"""Sealing the next round, and giving a seal up."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from joustpress.event.live import sealing
from joustpress.event.live.coming import ComingRound, current_record
from joustpress.event.live.ledger import Ledger, open_ledger, write_ledger
from joustpress.operations.guards import locked, one_line, refuse_weak_seed
from joustpress.operations.opening import file_of
from joustpress.operations.steps import Step, step
from joustpress.output.posts.compose import Post, seal_post
from joustpress.problems import refuse
from joustpress.tourney import Tourney
from joustpress.wording import proof

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}

Outcome = Literal["sealed", "replaced", "unchanged", "abandoned"]


class Sealed(NamedTuple):
    outcome: Outcome
    post: Post
    steps: tuple[Step, ...]


def seal(
    tourney: Tourney, at: str | None = None, lottery: str | None = None, abandon: str | None = None
) -> Sealed:
    """The round is sealed for a beacon at that time or, given a reason, its seal is abandoned."""
    if lottery is not None and (at is None or lottery.strip().lower() == "drand"):
        cause = "This needs a lottery's name and time."
        raise refuse("--lottery", cause, "Give the time with --at.")
    with locked(file := file_of(tourney)):
        ledger = open_ledger(tourney)
        refuse_weak_seed(tourney, ledger.record)
        outcome, ledger = _sealed(ComingRound(tourney, ledger), at, lottery, abandon)
        post = seal_post(current_record(tourney, ledger), ledger.record.next_seals, tourney.look)
        write_ledger(file, ledger)
    if outcome == "abandoned":
        return Sealed(outcome, post, (step("paste_then_next", file),))
    made = ledger.record.next_seals[-1]
    local_time = datetime.fromisoformat(made.time).astimezone().strftime("%Y-%m-%d %H:%M")
    paste = step("paste_before", when=proof.when(made), local_time=local_time)
    address = proof.beacon_address(made)
    copy = step("copy_beacon", address=address) if address else step("copy_numbers")
    return Sealed(outcome, post, (paste, copy, step("next_with_beacon", file)))


def _sealed(
    coming: ComingRound, at: str | None, lottery: str | None, abandon: str | None
) -> tuple[Outcome, Ledger]:
    if abandon is not None:
        if not coming.seal:
            raise refuse("--abandon", "The next round has no seal.", "Run joustpress next.")
        return "abandoned", sealing.abandon(coming.ledger, one_line("--abandon", abandon))
    if at is None and coming.seal_holds():
        return "unchanged", coming.ledger
    source, now = "" if lottery is None else one_line("--lottery", lottery), datetime.now(UTC)
    time = moment(at or "1h", now)
    ledger = sealing.seal(coming.ledger, coming.event, coming.inputs, time, source, now)
    return "replaced" if coming.seal else "sealed", ledger


def moment(text: str, now: datetime) -> datetime:
    """A time with no zone is by this computer's clock."""
    if wait := re.fullmatch(r"\+?([0-9]{1,4}) ?([mhd])[a-z]*", text.strip().lower()):
        return now + timedelta(**{_UNITS[wait[2]]: int(wait[1])})
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(re.sub(r"\s*UTC$", "Z", text.strip().upper())).astimezone(UTC)
    remedy = 'Write it as "2027-01-02 18:00", "2027-01-02 18:00 UTC", or a wait such as 2h.'
    raise refuse("--at", f'"{text}" is not a time that can be read one way only.', remedy)
