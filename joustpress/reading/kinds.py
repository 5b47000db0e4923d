"""The kinds of single value that a key can take. Each reads a node, and gives its JSON Schema."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from joustpress import limits
from joustpress.frozen import frozen
from joustpress.reading.nodes import Items, Node, Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, means_none, quoted

Schema = dict[str, Any]
# To an editor, an unquoted 0123 or No is not a string.
TEXT: Schema = {"type": ["string", "number", "boolean"]}

CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# What is left of UTF-8 that was opened as Windows-1252, or of the reverse.
_GARBLED = re.compile("[ÃÅ][¡-¿€‚„†‡ˆ‰Š‹Œ˜™š›œŸ]|â€|\ufffd")
_MARKUP = re.compile(r"(?i)\[/(?:b|i|u|url|color|size)\]|\*\*\w[^*]{0,200}\*\*|\]\(https?:")
# A list or a table whose lines YAML has run together.
_RUN_TOGETHER = re.compile(
    r"[:.!] ([-*]) \S[^\n]{0,300} \1 \S|: 1\. [^\n]{1,300} 2\. |\| \|[ :]?--"
)
_YES = {"true", "yes", "y", "on", "1"}
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()


class Kind(Protocol):
    def read(self, node: Node, what: str, report: Report) -> Any:
        """`what` names the key for messages. None after an error, which is in the report."""

    def schema(self) -> Schema: ...


def text_of(node: Node, what: str, report: Report) -> str | None:
    if isinstance(node, Scalar):
        return node.text.strip()
    shape = "a list" if isinstance(node, Items) else "keys and values"
    remedy = "Give one value. If it is text that holds brackets or a colon, put it in quotes."
    report.error(node.place, f"{what} takes one value, but YAML reads {shape} here.", remedy)
    return None


def warn_if_cut_short(node: Node, report: Report) -> None:
    if isinstance(node, Scalar) and node.cut_short:
        cause = "YAML takes the # on this line for a comment, and drops it with what follows."
        report.warn(node.place, cause, "If it is part of the text, put the whole text in quotes.")


@frozen
class Text:
    """One line of plain text; or, by `shape`, a name, Markdown, or text left as it is."""

    longest: int = limits.LINE_LENGTH
    shape: str = "line"

    def read(self, node: Node, what: str, report: Report) -> str | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        warn_if_cut_short(node, report)
        if _GARBLED.search(text):
            cause = f"{what} has garbled letters, as if it was once saved in the wrong encoding."
            report.warn(node.place, cause, "Type them again, or download the file afresh.")
        if self.shape == "name" and "\n" in text:
            report.error(node.place, f"{what} has a line break in it.", "Write it on one line.")
            return None
        if found := CONTROL.search(text):
            cause = f"{what} holds a hidden control character, U+{ord(found[0]):04X}."
            report.error(node.place, cause, "Delete the text, and type it again.")
            return None
        if self.shape in ("line", "name"):
            text = " ".join(text.split())
        if len(text) > self.longest:
            cause = f"{what} has {len(text):,} characters, and the limit is {self.longest:,}."
            report.error(node.place, cause, "Shorten it.")
            return None
        if self.shape == "markdown" and _RUN_TOGETHER.search(text):
            cause = f"{what} seems to have a list or a table whose lines have run together."
            remedy = "Put | after the key's colon, and start the text on the next line."
            report.warn(node.place, cause, remedy)
        if self.shape == "line" and _MARKUP.search(text):
            cause = f"{what} is plain text, so its Markdown or BBCode will be shown as typed."
            report.warn(node.place, cause, "Take the marks out, or say it in an intro: instead.")
        if self.shape == "name" and isinstance(node, Scalar) and node.wrapped:
            cause = f"{what} runs on into the next line, and was read as {quoted(text)}."
            report.warn(node.place, cause, "If that is wrong, check the next line's indentation.")
        return text

    def schema(self) -> Schema:
        return TEXT | {"maxLength": self.longest}


LINE = Text()
NAME = Text(limits.NAME_LENGTH, "name")
MARKDOWN = Text(limits.PROSE_LENGTH, "markdown")


@frozen
class Whole:
    least: int
    most: int
    # What a die must show, which may be written 4+.
    need: bool = False

    def read(self, node: Node, what: str, report: Report) -> int | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        number = whole_number(text.removesuffix("+") if self.need else text)
        if number is None or not self.least <= number <= self.most:
            remedy = f"Write a whole number from {self.least:,} to {self.most:,}."
            report.error(node.place, f"{what} cannot be {quoted(text)}.", remedy)
            return None
        return number

    def schema(self) -> Schema:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        if self.need:
            return {"anyOf": [number, {"pattern": rf"^[{self.least}-{self.most}]\+$", **TEXT}]}
        return number


def whole_number(text: str) -> int | None:
    text = re.sub("^[−–]", "-", text.strip().lower())
    if text in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(text)
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0{1,2})?|([0-9]{1,3}(?:,[0-9]{3}){1,2})", text)
    return int(found[1] or found[2].replace(",", "")) if found else None


class Flag:
    def read(self, node: Node, what: str, report: Report) -> bool | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        if fold(text) in _YES or fold(text) in ("false", "no", "n", "off", "0", "none"):
            return fold(text) in _YES
        report.error(node.place, f"{what} cannot be {quoted(text)}.", "Write true or false.")
        return None

    def schema(self) -> Schema:
        return {"type": "boolean"}


FLAG = Flag()


@dataclass(frozen=True)
class Choice:
    """One of some words, in any case and spacing. `also` maps other spellings to them."""

    words: tuple[str, ...]
    also: Mapping[str, str] = field(default_factory=dict)
    simplify: Callable[[str], str] = fold

    @cached_property
    def _spellings(self) -> dict[str, str]:
        others = {self.simplify(k): word for k, word in self.also.items() if word in self.words}
        return others | {self.simplify(word): word for word in self.words}

    def find(self, text: str) -> str | None:
        return text if text in self.words else self._spellings.get(self.simplify(text))

    def read(self, node: Node, what: str, report: Report) -> str | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        word = self.find(text)
        if word is None:
            cause = f"{what} cannot be {quoted(text)}."
            report.error(node.place, cause, did_you_mean(self.simplify(text), self.words))
        return word

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


@frozen
class OrNone:
    """Another kind, or a word for none, which gives `none`."""

    kind: Kind
    none: Any

    def read(self, node: Node, what: str, report: Report) -> Any:
        if isinstance(node, Scalar) and means_none(node.text):
            return self.none
        return self.kind.read(node, what, report)

    def schema(self) -> Schema:
        return {"anyOf": [self.kind.schema(), {"const": "none"}]}


@frozen
class Later:
    """Gives the node itself, for a value whose meaning depends on the rest of the file."""

    shape: Schema

    def read(self, node: Node, what: str, report: Report) -> Node:
        return node

    def schema(self) -> Schema:
        return self.shape


def open_choice(*words: str) -> Later:
    """An editor offers these words, but house rules can add others."""
    return Later({"anyOf": [{"enum": list(words)}, TEXT]})
