"""What a message says for each key of an entry, as the tourney file would have it."""

import re
from dataclasses import dataclass, field
from typing import Any

from joustpress.english import either
from joustpress.problems import NOWHERE
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.game_messages import GameMessages
from joustpress.reading.kinds import Later, Text
from joustpress.reading.nodes import Items, Node, Pairs, Scalar
from joustpress.reading.pictures import is_picture
from joustpress.reading.report import Report
from joustpress.reading.spelling import EMAIL, means_none, quoted
from joustpress.record.lines import MOMENTS

_NO_ANSWER = re.compile(
    r"(?i)[\W_]*(?:tb[acd]|idk|dunno|not sure|no idea|default|whatever|any|later|skip|blank|pass"
    r"|optional|none (?:yet|thanks|please)|(?:i )?don['’]?t (?:know|mind|care)|you (?:pick|choose)"
    r"|surprise me|up to you|will send(?: \w+){0,3}|to follow|n/a|x|what is this"
    r"|whatever(?:['’]s| is) (?:normal|standard|usual)|(?:have ?n['’]?t|not) (?:picked"
    r"|chosen)(?: yet)?"
    r"|(?:\w+ )?don['’]?t get one[\w ,]{0,12})?[\W_]*"
)
# An organiser's own keys, which no player sets.
_NOT_HIS = ("favour", "profile", "joins", "was")
_ASIDE = re.compile(r" +(?:\(.{0,200}|[-–—] .{0,200}|[:;]-?[)DP]|please|pls|thanks)$|[,;].{0,200}$")
_HEDGED = re.compile(r"(?i)\b(?:or|not|no|if|unless|maybe|either|but|half|isn['’]t)\b")


@dataclass
class Answers:
    entry: dict[str, Any] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


def node_of(value: Any) -> Node:
    if isinstance(value, dict):
        return Pairs([(Scalar(key, NOWHERE), node_of(one)) for key, one in value.items()], NOWHERE)
    if isinstance(value, list):
        return Items([node_of(one) for one in value], NOWHERE)
    return Scalar(str(value), NOWHERE)


class AnswerReader:
    """With `exact`, text is kept as it was typed, since a page of the site wrote it."""

    def __init__(self, layout: FileKeys, game: GameMessages, *, exact: bool) -> None:
        self._layout = layout
        self._game = game
        self._exact = exact
        self.answers = Answers()

    def add(self, key: str, text: str) -> None:
        is_text = self._exact or key == "name"
        if not text or (not is_text and _NO_ANSWER.fullmatch(text)):
            return
        if self._game.choices(key):
            self._choice(key, text)
        elif key in self._game.listed_keys:
            lines = (line.strip() for line in re.split("[;\n]", text))
            self.answers.entry[key] = [
                re.sub(r"^[0-9]{1,2}[.)] +", "", one) for one in lines if one
            ]
        elif (
            key in _NOT_HIS
            or EMAIL.search(text)
            or is_picture(text)
            or "://" in text
            or (value := self._value(key, text)) is None
        ):
            self._set_aside(key, text)
        elif value != "":
            self.answers.entry[key] = value

    def _set_aside(self, key: str, text: str) -> None:
        if key in self._game.settled_keys:
            self.answers.questions.append(self.question(key))
        else:
            self.answers.set_aside.append(f"{label_of(key)}: {quoted(text)[1:-1]}")

    def _choice(self, key: str, text: str) -> None:
        mentions = self._game.mentions(text, key)
        values = {one.value for one in mentions if one.key == key}
        if (
            len(values) == 1
            and "" not in values
            and (self._exact or not _HEDGED.search(_ASIDE.sub("", text)))
        ) or values == {"none"}:
            for one in mentions:
                if one.value != "none":
                    self.answers.entry.setdefault(one.key, one.value)
        elif not values and (means_none(text) or re.match(r"(?i)no(?:ne)?\b|n/a", text)):
            return
        else:
            self._set_aside(key, text)

    def question(self, key: str) -> str:
        entrant, choices = self._layout.reader.entrant, self._game.choices(key)
        if key == "name":
            return f"What is your {entrant} called, exactly as it should appear in the posts?"
        among = f" The choices are {either(choices)}." if choices else ""
        return f"Which {key.replace('_', ' ')} do you want for your {entrant}?{among}"

    def _value(self, name: str, text: str) -> Any:
        """None if it cannot be read, and "" if it asks for the default."""
        key = self._layout.entry.find(name)
        assert key is not None
        if name in self._game.introductions and not self._exact:
            # "A grey called Parsnip", and "Biscuit, a very old cob".
            text = re.sub(
                r"^.{0,80}\b(?:called|named) |(?:,| [-–—]) (?:an?|the|he|she|who)\b.*", "", text
            )
        if isinstance(key.kind, Text | Later) or name in MOMENTS:
            text = (
                text if self._exact else _tidied(text, is_name=name in ("name", "player", "horse"))
            )
            if name != "name" and not self._exact and means_none(text):
                return ""
            return (
                text
                if isinstance(key.kind, Later)
                else key.kind.read(node_of(text), name, Report())
            )
        if name in self._game.settled_keys:
            text = re.sub(r"(?i)^(?:sure|yeah|yep|ok)\W*$", "yes", text)
        as_count = "0" if name in self._game.settled_keys and means_none(text) else text
        for said in (text, _ASIDE.sub("", text), re.sub(r"\(.*", "", text), as_count):
            if (value := key.kind.read(node_of(said.strip(" .!")), name, Report())) is not None:
                if isinstance(value, tuple):
                    return "all" if said.lower() == "all" else list(value) or "never"
                return value
        return None


def _tidied(text: str, *, is_name: bool) -> str:
    if is_name:
        # A remark in brackets starts in lower case, as "(the Bold)" may too.
        text = re.sub(r" +\((?!the [A-Z])(?:[a-z]|I\b)[^()]{0,200}\)$| +[:;]-?[)DP]$", "", text)
        text = re.sub(r"(?<=\w{3})[.!,;]$|[ \u2600-\u27bf\ufe0f]+$", "", text)
    inside = re.fullmatch(r"[\"“]([^\"“”]+)[\"”]", text)
    return inside[1] if inside else text
