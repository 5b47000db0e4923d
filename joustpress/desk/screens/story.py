"""The story of a played round, where any paragraph can be rewritten or retold."""

import re

from flask import Blueprint, abort, request

from joustpress.desk.visit import REFUSED, Answer, go, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.operations import paragraphs, rewording
from joustpress.output.site.telling import told
from joustpress.problems import BadInput
from joustpress.wording.titles import round_title

screen = Blueprint("story", __name__, url_prefix="/events/<event>/round/<int:number>/story")

_FORUM_TAG = re.compile(r"\[/[A-Za-z]+\]")
_CHANGES = {
    "retell": rewording.retell_paragraph,
    "strike": rewording.strike_line,
    "undo": rewording.undo,
}


@screen.get("")
def story(number: int) -> Answer:
    return _screen(number, request.args.get("at", ""), {})


def _screen(number: int, at: str, problems: dict[str, str]) -> str:
    """`at` is the label of what was last changed, or could not be."""
    here = visit()
    if number >= len(here.played.rounds):
        abort(404)
    words = paragraphs.round_words(here.live, number)
    labels = {one.label for some in (words.paragraphs, words.lines) for one in some}
    return show(
        "story.html",
        words=words,
        at=at if at in labels else "",
        problems=problems,
        logs="logs" in request.args or "-log-" in at,
        titles=[round_title(one, here.played.game) for one in here.played.rounds],
        told=told,
    )


@screen.post("")
def change(number: int) -> Answer:
    file, label, wanted = visit().file, typed("label"), typed("do")
    if wanted not in ("write", "afresh", *_CHANGES):
        abort(400)
    try:
        if wanted == "afresh":
            rewording.tell_afresh(file, number)
        elif wanted == "write":
            rewording.replace_paragraph(file, label, typed("text"))
        else:
            _CHANGES[wanted](file, label)
    except BadInput as bad:
        return _screen(number, label, by_field(bad, "text", only=True)), REFUSED
    tags = "yes" if wanted == "write" and _FORUM_TAG.search(typed("text")) else None
    at = label or None
    return go("story.story", number=number, done=wanted, tags=tags, at=at, _anchor=at)
