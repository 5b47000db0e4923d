"""What is shown when an event's files are at fault, and editing them as text on request."""

from pathlib import Path

from flask import Blueprint, abort, g, request

from joustpress.desk.visit import REFUSED, Answer, go_with_undo, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.event.live.ledger import ledger_path
from joustpress.operations import editing, history
from joustpress.problems import BadInput

screen = Blueprint("trouble", __name__, url_prefix="/events/<event>")


def explain(bad: BadInput) -> Answer:
    """Any screen ends here if it cannot go on."""
    here = g.get("visit")
    last = history.last_change(here.file) if here else None
    named = {problem.place.file for problem in bad.problems}
    said = " ".join(problem.remedy for problem in bad.problems)
    page = show(
        "trouble.html",
        problems=bad.problems,
        last=last if here and last and history.can_undo(here.file, last) else None,
        files=[path.name for path in _texts() if str(path) in named] if here else [],
        amendable="joustpress amend" in said,
        sealed="seal" in said,
        weak="seed: " in said,
    )
    return page, REFUSED


def _texts() -> list[Path]:
    file = visit().file
    return [path for path in history.own_files(file) if path != ledger_path(file)]


@screen.route("/text", methods=["GET", "POST"])
def text() -> Answer:
    file = visit().file
    path = next((p for p in _texts() if p.name == request.args.get("file", file.name)), None)
    if path is None:
        abort(404)
    problems = {}
    if "text" in request.form:
        before = history.last_change(file)
        try:
            editing.replace_text(file, path, typed("text"), typed("stamp"))
            return go_with_undo("now.now", before)
        except BadInput as bad:
            problems = by_field(bad, otherwise="text", only=True)
    # The file holds the seed, so it takes a press to show it, and a link alone never does.
    words, stamp = editing.text_of(path) if request.method == "POST" else (None, "")
    page = show("text.html", name=path.name, words=words, stamp=stamp, problems=problems)
    return (page, REFUSED) if problems else page
