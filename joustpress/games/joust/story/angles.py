"""What is worth saying of a joust beforehand and afterwards, the best first."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.games.joust.recorded import brought_to, events_in
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.plan import Planned
from joustpress.games.joust.story.reputations import FELLED, deeds_in, dodged, took_crest
from joustpress.output.story.cast import named
from joustpress.output.story.form import FormBook
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout


class Angle(NamedTuple):
    fact: str
    # Whom it is about.
    entrant: int
    words: dict[str, str | Paragraph]
    # It is told however often the round has had the like.
    pressing: bool = False

    def seen(self, scenes: dict[int, Scene]) -> Scene:
        return scenes[self.entrant].plus(self.fact, **self.words)


def _angle(fact: str, entrant: int, *, pressing: bool = False, **words: str | Paragraph) -> Angle:
    return Angle(fact, entrant, words, pressing)


class Variety(Counter[str]):
    """Counts the kinds of angle that a round has had."""

    def best(self, angles: Iterable[Angle]) -> Angle | None:
        """The first, unless the round has had more of its kind than of another."""
        best = min(angles, key=lambda a: -1 if a.pressing else self[a.fact], default=None)
        if best:
            self[best.fact] += 1
        return best


def ending(bout: Bout) -> str:
    """The bout's outcome as a fact."""
    return "on-lances" if bout.outcome == "lances" else bout.outcome.replace("_", "-")


def length_of(bout: Bout) -> str:
    if DEFENDER in bout.sides:
        return amount(len(bout.passes), "exchange")
    return amount(len(bout.passes), "pass", "passes")


def beforehand(day: Day, memory: Memory, joust: Planned) -> Iterator[Angle]:
    """The angles that can open a bout. None may hint at the result."""
    bout, book = joust.bout, memory.form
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
            fact = "felled-before" if last.outcome in FELLED else "beat-before"
            yield _angle(fact, last.winner, pressing=True, when=when)
    if b == DEFENDER and book[b].wins:
        yield _angle("defending", b, count=amount(book[b].wins, "challenger"))
    entrants = [one for one in bout.sides if one not in (STAND_IN, DEFENDER)]
    for entrant in entrants:
        yield from _news(day, entrant, bout.foe_of(entrant))
    for entrant in entrants:
        if repute := memory.reputations.of(entrant):
            words = memory.reputations.words(entrant, repute)
            yield Angle(repute, entrant, words, pressing=bool(words["byname"]))
    for entrant in entrants:
        yield from _standing(day, joust, entrant)
    for entrant in entrants:
        yield from _form(day, book, entrant)


def _news(day: Day, entrant: int, foe: int) -> Iterator[Angle]:
    played, knight = day.played, day.then.by_id[entrant]
    for old in knight.former_names:
        if old.until == played.number - 1 and not old.erased:
            yield _angle("renamed", entrant, pressing=True, old=named(old.name))
    if knight.joins == played.number:
        yield _angle("latecomer", entrant, pressing=True)
    # To single out one bye would deny the other.
    if day.yesterday and entrant in day.yesterday.byes and foe not in day.yesterday.byes:
        untried = played.number <= 2 and stage_of(played).eliminates
        yield _angle("untried" if untried else "rested", entrant)


def _standing(day: Day, joust: Planned, entrant: int) -> Iterator[Angle]:
    table = day.before
    need = joust.stake.needs.get(entrant) if joust.stake else None
    if (row := table.by_id.get(entrant)) and (place := table.place_of(entrant)):
        if not stage_of(day.played).scores:
            top = row.rank == 1
            yield _angle("top-seed" if top else "seeded", entrant, pressing=top, place=place)
        elif table.leaders == [entrant]:
            yield _angle("leader", entrant, pressing=True, count=amount(row.points, "point"))
        elif joust.stake and entrant in joust.stake.in_doubt:
            if entrant in table.outside:
                yield _angle("chasing", entrant, place=place)
            elif entrant in table.inside and table.near_the_line(entrant):
                yield _angle("clinging", entrant, place=place)
    if need in ("safe", "hopeless") and "cut" in day.scene.facts:
        yield _angle(need, entrant)


def _form(day: Day, book: FormBook, entrant: int) -> Iterator[Angle]:
    form = book[entrant]
    if form.last is None:
        return
    if form.streak >= 2 and not day.all_unbeaten:
        fact = "unbeaten" if form.wins == form.bouts else "on-a-run"
        yield _angle(fact, entrant, count=number(form.streak))
    if form.losses == form.bouts >= 2:
        yield _angle("winless", entrant, count=number(form.losses))
    if dodged(form.last, entrant):
        yield _angle("dodged-last", entrant)
    if form.last.winner is not None:
        won, last = form.last.winner == entrant, day.name_of(form.last.foe_of(entrant))
        if form.last.outcome in FELLED:
            # One who rides the day after a sharp lance felled him must have a word about it.
            grave = day.rules.outrance and not won
            yield _angle("felled-last" if won else "fell-last", entrant, pressing=grave, last=last)
        else:
            yield _angle("won-last" if won else "lost-last", entrant, last=last)


def afterwards(day: Day, memory: Memory, bout: Bout) -> Iterator[Angle]:
    """The memory is as it was before the bout."""
    winner, loser, book = bout.winner, bout.loser, memory.form
    if winner is None or loser is None or not bout.passes:
        return
    side = bout.sides.index(winner)
    leads = [p.tallies["lances"][side] - p.tallies["lances"][1 - side] for p in bout.passes]
    ploys = bout.passes[-1].ploys
    if loser in book[winner].met and bout.ride == 1:
        last, when = book[winner].met[loser]
        if last.winner is not None:
            fact = "again" if last.winner == winner else "revenge"
            yield _angle(fact, winner, pressing=True, when=when)
    if DEFENDER not in bout.sides:
        yield from _milestones(day, book, winner, loser)
    yield from _pay_offs(memory, bout, winner, loser)
    if ploys and ploys[side] == "dodge" and bout.outcome == "lances":
        yield _angle("dodged-home", winner, pressing=True)
    if ploys and ploys[1 - side] == "dodge":
        yield _angle("dodged-in-vain", loser, pressing=True)
    if DEFENDER in bout.sides:
        return
    if leads[-1] < 0:
        yield _angle("led-and-fell", loser)
    elif min(leads) < 0:
        yield _angle("comeback", winner, count=amount(-min(leads), "lance"))
    if bout.outcome == "lances" and leads[-1] <= 2 and took_crest(bout, winner):
        yield _angle("by-the-crest", winner, pressing=True)
    if winner != STAND_IN:
        if book[winner].streak >= 2 and not day.all_unbeaten:
            yield _angle("streak", winner, count=number(book[winner].streak + 1))
        if bout.outcome == "unhorsed" and (before := book[winner].won_by.get("unhorsed")):
            yield _angle("collector", winner, count=ordinal(before + 1))
    if bout.outcome == "lances" and bout.tallies["wounds"][side] > bout.tallies["wounds"][1 - side]:
        yield _angle("dearly", winner)
    hits = events_in(bout, "wound", "crest", "cannot_wound")
    if len(bout.passes) > 1 and all(hit.by == winner for hit in hits):
        yield _angle("untouched", winner)


def _milestones(day: Day, book: FormBook, winner: int, loser: int) -> Iterator[Angle]:
    won, lost = book[winner], book[loser]
    if won.losses >= 2 and not won.wins and winner != STAND_IN:
        yield _angle("first-win", winner, pressing=True, count=ordinal(won.bouts + 1))
    if loser == STAND_IN:
        return
    if lost.wins == lost.bouts >= 2 and not day.all_unbeaten:
        yield _angle("first-defeat", loser, pressing=True, count=number(lost.wins))
    elif lost.streak >= 3 and not day.all_unbeaten:
        yield _angle("run-ended", loser, pressing=True, count=number(lost.streak))
    if winner == STAND_IN:
        yield _angle("lost-to-spare", loser, pressing=True)
    if lost.losses == lost.bouts >= 2:
        yield _angle("still-winless", loser, count=number(lost.losses + 1))


def _pay_offs(memory: Memory, bout: Bout, winner: int, loser: int) -> Iterator[Angle]:
    """A reputation lived up to, lived down, or turned on its owner."""
    known, side = memory.reputations, bout.sides.index(winner)
    repute, byname = known.of(winner), known.byname_of(winner)
    before = bout.passes[-2].tallies["lances"] if bout.passes[1:] else (0, 0)
    if repute and repute in deeds_in(bout, winner):
        yield Angle(f"{repute}-again", winner, known.words(winner, repute, 1), bool(byname))
    elif repute == "dodger" and before[side] > before[1 - side]:
        yield _angle("stood-firm", winner, pressing=winner in known.bynames, byname=byname)
    repute, byname = known.of(loser), known.byname_of(loser)
    if repute == "crest-hunter" and took_crest(bout, winner):
        yield _angle("hunter-plucked", loser, pressing=True, byname=byname)
    elif bout.outcome in FELLED and (repute == "feller" or (repute == "dodger" and byname)):
        yield _angle(f"{repute}-felled", loser, pressing=True, byname=byname)
