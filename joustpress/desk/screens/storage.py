"""Removing an event, which only a desk in a browser offers: on a disk he deletes its folder."""

from flask import Blueprint

from joustpress.desk.visit import Answer, desk, go, typed, visit
from joustpress.operations import folders

screen = Blueprint("storage", __name__, url_prefix="/events/<event>")


@screen.post("/remove")
def remove() -> Answer:
    if not typed("sure"):
        return go("keeping.keep")
    folders.remove(desk().home, visit().file)
    return go("events.all_events", said="removed")
