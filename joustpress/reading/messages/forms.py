"""The labelled lines of a message, as in "Horse: Thistle"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from joustpress.reading.file_keys import FileKeys
from joustpress.reading.game_messages import GameMessages
from joustpress.reading.headings import MAIL, HeadingMatcher
from joustpress.reading.spelling import fold

_NUMBERED = re.compile(r"^\(?[0-9]{1,2}[.)] +(?=[^\W\d])")
_LABELLED = re.compile(r"([^:=\t]{1,60}?)(?: ?[:=\t]| [-–—~] | ?[-–—] |\? |\.{2,9}) ?(.*)")
# Slips for a colon. They count only after a bare label.
_MISLABELLED = re.compile(r"([^\W\d][\w' -]{1,24}?) ?(?:;|[-=]?>+|→) ?(.*)")
_NEXT_LABEL = re.compile(
    r"(?:[,;|/.] | [ \t]|\t)(?=[^\W\d][\w' -]{1,24}(?: ?:| [-–] | ?=))"
    r"|(?<=[^\W\d]) (?=(?!Name|Knight)[A-Z][a-z-]{3,12}:)(?<!Battle )(?<!War )"
)
_JUST_NAME = re.compile(r"(?i)(?:[0-9]+\W+)?name\b(?! of)")
_LABELS = {
    "pronouns": "sex|gender|pronoun",
    "name": "called|entry|entrant|char name|nom|nombre|nome",
}
# A line that gives the player's own details is never stored, or shown beside the reading.
PRIVATE = "private"


@dataclass
class Form:
    # By key, without the hints that came with the blank form.
    values: dict[str, str] = field(default_factory=dict)
    # Keys that were given two different values.
    twice: set[str] = field(default_factory=set)
    # Lines whose label we do not know, and the lines that have none.
    odd: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)


class FormReader:
    def __init__(
        self, layout: FileKeys, game: GameMessages, hints: Sequence[tuple[str, str]]
    ) -> None:
        self._matcher = HeadingMatcher(layout)
        self._game = game
        self._orders_key = layout.reader.orders_key
        self._labels: Mapping[str, str] = {**_LABELS, **game.labels}
        self._keys = {key.name for key in layout.entry.keys}
        self._hints = {self.key_of(label): hint for label, hint in hints}

    def key_of(self, label: str) -> str | None:
        words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*", "", label.lower())))
        for key, pattern in self._labels.items():
            if re.fullmatch(f"(?:my |his |her )?(?:{pattern})", words):
                return key
        if re.fullmatch(r"(?:my |real |your |full )+name|location|phone|address", words):
            return PRIVATE
        meant, _ = self._matcher.meaning(re.sub(r"(?i)^my ", "", label)) or ("", 0)
        return PRIVATE if meant == MAIL else str(meant) if meant in self._keys else None

    def read(self, text: str) -> Form:
        form, open_key = Form(), ""
        lines = [part for line in text.split("\n") for part in self._parted(line.strip())]
        read = [(line, *self._labelled(line)) for line in lines]
        names = {
            bool(_JUST_NAME.match(line)) for line, key, value in read if key == "name" and value
        }
        for line, key, value in read:
            if key == "name" and len(names) > 1 and _JUST_NAME.match(line):
                # It is the player's own, since the entrant's has a label too.
                continue
            if key and key != PRIVATE:
                value = self._without_hint(key, value)
                if value and form.values.get(key, value) not in ("", value):
                    form.twice.add(key)
                form.values[key] = value or form.values.get(key, "")
                open_key = key if not value or key in self._game.listed_keys else ""
                open_key = key if key == self._orders_key else open_key
            elif not key:
                open_key = self._unlabelled(line, open_key, form)
        return form

    def _unlabelled(self, line: str, open_key: str, form: Form) -> str:
        """Gives the key that is still open for more lines."""
        listed = self._game.listed_keys
        has_value = bool(form.values.get(open_key))
        if not line:
            return "" if has_value else open_key
        if open_key != self._orders_key and listed and self._game.is_item(line):
            open_key = listed[0]
        elif open_key != self._orders_key and (
            has_value or ":" in line or not self._answers(open_key, line)
        ):
            labelled = re.match(r"[^\W\d][\w' -]{1,30}: *\S", line)
            is_order = re.match(r"(?i)(?:pass|ploy|first|second|third|p\d)\b", line)
            (form.odd if labelled and not is_order else form.rest).append(line)
            return ""
        form.values[open_key] = f"{form.values.get(open_key, '')}\n{line}".strip()
        return open_key if open_key in (*listed, self._orders_key) else ""

    def _answers(self, key: str, line: str) -> bool:
        """Whether a line below an empty label is its value, and not the sign-off of a form."""
        if self._game.choices(key):
            return bool(self._game.mentions(line, key))
        return key == "name" or (key == "pronouns" and len(line.split()) == 1 and len(line) < 12)

    def _parted(self, line: str) -> list[str]:
        """Several labels may share a line."""
        starts = [found.end() for found in islice(_NEXT_LABEL.finditer(line), 40)]
        # The first label may itself be of several words.
        first = numbered.end() if (numbered := _NUMBERED.match(line)) else 0
        starts = [at for at in starts if re.search("[:=.!–—-]", line[first:at])]
        cuts = [0, *(at for at in starts if self._labelled(line[at : at + 70])[0]), len(line)]
        parts = [line[start:end] for start, end in pairwise(cuts)]
        return [part.rstrip(" \t,;|/") for part in parts[:-1]] + parts[-1:]

    def _labelled(self, line: str) -> tuple[str | None, str]:
        for pattern in (_MISLABELLED, _LABELLED):
            found = pattern.fullmatch(_NUMBERED.sub("", line))
            if found and (key := self.key_of(found[1])):
                return key, found[2].strip()
        return None, ""

    def _without_hint(self, key: str, value: str) -> str:
        hint = self._hints.get(key, "")
        if not hint:
            return value
        words = re.findall(r"[^\W_]+", hint)
        value = re.sub(r"(?i)\b" + r"\W{1,4}".join(words) + r"\b(?:\"|(?<=only)\))?", "", value)
        opening = r"\W{1,4}".join(words[:3])
        value = re.sub(
            rf"(?i)[(\[]{opening}[^()\[\]]{{0,200}}[)\]]|[(\[] ?[)\]]|\(optional\)", "", value
        )
        is_part = len(value.split()) > 3 and fold(hint).startswith(fold(value))
        return "" if is_part else value.strip(" ;,").removesuffix(" -").removeprefix("- ").strip()
