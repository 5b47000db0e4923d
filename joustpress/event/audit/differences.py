"""The first place where a published round differs from its replay, in words."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import zip_longest

from joustpress.record.bouts import Bout, Event, Roll
from joustpress.record.codec import canonical, to_data
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Round, Standing
from joustpress.record.whole import Record
from joustpress.registry import terms_of

_LONGEST = 200


def first_difference(record: Record, shown: Round, replayed: Round) -> str | None:
    return (
        None if shown == replayed else next(_RoundComparison(record).rounds(shown, replayed), None)
    )


def _versus(shown: str, replayed: str) -> str:
    return f"the record has {shown}, but the replay gives {replayed}"


def _brief(value: object) -> str:
    text = canonical(to_data(value))
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def fields_that_differ(shown: object, replayed: object, subject: str) -> Iterator[str]:
    for field in fields(shown):  # type: ignore[arg-type]
        his, ours = getattr(shown, field.name), getattr(replayed, field.name)
        if his != ours:
            what = field.name.replace("_", " ")
            yield f"{subject}{what}: {_versus(_brief(his), _brief(ours))}"


class _RoundComparison:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._terms = terms_of(record.game)

    def rounds(self, shown: Round, replayed: Round) -> Iterator[str]:
        yield from self._pairings(shown.pairings, replayed.pairings, "")
        for his_bout, our_bout in zip_longest(shown.bouts, replayed.bouts):
            if his_bout != our_bout:
                yield from self._bouts(his_bout, our_bout)
        for his, ours in zip_longest(shown.rolls, replayed.rolls):
            yield from self._events(his, ours, "")
        for place, (his_row, our_row) in enumerate(
            zip_longest(shown.standings, replayed.standings)
        ):
            yield from self._standings(his_row, our_row, f"leaderboard, row {place + 1}")
        yield from self._draws(shown.next_draw, replayed.next_draw)
        if shown.champion != replayed.champion:
            yield f"champion: {_versus(self._name(shown.champion), self._name(replayed.champion))}"
        yield from fields_that_differ(shown, replayed, "")

    def _name(self, entrant: int | None) -> str:
        if entrant in self._record.by_id:
            return self._record.by_id[entrant].name
        return "nobody" if entrant is None else f"entrant {entrant}"

    def _pair(self, meeting: Bout | Pairing | None) -> str:
        return " against ".join(map(self._name, meeting.sides)) if meeting else "none"

    def _pairings(
        self, shown: tuple[Pairing, ...], replayed: tuple[Pairing, ...], where: str
    ) -> Iterator[str]:
        for place, (his, ours) in enumerate(zip_longest(shown, replayed), 1):
            if not (his and ours and his.sides == ours.sides):
                yield f"{where}pairing {place}: {_versus(self._pair(his), self._pair(ours))}"

    def _draws(self, shown: Draw | None, replayed: Draw | None) -> Iterator[str]:
        his, ours = (draw.pairings if draw else () for draw in (shown, replayed))
        yield from self._pairings(his, ours, "the next draw, ")
        if shown and replayed:
            yield from fields_that_differ(shown, replayed, "the next draw, ")

    def _bouts(self, shown: Bout | None, replayed: Bout | None) -> Iterator[str]:
        if not (shown and replayed and shown.sides == replayed.sides):
            yield f"next {self._terms.bout}: {_versus(self._pair(shown), self._pair(replayed))}"
            return
        where = f"{self._terms.bout} {replayed.pairing} ({self._pair(replayed)}), "
        for number, (his, ours) in enumerate(zip(shown.passes, replayed.passes, strict=False), 1):
            within = f"{where}{self._terms.step} {number}, "
            if his.ploys != ours.ploys:
                yield f"{within}ploys: {_versus(' and '.join(his.ploys), ' and '.join(ours.ploys))}"
            for his_event, our_event in zip_longest(his.events, ours.events):
                yield from self._events(his_event, our_event, within)
            yield from fields_that_differ(his, ours, within)
        if shown.winner != replayed.winner:
            yield f"{where}winner: {_versus(self._name(shown.winner), self._name(replayed.winner))}"
        yield from fields_that_differ(shown, replayed, where)

    def _events(self, shown: Event | None, replayed: Event | None, where: str) -> Iterator[str]:
        if isinstance(shown, Roll) and isinstance(replayed, Roll):
            die = f"{where}the {replayed.kind} roll of {self._name(replayed.by)} ({replayed.label})"
            if shown.value != replayed.value:
                yield f"{die}: the record has {shown.value}, but the key gives {replayed.value}"
            yield from fields_that_differ(shown, replayed, f"{die}, ")
        elif shown != replayed:
            yield f"{where}next event: {_versus(self._event(shown), self._event(replayed))}"

    def _event(self, event: Event | None) -> str:
        return "none" if event is None else f"{_brief(event)} for {self._name(event.by)}"

    def _standings(
        self, shown: Standing | None, replayed: Standing | None, where: str
    ) -> Iterator[str]:
        if shown and replayed and shown.id == replayed.id:
            yield from fields_that_differ(shown, replayed, f"{where} ({self._name(shown.id)}), ")
        else:
            his, ours = (self._name(row.id if row else None) for row in (shown, replayed))
            yield f"{where}: {_versus(his, ours)}"
