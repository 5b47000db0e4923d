"""The list of events, and the ways to get one onto the desk."""

from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint

from joustpress.desk.visit import REFUSED, Answer, Visit, desk, go, show, typed, uploaded, visit
from joustpress.desk.wording import by_field
from joustpress.operations import custody, folders, packing
from joustpress.problems import BadInput
from joustpress.reading.starter import rule_set_summary
from joustpress.registry import rule_set_names

screen = Blueprint("events", __name__)


class Card(NamedTuple):
    name: str
    title: str
    standing: str
    given_away: str
    backed_up: bool


@screen.get("/")
def front() -> Answer:
    first = desk().first
    return _open(first) if first else _list()


@screen.get("/events")
def all_events() -> Answer:
    return _list()


def _list(problems: dict[str, str] | None = None) -> str:
    cards = [_card(Visit(name, file)) for name, file in desk().events().items()]
    return show("events.html", cards=cards, rule_sets=rule_sets(), problems=problems or {})


def _card(one: Visit) -> Card:
    away = custody.custody_of(one.file).given_away
    try:
        standing = one.standing
    except BadInput:
        standing = "Something needs mending"
    return Card(
        one.name, one.heading[0], standing, away, custody.is_saved(one.file, rounds_only=True)
    )


def rule_sets() -> dict[str, tuple[str, str]]:
    """Each rule set's title and summary."""
    names = rule_set_names()
    return {name: (name.replace("-", " ").title(), rule_set_summary(name)) for name in names}


def _open(file: Path, endpoint: str = "now.now", **values: Any) -> Answer:
    return go(endpoint, event=desk().name_of(file), **values)


@screen.post("/new")
def new() -> Answer:
    try:
        return _open(folders.start(desk().home, typed("title"), typed("rules")))
    except BadInput as bad:
        return _list(by_field(bad)), REFUSED


@screen.post("/sample")
def sample() -> Answer:
    return _open(folders.sample(desk().home))


@screen.post("/open")
def open_zip() -> Answer:
    try:
        return _open(packing.open_zip(desk().home, uploaded("zip")[1]), said="opened")
    except BadInput as bad:
        return _list(by_field(bad, otherwise="zip")), REFUSED


@screen.post("/restore")
def restore() -> Answer:
    try:
        file = packing.restore_upload(desk().home, uploaded("site")[1], typed("seed"))
    except BadInput as bad:
        found = by_field(bad, otherwise="site")
        return _list({"site" if key == "zip" else key: one for key, one in found.items()}), REFUSED
    return _open(file, said="restored")


@screen.post("/events/<event>/next-year")
def next_year() -> Answer:
    old = visit().tourney
    file = folders.start(desk().home, typed("title").strip() or old.billing.title, old=old)
    return _open(file, "settings.event", said="next-year")
