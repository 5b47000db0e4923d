"""The forms for the sections of a tourney file: the event, its rules, an entry and a round."""

from dataclasses import asdict, replace
from typing import Any

from joustpress.desk.forms.form import Form
from joustpress.desk.forms.shapes import Shape, Shaper
from joustpress.desk.labels import COMMON
from joustpress.formats.catalog import format_of
from joustpress.operations.editing import values_of
from joustpress.operations.opening import file_of
from joustpress.output.posts.dialects import DIALECTS
from joustpress.reading.by_hand import how_to_write, written
from joustpress.reading.game_reader import reader_for
from joustpress.reading.hints import Hint, plain_options
from joustpress.record.details import PLAIN, STOCK_FORUM
from joustpress.record.rules import FormatRules
from joustpress.registry import descriptor, open_game, terms_of
from joustpress.tourney import Entry, Tourney

# These have screens of their own, or name files.
_NOT_IN_EVENT = ("seed", "live", "rules", "house_rules", "signups", "theme", "phrases", "rounds")
_TEXT = {"type": "string", "maxLength": 10**6}


class Sections:
    def __init__(self, tourney: Tourney) -> None:
        self._tourney = tourney
        self._values = values_of(file_of(tourney))
        self._layout = self._values.layout
        self._reader = reader_for(tourney.game, tourney.rules.game)
        self.guide = self._reader.form_guide()
        self._format = format_of(tourney.rules.format)

    def event(self) -> Form:
        forums = {name: dialect.title for name, dialect in DIALECTS.items()}
        shape = Shaper({}).section("top", self._layout.top.schema())
        shape = shape.without(*_NOT_IN_EVENT, self._reader.entrants)
        shape = shape.changing(
            "forum", parts=shape.part("forum").changing("name", options=forums).parts
        )
        shape = shape.changing("deadline", label="Entries close", about="In your own words.")
        shape = shape.changing("teams", hidden=not self._format.has_teams, row="team")
        usual: dict[str, Any] = {"forum": {"name": STOCK_FORUM.name, "hide_results": False}}
        if self._format.has_teams:
            usual["teams"] = self._layout.base.format.team_names
        return Form(shape, _merged(usual, self._values.top()), usual, depth=0)

    def house_rules(self) -> tuple[Form, list[Shape]]:
        """The form, and the tables whose rows are large enough to have a form each."""
        shape, data, usual = self._house_rules()
        tables = [p for p in shape.parts if p.control == "table" and p.parts[1].control == "group"]
        tables = [table for table in tables if not table.whole]
        return Form(shape.without(*(table.key for table in tables)), data, usual, depth=1), tables

    def rows(self, table: Shape) -> dict[str, tuple[str, bool]]:
        """Each row's name, and whether it differs from the rule set's."""
        usual = self.usual_rows(table)
        return {
            key: (row.get("name") or plain_options(key)[key], row != usual.get(key))
            for key, row in self.guide.house_rules.get(table.key, {}).items()
        }

    def row(self, table: Shape, name: str) -> Form:
        usual = self.usual_rows(table).get(name, {})
        data = self.guide.house_rules.get(table.key, {}).get(name, usual)
        return Form(table.parts[1], data, usual, depth=3)

    def usual_rows(self, table: Shape) -> dict[str, Any]:
        rows: dict[str, Any] = self._layout.reader.form_guide().house_rules.get(table.key, {})
        return rows

    def _house_rules(self) -> tuple[Shape, dict[str, Any], dict[str, Any]]:
        shape = Shaper(self.guide.hints).section("house_rules", self._layout.house_rules.schema())
        in_force = self._tourney.rules.format
        usual = _of_format(self._layout.base.format) | self._layout.reader.form_guide().house_rules
        written = self._values.top().get("house_rules", {})
        idle = _of_format(in_force).keys() - {"format", *self._format.settings, *written}
        return shape.without(*idle), written | _of_format(in_force) | self.guide.house_rules, usual

    def entry(self, entry: Entry | None) -> Form:
        tourney, orders = self._tourney, self._reader.orders_key
        hints = dict(self.guide.hints)
        hints[orders] = replace(hints.get(orders, Hint()), schema=_TEXT)
        shape = Shaper(hints).section("entry", self._layout.entry.schema())
        teams = tourney.rules.format.team_names
        shape = shape.changing("team", control="choice", options={name: name for name in teams})
        shape = shape.changing("team", hidden=not self._format.has_teams)
        shape = shape.changing(
            "joins", control="number", hidden=not self._format.takes_late_entries
        )
        speaks = descriptor(tourney.game).rulebook().has_pronouns(tourney.rules)
        usual = self.guide.entry | ({"pronouns": PLAIN.pronouns} if speaks else {})
        shape = shape.changing("pronouns", hidden=not speaks).without("was")
        return Form(shape, usual | (self._entry_data(entry) if entry else {}), usual, depth=2)

    def _entry_data(self, entry: Entry) -> dict[str, Any]:
        """What reading made of the entry comes first, since part of it may be on a sheet."""
        orders, written = self._reader.orders_key, self._values.entry(entry.name) or {}
        game = self._reader.written_entry(entry.profile, entry.policy)
        read = {key: one for key, one in asdict(entry.colour).items() if one != getattr(PLAIN, key)}
        data = {key: one for key, one in written.items() if key not in (*self.guide.entry, "arms")}
        data |= read | game | {"name": entry.name}
        if entry.team is not None:
            data["team"] = self._tourney.rules.format.team_names[entry.team]
        if entry.standing_orders and not _is_flat(written.get(orders)):
            data[orders] = entry.standing_orders.words
        return {key: [] if one == "never" else one for key, one in data.items()}

    def round(self, number: int) -> Form:
        tourney, plan = self._tourney, self._tourney.plan(number)
        names = {entry.name: entry.name for entry in tourney.entries}
        game = open_game(tourney.game, tourney.rules.game)
        house = {game.stand_in(one).name: game.stand_in(one).name for one in self._format.stand_ins}
        terms, by_hand = terms_of(tourney.game), plan.by_hand.items()
        about = f"For a {terms.bout} that was settled elsewhere. {how_to_write(terms)}"
        hints = {
            "round.results": Hint("Results that you give", about),
            "round.pairings": replace(COMMON["pairings"], options=names | house, row="pairing"),
            "round.withdraw": replace(COMMON["withdraw"], options=names),
        }
        shape = Shaper(hints, names).section("round", self._layout.round.schema())
        shape = shape.without(self._reader.orders_key, "beacon", "correct", "replace", "new_length")
        rules = self._format.for_field(tourney.rules.format, len(tourney.entries))
        stage = self._format.stage_at(rules, number) if number else None
        shape = shape.changing("pairings", hidden=stage is None or bool(stage.paired_by))
        shape = shape.changing("adjust", hidden=stage is None or not stage.scores)
        for key in ("before", "after", "deadline", "dice", "results"):
            shape = shape.changing(key, hidden=not number)
        data = self._values.round(number) | {
            "pairings": [given.names for given in plan.pairings],
            "withdraw": [one.name for one in plan.withdraw if one not in plan.replace],
            "adjust": {given.name: given.points for given in plan.adjust},
            "dice": {name: " ".join(map(str, one.dice)) for name, one in by_hand if one.dice},
            "results": {
                name: ", ".join(written(result, terms) for result in one.results)
                for name, one in by_hand
                if one.results
            },
            "before": plan.before,
            "after": plan.after,
        }
        return Form(shape, data, {}, depth=2)


def _of_format(rules: FormatRules) -> dict[str, Any]:
    settings = {key: one for key, one in asdict(rules).items() if key not in ("kind", "team_names")}
    return {"format": rules.kind, **settings}


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    return over


def _is_flat(data: Any) -> bool:
    """Whether orders as they were written can be shown as plain lines."""
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else [data]
    return all(isinstance(part, str) for part in parts)
