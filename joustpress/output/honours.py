"""Who did best, besides the champion. The organiser's stand-ins win nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator

from joustpress.english import counted, listed
from joustpress.formats.catalog import stage_of
from joustpress.formats.series import series_in
from joustpress.frozen import frozen
from joustpress.record.bouts import Bout
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording.titles import in_sentence, round_title


@frozen
class Honour:
    title: str
    # All who share it, or both sides of a bout.
    entrants: tuple[int, ...]
    # As in "9 lances".
    figure: str


def places(record: Record) -> Iterator[Honour]:
    if not record.finished:
        return
    last, noun = record.rounds[-1], terms_of(record.game).bout
    # The final is fought last, and comes first.
    series = series_in(record.rules.format, last)
    for bout in reversed(last.last_bouts) if last.has_final else ():
        if bout.winner is None or bout.loser is None:
            continue
        if last.role_of(bout) == "third place":
            won = "series" if (bout.pairing, bout.ride) in series else noun
            yield Honour(
                "Third place",
                (bout.winner,),
                "by a walkover" if bout.outcome == "walkover" else f"won the {won} for it",
            )
        elif bout.outcome != "walkover":
            yield Honour("Runner-up", (bout.loser,), "reached the final")
    table = next((played.standings for played in reversed(record.rounds) if played.standings), ())
    if table and not stage_of(last).scores:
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
    """The sides of every bout of that length."""
    fought = [(played, bout) for played in record.rounds for bout in played.bouts if bout.passes]
    if not fought:
        return None
    terms, length = terms_of(record.game), max(len(bout.passes) for _, bout in fought)
    best = [(played, bout) for played, bout in fought if len(bout.passes) == length]
    rounds = dict.fromkeys(
        f"the {terms.bout} for third place"
        if played.role_of(bout) == "third place"
        else in_sentence(round_title(played, record.game))
        for played, bout in best
    )
    shared = f"shared by {len(best)} {terms.bouts} " if len(best) > 1 else ""
    figure = f"{counted(length, terms.step, terms.steps)}, {shared}in {listed(list(rounds))}"
    sides = dict.fromkeys(side for _, bout in best for side in bout.sides)
    return Honour(f"Longest {terms.bout}", tuple(sides), figure)
