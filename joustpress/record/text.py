"""A record as text: spread out for record.json, compact for the ledger, and canonical for a hash.

Playing a round reads the ledger, writes it twice, and writes record.json. The earlier rounds are
the same in all four, so their text is remembered.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter, is_
from typing import NamedTuple

from joustpress.record.bouts import Data
from joustpress.record.codec import canonical, compact, to_data
from joustpress.record.rounds import Round
from joustpress.record.whole import Record

# So many levels of record.json have a line for each item.
_LEVELS = 4

# `compact` or `canonical`.
Spelling = Callable[[object], str]


class RoundText(NamedTuple):
    spread: str
    compact: str
    canonical: str


class _Spelt(str):
    """JSON that is text already."""

    __slots__ = ()


# By number, the last round of which all the texts were asked for.
_remembered: dict[int, tuple[Round, RoundText]] = {}
_all_but_words = attrgetter(*(field.name for field in fields(Round) if field.name != "words"))


def round_text(played: Round) -> RoundText:
    if not (text := _recalled(played)):
        data = to_data(played)
        text = RoundText(_spread_round(data), compact(data), canonical(data))
        _remembered[played.number] = played, text
    return text


def _recalled(played: Round) -> RoundText | None:
    """Equal values may be spelt differently, as 1 and true are, so these must be the very same."""
    if played.number not in _remembered:
        return None
    known, text = _remembered[played.number]
    same = all(map(is_, _all_but_words(known), _all_but_words(played)))
    return text if same and known.words == played.words else None


def record_text(record: Record) -> str:
    """One line for each field, entrant and bout, so that it can be searched and compared."""

    def spread(played: Round) -> str:
        return text.spread if (text := _recalled(played)) else _spread_round(to_data(played))

    rounds = [_Spelt(spread(played)) for played in record.rounds]
    return _spread(to_data(replace(record, rounds=())) | {"rounds": rounds}) + "\n"


def compact_pieces(record: Record) -> list[str]:
    """Joined, they are what `compact` gives for the record's data."""
    return _pieces(record, compact, [round_text(played).compact for played in record.rounds])


def canonical_pieces(record: Record) -> list[str]:
    """Joined, they are what `canonical` gives for the record's data."""
    return _pieces(record, canonical, [round_text(played).canonical for played in record.rounds])


def _pieces(record: Record, spell: Spelling, rounds: list[str]) -> list[str]:
    listed = [piece for text in rounds for piece in (",", text)][1:]
    return with_pieces(to_data(replace(record, rounds=())), spell, "rounds", ["[", *listed, "]"])


def with_pieces(data: Data, spell: Spelling, key: str, value: list[str]) -> list[str]:
    """The data's text in pieces, where the value of one key is text already."""
    pieces = []
    for name in sorted(data) if spell is canonical else data:
        pieces += [",", f'"{name}":', *(value if name == key else [spell(data[name])])]
    return ["{", *pieces[1:], "}"]


def _spread_round(data: object) -> str:
    return _spread(data, _LEVELS - 2, "  ")


def _spread(data: object, levels: int = _LEVELS, margin: str = "") -> str:
    inner = margin + " "
    if isinstance(data, _Spelt):
        return data
    if levels and data and isinstance(data, dict) and not _is_row(data):
        items = (f"{compact(key)}: {_spread(v, levels - 1, inner)}" for key, v in data.items())
        return "{\n" + ",\n".join(inner + item for item in items) + f"\n{margin}}}"
    if levels and data and isinstance(data, list) and isinstance(data[0], dict | _Spelt):
        items = (_spread(item, levels - 1, inner) for item in data)
        return "[\n" + ",\n".join(inner + item for item in items) + f"\n{margin}]"
    return compact(data)


def _is_row(data: dict[str, object]) -> bool:
    return "id" in data
