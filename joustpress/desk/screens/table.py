"""Rolling the coming round's dice on a real table. The dice so far travel in the address."""

from flask import Blueprint, abort, request

from joustpress.desk.visit import REFUSED, Answer, go, go_with_undo, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.operations import history
from joustpress.operations.table import Table
from joustpress.problems import BadInput
from joustpress.reading.by_hand import faces_in

screen = Blueprint("table", __name__, url_prefix="/events/<event>")


def _table(number: int) -> Table | None:
    """None if that round cannot be rolled now, as from a tab that was left open."""
    here = visit()
    is_coming = 0 < number == len(here.played.rounds) and not here.played.finished
    return Table(here.live) if is_coming and not here.seal else None


@screen.get("/round/<int:number>/table")
def pairings(number: int) -> Answer:
    if (table := _table(number)) is None:
        return go("rounds.coming")
    return show("table.html", table=table, number=number)


@screen.get("/round/<int:number>/table/<int:pairing>")
def roll(number: int, pairing: int) -> Answer:
    if (table := _table(number)) is None:
        return go("rounds.coming")
    match = table.matches.get(pairing) or abort(404)
    problems: dict[str, str] = {}
    try:
        before = faces_in(request.args["dice"]) if "dice" in request.args else match.dice
    except ValueError:
        abort(404)
    more = f"{request.args.get('face', '')} {request.args.get('more', '')}"
    now = None
    for faces in (more, "", None):
        try:
            now = table.so_far(pairing, () if faces is None else (*before, *faces_in(faces)))
            break
        except ValueError as error:
            problems.setdefault("more", str(error))
        except BadInput as bad:
            problems = by_field(bad, otherwise="more", only=True) | problems
    page = show("roll.html", match=match, now=now, number=number, problems=problems)
    return (page, REFUSED) if problems else page


@screen.post("/round/<int:number>/table/<int:pairing>")
def keep(number: int, pairing: int) -> Answer:
    if (table := _table(number)) is None:
        return go("rounds.coming")
    since = history.last_change(visit().file)
    try:
        table.keep(pairing, faces_in(typed("dice")))
    except (KeyError, ValueError):
        abort(404)
    return go_with_undo("table.pairings", since, number=number)
