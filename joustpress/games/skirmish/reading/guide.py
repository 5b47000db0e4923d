"""The skirmish's keys, as a form shows them."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, get_args

from joustpress.games.skirmish.reading.house_rules import TABLES
from joustpress.games.skirmish.reading.rosters import MODEL
from joustpress.games.skirmish.reading.written import written_band
from joustpress.games.skirmish.rules.settings import Attribute, Option, SkirmishRules
from joustpress.reading.hints import FormGuide, Hint, plain_options

_FIXED = {
    "orders": Hint(
        "Standing orders",
        "The warband follows these whenever its player sends none, as in: charge, leader, attack",
    ),
    "models": Hint(
        about="The fighters. Each needs a rank; the figures in brackets are prices.",
        schema={"type": "array", "items": MODEL.schema() | {"required": ["rank"]}},
        row="model",
    ),
    "leader": Hint(hidden=True),
    "models.leader": Hint("Leads", ""),
    "models.count": Hint("How many", ""),
    "models.name": Hint(about=""),
    "models.gear": Hint(hidden=True),
    "house_rules.cover": Hint(row="piece of cover"),
    "cover.x": Hint("From the west edge"),
    "cover.y": Hint("From the south edge"),
    "optional": Hint("Optional rules", ""),
    "stand_in": Hint("The stand-in", "Your own warband, which meets the odd one out."),
} | {f"house_rules.{name}": Hint(row=kind.__name__.lower()) for name, kind in TABLES.items()}


def form_guide(rules: SkirmishRules) -> FormGuide:
    def priced(table: Mapping[str, Any], many: bool = False, form: str = "{}") -> Hint:
        names = plain_options(*table)
        prices = {key: getattr(row, "points", row) for key, row in table.items()}
        options = {key: f"{form.format(names[key])} ({prices[key]})" for key in table}
        return Hint(about="", options=options, many=many)

    optional = set(rules.optional)
    allowed = set(get_args(Attribute)) - (set(get_args(Option)) - optional)
    hints = _FIXED | {
        "models.rank": priced(rules.ranks, form="Rank {}"),
        "models.weapon": priced(rules.weapons),
        "models.missiles": priced(rules.missiles, many=True),
        "models.armour": priced(rules.armour),
        "models.shield": priced(rules.shields),
        "models.mount": priced(rules.mounts),
        "models.attributes": priced(
            {key: price for key, price in rules.attributes.items() if key in allowed}, many=True
        ),
        "models.tattoos": Hint("Divine Tattoos", "", hidden="divine tattoos" not in optional),
        "models.marksman": Hint(
            options=plain_options(*rules.missiles), many=True, hidden="marksman" not in optional
        ),
    }
    stand_in = {"name": rules.stand_in.name, **written_band(rules.stand_in.profile)}
    return FormGuide(hints, _with_none(asdict(rules)) | {"stand_in": stand_in}, {}, ("models",))


def _with_none(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _with_none(value) for key, value in data.items()}
    return "none" if data is None else data
