"""What is worth saying of a joust beforehand and afterwards, the best first."""

from collections.abc import Iterator
from typing import NamedTuple

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.games.joust.recorded import (
    brought_to,
    events_in,
)
from joustpress.games.joust.story.day import Day
from joustpress.output.story.cast import quoted
from joustpress.output.story.form import FormBook
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.sentences import amount, number
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout

_FELLED = ("unhorsed", "knocked_out")


class Angle(NamedTuple):
    fact: str
    # Whom it is about.
    entrant: int
    words: dict[str, str | Paragraph]
    # It is told however often the round has had the like.
    pressing: bool = False


def _angle(fact: str, entrant: int, *, pressing: bool = False, **words: str | Paragraph) -> Angle:
    return Angle(fact, entrant, words, pressing)


def ending(bout: Bout) -> str:
    """The bout's outcome as a fact."""
    return "on-lances" if bout.outcome == "lances" else bout.outcome.replace("_", "-")


def length_of(bout: Bout) -> str:
    if DEFENDER in bout.sides:
        return amount(len(bout.passes), "exchange")
    return amount(len(bout.passes), "pass", "passes")


def dodged(bout: Bout, entrant: int) -> bool:
    side = bout.sides.index(entrant)
    return any(ridden.ploys and ridden.ploys[side] == "dodge" for ridden in bout.passes)


def beforehand(day: Day, book: FormBook, bout: Bout) -> Iterator[Angle]:
    """The angles that can open a bout. None may hint at the result."""
    a, b = bout.sides
    for entrant, carry in brought_to(bout).items():
        # A challenger is healed for the tableaux.
        if carry.wounds and (entrant == DEFENDER or b != DEFENDER):
            yield _angle("carrying", entrant, pressing=True, count=amount(carry.wounds, "wound"))
    if bout.ride > 1:
        return
    if b in book[a].met:
        last, when = book[a].met[b]
        if last.winner is None:
            yield _angle("drew-before", a, pressing=True, when=when)
        else:
            fact = "felled-before" if last.outcome in _FELLED else "beat-before"
            yield _angle(fact, last.winner, pressing=True, when=when)
    if b == DEFENDER and book[b].wins:
        yield _angle("defending", b, count=amount(book[b].wins, "challenger"))
    for entrant in bout.sides:
        if entrant not in (STAND_IN, DEFENDER):
            yield from _standing(day, entrant)
    for entrant in bout.sides:
        if entrant not in (STAND_IN, DEFENDER):
            yield from _form(book, entrant)


def _standing(day: Day, entrant: int) -> Iterator[Angle]:
    played, table, knight = day.played, day.before, day.then.by_id[entrant]
    for old in knight.former_names:
        if old.until == played.number - 1 and not old.erased:
            yield _angle("renamed", entrant, pressing=True, old=quoted(old.name))
    if knight.joins == played.number:
        yield _angle("latecomer", entrant, pressing=True)
    if day.yesterday and entrant in day.yesterday.byes:
        yield _angle("rested" if day.played.number > 2 else "untried", entrant)
    if (row := table.by_id.get(entrant)) and (place := table.place_of(entrant)):
        if not stage_of(played).scores:
            yield _angle("top-seed" if row.rank == 1 else "seeded", entrant, place=place)
        elif table.leaders == [entrant]:
            yield _angle("leader", entrant, pressing=True, count=amount(row.points, "point"))
        elif "last-league-round" in day.scene.facts:
            if entrant in table.outside and row.rank <= table.places + 3:
                yield _angle("chasing", entrant, place=place)
            elif entrant in table.inside and table.near_the_line(entrant):
                yield _angle("clinging", entrant, place=place)


def _form(book: FormBook, entrant: int) -> Iterator[Angle]:
    form = book[entrant]
    if form.last is None:
        return
    if form.streak >= 2:
        fact = "unbeaten" if form.wins == form.bouts else "on-a-run"
        yield _angle(fact, entrant, count=number(form.streak))
    if form.losses == form.bouts >= 2:
        yield _angle("winless", entrant, count=number(form.losses))
    if dodged(form.last, entrant):
        yield _angle("dodged-last", entrant)
    if form.last.outcome in _FELLED:
        yield _angle("felled-last" if form.last.winner == entrant else "fell-last", entrant)
    elif form.last.winner is not None:
        yield _angle("won-last" if form.last.winner == entrant else "lost-last", entrant)


def afterwards(day: Day, book: FormBook, bout: Bout) -> Iterator[Angle]:
    """`book` is as it was before the bout."""
    winner, loser = bout.winner, bout.loser
    if winner is None or loser is None or not bout.passes:
        return
    side = bout.sides.index(winner)
    leads = [p.tallies["lances"][side] - p.tallies["lances"][1 - side] for p in bout.passes]
    ploys = bout.passes[-1].ploys
    if ploys and ploys[side] == "dodge" and bout.outcome == "lances":
        yield _angle("dodged-home", winner, pressing=True)
    if loser in book[winner].met and bout.ride == 1:
        last, when = book[winner].met[loser]
        if last.winner is not None:
            fact = "again" if last.winner == winner else "revenge"
            yield _angle(fact, winner, pressing=True, when=when)
    if ploys and ploys[1 - side] == "dodge":
        yield _angle("dodged-in-vain", loser, pressing=True)
    if leads[-1] < 0:
        yield _angle("led-and-fell", loser)
    elif min(leads) < 0:
        yield _angle("comeback", winner, count=amount(-min(leads), "lance"))
    if bout.outcome == "lances" and leads[-1] <= 2 and _took_crest(bout, winner):
        yield _angle("by-the-crest", winner)
    if DEFENDER not in bout.sides:
        yield from _milestones(day, book, bout, winner, loser)
    if bout.outcome == "lances" and bout.tallies["wounds"][side] > bout.tallies["wounds"][1 - side]:
        yield _angle("dearly", winner)
    hits = events_in(bout, "wound", "crest", "cannot_wound")
    if len(bout.passes) > 1 and all(hit.by == winner for hit in hits):
        yield _angle("untouched", winner)


def _took_crest(bout: Bout, entrant: int) -> bool:
    return any(event.by == entrant for event in events_in(bout, "crest_taken"))


def _milestones(day: Day, book: FormBook, bout: Bout, winner: int, loser: int) -> Iterator[Angle]:
    won, lost = book[winner], book[loser]
    if winner == STAND_IN:
        yield _angle("lost-to-spare", loser, pressing=True)
        return
    if won.losses >= 2 and not won.wins:
        yield _angle("first-win", winner, count=ordinal(won.bouts + 1))
    if lost.streak >= 3 and loser != STAND_IN:
        yield _angle("run-ended", loser, count=number(lost.streak))
    if won.streak >= 2:
        yield _angle("streak", winner, count=number(won.streak + 1))
    if bout.outcome == "unhorsed" and (before := won.won_by.get("unhorsed")):
        yield _angle("collector", winner, count=ordinal(before + 1))
    if lost.losses == lost.bouts >= 2 and loser != STAND_IN:
        yield _angle("still-winless", loser, count=number(lost.losses + 1))
    if "left" in day.scene.facts:
        climbs = winner in day.before.outside and winner in day.after.inside
        if climbs and (place := day.after.place_of(winner)):
            yield _angle("climbs", winner, place=place)
        if loser in day.before.inside and loser in day.after.outside:
            yield _angle("slips", loser, place=day.after.place_of(loser))
