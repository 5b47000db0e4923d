"""Where an event stands, who has sent orders, and what is next. Nothing is written."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import is_live, open_ledger
from joustpress.event.live.interim import up_to_date
from joustpress.event.live.seeds import seed_problem
from joustpress.event.live.warnings import about_coming, about_deleted
from joustpress.event.playing.event import play_whole
from joustpress.event.playing.inputs import orders_of
from joustpress.operations.looks import check_theme
from joustpress.operations.narrating import edits_left_out
from joustpress.operations.opening import file_of
from joustpress.operations.steps import Step, step
from joustpress.output.posts.compose import Post, changes_post, receipt_post, reminder_post
from joustpress.problems import Problem
from joustpress.record.rounds import Seal
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Entry, Tourney


class OrdersOf(NamedTuple):
    """The orders that an entrant will follow. Their words are secret."""

    entry: Entry
    source: Literal["sent", "standing", "none"]
    words: str


class OrdersDue(NamedTuple):
    """The orders for one round."""

    number: int
    title: str
    deadline: str
    # If the round is sealed, its orders can no longer change.
    seal: Seal | None
    orders: tuple[OrdersOf, ...]
    # The names of those to remind.
    silent: tuple[str, ...]


class EventState(NamedTuple):
    phase: Literal["too_few", "unplayed", "playing", "over"]
    record: Record
    # The last round was played, but a crash kept it from the site.
    unpublished: bool
    # None with too few entrants, and at the end.
    due: OrdersDue | None
    warnings: tuple[Problem, ...]
    steps: tuple[Step, ...]


def event_state(tourney: Tourney) -> EventState:
    """The state of the event. It raises BadInput if the file contradicts the ledger or a seal."""
    file, ledger = file_of(tourney), open_ledger(tourney)
    record = up_to_date(tourney, ledger).record
    weak = seed_problem(tourney) if tourney.live and not record.rounds else None
    state = EventState("over", record, ledger.unpublished, None, (weak,) if weak else (), ())
    if tourney.live and len(tourney.entries) < 2:
        return state._replace(phase="too_few", steps=(step("call", file),))
    if record.finished:
        return state._replace(
            warnings=tuple(about_deleted(tourney, record)), steps=(step("build", file),)
        )
    coming = ComingRound(tourney, ledger)
    coming.check_seal(with_beacon=False)
    notice = (step("publish_changes", file),) if record.interim else ()
    return state._replace(
        phase="playing" if record.rounds else "unplayed",
        due=orders_due(tourney, coming) if coming.number else _first_orders(tourney),
        warnings=(*state.warnings, *about_coming(coming, datetime.now(UTC))),
        steps=(*notice, step("next" if is_live(tourney) else "run", file)),
    )


def check(tourney: Tourney) -> EventState:
    """The state, after a rehearsal if nothing is played: some mistakes show only in play."""
    state = event_state(tourney)
    if state.phase == "unplayed":
        # Dice of his own fit only the real draw. Nothing of this is shown.
        by_hand = not tourney.live and any(plan.by_hand for plan in tourney.plans.values())
        play_whole(tourney, rehearsal=not by_hand)
    elif state.phase == "playing":
        coming = ComingRound(tourney, open_ledger(tourney))
        coming.event.try_by_hand(coming.inputs)
    more = (*check_theme(tourney, state.record), *edits_left_out(tourney, state.record))
    return state._replace(warnings=(*state.warnings, *more))


def changes(tourney: Tourney, record: Record) -> Post | None:
    """The notice to post, if someone has joined or left since the coming round was drawn."""
    return changes_post(record, tourney.look)


def reminder(tourney: Tourney, record: Record, due: OrdersDue) -> Post:
    return reminder_post(record, tourney.look, due.title, list(due.silent), due.deadline)


def receipt(tourney: Tourney, record: Record, due: OrdersDue, one: OrdersOf) -> Post:
    """A private reply that reads one player's orders back to him."""
    form = {"sent": "{}", "standing": "{} (your standing orders)", "none": "none received, so {}"}
    words = form[one.source].format(one.words)
    return receipt_post(record, tourney.look, due.title, one.entry.name, words)


def orders_due(tourney: Tourney, coming: ComingRound) -> OrdersDue:
    number, silent = coming.number, tuple(entry.name for entry in coming.silent())
    orders = tuple(_orders(tourney, entry, number) for entry in coming.riders())
    deadline = tourney.plan(number).deadline
    return OrdersDue(number, coming.title, deadline, coming.seal, orders, silent)


def _first_orders(tourney: Tourney) -> OrdersDue:
    """Round 0 needs no orders, and those sent with an entry are for round 1."""
    entries = [entry for entry in tourney.entries if (entry.joins or 0) <= 1]
    orders = tuple(_orders(tourney, entry, 1) for entry in entries)
    silent = tuple(entry.name for entry in entries if not orders_of(tourney, entry, 1))
    return OrdersDue(1, "Round 1", tourney.plan(1).deadline, None, orders, silent)


def _orders(tourney: Tourney, entry: Entry, number: int) -> OrdersOf:
    if sent := tourney.plan(number).orders.get(entry.name):
        return OrdersOf(entry, "sent", sent.words)
    if entry.standing_orders:
        return OrdersOf(entry, "standing", entry.standing_orders.words)
    return OrdersOf(entry, "none", terms_of(tourney.game).without_orders)
