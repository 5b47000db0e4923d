"""Sealing the coming round, and giving a seal up."""

from flask import Blueprint

from joustpress.desk.visit import REFUSED, Answer, go, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.operations import history, previewing, sealing
from joustpress.problems import BadInput
from joustpress.wording import proof

screen = Blueprint("seals", __name__, url_prefix="/events/<event>")


@screen.get("/seal")
def seal() -> Answer:
    return _screen({})


def _screen(problems: dict[str, str]) -> str:
    here = visit()
    post = previewing.latest_seal_post(here.tourney)
    return show("seal.html", post=post, proof=proof, problems=problems)


@screen.post("/seal")
def make() -> Answer:
    here = visit()
    # A second press must not replace the seal that the first one made.
    if here.seal and typed("replacing") != here.seal.hash:
        return go("seals.seal")
    at, lottery = typed("time").strip() or typed("at"), typed("lottery").strip() or None
    try:
        with history.remembered(here.file, "Sealed the round"):
            sealing.seal(here.tourney, at, lottery)
    except BadInput as bad:
        return _screen(by_field(bad)), REFUSED
    return go("seals.seal")


@screen.post("/seal/abandon")
def abandon() -> Answer:
    here = visit()
    try:
        with history.remembered(here.file, "Gave up the seal"):
            sealing.seal(here.tourney, abandon=typed("abandon"))
    except BadInput as bad:
        return _screen(by_field(bad)), REFUSED
    return go("seals.seal")
