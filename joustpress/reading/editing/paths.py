"""What an edit is, and where its path leads in a YAML text."""

from typing import Any, Protocol

from joustpress.frozen import frozen
from joustpress.reading.editing.spans import Span
from joustpress.reading.editing.splices import Splicer
from joustpress.reading.files import tidy
from joustpress.reading.spelling import fold, fold_name, means_none


@frozen
class Named:
    """The step of a path that leads to an entrant, in whichever way he is listed."""

    name: str


# A key, a position in a list from 0, or an entrant.
Step = str | int | Named
Steps = tuple[Step, ...]


@frozen
class Set:
    """Gives the path this value, and adds whatever is missing on the way to it."""

    path: Steps
    value: Any


@frozen
class Append:
    """Adds an item to the list at the path, or starts that list."""

    path: Steps
    value: Any


@frozen
class Remove:
    """Takes out what is at the path, if anything is."""

    path: Steps


Edit = Set | Append | Remove


class Spellings(Protocol):
    def key(self, under: Steps, typed: str) -> str:
        """The one spelling of a key that stands under this path."""

    def short(self, under: Steps) -> str:
        """The key whose value may stand alone in place of this path's mapping, or ""."""


class NoSuchPlace(Exception):
    """The path leads through a value that cannot hold it."""


class Walk:
    """One edit of one text. A value on the way may first have to be written out in full."""

    def __init__(self, text: str, edit: Edit, spellings: Spellings) -> None:
        self._text = text
        self._edit = edit
        self._spellings = spellings
        self._splicer = Splicer(text)
        # False if the text that `apply` gave needs the same edit again.
        self.done = True

    def apply(self, root: Span) -> str:
        return self._into(Span("list", 0, 0, children=[root]), 0, 0)

    def _into(self, parent: Span, at: int, depth: int) -> str:
        node, edit = parent.children[at], self._edit
        if depth == len(edit.path) and isinstance(edit, Set):
            return self._splicer.replace(parent, at, edit.value)
        if node.kind == "alias":
            return self._first(parent, at, node.data())
        blank = node.kind == "text" and means_none(node.text)
        if blank and depth and isinstance(edit.path[depth - 1], Named) and parent.kind == "list":
            blank = False
        if blank or (depth and node.kind != "text" and not node.children):
            if isinstance(edit, Remove):
                return self._text
            return self._splicer.replace(parent, at, self._wrapped(depth))
        if depth == len(edit.path):
            assert isinstance(edit, Append)
            if node.kind == "list":
                return self._splicer.add(node, edit.value)
            if node.kind == "mapping" and isinstance(edit.value, dict) and "name" in edit.value:
                rest = {key: value for key, value in edit.value.items() if key != "name"}
                return self._splicer.add(node, rest, edit.value["name"])
            return self._splicer.replace(parent, at, [node.data(), edit.value])
        if node.kind == "text":
            short = self._spellings.short(edit.path[:depth])
            if isinstance(edit, Remove):
                return self._text
            if not short:
                raise NoSuchPlace
            return self._first(parent, at, {short: node.data()})
        return self._step(parent, at, depth)

    def _step(self, parent: Span, at: int, depth: int) -> str:
        node, edit = parent.children[at], self._edit
        step, last = edit.path[depth], depth + 1 == len(edit.path)
        if node.kind == "list" and isinstance(step, str):
            if any(item.kind != "mapping" for item in node.children):
                raise NoSuchPlace
            return self._first(parent, at, {k: v for one in node.data() for k, v in one.items()})
        found = self._find(node, depth)
        if found is None:
            return self._missing(node, depth)
        if last and isinstance(edit, Remove):
            if len(node.children) > (1 if node.kind == "list" else 2):
                return self._splicer.remove(node, found)
            return self._splicer.replace(parent, at, [] if node.kind == "list" else {})
        if isinstance(step, Named):
            item = node.children[found]
            renames = last or edit.path[depth + 1] == "name"
            if node.kind == "mapping" and renames:
                return self._first(parent, at, [_with_name(*pair) for pair in node.pairs])
            if node.kind == "list" and _has_name_for_key(item):
                if renames:
                    return self._first(node, found, _with_name(*item.pairs[0]))
                return self._into(item, 1, depth + 1)
        return self._into(node, found, depth + 1)

    def _find(self, node: Span, depth: int) -> int | None:
        step, under = self._edit.path[depth], self._edit.path[:depth]
        if node.kind == "list" and isinstance(step, int):
            return step if 0 <= step < len(node.children) else None
        if isinstance(step, Named):
            names = node.children[::2] if node.kind == "mapping" else map(_name_in, node.children)
            at = next((n for n, name in enumerate(names) if _is_called(name, step.name)), None)
            return at if at is None or node.kind == "list" else 2 * at + 1
        wanted = self._spellings.key(under, str(step))
        keys = [self._spellings.key(under, key.text) for key in node.children[::2]]
        places = [2 * n + 1 for n, key in enumerate(keys) if key == wanted]
        # Of a key that is given twice, the one that holds the next step counts.
        deeper = depth + 1 < len(self._edit.path) and len(places) > 1
        holders = [
            n for n in places if deeper and self._find(node.children[n], depth + 1) is not None
        ]
        return (holders or places)[-1] if places else None

    def _missing(self, node: Span, depth: int) -> str:
        step = self._edit.path[depth]
        if isinstance(self._edit, Remove):
            return self._text
        if node.kind == "mapping":
            key = step.name if isinstance(step, Named) else str(step)
            return self._splicer.add(node, self._wrapped(depth + 1), key)
        if isinstance(step, Named):
            return self._splicer.add(node, self._wrapped(depth)[0])
        raise NoSuchPlace

    def _wrapped(self, depth: int) -> Any:
        """The edit's value, inside what the rest of its path calls for."""
        edit = self._edit
        assert not isinstance(edit, Remove)
        value: Any = [edit.value] if isinstance(edit, Append) else edit.value
        for step in reversed(edit.path[depth:]):
            if isinstance(step, Named):
                renamed = value.get("name", step.name) != step.name
                value = [{"name": step.name, **({"was": step.name} if renamed else {}), **value}]
            else:
                value = {int(step) if str(step).isdecimal() else step: value}
        return value

    def _first(self, parent: Span, at: int, data: Any) -> str:
        self.done = False
        return self._splicer.replace(parent, at, data)


def _has_name_for_key(item: Span) -> bool:
    pairs = item.pairs if item.kind == "mapping" else []
    return len(pairs) == 1 and fold(pairs[0][0].text) != "name"


def _with_name(name: Span, rest: Span) -> dict[str, Any]:
    return {"name": name.data(), **(rest.data() or {})}


def _name_in(item: Span) -> Span:
    if _has_name_for_key(item):
        return item.children[0]
    pairs = item.pairs if item.kind == "mapping" else []
    return next((value for key, value in pairs if fold(key.text) == "name"), item)


def _is_called(span: Span, name: str) -> bool:
    typed = fold_name(tidy(span.text))
    in_curly_quotes = span.bare and span.text[:1] in "“„”‘"
    return fold_name(name) == (typed[1:-1] if in_curly_quotes else typed)
