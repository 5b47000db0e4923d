"""Now: where the event stands, and the one thing to do next."""

from flask import Blueprint

from joustpress.desk.visit import Answer, go_with_undo, show, visit
from joustpress.event.live.seeds import seed_problem
from joustpress.operations import custody, editing, history, showing, state
from joustpress.output.round_view import as_it_stands

screen = Blueprint("now", __name__, url_prefix="/events/<event>")


@screen.get("/")
def now() -> Answer:
    here = visit()
    record, due = here.record, here.state.due
    weak = None if record.rounds else seed_problem(here.tourney)
    view = as_it_stands(record) if record.rounds else None
    drawn = view.drawn if view else []
    return show(
        "now.html",
        due=due,
        weak=weak,
        warnings=[
            one
            for one in (*here.tourney.warnings, *here.state.warnings)
            if not (weak and one.cause == weak.cause)
        ],
        view=view,
        foes={a.name: b.name for one in drawn for a, b in (one.sides, one.sides[::-1])},
        numbers={one.entry.name: one.entrant.id for one in here.field},
        given_away=custody.custody_of(here.file).given_away,
        backed_up=custody.is_saved(here.file, rounds_only=True),
        changed_outside=history.changed_outside(here.file),
    )


@screen.get("/call")
def call() -> Answer:
    return show("call.html", post=showing.call_post(visit().live).post)


@screen.get("/changes")
def changes() -> Answer:
    here = visit()
    return show("changes.html", post=state.changes(here.live, here.record))


@screen.get("/reminder")
def reminder() -> Answer:
    here = visit()
    due = here.state.due
    waiting = due and due.silent and not due.seal
    post = state.reminder(here.live, here.record, due) if due and waiting else None
    receipts = (
        [(one, state.receipt(here.live, here.record, due, one)) for one in due.orders]
        if due
        else []
    )
    return show("reminder.html", post=post, receipts=receipts)


@screen.post("/fresh-seed")
def fresh_seed() -> Answer:
    before = history.last_change(visit().file)
    editing.renew_seed(visit().file)
    return go_with_undo("now.now", before)
