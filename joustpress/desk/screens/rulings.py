"""Public rulings, and what an old bout would have been with the right orders."""

from flask import Blueprint, request

from joustpress.desk.forms.sections import Sections
from joustpress.desk.forms.shapes import Shaper
from joustpress.desk.visit import REFUSED, Answer, go, go_with_undo, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.formats.catalog import stage_of
from joustpress.operations import history
from joustpress.operations import rulings as operations
from joustpress.operations.what_if import WhatIf, what_if
from joustpress.problems import BadInput
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.kinds import whole_number

screen = Blueprint("rulings", __name__, url_prefix="/events/<event>")


@screen.get("/rulings")
def rulings() -> Answer:
    return _screen({})


def _screen(problems: dict[str, str], found: WhatIf | None = None) -> Answer:
    here = visit()
    record, draw = here.played, here.record.coming_draw
    if not record.rounds or draw is None:
        return go("rounds.coming")
    after_league = record.rounds[-1].standings and stage_of(draw).is_knockout
    shaper = Shaper(Sections(here.tourney).guide.hints)
    entry = shaper.section("entry", FileKeys(here.tourney.rules.name).entry.schema())
    page = show(
        "rulings.html",
        problems=problems,
        found=found,
        made=operations.announced(here.live),
        number=draw.round,
        keys=[entry.part(key) for key in here.terms.correctable],
        qualifiers=[here.record.by_id[one].name for one in draw.contenders] if after_league else [],
        in_league=stage_of(draw).scores,
    )
    return (page, REFUSED) if problems else page


@screen.post("/rulings")
def rule() -> Answer:
    here, kind = visit(), typed("kind")
    since, reason = history.last_change(here.file), typed(f"{kind}-reason")
    try:
        if kind == "correct":
            values = {key: typed(key) for key in here.terms.correctable if typed(key)}
            operations.correct(here.live, typed("correct-name"), values, reason)
        elif kind == "replace":
            operations.replace_qualifier(here.live, typed("replace-name"), reason)
        elif kind == "length":
            operations.change_length(here.live, whole_number(typed("rounds")) or 0, reason)
        else:
            number = whole_number(request.form.get("round", "")) or 0
            return _screen({}, what_if(here.live, typed("name"), number, typed("orders")))
    except BadInput as bad:
        return _screen(by_field(bad, only=True))
    return go_with_undo("rulings.rulings", since)
