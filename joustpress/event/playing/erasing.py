"""Taking a name out of a record. It touches only what no digest or seal covers."""

import re
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from joustpress.record.draws import Changes
from joustpress.record.rounds import Round, Seal
from joustpress.record.whole import ERASED, Entrant, FormerName, Record
from joustpress.tourney import Tourney

T = TypeVar("T")

# Text that the program reads, and nobody wrote freely.
_NOT_PROSE = {"forum", "site_url", "desk_url", "pronouns", "arms", "picture", "moment", "struck"}


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


class Eraser:
    """It puts an entrant's present name wherever one that he has had erased stands whole."""

    def __init__(self, tourney: Tourney) -> None:
        self._erased = {_key(old): e.name for e in tourney.entries for old in e.erase}
        # A present name is left alone, even if an erased one is a part of it.
        names = [old for entry in tourney.entries for old in entry.erase]
        names += [e.name for e in tourney.entries if any(k in _key(e.name) for k in self._erased)]
        spellings = (
            r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in name.split())
            for name in sorted(names, key=len, reverse=True)
        )
        self._pattern = re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(spellings) or '(?!)'})(?![^\W_])")

    def finds(self, text: str) -> bool:
        return any(_key(found) in self._erased for found in self._pattern.findall(text))

    def text(self, text: str) -> str:
        return self._prose(text)

    def is_needed(self, record: Record) -> bool:
        """Whether that record, from before the file's latest changes, still has an erased name."""
        return any(self.finds(one.name) for one in record.field) or self.record(record) != record

    def record(self, record: Record) -> Record:
        if not self._erased:
            return record
        return replace(
            record,
            billing=self._prose(record.billing),
            entrants=tuple(map(self._entrant, record.entrants)),
            rounds=tuple(map(self._round, record.rounds)),
            next_seals=self._seals(record.next_seals),
        )

    def _entrant(self, entrant: Entrant) -> Entrant:
        former = tuple(
            FormerName(ERASED, old.until, erased=True) if self.finds(old.name) else old
            for old in entrant.former_names
        )
        colour = entrant.colour
        blanks: dict[str, Any] = {
            key: "" for key in ("player", "short") if self.finds(getattr(colour, key))
        }
        return replace(
            entrant,
            colour=self._prose(replace(colour, **blanks)),
            profile=self._names(entrant.profile),
            former_names=former,
            former_players=tuple(old for old in entrant.former_players if not self.finds(old.name)),
        )

    def _round(self, played: Round) -> Round:
        return replace(
            played,
            words=self._prose(played.words),
            seals=self._seals(played.seals),
            after_draw=self._changes(played.after_draw),
            before_next_draw=self._changes(played.before_next_draw),
            amendments=tuple(
                replace(made, reason=self._prose(made.reason), was=self._round(made.was))
                for made in played.amendments
            ),
        )

    def _seals(self, seals: tuple[Seal, ...]) -> tuple[Seal, ...]:
        return tuple(replace(seal, reason=self._prose(seal.reason)) for seal in seals)

    def _changes(self, changes: Changes) -> Changes:
        joins = (replace(new, profile=self._names(new.profile)) for new in changes.joins)
        return replace(changes, joins=tuple(joins))

    def _names(self, data: Any) -> Any:
        """A profile's own names, such as those of a warband's models."""
        if isinstance(data, list):
            return [self._names(item) for item in data]
        if not isinstance(data, dict):
            return data
        return {k: self._prose(v) if k == "name" else self._names(v) for k, v in data.items()}

    def _prose(self, value: T) -> T:
        made: Any = value
        if isinstance(value, str):
            made = self._pattern.sub(lambda m: self._erased.get(_key(m[0]), m[0]), value)
        elif isinstance(value, tuple):
            made = tuple(map(self._prose, value))
        elif is_dataclass(value):
            names = (field.name for field in fields(value) if field.name not in _NOT_PROSE)
            made = replace(made, **{name: self._prose(getattr(value, name)) for name in names})
        result: T = made
        return result
