"""Inbox: a player's message is pasted, its reading is shown, and it is accepted or mended."""

import json
from dataclasses import asdict

from flask import Blueprint, abort

from joustpress.desk.visit import REFUSED, Answer, desk, go_with_undo, show, typed, visit
from joustpress.desk.wording import worded
from joustpress.operations import history, inbox
from joustpress.problems import BadInput

screen = Blueprint("inbox", __name__, url_prefix="/events/<event>")

_MESSAGES_SHOWN = 40


@screen.get("/inbox")
def waiting() -> Answer:
    return _waiting({})


def _waiting(problems: dict[str, str]) -> str:
    kept = inbox.kept_messages(visit().file)[: -_MESSAGES_SHOWN - 1 : -1]
    return show("inbox.html", kept=kept, problems=problems)


@screen.post("/inbox")
def read() -> Answer:
    """Nothing is stored. It is a POST because a message is secret, and can be long."""
    tourney, text = visit().tourney, typed("message")
    if not text.strip():
        return _waiting({"message": "Paste a message first."}), REFUSED
    try:
        return _reading(inbox.prepare_message(tourney, text, typed("whose") or typed("sender")))
    except BadInput as bad:
        return _waiting({"message": " ".join(map(worded, bad.problems))}), REFUSED


@screen.post("/inbox/mend")
def mend() -> Answer:
    name, orders = typed("name"), typed("orders").strip()
    leaving = bool(typed("leaving"))
    reading = inbox.Reading("withdrawal", name) if leaving else inbox.Reading("ploys", name, orders)
    return _reading(inbox.prepare_reading(visit().tourney, reading), mended=True)


def _reading(prepared: inbox.Prepared, *, mended: bool = False, problem: str = "") -> Answer:
    here, reading = visit(), prepared.reading
    unclear = reading.kind == "unclear"
    offer = inbox.prepare_reading(here.tourney, reading.as_guessed()) if unclear else prepared
    acceptable = offer.words and not offer.obstacle and offer.reading.kind != "none"
    page = show(
        "reading.html",
        prepared=prepared,
        offer=offer if acceptable else None,
        offered=json.dumps(asdict(offer.reading)),
        sender=typed("whose") or typed("sender"),
        mended=mended,
        problem=problem,
    )
    return (page, REFUSED) if problem else page


@screen.post("/inbox/accept")
def accept() -> Answer:
    here, reading, text = visit(), _sent_back(), typed("message")
    before, whose = history.last_change(here.file), reading.name or reading.entry.get("name")
    things = {"ploys": here.terms.orders}.get(reading.kind, reading.kind)
    # Orders are pasted beside each name on Now, and entries have no name there yet.
    then = "inbox.waiting" if reading.kind == "entry" else "now.now"
    try:
        with history.remembered(here.file, f"Accepted the {things} of {whose}"):
            stored = inbox.commit_message(here.file, reading, text, typed("sender"), typed("token"))
    except BadInput as bad:
        # After a second press, the first has stored it.
        if [one.text.split() for one in inbox.kept_messages(here.file)[-1:]] != [text.split()]:
            again = inbox.prepare_reading(here.tourney, reading)
            return _reading(again, problem=worded(bad.problems[0]))
        return go_with_undo(then, None)
    desk().receipts[here.name] = history.last_change(here.file), stored.reply
    return go_with_undo(then, before)


def _sent_back() -> inbox.Reading:
    """The token vouches for it, so only its shape is checked here."""
    try:
        data = json.loads(typed("reading"))
        lists = {key: tuple(one) for key, one in data.items() if isinstance(one, list)}
        return inbox.Reading(**(data | lists))
    except (ValueError, TypeError, AttributeError):
        abort(400)
