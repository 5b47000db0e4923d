"""The marks inside one phrase.

{word}      a word of the scene; {foe} and {foe.word} are the other side's
{was/were}  the first for he and she, the second for they
{dice}      the next of the sentence's dice
<topic>     a phrase of another topic; <foe.topic> is dealt from the other side
[this|that] each in turn
*words*     words that matter
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from joustpress.output.story.prose import Strong


class Placeholder(NamedTuple):
    name: str
    foes: bool


class Verb(NamedTuple):
    singular: str
    plural: str
    foes: bool


class Clause(NamedTuple):
    topic: str
    foes: bool


class Alternatives(NamedTuple):
    options: tuple[tuple["Part", ...], ...]


Part = str | Strong | Placeholder | Verb | Clause | Alternatives

_MARK = re.compile(r"(\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|\*[^*{}<>\[\]]+\*)")
_STRAY = re.compile(r"[\[\]{}<>*|]")
_FOES_NAME = {"foe": "foe.name", "foe's": "foe.name's"}


def parse(text: str) -> tuple[Part, ...]:
    """Raises ValueError, holding the mark, for one that has no partner."""
    parts: list[Part] = []
    for place, piece in enumerate(_MARK.split(text)):
        if place % 2:
            parts.append(_mark(piece[0], piece[1:-1]))
        elif stray := _STRAY.search(piece):
            raise ValueError(stray[0])
        elif piece:
            parts.append(piece)
    return tuple(parts)


def _mark(opener: str, inside: str) -> Part:
    if opener == "[":
        return Alternatives(tuple(map(parse, inside.split("|"))))
    if opener == "*":
        return Strong(inside)
    name, foes = whose(_FOES_NAME.get(inside, inside))
    if opener == "<":
        return Clause(name, foes)
    singular, slash, plural = name.partition("/")
    return Verb(singular, plural, foes) if slash else Placeholder(name, foes)


def whose(name: str) -> tuple[str, bool]:
    """The name without `foe.`, and whether it had it."""
    return name.removeprefix("foe."), name.startswith("foe.")


def every_part(parts: tuple[Part, ...]) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Alternatives):
            for option in part.options:
                yield from option
        else:
            yield part
