"""Tables of keys, and lists of values. The reader, the schema and the docs all rest on them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from joustpress.frozen import frozen
from joustpress.problems import Place
from joustpress.reading.kinds import TEXT, Kind, Schema, warn_if_cut_short
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, fold_name, means_none, nearest, quoted


@frozen
class Key:
    name: str
    kind: Kind
    # One or two sentences, for editors and the reference page.
    about: str
    also: tuple[str, ...] = ()
    # It must have a value, and so a bare `null` is text.
    required: bool = False
    # It may be written again further down the file, and the two are read as one.
    continues: bool = False


class Given(dict[str, Any]):
    """The values of a mapping that were read well, by their keys' proper names."""

    def __init__(self, place: Place) -> None:
        self.place = place
        # Every key that was written, with a value or without.
        self.places: dict[str, Place] = {}
        self.blank: set[str] = set()

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)


@dataclass(frozen=True)
class KeySection:
    """A mapping with known keys. A lone value in its place is the value of the key `short`."""

    keys: tuple[Key, ...]
    short: str = ""
    # Gives the remedy for a key that belongs in another section, or "".
    elsewhere: Callable[[str], str] = lambda _: ""

    @cached_property
    def _spellings(self) -> dict[str, Key]:
        return {fold(word): key for key in self.keys for word in (*key.also, key.name)}

    def find(self, text: str) -> Key | None:
        return self._spellings.get(fold(text))

    def read(self, node: Node, what: str, report: Report) -> Given | None:
        if self.short and not isinstance(node, Pairs):
            node = Pairs([(Scalar(self.short, node.place), node)], node.place)
        pairs = pairs_of(node, what, report)
        if pairs is None:
            return None
        given, strays = Given(node.place), []
        for word, value in joined(pairs, self._continuing):
            key = self.find(word.text)
            if key is None:
                strays.append(word.text)
                self._refuse(word, value, what, report)
            elif key.name in given.places:
                twice(key.name, given.places[key.name], word.place, report)
            else:
                given.places[key.name] = word.place
                _read_value(key, value, given, report)
        for key in self.keys:
            if key.required and (key.name in given.blank or key.name not in given.places):
                misspelt = any(nearest(stray, [key.name]) for stray in strays)
                if not misspelt:
                    cause = f"There is no {key.name} for {what}."
                    report.error(given.at(key.name), cause, f"Add {key.name}: and its value.")
        return given

    def _continuing(self, word: str) -> str | None:
        key = self.find(word)
        return key.name if key and key.continues else None

    def _refuse(self, word: Scalar, value: Node, what: str, report: Report) -> None:
        names = [key.name for key in self.keys]
        if re.match(r"[\w ]+:\S", word.text):
            remedy = "Put a space after the colon."
        elif is_blank(value) and " " in word.text:
            quotes = "If it is part of the text before it, put the whole text in quotes."
            remedy = did_you_mean(word.text, names, quotes)
        else:
            remedy = self.elsewhere(word.text) or did_you_mean(word.text, names)
        report.error(word.place, f"{quoted(word.text)} is not a key for {what}.", remedy)

    def schema(self) -> Schema:
        mapping: Schema = {
            "type": "object",
            "properties": {key.name: _property(key) for key in self.keys},
            "additionalProperties": False,
        }
        # An editor accepts a key's other names, but offers only the proper one.
        if others := [word.replace(" ", "_") for key in self.keys for word in key.also]:
            mapping["patternProperties"] = {f"^({'|'.join(others)})$": {}}
        if required := [key.name for key in self.keys if key.required]:
            mapping["required"] = required
        short = self.find(self.short)
        return {"anyOf": [mapping, short.kind.schema()]} if short else mapping


def _read_value(key: Key, node: Node, given: Given, report: Report) -> None:
    if key.required and isinstance(node, Scalar):
        node = replace(node, bare=False)
    if is_blank(node):
        given.blank.add(key.name)
        warn_if_cut_short(node, report)
    elif (value := key.kind.read(node, f"{key.name}:", report)) is not None:
        given[key.name] = value


def _property(key: Key) -> Schema:
    schema = key.kind.schema()
    if not key.required:
        schema = {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
    return {"description": key.about, **schema}


def twice(what: str, first: Place, second: Place, report: Report) -> None:
    where = f"line {first.line}" if first.file == second.file else str(first)
    cause = f"{quoted(what)} is given twice: at {where}, and here at line {second.line}."
    report.error(second, cause, "Keep one of the two, or join them into one.")


def joined(
    pairs: list[tuple[Scalar, Node]], identity: Callable[[str], object]
) -> list[tuple[Scalar, Node]]:
    """Puts together the lists or mappings of keys whose identity is the same, and not None."""
    result: list[tuple[Scalar, Node]] = []
    first: dict[object, int] = {}
    for key, node in pairs:
        name = identity(key.text)
        at = len(result) if name is None else first.setdefault(name, len(result))
        if at < len(result) and (both := _both(result[at][1], node)):
            result[at] = result[at][0], both
        else:
            result.append((key, node))
    return result


def _both(one: Node, other: Node) -> Node | None:
    if isinstance(one, Pairs) and isinstance(other, Pairs):
        return Pairs(one.pairs + other.pairs, one.place)
    if isinstance(one, Items) and isinstance(other, Items):
        return Items(one.items + other.items, one.place)
    return other if is_blank(one) else one if is_blank(other) else None


def pairs_of(node: Node, what: str, report: Report) -> list[tuple[Scalar, Node]] | None:
    """A mapping's pairs, also when each was written as an item of a list."""
    parts = node.items if isinstance(node, Items) else [node]
    if all(isinstance(part, Pairs) for part in parts):
        return [pair for part in parts if isinstance(part, Pairs) for pair in part.pairs]
    if isinstance(node, Scalar) and means_none(node.text):
        return []
    remedy = 'Write each as "key: value" on a line of its own, with a space after the colon.'
    report.error(node.place, f"Keys and values are needed here, for {what.rstrip(':')}.", remedy)
    return None


@frozen
class KeyTable:
    """A mapping whose keys are the organiser's own. Gives each key's node, and its value."""

    kind: Kind
    most: int

    def read(self, node: Node, what: str, report: Report) -> list[tuple[Scalar, Any]] | None:
        pairs = pairs_of(node, what, report)
        if pairs is None or too_many(len(pairs), self.most, what, node.place, report):
            return None
        return list(self._rows(pairs, report))

    def _rows(self, pairs: list[tuple[Scalar, Node]], report: Report) -> Iterator[Any]:
        seen: dict[str, Place] = {}
        for key, node in pairs:
            if (folded := fold_name(key.text)) in seen:
                twice(key.text, seen[folded], key.place, report)
                continue
            seen[folded] = key.place
            value = self.kind.read(
                Scalar("", node.place) if is_blank(node) else node, quoted(key.text), report
            )
            if value is not None:
                yield key, value

    def schema(self) -> Schema:
        each = {"anyOf": [self.kind.schema(), {"type": "null"}]}
        return {"type": "object", "additionalProperties": each}


@frozen
class ListOf:
    """A list, or one value alone. With `commas`, text such as "a, b" is a list too."""

    kind: Kind
    most: int
    commas: bool = True

    def read(self, node: Node, what: str, report: Report) -> tuple[Any, ...] | None:
        items: list[Node] = node.items if isinstance(node, Items) else [node]
        if isinstance(node, Scalar) and self.commas:
            words = [] if means_none(node.text) else re.split(r"[,;\n]| and ", node.text)
            items = [Scalar(word, node.place) for word in words]
        items = [item for item in items if not isinstance(item, Scalar) or item.text.strip()]
        if too_many(len(items), self.most, what, node.place, report):
            return None
        values = tuple(self.kind.read(item, what, report) for item in items)
        return None if None in values else values

    def schema(self) -> Schema:
        one = self.kind.schema()
        return {
            "anyOf": [{"type": "array", "items": one}, *([one, TEXT] if self.commas else [one])]
        }


def too_many(count: int, most: int, what: str, place: Place, report: Report) -> bool:
    if count > most:
        cause = f"{what} has {count:,} items, and the limit is {most:,}."
        report.error(place, cause, "Take some out.")
    return count > most
