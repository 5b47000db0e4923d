"""Who did best, besides the champion. The organiser's stand-ins win nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from joustpress.protocol.terms import TERMS
from joustpress.record.bouts import Bout
from joustpress.record.whole import Record
from joustpress.wording.titles import counted, in_sentence, round_title


@dataclass(frozen=True, slots=True)
class Honour:
    title: str
    # All who share it, or both sides of a bout.
    entrants: tuple[int, ...]
    # As in "9 lances".
    figure: str


def honours(record: Record) -> list[Honour]:
    """As far as the tourney has gone. One that nobody has earned is left out."""
    found = [*_places(record), *BY_GAME.get(record.game, _of_any_game)(record)]
    return [honour for honour in found if honour]


def _places(record: Record) -> Iterator[Honour | None]:
    if not record.finished:
        return
    last, noun = record.rounds[-1], TERMS[record.game].bout
    for bout in last.bouts if last.size == 2 else ():
        if bout.winner is None or bout.loser is None:
            continue
        if last.pairing_of(bout).third_place:
            yield Honour("Third place", (bout.winner,), f"won the {noun} for it")
        elif bout.outcome != "walkover":
            yield Honour("Runner-up", (bout.loser,), "reached the final")
    table = next((played.standings for played in reversed(record.rounds) if played.standings), ())
    if table and last.stage != "league":
        yield Honour("Top of the league", (table[0].id,), counted(table[0].points, "point"))


def bouts_of(record: Record) -> Iterator[Bout]:
    return (bout for played in record.rounds for bout in played.bouts)


def most(
    record: Record, title: str, deeds: Iterable[int | None], one: str, many: str = ""
) -> Honour | None:
    """`deeds` names an entrant once for each."""
    counts = Counter(deeds)
    best = max((counts[entrant.id] for entrant in record.field), default=0)
    holders = tuple(entrant.id for entrant in record.field if counts[entrant.id] == best)
    return Honour(title, holders, counted(best, one, many)) if best else None


def tallied(record: Record, tally: str) -> Iterator[int]:
    for bout in bouts_of(record):
        for entrant, count in zip(bout.sides, bout.tallies[tally], strict=True):
            yield from [entrant] * count


def longest(record: Record) -> Honour | None:
    """The first of that length."""
    fought = [(played, bout) for played in record.rounds for bout in played.bouts if bout.passes]
    if not fought:
        return None
    played, bout = max(fought, key=lambda pair: len(pair[1].passes))
    terms, when = TERMS[record.game], in_sentence(round_title(played, record.game))
    figure = f"{counted(len(bout.passes), terms.step, terms.steps)}, in {when}"
    return Honour(f"Longest {terms.bout}", bout.sides, figure)


def _of_any_game(record: Record) -> list[Honour | None]:
    terms = TERMS[record.game]
    scores = tallied(record, terms.score)
    return [
        most(record, f"Most {terms.tallies[terms.score]}", scores, "in all", "in all"),
        longest(record),
    ]


def _of_the_joust(record: Record) -> list[Honour | None]:
    events = [(b, event) for b in bouts_of(record) for one in b.passes for event in one.events]
    unhorsers = (b.foe_of(e.by) for b, e in events if e.kind == "unhorsed" and e.by is not None)
    crest_takers = (event.by for _, event in events if event.kind == "crest_taken")
    return [
        most(record, "Most lances broken", tallied(record, "lances"), "lance"),
        most(record, "Most foes unhorsed", unhorsers, "foe"),
        most(record, "Most crests taken", crest_takers, "crest"),
        longest(record),
    ]


def _of_the_skirmish(record: Record) -> list[Honour | None]:
    events = [event for bout in bouts_of(record) for turn in bout.passes for event in turn.events]
    falls = [event for event in events if (event.detail or {}).get("now") == "fallen"]
    return [
        most(record, "Most blows landed", tallied(record, "blows"), "blow"),
        most(record, "Most foes felled", (fall.by for fall in falls), "foe"),
        most(record, "Most foes shot down", (f.by for f in falls if f.kind == "shot"), "foe"),
        most(record, "Most ripostes", (e.by for e in events if e.kind == "riposte"), "riposte"),
        longest(record),
    ]


BY_GAME: dict[str, Callable[[Record], list[Honour | None]]] = {
    "joust": _of_the_joust,
    "skirmish": _of_the_skirmish,
}
