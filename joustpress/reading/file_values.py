"""What a tourney file says, as plain data under its keys' proper names, and on which lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from joustpress.problems import NOWHERE
from joustpress.reading import yaml_nodes
from joustpress.reading.entries import round_number
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import beside, read_text, tidy
from joustpress.reading.keys import KeySection, KeyTable, ListOf, pairs_of
from joustpress.reading.kinds import Choice, Flag, Kind, OrNone, Whole
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, fold_name, means_none
from joustpress.reading.tourney_file import rule_set_in
from joustpress.reading.yaml_text import plain_data


def values_in(node: Node, kind: Kind) -> Any:
    """The node as data. Each key and word that the kind knows has its one spelling."""
    if isinstance(kind, KeySection):
        if kind.short and not isinstance(node, Pairs):
            node = Pairs([(Scalar(kind.short, node.place), node)], node.place)
        keyed = ((kind.find(word.text), one) for word, one in pairs_of(node, "", Report()) or ())
        values: dict[str, Any] = {}
        for key, one in keyed:
            if key and not is_blank(one):
                value, earlier = values_in(one, key.kind), values.get(key.name)
                both = isinstance(value, dict) and isinstance(earlier, dict)
                values[key.name] = earlier | value if both else value
        return values
    if isinstance(kind, KeyTable):
        rows = pairs_of(node, "", Report()) or ()
        return {name.text: values_in(one, kind.kind) for name, one in rows}
    if isinstance(kind, ListOf) and isinstance(node, Items):
        return [values_in(item, kind.kind) for item in node.items]
    if isinstance(kind, ListOf) and isinstance(node, Pairs):
        return [values_in(node, kind.kind)]
    if isinstance(kind, OrNone):
        none = isinstance(node, Scalar) and means_none(node.text)
        return "none" if none else values_in(node, kind.kind)
    value = kind.read(node, "", Report())
    if isinstance(kind, Choice | Flag | Whole) and value is not None:
        return value
    if isinstance(value, tuple) and all(isinstance(one, str | int) for one in value):
        return list(value)
    return plain_data(node)


class FileValues:
    """A text that cannot be parsed says nothing."""

    def __init__(self, text: str) -> None:
        root = yaml_nodes.parse(tidy(text), "", Report())
        self._root = root if isinstance(root, Pairs) else Pairs([], NOWHERE)
        self.layout = FileKeys(rule_set_in(self._root))

    def top(self) -> dict[str, Any]:
        values: dict[str, Any] = values_in(self._root, self.layout.top)
        return values

    def round(self, number: int) -> dict[str, Any]:
        pairs = [
            pair
            for rounds in self._under("rounds")
            for key, node in pairs_of(rounds, "", Report()) or ()
            if round_number(key.text) == number
            for pair in pairs_of(node, "", Report()) or ()
        ]
        values: dict[str, Any] = values_in(Pairs(pairs, self._root.place), self.layout.round)
        return values

    def entry(self, name: str) -> dict[str, Any] | None:
        """The entry of that name; None if it is not in this file, as one on a sheet is not."""
        for node in self._entries():
            if isinstance(node, Pairs) and len(node.pairs) == 1:
                key, rest = node.pairs[0]
                if fold(key.text) != "name":
                    pairs = rest.pairs if isinstance(rest, Pairs) else []
                    node = Pairs([(Scalar("name", key.place), key), *pairs], key.place)
            own = node.pairs if isinstance(node, Pairs) else [(Scalar("name", node.place), node)]
            names = (one for key, one in own if fold(key.text) == "name")
            if any(isinstance(one, Scalar) and _same(one.text, name) for one in names):
                values: dict[str, Any] = values_in(node, self.layout.entry)
                return values
        return None

    def keys_at(self, line: int | None) -> list[tuple[str, ...]]:
        """The path to each key or item that starts on that line, with every word folded."""
        return [path for path, node in _walk(self._root, ()) if node.place.line == line]

    def texts(self) -> Iterator[Scalar]:
        return (node for _, node in _walk(self._root, ()) if isinstance(node, Scalar))

    def _under(self, name: str) -> Iterator[Node]:
        wanted = self.layout.top.find(name)
        return (node for key, node in self._root.pairs if self.layout.top.find(key.text) is wanted)

    def _entries(self) -> Iterator[Node]:
        for node in self._under(self.layout.reader.entrants):
            if isinstance(node, Items):
                yield from node.items
            elif isinstance(node, Pairs):
                yield from (Pairs([pair], pair[0].place) for pair in node.pairs)


def _walk(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
    yield path, node
    if isinstance(node, Items):
        for number, item in enumerate(node.items):
            yield from _walk(item, (*path, str(number)))
    elif isinstance(node, Pairs):
        for key, value in node.pairs:
            yield (*path, fold(key.text)), key
            yield from _walk(value, (*path, fold(key.text)))


def _same(typed: str, name: str) -> bool:
    return fold_name(typed) == fold_name(name)


def files_named(file: Path) -> list[Path]:
    """Each file or folder beside the tourney file that is named in it, under whatever key."""
    texts = FileValues(read_text(file, Report()) or "").texts()
    names = {one.text.strip(): one for one in texts if len(one.text) < 200}
    paths = (beside(file.parent, name, Report()) for text, name in names.items() if text)
    return [p for p in paths if p and _exists(p) and p.resolve() != file.parent.resolve()]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False
