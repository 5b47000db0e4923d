"""The field: adding, changing, renaming and withdrawing entrants, and the sign-up sheet."""

from flask import Blueprint, Response, abort, jsonify, request

from joustpress.desk.forms.form import Form
from joustpress.desk.forms.sections import Sections
from joustpress.desk.saving import saved_or_shown
from joustpress.desk.visit import (
    REFUSED,
    Answer,
    go_with_undo,
    picture_address,
    show,
    typed,
    uploaded,
    visit,
)
from joustpress.desk.wording import by_field, worded
from joustpress.operations import editing, history, previewing
from joustpress.problems import BadInput
from joustpress.reading.editing.paths import Edit, Named, Remove, Set
from joustpress.tourney import Entry
from joustpress.wording.rulebook import describe

screen = Blueprint("entrants", __name__, url_prefix="/events/<event>")


@screen.get("/field")
def field() -> Answer:
    return _field({})


def _field(problems: dict[str, str]) -> str:
    here = visit()
    return show(
        "field.html",
        describe=describe,
        has_sheet="signups" in editing.values_of(here.file).top(),
        problems=problems,
    )


@screen.route("/field/new", methods=["GET", "POST"])
def add() -> Answer:
    tourney = visit().tourney
    sections = Sections(tourney)
    form, chief = sections.entry(None), list(sections.guide.chief)

    def change() -> tuple[list[Edit], str]:
        entry = form.unusual() | _picture(form)
        return [editing.add_entry(tourney, entry)], f"Added {entry.get('name')}"

    then = "entrants.add" if "another" in request.form else "entrants.field"
    return saved_or_shown(form, change, (then, {}), "entrant.html", one=None, arms="", chief=chief)


@screen.route("/field/entry", methods=["GET", "POST"])
def change() -> Answer:
    here = visit()
    tourney, record = here.tourney, here.played
    listed = previewing.field_of(tourney, record)
    one = next((one for one in listed if one.entry.name == request.args.get("name")), None)
    if one is None:
        abort(404)
    entry, sections = one.entry, Sections(tourney)
    form, chief = sections.entry(entry), list(sections.guide.chief)
    at = (here.terms.entrants, Named(entry.name))

    def edits() -> tuple[list[Edit], str]:
        found = [one for one in form.edits(at, drop_usual=False) if one.path != (*at, "name")]
        found += [Remove((*at, "arms"))] if typed("no-picture") and not form.value["arms"] else []
        found += [Set((*at, key), value) for key, value in _picture(form).items()]
        if (name := form.value["name"]) == form.was["name"]:
            return found, f"Changed {entry.name}"
        found += editing.renaming(tourney, entry, name, one.public)
        return found, f"Renamed {entry.name} to {name}"

    arms = picture_address(*previewing.arms_pictures(tourney, record)[one.entrant.id])
    return saved_or_shown(
        form, edits, ("entrants.field", {}), "entrant.html", one=one, arms=arms, chief=chief
    )


def _picture(form: Form) -> dict[str, str]:
    name, data = uploaded("picture")
    try:
        stored = name and editing.store_upload(visit().file, name, data, editing.PICTURES)
    except BadInput as bad:
        form.root.nearest(("arms",)).problems += map(worded, bad.problems)
        return {}
    return {"arms": stored} if stored else {}


@screen.get("/arms")
def arms() -> Response:
    """The arms of a blazon as it is typed, and what is wrong with it."""
    picture, fault = previewing.blazoned(request.args.get("blazon", ""))
    return jsonify(picture=picture_address("svg", picture) if picture else "", fault=fault)


def _entry() -> Entry:
    entries = visit().tourney.entries
    return next((one for one in entries if one.name == typed("name")), None) or abort(404)


@screen.post("/field/withdraw")
def withdraw() -> Answer:
    here = visit()
    before = history.last_change(here.file)
    editing.set_withdrawn(here.tourney, _entry().name, leaving=not typed("stay"))
    return go_with_undo("entrants.field", before)


@screen.post("/field/remove")
def remove() -> Answer:
    here = visit()
    before = history.last_change(here.file)
    editing.remove_entry(here.tourney, _entry().name)
    return go_with_undo("entrants.field", before)


@screen.post("/field/sheet")
def sheet() -> Answer:
    file = visit().file
    before = history.last_change(file)
    try:
        if typed("drop"):
            editing.edit(file, [Remove(("signups",))], "Dropped the sign-up sheet")
        else:
            stored = editing.store_upload(file, *uploaded("sheet"), editing.SHEETS)
            editing.edit(file, [Set(("signups",), stored)], "Took in a sign-up sheet")
    except BadInput as bad:
        return _field(by_field(bad, otherwise="sheet", only=True)), REFUSED
    return go_with_undo("entrants.field", before)
