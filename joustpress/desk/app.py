"""The desk as a WSGI app. It works under any prefix, and `gate` guards it on a real server."""

import traceback
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, current_app, g, request
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from joustpress import english, limits
from joustpress.bundled import TEMPLATES
from joustpress.desk import wording
from joustpress.desk.screens import (
    amending,
    auditing,
    entrants,
    events,
    inbox,
    keeping,
    now,
    plans,
    publishing,
    rounds,
    rulings,
    seals,
    settings,
    storage,
    story,
    table,
    trouble,
)
from joustpress.desk.visit import Answer, Desk, Visit, desk, media_type, show
from joustpress.operations import history
from joustpress.output.compiled import compiled_templates
from joustpress.output.site.rich_text import rich_text
from joustpress.output.site.theme import Theme
from joustpress.problems import BadInput
from joustpress.wording.titles import in_sentence

SCREENS = (
    events,
    now,
    settings,
    entrants,
    inbox,
    rounds,
    plans,
    table,
    story,
    seals,
    amending,
    rulings,
    publishing,
    keeping,
    auditing,
    trouble,
)

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:;"
    " style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'self';"
    " frame-ancestors 'none'",
    # The address holds the key. With no referrer at all, a browser would send no Origin either.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_NOT_POSSIBLE = {
    404: "There is no such page. The event, or what you asked for, may have been moved or renamed.",
    405: "That page only answers to its button.",
    413: f"That is over the limit of {limits.UPLOAD_BYTES // 2**20} MB, so nothing was done.",
}


def create_app(home: Path, first: Path | None = None, *, in_browser: bool = False) -> Flask:
    """The desk for the events in the folder `home`. `first` is one of them, to open at once."""
    app = Flask(__name__, template_folder=TEMPLATES / "desk", static_folder=None)
    app.extensions["desk"] = Desk(home, first, in_browser)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        MAX_FORM_MEMORY_SIZE=2 * limits.FILE_BYTES,
        MAX_FORM_PARTS=limits.VALUES,
    )
    app.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "bytecode_cache": compiled_templates(),
    }
    app.jinja_env.filters.update(
        worded=wording.worded,
        remark=wording.remark,
        local_time=wording.local_time,
        in_sentence=in_sentence,
        listed=english.listed,
        rich=rich_text,
    )
    app.jinja_env.globals.update(counted=english.counted, percent=english.percent, limits=limits)
    for module in (*SCREENS, storage) if in_browser else SCREENS:
        app.register_blueprint(module.screen)
    app.add_url_rule("/static/<name>", "static", _fixed_file)
    app.url_value_preprocessor(_find_event)
    app.url_defaults(_name_event)
    app.context_processor(_for_every_screen)
    app.after_request(_with_headers)
    app.register_error_handler(BadInput, trouble.explain)
    app.register_error_handler(HTTPException, _not_possible)
    app.register_error_handler(Exception, _fault)
    return app


def _find_event(_: str | None, values: dict[str, Any] | None) -> None:
    if values and "event" in values:
        name = values.pop("event")
        g.visit = Visit(name, desk().events().get(name) or abort(404))


def _name_event(endpoint: str, values: dict[str, Any]) -> None:
    if "visit" in g and current_app.url_map.is_endpoint_expecting(endpoint, "event"):
        values.setdefault("event", g.visit.name)


def _for_every_screen() -> dict[str, Any]:
    here, changed = g.get("visit"), None
    if here and "changed" in request.args:
        last = history.last_change(here.file)
        changed = last if last and str(last.number) == request.args["changed"] else None
    accepted, receipt = desk().receipts.get(here.name if here else "", (None, ""))
    return {
        "receipt": receipt if accepted == changed else "",
        "here": here,
        "in_browser": desk().in_browser,
        "changed": changed,
        "undoable": here and changed and history.can_undo(here.file, changed),
    }


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


@cache
def _fixed_files() -> dict[str, bytes]:
    """The site's styles and scripts, and then the desk's own."""
    site = Theme(None).fixed_files()
    files = {"icon.png": site["symbols/victor.png"]}
    for ending in ("css", "js"):
        own = (path.read_bytes() for path in sorted((TEMPLATES / "desk").glob(f"*/*.{ending}")))
        files[f"desk.{ending}"] = b"\n".join((site[f"static/site.{ending}"], *own))
    return files


def _fixed_file(name: str) -> Response:
    content = _fixed_files().get(name) or abort(404)
    return Response(content, mimetype=media_type(name), headers={"Cache-Control": "max-age=600"})


def _not_possible(error: HTTPException) -> Answer:
    code = error.code or 400
    words = _NOT_POSSIBLE.get(code, "The desk could not make sense of that, so nothing was done.")
    return show("fault.html", words=words, details=""), code


def _fault(error: Exception) -> Answer:
    """The report has no values in it, since a secret could be among them."""
    details = "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
    words = "Something went wrong inside joustpress. It is no fault of yours, and no round is lost."
    return show("fault.html", words=words, details=details), 500
