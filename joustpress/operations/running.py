"""Playing a whole tourney in one go."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from joustpress.event.live.coming import refuse_thin_field
from joustpress.event.live.finding import is_live
from joustpress.event.playing.event import play_whole
from joustpress.formats.catalog import format_of
from joustpress.operations.guards import one_line
from joustpress.operations.opening import file_of
from joustpress.operations.second_core import second_core
from joustpress.operations.steps import step
from joustpress.progress import LARGE_FIELD, Progress, ticker
from joustpress.record.whole import Record
from joustpress.tourney import Tourney

if TYPE_CHECKING:
    from joustpress.operations.releasing import Written


def play(tourney: Tourney, progress: Progress | None = None) -> Record:
    """The whole tourney, with nothing written. A live event is rehearsed, on other dice."""
    rehearsal = is_live(tourney)
    refuse_thin_field(tourney)
    large = len(tourney.entries) >= LARGE_FIELD
    tick = ticker(progress if large else None, "Playing", _usual_bouts(tourney))
    return play_whole(tourney, rehearsal=rehearsal, tick=tick)


def run(
    tourney: Tourney, out: Path | None, seed: str | None = None, progress: Progress | None = None
) -> "Written":
    """The tourney is played and its site written: to `site` or `rehearsal`, if `out` is None."""
    if seed is not None:
        # Another seed does not make the orders of a live event any less secret.
        tourney = replace(tourney, seed=one_line("--seed", seed), live=is_live(tourney))
    refuse_thin_field(tourney)
    with second_core(_usual_bouts(tourney)) as helper:
        # Only now, so that both processes wait for these modules at the same time.
        from joustpress.operations.releasing import render

        record = play(tourney, progress)
        out = out or Path("rehearsal" if record.rehearsal else "site")
        site = render(record, out, tourney, progress, started=helper)
    then = step("begin", file_of(tourney)) if record.rehearsal else step("publish", out)
    return site._replace(steps=(then,))


def _usual_bouts(tourney: Tourney) -> int:
    rules = tourney.rules.format
    return format_of(rules).usual_bouts(rules, len(tourney.entries))
