"""Sealing the next round, and giving a seal up."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from joustpress.event.live import sealing, traces
from joustpress.event.live.coming import ComingRound, current_record
from joustpress.event.live.finding import open_ledger
from joustpress.event.live.ledger import Ledger, write_ledger
from joustpress.operations.guards import locked, one_line, refuse_weak_seed
from joustpress.operations.opening import file_of
from joustpress.operations.steps import Step, step
from joustpress.output.posts.compose import Post, seal_post
from joustpress.output.posts.dialects import DIALECTS
from joustpress.problems import BadInput, refuse
from joustpress.record.manifest import Manifest
from joustpress.record.whole import Record
from joustpress.tourney import Tourney
from joustpress.wording import proof

_UNITS = {
    "minutes": "m|mins?|minutes?",
    "hours": "h|hrs?|hours?",
    "days": "d|days?",
    "weeks": "w|wks?|weeks?",
}
# A time beyond this is a slip of the keys, and perhaps more than the system's clock can show.
_LAST_YEAR = 2999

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
        if ledger.unpublished:
            cause = "The last round was played, but not written out, so nobody has seen its draw."
            raise refuse(str(file), cause, "Write it out with joustpress build, and post it first.")
        outcome, ledger = _sealed(ComingRound(tourney, ledger), at, lottery, abandon)
        post = seal_post(current_record(tourney, ledger), ledger.record.next_seals, tourney.look)
        write_ledger(file, ledger)
        _tell_sites(file, ledger.record)
    if outcome == "abandoned":
        return Sealed(outcome, post, (step("publish_seal", file), step("paste_then_next", file)))
    made = ledger.record.next_seals[-1]
    local_time = datetime.fromisoformat(made.time).astimezone().strftime("%Y-%m-%d %H:%M")
    paste = step("paste_before", when=proof.when(made), local_time=local_time)
    address = proof.beacon_address(made)
    copy = step("copy_beacon", address=address) if address else step("copy_numbers")
    return Sealed(
        outcome, post, (paste, step("publish_seal", file), copy, step("next_with_beacon", file))
    )


def _tell_sites(file: Path, record: Record) -> None:
    """The seal is public as soon as it is pasted, so an old ledger must be refused from now on."""
    for folder, shown in traces.sites_of(file, record.commitment).items():
        if shown.files and shown.digest == Manifest.of(record).digest:
            # The seal is made whatever happens here, and the next build will note it.
            with suppress(BadInput):
                replace(shown, seals=record.next_seals).write(folder)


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
    # The round's post must not come so soon that the forum joins it to the seal's.
    merging = DIALECTS[coming.event.tourney.billing.forum.name].merging_minutes
    time = moment(at or f"{60 + merging}m", now)
    ledger = sealing.seal(coming.ledger, coming.event, coming.inputs, time, source, now)
    return "replaced" if coming.seal else "sealed", ledger


def moment(text: str, now: datetime) -> datetime:
    """A time with no zone is by this computer's clock."""
    for unit, words in _UNITS.items():
        if wait := re.fullmatch(rf"\+?([0-9]{{1,4}}) ?(?:{words})", text.strip().lower()):
            return now + timedelta(**{unit: int(wait[1])})
    with suppress(ValueError, OverflowError, OSError):
        given = datetime.fromisoformat(re.sub(r"\s*UTC$", "Z", text.strip().upper()))
        if given.year > _LAST_YEAR:
            raise refuse("--at", f"The year {given.year} is too far off.", "Name a time soon.")
        return given.astimezone(UTC)
    remedy = 'Write it as "2027-01-02 18:00", "2027-01-02 18:00 UTC", or a wait such as 2h.'
    raise refuse("--at", f'"{text}" is not a time that can be read one way only.', remedy)
