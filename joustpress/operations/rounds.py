"""Playing and amending a live event's rounds.

Each has a prepare, which changes nothing, and a commit, which takes the prepare's token and the
same arguments. The commit reads the files again, and no lock is held between the two.
"""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from joustpress.event.live import amending
from joustpress.event.live.amending import AMENDED
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import ledger_of, open_ledger, refuse_behind
from joustpress.event.live.ledger import Ledger, ledger_path
from joustpress.event.live.warnings import about_amendment, about_coming
from joustpress.formats.by_hand import ByHand
from joustpress.operations.consent import refuse_stale, token_for
from joustpress.operations.custody import about_custody
from joustpress.operations.exposure import about_trial, refuse_exposure
from joustpress.operations.guards import locked, one_line, refuse_weak_seed
from joustpress.operations.narrating import edits_left_out, store_path
from joustpress.operations.opening import file_of, open_tourney
from joustpress.operations.releasing import Written, refuse_folder, release, written
from joustpress.operations.sheets import coming_sheet
from joustpress.operations.state import OrdersDue, orders_due
from joustpress.operations.steps import step
from joustpress.output.posts.compose import Post
from joustpress.output.publishing.files import Build
from joustpress.problems import BadInput, Problem
from joustpress.progress import Progress
from joustpress.reading.by_hand import written as result_text
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording.notices import amendment_notices
from joustpress.wording.rulings import ruling_notices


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
    # Each name under which dice or results are given, and what they are.
    by_hand: list[tuple[str, str]]
    rulings: list[str]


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
        ledger = _ledger_to_play(tourney, out, beacon)
        token = token_for(tourney, ledger, "next", out, beacon)
    if ledger.unpublished:
        return PreparedRound(token, None, ())
    coming = _coming(tourney, ledger, beacon)
    refuse_folder(tourney, ledger.record, out)
    inputs, names = coming.inputs, {one: name for name, one in coming.event.ids.items()}
    before, after = (
        Moves([names[new.id] for new in changes.joins], [names[one] for one in changes.withdraw])
        for changes in (inputs.after_draw, inputs.before_next_draw)
    )
    adjustments = [(names[one.id], one.points) for one in inputs.adjustments]
    coming.event.try_by_hand(inputs)
    by_hand = [(names[one.entrant], _in_words(one, tourney.game)) for one in inputs.by_hand]
    due = orders_due(tourney, coming)
    rulings = list(ruling_notices(ledger.record, inputs.after_draw.rulings, coming.number))
    read_back = ReadBack(due, before, after, inputs.beacon, adjustments, by_hand, rulings)
    warnings = (*about_custody(file_of(tourney)), *about_coming(coming, datetime.now(UTC)))
    return PreparedRound(token, read_back, (*warnings, *about_trial(ledger.record, out)))


def _in_words(given: ByHand, game: str) -> str:
    results = ", then ".join(result_text(one, terms_of(game)) for one in given.results)
    return results or f"{len(given.dice)} dice from your table"


def commit_round(
    file: Path, out: Path, token: str, beacon: str | None = None, progress: Progress | None = None
) -> Written:
    refuse_exposure(file, out)
    with locked(file):
        ledger = _ledger_to_play(tourney := open_tourney(file), out, beacon)
        refuse_stale(token, tourney, ledger, "next", out, beacon)
        after = ledger if ledger.unpublished else _coming(tourney, ledger, beacon).play()
        return _publish(tourney, ledger, after, out, progress)


def prepare_amendment(tourney: Tourney, out: Path, reason: str) -> PreparedAmendment:
    refuse_exposure(file_of(tourney), out)
    with locked(file_of(tourney)):
        before = open_ledger(tourney, out)
        token = token_for(tourney, before, "amend", out, reason)
    after = amending.amend(tourney, before, one_line("--reason", reason))
    refuse_folder(tourney, after.record, out)
    notices = tuple(amendment_notices(after.record, after.record.rounds[-1]))
    warnings = (*about_custody(file_of(tourney)), *about_amendment(tourney, before, after))
    return PreparedAmendment(token, notices, (*warnings, *edits_left_out(tourney, after.record)))


def commit_amendment(
    file: Path, out: Path, token: str, reason: str, progress: Progress | None = None
) -> Written:
    refuse_exposure(file, out)
    with locked(file):
        ledger = open_ledger(tourney := open_tourney(file), out)
        refuse_stale(token, tourney, ledger, "amend", out, reason)
        after = amending.amend(tourney, ledger, one_line("--reason", reason))
        return _publish(tourney, ledger, after, out, progress)


def _ledger_to_play(tourney: Tourney, out: Path, beacon: str | None) -> Ledger:
    """A ledger that is one round behind will do, if that round comes out as it was published."""
    ledger = ledger_of(tourney)
    try:
        refuse_behind(tourney, ledger.record, out)
    except BadInput:
        with suppress(BadInput):
            refuse_behind(tourney, _coming(tourney, ledger, beacon).play().record, out)
            return ledger
        raise
    return ledger


def _coming(tourney: Tourney, ledger: Ledger, beacon: str | None) -> ComingRound:
    refuse_weak_seed(tourney, ledger.record)
    coming = ComingRound(tourney, ledger)
    if beacon is not None:
        coming.take_beacon(beacon)
    coming.check_seal(with_beacon=True)
    return coming


def _new_posts(site: Build, before: Ledger) -> list[Post]:
    """The round's own, any that says that its draw or a seal no longer stands, and any honours."""
    record, seals = site.record, site.record.next_seals
    own = max(n for n, post in enumerate(site.posts) if post.round == len(record.rounds) - 1)
    later = site.posts[own + 1 :]
    honours = [later.pop()] if later and record.finished else []
    fresh = before.unpublished or before.record.next_seals != seals
    given_up = later[-1:] if fresh and seals and seals[-1].reason == AMENDED else []
    changes = later[:1] if record.interim else []
    return [site.posts[own], *changes, *given_up, *honours]


def _publish(
    tourney: Tourney, before: Ledger, after: Ledger, out: Path, progress: Progress | None
) -> Written:
    file, site = file_of(tourney), release(tourney, after, out, progress)
    record, posts = site.record, _new_posts(site, before)
    steps = [
        step("upload", out),
        step("paste_files", *(out / "posts" / name for post in posts for name in post.files)),
        step("back_up", file, ledger_path(file), store_path(file)),
    ]
    if sheet := coming_sheet(tourney, record):
        steps.append(step("collect", sheet, orders=terms_of(record.game).orders))
    if not record.finished:
        steps.append(step("check_then_next", file))
    return written(site, out, posts, *steps)
