"""Event: its name and forum, its house rules, and those rules in words."""

from flask import Blueprint, abort, request

from joustpress.desk.forms.sections import Sections
from joustpress.desk.saving import saved_or_shown
from joustpress.desk.screens.events import rule_sets
from joustpress.desk.visit import Answer, go_with_undo, show, typed, visit
from joustpress.event.playing.event import empty_record
from joustpress.operations import chances, editing, history
from joustpress.reading.editing.paths import Edit, Remove, Set
from joustpress.registry import descriptor, rule_set
from joustpress.wording import rulebook

screen = Blueprint("settings", __name__, url_prefix="/events/<event>")


@screen.route("/event", methods=["GET", "POST"])
def event() -> Answer:
    form = Sections(visit().tourney).event()
    return saved_or_shown(
        form, lambda: (form.edits(()), "Changed the event"), ("now.now", {}), "event.html"
    )


@screen.route("/rules", methods=["GET", "POST"])
def rules() -> Answer:
    tourney = visit().tourney
    sections = Sections(tourney)
    form, tables = sections.house_rules()
    return saved_or_shown(
        form,
        lambda: (form.edits(("house_rules",)), "Changed the house rules"),
        ("settings.rules", {}),
        "rules.html",
        tables=[(table, sections.rows(table)) for table in tables],
        rule_sets={k: v for k, v in rule_sets().items() if rule_set(k).game == tourney.game},
        book=rulebook.rules_in_force(empty_record(tourney)),
        sources=rulebook.SOURCES,
        fixed=bool(visit().played.rounds),
        has_balance=descriptor(tourney.game).odds() is not None,
    )


@screen.post("/rule-set")
def change_rule_set() -> Answer:
    file = visit().file
    before = history.last_change(file)
    editing.edit(file, [Set(("rules",), typed("rules"))], "Changed the rule set")
    return go_with_undo("settings.rules", before)


@screen.route("/rules/<key>", methods=["GET", "POST"])
def row(key: str) -> Answer:
    sections, name = Sections(visit().tourney), request.args.get("name", "").strip()
    table = next((one for one in sections.house_rules()[1] if one.key == key), None)
    if table is None or not name:
        abort(404)
    rows = sections.rows(table)
    usual = sections.usual_rows(table)
    name = name.lower() if name.lower() in (*rows, *usual) else name
    # Where the usual rows have been dropped, one is kept by naming it.
    is_kept = name in usual and not usual.keys() <= rows.keys()
    form, path = sections.row(table, name), ("house_rules", key, name)
    title, is_own = rows.get(name, (name, False))

    def change() -> tuple[list[Edit], str]:
        own = {} if "drop" in request.form else form.unusual()
        edit = Set(path, own) if own or (is_kept and "drop" not in request.form) else Remove(path)
        return [edit], f"Changed the {table.row} “{title}”"

    facts = {"table": table, "title": title, "is_own": is_own or (is_kept and name in rows)}
    return saved_or_shown(form, change, ("settings.rules", {}), "rule_row.html", **facts)


@screen.get("/balance")
def balance() -> Answer:
    return show("balance.html", balance=chances.balance(visit().tourney))
