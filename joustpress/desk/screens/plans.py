"""What the organiser adds to a round: its words, withdrawals, pairings and adjustments."""

from flask import Blueprint, abort

from joustpress.desk.forms.sections import Sections
from joustpress.desk.saving import saved_or_shown
from joustpress.desk.visit import Answer, visit

screen = Blueprint("plans", __name__, url_prefix="/events/<event>")


@screen.route("/round/<int:number>/plan", methods=["GET", "POST"])
def plan(number: int) -> Answer:
    here = visit()
    played, last = len(here.played.rounds), here.last_round
    if number > last:
        abort(404)
    form = Sections(here.tourney).round(number)
    name = f"round {number}" if number else f"the {here.terms.parade}"
    then = ("rounds.played", {"number": number}) if number < played else ("rounds.coming", {})
    return saved_or_shown(
        form,
        lambda: (form.edits(("rounds", number)), f"Changed the plans for {name}"),
        then,
        "plan.html",
        number=number,
        name=name,
        played=played,
        last=last,
    )
