"""Kept rounds as JSON, a line for each, so that damage to one costs no other.

It holds no die's value and no player's line. Those are looked up in the record.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

from joustpress.frozen import frozen
from joustpress.output.story.keeping.renaming import Wording
from joustpress.output.story.keeping.script import (
    Change,
    Script,
    Spot,
    bouts_by_name,
    dice_in,
    parts_of,
    section_of,
)
from joustpress.output.story.keeping.spoken import part_for
from joustpress.output.story.prose import (
    Name,
    Paragraph,
    PassStory,
    Quoted,
    Said,
    Span,
    Strong,
    Throw,
    Throws,
)
from joustpress.record.bouts import Data
from joustpress.record.codec import canonical, fingerprint, from_data, to_data
from joustpress.record.rounds import Round

_FORMAT = 1
_MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


@frozen
class KeptRound:
    # Of the version of the round that these words tell.
    digest: str
    script: Script
    wording: Wording
    # Names that the chronicler made up in this round, such as a lady's.
    coined: dict[str, Paragraph]


def stored_line(data: Data) -> bytes:
    words = canonical(data).encode()
    return b'{"check":"%s","words":%s}' % (sha256(words).hexdigest().encode(), words)


def stored_text(lines: Iterable[bytes]) -> bytes:
    return b"[\n%s\n]\n" % b",\n".join(lines)


def stored_lines(text: bytes) -> list[bytes]:
    """What was given to `stored_text`, if nothing has changed it since."""
    return text[2:-3].split(b",\n")


def stored_rounds(text: bytes) -> Iterator[Data]:
    """Those that are whole."""
    for line in text.splitlines():
        with suppress(*_MISSHAPEN):
            stored = json.loads(line.strip().rstrip(b","))
            data = stored["words"]
            if stored["check"] == fingerprint(data) and data["format"] == _FORMAT:
                yield data | {"digest": str(data["digest"])}


def stored_round(text: bytes, digest: str) -> Data | None:
    """The last that is whole and tells that version of a round. No other line is decoded."""
    mark, end = digest.encode(), len(text)
    while (at := text.rfind(mark, 0, end)) >= 0 and end:
        start, stop = text.rfind(b"\n", 0, at) + 1, text.find(b"\n", at)
        for data in stored_rounds(text[start : stop if stop >= 0 else None]):
            if data["digest"] == digest:
                return data
        end = start
    return None


def as_data(kept: KeptRound, *, public: bool) -> Data:
    """The `public` copy lacks the paragraphs that the organiser replaced."""
    script = kept.script
    return {
        "format": _FORMAT,
        "digest": kept.digest,
        "parts": {part: list(map(_spelt, told)) for part, told in script.parts.items() if told},
        "passes": to_data(script.passes),
        "changes": [
            [*spot, request, None if public or original is None else _spelt(original)]
            for spot, (request, original) in sorted(script.changes.items())
        ],
        "wording": kept.wording,
        "coined": {key: _spelt(words) for key, words in kept.coined.items()},
    }


def _spelt(paragraph: Paragraph) -> list[object]:
    return [span if isinstance(span, str) else _spelt_span(span) for span in paragraph]


def _spelt_span(span: Name | Quoted | Strong | Throws) -> list[object]:
    match span:
        case Name():
            return ["name", span.entrant, span.text]
        case Said():
            return ["line", span.entrant, span.moment]
        case Throws():
            throws = ([t.what, t.reason, *(roll.label for roll in t.rolls)] for t in span.throws)
            return ["dice", *throws]
        case _:
            return ["strong" if isinstance(span, Strong) else "quoted", span.text]


def kept_from(data: Data, version: Round) -> KeptRound | None:
    """None unless the words fit that version of the round, with each bout's dice in that bout."""
    with suppress(*_MISSHAPEN):
        wording = {
            who: {k: _text(v) for k, v in own.items()} for who, own in data["wording"].items()
        }
        reader = _Reader(version, wording)
        script = Script()
        for part in parts_of(version):
            script.parts[part] = tuple(
                reader.read(one, part) for one in data["parts"].get(part, ())
            )
        for name in bouts_by_name(version):
            passes = (from_data(_Heading, one) for one in data["passes"][name])
            script.passes[name] = tuple(PassStory(one.title, (), (), one.runs_on) for one in passes)
        for part, number, request, original in data["changes"]:
            was = None if original is None else reader.read(original, part)
            if was is not None and dice_in((was,)) != dice_in((script.parts[part][number],)):
                return None
            script.changes[Spot(part, range(len(script.parts[part])).index(number))] = Change(
                _text(request), was
            )
        coined = {key: reader.read(words, "") for key, words in data["coined"].items()}
        named = all(
            {"name", "short"} <= own.keys() for who, own in wording.items() if who != "event"
        )
        if named and "event" in wording and shows_every_die(script, version):
            return KeptRound(version.digest, script, wording, coined)
    return None


def shows_every_die(script: Script, played: Round) -> bool:
    sections, every = script.sections(), dice_in(*script.parts.values())
    for name, bout in bouts_by_name(played).items():
        shown = set(dice_in(*(script.parts[part] for part in sections[name])))
        if len(script.passes[name]) != len(bout.passes) or {r.label for r in bout.rolls} - shown:
            return False
    return len(set(every)) == len(every)


@frozen
class _Heading:
    title: str
    runs_on: bool = False


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


class _Reader:
    def __init__(self, version: Round, wording: Wording) -> None:
        rolls = (*version.rolls, *(roll for bout in version.bouts for roll in bout.rolls))
        self._rolls = {roll.label: roll for roll in rolls}
        self._ids = {int(who) for who in wording if who != "event"}
        self._lines = {
            (section_of(part_for(line)), line.entrant, str(line.moment)): line.text
            for line in version.words.lines
        }

    def read(self, spans: list[Any], part: str) -> Paragraph:
        return tuple(s if isinstance(s, str) else self._span(s, part) for s in spans)

    def _span(self, spelt: list[Any], part: str) -> Span:
        match spelt:
            case ["name", int(entrant), str(text)] if entrant in self._ids:
                return Name(entrant, text)
            case ["line", int(entrant), str(moment)]:
                return Said(
                    self._lines.get((section_of(part), entrant, moment), ""), entrant, moment
                )
            case ["quoted", str(text)]:
                return Quoted(text)
            case ["strong", str(text)]:
                return Strong(text)
            case ["dice", *throws]:
                return Throws(tuple(map(self._throw, throws)))
        raise ValueError

    def _throw(self, spelt: list[Any]) -> Throw:
        what, reason, first, *rest = spelt
        return Throw(_text(what), tuple(self._rolls[one] for one in (first, *rest)), _text(reason))
