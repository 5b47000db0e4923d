"""A warband's models, each given as a line or as keys."""

import re
from collections import defaultdict
from typing import Any

from joustpress.frozen import frozen
from joustpress.games.skirmish.reading.gear import Armoury
from joustpress.games.skirmish.rules.naming import labels_of
from joustpress.games.skirmish.rules.settings import MOST_MODELS, Model, SkirmishRules, Warband
from joustpress.games.skirmish.rules.warband import model_faults
from joustpress.problems import Place
from joustpress.reading.keys import Given, Key, KeySection, ListOf, too_many
from joustpress.reading.kinds import FLAG, NAME, TEXT, Later, Schema, Whole, whole_number
from joustpress.reading.nodes import Items, Node, Pairs, Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, fold_name, means_none, quoted


class _Words(ListOf):
    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean", "array"]}


_WORDS = _Words(Later(TEXT), 20)
# Each key whose values are words, and the kinds of word that it takes.
_KINDS = {
    "rank": ("rank",),
    "weapon": ("weapon", "missiles"),
    "missiles": ("missiles",),
    "armour": ("armour",),
    "shield": ("shield",),
    "mount": ("mount",),
    "attributes": ("attributes",),
    "gear": (),
}
MODEL = KeySection(
    (
        Key("name", NAME, "The model's name, if it has one."),
        Key("count", Whole(1, MOST_MODELS), "How many there are like this: `1`."),
        Key("leader", FLAG, "This model leads.", ("leads",)),
        Key("rank", _WORDS, "From 1 to 5."),
        Key("weapon", _WORDS, "The melee weapon: `hand weapon`.", ("weapons", "melee")),
        Key("missiles", _WORDS, "Up to three missile weapons.", ("missile",)),
        Key("armour", _WORDS, "`light`, `medium` or `heavy`.", ("armor",)),
        Key("shield", _WORDS, "`shield` or `buckler`."),
        Key("mount", _WORDS, "`horse` or `chariot`."),
        Key("attributes", _WORDS, "Such as `command` and `shieldwall`.", ("attribute",)),
        Key("tattoos", Whole(0, 3), "How many Divine Tattoos.", ("divine_tattoos",)),
        Key("marksman", _WORDS, "The weapons with which it is a Marksman."),
        Key("gear", _WORDS, "Any of these, in the words of a model's line.", ("equipment",)),
    )
)
_LINES = {"type": "object", "additionalProperties": TEXT}
_ONE = {"anyOf": [MODEL.schema(), _LINES, TEXT]}
ROSTER_KEYS = (
    Key(
        "models",
        Later({"type": ["array", "object", "string"], "items": _ONE}),
        "One to a line, as in `Cadoc: rank 3, sword, shield`.",
        ("model", "roster"),
    ),
    Key("leader", Later(TEXT), "The name or number of the model who leads."),
)

_COUNTED = re.compile(r"([0-9]{1,4}) ?[x×](?: |$)", re.IGNORECASE)
_SINGLE = ("rank", "weapon", "armour", "shield", "mount", "count")


@frozen
class _Row:
    model: Model
    count: int
    leads: bool
    place: Place


class Rosters:
    def __init__(self, rules: SkirmishRules) -> None:
        self._rules = rules
        self._armoury = Armoury(rules)

    def read(self, given: Given, whose: str, report: Report) -> Warband | None:
        """The warband, or None after an error. The budget is the caller's to check."""
        errors, nodes = len(report.errors), _each_model(given["models"])
        if too_many(len(nodes), MOST_MODELS, "models:", given.at("models"), report):
            return None
        rows = [row for node in nodes if (row := self._row(node, whose, report))]
        count = sum(row.count for row in rows)
        if len(report.errors) == errors and not 1 <= count <= MOST_MODELS:
            cause = f"{whose} has {count} models, and a warband has from 1 to {MOST_MODELS}."
            report.error(given.at("models"), cause, "Change its models:.")
        if len(report.errors) > errors:
            return None
        each = [row for row in rows for _ in range(row.count)]
        models = tuple(row.model for row in each)
        return Warband(models, self._leader(given, each, whose, report))

    def _leader(self, given: Given, each: list[_Row], whose: str, report: Report) -> int:
        marked = [number for number, row in enumerate(each, 1) if row.leads]
        if name := "leader" in given and NAME.read(given["leader"], "leader:", report):
            labels = labels_of(Warband(tuple(row.model for row in each), 1))
            named = [
                number
                for number, label in enumerate(labels, 1)
                if fold_name(name) in (fold_name(label), str(number))
            ]
            if not named:
                cause = f"{whose} has no model called {quoted(name)} to lead it."
                report.error(given.at("leader"), cause, did_you_mean(name, labels))
            marked = sorted({*marked, *named[:1]})
        if len(marked) > 1:
            cause = f"{whose} has {len(marked)} leaders, and only one model leads."
            report.error(each[marked[1] - 1].place, cause, "Mark one alone as leader.")
        prices = [self._rules.ranks[row.model.rank].points for row in each]
        return marked[0] if marked else prices.index(max(prices)) + 1

    def _row(self, node: Node, whose: str, report: Report) -> _Row | None:
        errors = len(report.errors)
        given = MODEL.read(_as_keys(node), "a model", report)
        if given is None:
            return None
        found = self._items(given, report)
        name = given.get("name", "")
        who = f"{name}, of {whose}," if name else f"A model of {whose}"
        for kind in _SINGLE:
            if len(found[kind]) > 1:
                cause = f"{who} has more than one {kind}: {' and '.join(found[kind])}."
                report.error(node.place, cause, "Keep one.")
        tattoos = [whole_number(times) or 4 for times in found["tattoos"]]
        if sum(tattoos) > 3:
            report.error(node.place, f"{who} can take Divine Tattoos 1 to 3 times.", "Write that.")
        if len(found["missiles"]) > 3:
            report.error(node.place, f"{who} has more than 3 missile weapons.", "Take some off.")
        if len(report.errors) == errors and not found["rank"]:
            report.error(
                node.place, f"{who} has no rank.", "Add one, as in: rank 2, spear, shield."
            )
        if len(report.errors) > errors:
            return None
        first: dict[str, Any] = {kind: next(iter(found[kind]), None) for kind in _SINGLE}
        count = int(first.pop("count") or 1)
        model = Model(
            **(first | {"name": name, "weapon": first["weapon"] or "hand weapon"}),
            missiles=tuple(found["missiles"]),
            attributes=tuple(sorted(found["attributes"])),  # type: ignore[arg-type]
            tattoos=sum(tattoos),
            marksman=self._marksman(found),
        )
        for fault in model_faults(self._rules, model):
            report.error(node.place, f"{who} {fault.cause}", fault.remedy)
        return _Row(model, count, bool(found["leader"] or given.get("leader")), node.place)

    def _items(self, given: Given, report: Report) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for key, kinds in _KINDS.items():
            for node in given.get(key, ()):
                text = NAME.read(node, f"{key}:", report)
                if key == "shield" and fold(text or "") in ("true", "yes"):
                    text = "shield"
                if text and not (key != "rank" and means_none(text)):
                    item = self._armoury.read(Scalar(text, node.place), kinds, report)
                    found[item.kind if item else ""].append(item.value if item else "")
        for node in given.get("marksman", ()):
            text = NAME.read(node, "marksman:", report) or ""
            found["marksman"].append("" if fold(text) in ("true", "yes") else text)
        found["tattoos"] += [str(given["tattoos"])] if given.get("tattoos") else []
        found["count"] += [str(given["count"])] if "count" in given else []
        return found

    def _marksman(self, found: dict[str, list[str]]) -> tuple[str, ...]:
        """Where no weapon is named, it is his first that has Long Range."""
        missiles = self._rules.missiles
        far = [name for name in found["missiles"] if missiles[name].long_range]
        unnamed = next(iter(far or found["missiles"]), "")
        spelt = {fold(name): name for name in missiles}
        return tuple(spelt.get(fold(text), text) or unnamed for text in found["marksman"])


def _each_model(node: Node) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Scalar):
        return [Scalar(line, node.place) for line in re.split("[;\n]", node.text) if line.strip()]
    if any(MODEL.find(key.text) for key, _ in node.pairs):
        return [node]
    return [Pairs([pair], pair[0].place) for pair in node.pairs]


def _as_keys(node: Node) -> Node:
    """A line, or `Name: line` as YAML reads it, becomes keys."""
    place, rest = node.place, node
    if isinstance(node, Scalar):
        name, _, line = node.text.strip().lstrip("-*• ").rpartition(":")
        if not name and (count := _COUNTED.match(line)):
            name, line = count[0], line[count.end() :]
        rest = Scalar(line, place)
    elif isinstance(node, Pairs) and len(node.pairs) == 1 and not MODEL.find(node.pairs[0][0].text):
        name, rest = node.pairs[0][0].text, node.pairs[0][1]
    else:
        return node
    pairs = list(rest.pairs) if isinstance(rest, Pairs) else [(Scalar("gear", place), rest)]
    if count := _COUNTED.match(name):
        pairs.append((Scalar("count", place), Scalar(count[1], place)))
        name = name[count.end() :]
    return Pairs([(Scalar("name", place), Scalar(name, place)), *pairs], place)
