"""The shape of a form, made from the JSON Schema that every key's kind gives."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal

from joustpress import limits
from joustpress.desk.labels import COMMON
from joustpress.frozen import frozen
from joustpress.reading.hints import Hint, plain_options
from joustpress.reading.kinds import Schema

Control = Literal[
    "line",
    "prose",
    "number",
    "flag",
    "choice",
    "choices",
    # Fields by key; fields in a fixed order; any number of one shape; the same, each with a name.
    "group",
    "pair",
    "list",
    "table",
]
# A number with no more values than this is picked, and not typed.
_FEW = 12
_USUAL_VALUE = re.compile(r": `[^`]*`\.")


@frozen
class Shape:
    control: Control
    key: str = ""
    label: str = ""
    about: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    # A group's or pair's fields; a list's one item; a table's name and value.
    parts: tuple["Shape", ...] = ()
    required: bool = False
    hidden: bool = False
    row: str = "row"
    whole: bool = False

    def part(self, key: str) -> "Shape":
        return next(part for part in self.parts if part.key == key)

    def without(self, *keys: str) -> "Shape":
        return replace(self, parts=tuple(part for part in self.parts if part.key not in keys))

    def changing(self, key: str, **changes: Any) -> "Shape":
        parts = (replace(part, **changes) if part.key == key else part for part in self.parts)
        return replace(self, parts=tuple(parts))

    @property
    def is_nested(self) -> bool:
        return self.control in ("group", "list", "table")


@frozen
class Shaper:
    hints: Mapping[str, Hint]
    # If given, a table's rows are named from these.
    names: Mapping[str, str] | None = None

    def section(self, name: str, schema: Schema) -> Shape:
        """The shape of a section of the file, such as "house_rules"."""
        return self._shape(schema, (name,), Hint())

    def _keyed(self, schema: Schema, path: tuple[str, ...], required: bool) -> Shape:
        key, inner = path[-1], ".".join(path[-2:])
        found = [self.hints.get(inner), self.hints.get(key), COMMON.get(inner)]
        hint = next(filter(None, [*found, COMMON.get(key) if len(path) == 2 else None]), Hint())
        label = hint.label or key.replace("_", " ").capitalize()
        about = _USUAL_VALUE.sub(".", schema.get("description", ""))
        about = re.sub("`([^`]*)`", lambda word: word[1].replace("_", " "), about)
        about = ("" if about.rstrip(".") == label else about) if hint.about is None else hint.about
        shape = self._shape(hint.schema or schema, path, hint)
        named = replace(shape, key=key, label=label, about=about, row=hint.row or shape.row)
        return replace(named, required=required, hidden=hint.hidden, whole=hint.whole)

    def _shape(self, schema: Schema, path: tuple[str, ...], hint: Hint) -> Shape:
        """Of the ways in which a value may be written, the fullest is taken."""
        ways = _ways(schema)
        fullest = next((way for way in ways if way.keys() & {"items", "properties"}), {})
        if "items" in fullest:
            return self._array(fullest, path, hint)
        if hint.options is not None:
            return Shape("choices" if hint.many else "choice", options=hint.options)
        if fullest:
            needed, keys = fullest.get("required", ()), fullest["properties"].items()
            parts = (self._keyed(one, (*path, key), key in needed) for key, one in keys)
            # Small fields sit side by side, so those that take a whole line go last.
            whole_line = sorted(parts, key=lambda part: part.is_nested or part.control == "choices")
            return Shape("group", parts=tuple(whole_line))
        if table := _first(ways, "additionalProperties"):
            name = Shape("choice" if self.names else "line", label="Name", options=self.names or {})
            value = self._shape(table["additionalProperties"], path, Hint())
            return Shape("table", parts=(name, value))
        return _single(ways)

    def _array(self, array: Schema, path: tuple[str, ...], hint: Hint) -> Shape:
        item = self._shape(array["items"], path, replace(hint, many=False))
        if array.get("minItems") == array.get("maxItems") == 2:
            return Shape(
                "pair", parts=(replace(item, label="First"), replace(item, label="Second"))
            )
        if item.control == "choice" and not hint.ordered:
            return Shape("choices", options=item.options)
        return Shape("list", parts=(item,))


def _single(ways: list[Schema]) -> Shape:
    none = {"none": "None"} if _first(ways, "const") else {}
    if choice := _first(ways, "enum"):
        return Shape("choice", options=plain_options(*map(str, choice["enum"])) | none)
    if number := _first(ways, "minimum"):
        values, plus = range(number["minimum"], number["maximum"] + 1), _first(ways, "pattern")
        if len(values) > _FEW:
            return Shape("number")
        return Shape("choice", options={str(n): f"{n}+" if plus else str(n) for n in values} | none)
    if ways[0].get("type") == "boolean":
        return Shape("flag")
    return Shape("prose" if ways[0].get("maxLength", 0) > limits.LINE_LENGTH else "line")


def _ways(schema: Schema) -> list[Schema]:
    return [way for one in schema["anyOf"] for way in _ways(one)] if "anyOf" in schema else [schema]


def _first(ways: list[Schema], word: str) -> Schema | None:
    return next((way for way in ways if way.get(word, False) is not False), None)
