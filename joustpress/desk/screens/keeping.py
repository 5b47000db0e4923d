"""Keep: the event's zip, handing over, the seed, and the changes that can be undone."""

from datetime import datetime

from flask import Blueprint, abort, request

from joustpress.desk.visit import REFUSED, Answer, download, go, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.operations import custody, folders, history, packing
from joustpress.problems import BadInput

screen = Blueprint("keeping", __name__, url_prefix="/events/<event>")

_CHANGES_SHOWN = 30


@screen.get("/keep")
def keep() -> Answer:
    return _screen({})


def _screen(problems: dict[str, str], seed: str = "") -> str:
    here = visit()
    changes = history.changes(here.file, _CHANGES_SHOWN)
    return show(
        "keep.html",
        readable=here.is_readable,
        seed=seed,
        problems=problems,
        custody=custody.custody_of(here.file),
        saved=custody.is_saved(here.file),
        changes=changes,
        can_undo=bool(changes) and history.can_undo(here.file, changes[0]),
    )


def _zip_name() -> str:
    return f"{folders.plain_name(visit().file.stem)}-private-{datetime.now():%Y-%m-%d-%H%M}.zip"


@screen.post("/event.zip")
def event_zip() -> Answer:
    return download(_zip_name(), packing.event_zip(visit().file))


@screen.post("/hand-over")
def hand_over() -> Answer:
    try:
        return download(_zip_name(), packing.hand_over(visit().file, typed("to")))
    except BadInput as bad:
        return _screen(by_field(bad)), REFUSED


@screen.post("/take-back")
def take_back() -> Answer:
    custody.take_back(visit().file)
    return go("keeping.keep")


@screen.post("/seed")
def seed() -> Answer:
    return _screen({}, visit().tourney.seed)


@screen.post("/undo")
def undo() -> Answer:
    history.undo(visit().file, request.form.get("number", 0, type=int))
    return go("now.now", said="undone")


@screen.post("/copy")
def copy() -> Answer:
    number = request.form.get("number", 0, type=int)
    path = history.copy_path(visit().file, number)
    if not path.is_file():
        abort(404)
    return download(f"before-change-{number}-private.zip", path.read_bytes())
