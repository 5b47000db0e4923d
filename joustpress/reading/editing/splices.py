"""One value of a YAML text replaced, added or taken out, with the text around it left alone."""

import re
from typing import Any

import yaml

from joustpress.reading.editing.spans import Span, spans_of
from joustpress.reading.yaml_text import yaml_text

_LINE_END = re.compile(r"\r|\n|\Z")


class Splicer:
    """Each method gives the new text, and changes the tree to what that text should hold."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"

    def replace(self, parent: Span, at: int, data: Any) -> str:
        text, old = self._text, parent.children[at]
        parent.children[at] = _span_for(data)
        if parent.flow:
            gap = " " if old.start == old.end else ""
            return text[: old.start] + gap + _in_brackets(data) + text[old.end :]
        if parent.kind == "list":
            head, *body = _item_lines(data, brackets=old.flow)
            start, margin = old.start, self._column(old.start)
            head = head if old.start < old.end else f" {head}"
        else:
            key = parent.children[at - 1]
            head, *body = _value_lines(data, brackets=old.flow and bool(old.children))
            start, margin = text.index(":", key.end) + 1, self._column(key.start)
        first_end, last_end = self._line_end(start), self._line_end(old.end)
        if old.start > first_end:
            comment = text[start:first_end]
        elif old.kind == "text" and (
            header := re.match(r"[|>][-+0-9]*", text[old.start : first_end])
        ):
            comment = text[old.start + header.end() : first_end]
        else:
            comment = text[old.end : last_end]
        return text[:start] + head + comment + self._below(body, margin) + text[last_end:]

    def add(self, parent: Span, data: Any, key: str | None = None) -> str:
        """Adds an item to the end of a list, or a key to the end of a mapping."""
        text, others = self._text, list(parent.children)
        name: Any = int(key) if key and re.fullmatch("0|[1-9][0-9]{0,8}", key) else key
        parent.children += [_span_for(data)] if key is None else [_span_for(key), _span_for(data)]
        if parent.flow:
            new = _in_brackets(data) if key is None else _in_brackets({name: data})[1:-1]
            at = others[-1].end if others else parent.end - 1
            return text[:at] + (", " if others else "") + new + text[at:]
        if key is None:
            head, *body = _item_lines(data, brackets=others[-1].flow)
            lines = [f"- {head}", *(f"  {line}" if line else "" for line in body)]
            margin = self._column(self._dash(parent, others, 0))
        else:
            lines = yaml_text({name: data}).rstrip("\n").split("\n")
            margin = self._column(others[0].start) if others else 0
        at = self._line_end(parent.end)
        return text[:at] + self._below(lines, margin) + text[at:]

    def remove(self, parent: Span, at: int) -> str:
        """Takes out an item, or a value and its key. The parent must have another."""
        text, all_ = self._text, list(parent.children)
        first = at if parent.kind == "list" else at - 1
        del parent.children[first : at + 1]
        if parent.flow and first:
            return text[: all_[first - 1].end] + text[all_[at].end :]
        if parent.flow:
            return text[: all_[first].start] + text[all_[at + 1].start :]
        start = self._dash(parent, all_, at) if parent.kind == "list" else all_[first].start
        line_start, end = start - self._column(start), self._line_end(all_[at].end)
        after = end + (2 if text.startswith("\r\n", end) else 1)
        if text[line_start:start].strip():
            # It shares its line with the dash of a list, which the next key takes over.
            return text[:start] + text[after:].lstrip(" ")
        return text[:line_start] + text[after:]

    def _dash(self, parent: Span, items: list[Span], at: int) -> int:
        since = self._line_end(items[at - 1].end) if at else max(parent.start - 1, 0)
        dash = re.compile(r"#[^\r\n]*|(-)(?=\s|\Z)")
        return next(found.start() for found in dash.finditer(self._text, since) if found[1])

    def _column(self, at: int) -> int:
        return at - max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at)) - 1

    def _line_end(self, at: int) -> int:
        found = _LINE_END.search(self._text, at)
        assert found
        return found.start()

    def _below(self, lines: list[str], margin: int) -> str:
        return "".join(self._newline + (" " * margin + line if line else "") for line in lines)


def _span_for(data: Any) -> Span:
    return spans_of(f"k: {_in_brackets(data)}").children[1]


def _in_brackets(data: Any) -> str:
    if isinstance(data, dict):
        pairs = (f"{_in_brackets(key)}: {_in_brackets(value)}" for key, value in data.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(_in_brackets, data)) + "]"
    if data is None or data == "":
        return '""'
    if isinstance(data, str) and "," in data:
        return yaml.safe_dump(str(data), default_style='"', allow_unicode=True, width=10**6).strip()
    return yaml_text({"k": [data]}).strip().removeprefix("k: [").removesuffix("]")


def _value_lines(data: Any, *, brackets: bool) -> list[str]:
    """What follows a key's colon: on its own line, and then below it."""
    if brackets and isinstance(data, dict | list):
        return [f" {_in_brackets(data)}"]
    return yaml_text({"k": data}).rstrip("\n").removeprefix("k:").split("\n")


def _item_lines(data: Any, *, brackets: bool) -> list[str]:
    if isinstance(data, dict) and data and not brackets:
        return yaml_text(data).rstrip("\n").split("\n")
    return [_in_brackets(data)]
