"""Amending the last round: the correction, what the public will be told, and the press."""

from flask import Blueprint

from joustpress.desk.visit import REFUSED, Answer, go, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.operations import custody, editing, history, rounds
from joustpress.operations.opening import open_tourney
from joustpress.operations.state import event_state
from joustpress.problems import BadInput
from joustpress.wording.titles import round_title

screen = Blueprint("amending", __name__, url_prefix="/events/<event>")


@screen.get("/amend")
def amend() -> Answer:
    return _screen({})


def _screen(
    problems: dict[str, str], prepared: rounds.PreparedAmendment | None = None, read_as: str = ""
) -> Answer:
    here = visit()
    record = here.played
    if not record.rounds:
        return go("rounds.coming")
    last, change = record.rounds[-1], history.last_change(here.file)
    waiting = change and _is_contradicted() and history.can_undo(here.file, change)
    page = show(
        "amend.html",
        title=round_title(last, record.game),
        number=last.number,
        problems=problems,
        prepared=prepared,
        read_as=read_as,
        pending=change if waiting else None,
        given_away=custody.custody_of(here.file).given_away,
    )
    return (page, REFUSED) if problems else page


def _is_contradicted() -> bool:
    try:
        event_state(visit().live)
    except BadInput:
        return True
    return False


@screen.post("/amend")
def look() -> Answer:
    """The corrected orders are stored, and the amendment is shown but not yet made."""
    here, name, words = visit(), typed("name"), typed("orders").strip()
    number = len(here.played.rounds) - 1
    if not typed("reason").strip():
        return _screen({"reason": "Players are told why, so this cannot be left empty."})
    if bool(name) != bool(words):
        return _screen({"orders": f"Choose the {here.terms.entrant}, and give what was sent."})
    try:
        read_as = editing.correct_orders(here.tourney, number, name, words) if name else ""
    except BadInput as bad:
        return _screen(by_field(bad, otherwise="orders", only=True))
    try:
        here.tourney = open_tourney(here.file)
        prepared = rounds.prepare_amendment(here.tourney, here.out, typed("reason"))
        return _screen({}, prepared, read_as)
    except BadInput as bad:
        return _screen(by_field(bad))


@screen.post("/amend/publish")
def publish() -> Answer:
    here = visit()
    record = here.played
    number, made = len(record.rounds) - 1, [a for one in record.rounds for a in one.amendments]
    try:
        with history.remembered(here.file, f"Amended round {number}"):
            site = rounds.commit_amendment(here.file, here.out, typed("token"), typed("reason"))
        here.keep_written(site)
    except BadInput as bad:
        # After a second press, the first has done it.
        if not (made and made[-1].reason == typed("reason").strip()):
            return _screen(by_field(bad))
    custody.take_back(here.file)
    return go("rounds.played", number=number, said="amended")
