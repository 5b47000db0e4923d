"""Playing and amending a live event's rounds.

Each has a prepare, which changes nothing, and a commit, which takes the prepare's token and the
same arguments. The commit reads the files again, and no lock is held between the two.
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from joustpress.event.live import amending
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.ledger import Ledger, ledger_path, open_ledger
from joustpress.event.live.warnings import about_amendment, about_coming
from joustpress.operations.consent import refuse_stale, token_for
from joustpress.operations.guards import locked, one_line, refuse_exposure, refuse_weak_seed
from joustpress.operations.opening import file_of, open_tourney
from joustpress.operations.releasing import Written, coming_sheet, release, written
from joustpress.operations.state import OrdersDue, orders_due
from joustpress.operations.steps import step
from joustpress.problems import Problem
from joustpress.progress import Progress
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording.notices import amendment_notices


class Moves(NamedTuple):
    joining: list[str]
    withdrawing: list[str]


class ReadBack(NamedTuple):
    """All that goes into a round, with its entrants by name."""

    due: OrdersDue
    before: Moves
    after: Moves
    beacon: str
    adjustments: list[tuple[str, int]]


class PreparedRound(NamedTuple):
    token: str
    # None if the last round never reached the site. The commit then writes it, and plays nothing.
    round: ReadBack | None
    warnings: tuple[Problem, ...]


class PreparedAmendment(NamedTuple):
    token: str
    # What the public will be told.
    notices: tuple[str, ...]
    warnings: tuple[Problem, ...]


def prepare_round(tourney: Tourney, out: Path, beacon: str | None = None) -> PreparedRound:
    refuse_exposure(file_of(tourney), out)
    with locked(file_of(tourney)):
        ledger = open_ledger(tourney)
        token = token_for(tourney, ledger, "next", out, beacon)
    if ledger.unpublished:
        return PreparedRound(token, None, ())
    coming = _coming(tourney, ledger, beacon)
    inputs, names = coming.inputs, {one: name for name, one in coming.event.ids.items()}
    before, after = (
        Moves([names[new.id] for new in changes.joins], [names[one] for one in changes.withdraw])
        for changes in (inputs.after_draw, inputs.before_next_draw)
    )
    adjustments = [(names[one.id], one.points) for one in inputs.adjustments]
    read_back = ReadBack(orders_due(tourney, coming), before, after, inputs.beacon, adjustments)
    return PreparedRound(token, read_back, tuple(about_coming(coming, datetime.now(UTC))))


def commit_round(
    file: Path, out: Path, token: str, beacon: str | None = None, progress: Progress | None = None
) -> Written:
    refuse_exposure(file, out)
    with locked(file):
        ledger = open_ledger(tourney := open_tourney(file))
        refuse_stale(token, tourney, ledger, "next", out, beacon)
        if not ledger.unpublished:
            ledger = _coming(tourney, ledger, beacon).play()
        return _publish(tourney, ledger, out, progress)


def prepare_amendment(tourney: Tourney, out: Path, reason: str) -> PreparedAmendment:
    refuse_exposure(file_of(tourney), out)
    with locked(file_of(tourney)):
        before = open_ledger(tourney)
        token = token_for(tourney, before, "amend", out, reason)
    after = amending.amend(tourney, before, one_line("--reason", reason))
    notices = tuple(amendment_notices(after.record, after.record.rounds[-1]))
    return PreparedAmendment(token, notices, tuple(about_amendment(tourney, before, after)))


def commit_amendment(
    file: Path, out: Path, token: str, reason: str, progress: Progress | None = None
) -> Written:
    refuse_exposure(file, out)
    with locked(file):
        ledger = open_ledger(tourney := open_tourney(file))
        refuse_stale(token, tourney, ledger, "amend", out, reason)
        ledger = amending.amend(tourney, ledger, one_line("--reason", reason))
        return _publish(tourney, ledger, out, progress)


def _coming(tourney: Tourney, ledger: Ledger, beacon: str | None) -> ComingRound:
    refuse_weak_seed(tourney, ledger.record)
    coming = ComingRound(tourney, ledger)
    if beacon is not None:
        coming.take_beacon(beacon)
    coming.check_seal(with_beacon=True)
    return coming


def _publish(tourney: Tourney, ledger: Ledger, out: Path, progress: Progress | None) -> Written:
    file, site = file_of(tourney), release(tourney, ledger, out, progress)
    record = site.record
    # The round's own post is the last with its number, and only the honours can follow it.
    first = max(n for n, post in enumerate(site.posts) if post.round == len(record.rounds) - 1)
    posts = site.posts[first:]
    steps = [
        step("upload", out),
        step("paste_files", *(out / "posts" / name for post in posts for name in post.files)),
        step("back_up", file, ledger_path(file)),
    ]
    if sheet := coming_sheet(tourney, record):
        steps.append(step("collect", sheet, orders=terms_of(record.game).orders))
    if not record.finished:
        steps.append(step("check_then_next", file))
    return written(site, out, posts, *steps)
