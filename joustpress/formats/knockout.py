"""Knock-outs: the one that is drawn afresh each round, and the bracket that follows a league."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from joustpress import limits
from joustpress.dice.rolls import Dice
from joustpress.formats import series
from joustpress.formats.bouts import MOST_DRAWS
from joustpress.formats.field import Field
from joustpress.formats.format import Format, Goal, Revised
from joustpress.formats.lots import (
    Next,
    Pairs,
    honoured,
    line_up,
    numbered,
    unpaired,
    with_absences,
)
from joustpress.formats.stage import Advance, Stage
from joustpress.formats.title import Title
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Bout
from joustpress.record.draws import FINAL, Draw, Pairing
from joustpress.record.rounds import Standing
from joustpress.record.rules import SINGLE_BOUTS, FormatRules

WALKOVER = Rule("Walkover", "If your foe leaves a knock-out, you go through.", "house")

_TITLES = {
    FINAL: Title.the("final"),
    4: Title.the("semi-finals", "Semi-finals"),
    8: Title.the("quarter-finals", "Quarter-finals"),
}


def places_in_cut(rules: FormatRules, field_size: int = limits.ENTRANTS) -> int:
    """As much of the cut as the field fills. Without byes, it is rounded down to a power of two."""
    places = min(max(rules.cut, 1), field_size)
    return places if rules.byes else 1 << places.bit_length() >> 1


def byes_among(places: int) -> int:
    """How many must miss the first round, for the second to have a power of two."""
    return (1 << (places - 1).bit_length()) - places if places else 0


class Knockout(Stage):
    """Each round is drawn afresh by lot."""

    name = "knockout"
    eliminates = True
    is_knockout = True

    def title(self, number: int, size: int, terms: Terms) -> Title:
        return _TITLES.get(size) or Title(f"Round of {size}", f"the round of {size}", f"of-{size}")

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        left = field.still_in(came.through)
        if len(left) < 2:
            if _still_for_third(field, came):
                return Next(self._in_order(field, number, came.through, came.beaten))
            return Next(None, champion=left[0] if left else None)
        size = 1 << (len(left) - 1).bit_length()
        own = honoured(given, left)
        line, lots = line_up(unpaired(left, own), dice)
        due = sorted(line, key=field.byes.__getitem__) if field.revision >= 2 else line
        byes = tuple(due[: size - len(left)])
        riding = [one for one in line if one not in byes]
        pairings = _third_place(field, size, came.beaten) + own + _neighbours(riding)
        return Next(Draw(number, self.name, numbered(pairings), byes, size, tuple(line)), lots)

    def _in_order(
        self, field: Field, number: int, slots: Sequence[int], beaten: Sequence[int]
    ) -> Draw:
        """Neighbours meet. One who has withdrawn keeps his slot, and gives a walkover."""
        pairings = numbered(_third_place(field, len(slots), beaten) + _neighbours(slots))
        return Draw(number, self.name, with_absences(pairings, field.withdrawn), size=len(slots))

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        return with_absences(pairings, field.withdrawn)

    def advance(
        self, field: Field, ridden: Draw, bouts: Sequence[Bout], table: Sequence[Standing]
    ) -> Advance:
        """Winners and byes go through. Of two who left, the first keeps the slot."""
        deciders = {bout.pairing: bout for bout in bouts}
        through, beaten = list(ridden.byes), []
        for pairing in ridden.pairings:
            if not pairing.third_place:
                decider = deciders.get(pairing.number)
                side = int(decider is not None and decider.winner == pairing.sides[1])
                through.append(pairing.sides[side])
                beaten.append(pairing.sides[1 - side])
        if ridden.slots:
            # One who has left since he was given his bye keeps his slot too.
            out = set(beaten)
            through = [one for one in ridden.slots if one not in out]
        return Advance(through, beaten)

    def qualifiers(self, draw: Draw) -> set[frozenset[int]]:
        earned = {frozenset(draw.byes)} if draw.slots else set()
        return super().qualifiers(draw) | earned

    def in_words(self, rules: FormatRules, terms: Terms, places: int) -> Iterator[Rule]:
        several = list(series.in_words(rules, terms, places))
        yield from several
        again = f"A drawn knock-out {terms.bout} is held again."
        lots = f"lots decide each {terms.bout} that is still needed" if several else "lots decide"
        yield Rule("No draws", f"{again} After {MOST_DRAWS} draws, {lots}.", "house")
        if rules.third_place and places >= 4:
            yield Rule("Third place", "The beaten semi-finalists meet before the final.", "own")

    def revised(self, rules: FormatRules, terms: Terms, places: int) -> Iterator[Revised]:
        if rules.third_place and places >= 4:
            text = f"The {terms.bout} for third place is held even if the finalists withdraw."
            yield Revised(2, Rule("No final", text, "house"))


class Bracket(Knockout):
    """The cut of a table is seeded, and from then on neighbours meet."""

    paired_by = "the bracket"

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        slots, byes = came.through, tuple[int, ...]()
        if came.ranked:
            cut = came.through[: places_in_cut(field.rules, len(came.through))]
            slots = [cut[seed - 1] for seed in _seeds(len(cut)) if seed <= len(cut)]
            byes = tuple(cut[: byes_among(len(cut))])
        left = field.still_in(slots)
        if len(slots) == 1 or not (left or _still_for_third(field, came)):
            return Next(None, champion=left[0] if left else None)
        if byes:
            draw = self._in_order(field, number, [one for one in slots if one not in byes], ())
            return Next(replace(draw, byes=byes, size=len(slots) + len(byes), slots=tuple(slots)))
        return Next(self._in_order(field, number, slots, came.beaten))


KNOCKOUT, BRACKET = Knockout(), Bracket()


class KnockoutFormat(Format):
    name = "knockout"
    stages = (KNOCKOUT,)
    settings = ("third_place", "best_of")

    def stage_at(self, rules: FormatRules, number: int) -> Stage | None:
        return KNOCKOUT

    def last_round(self, rules: FormatRules, field_size: int) -> int:
        return (field_size - 1).bit_length()

    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        lose = "Lose" if rules.best_of == SINGLE_BOUTS else "Lose your pairing"
        text = f"Each round is drawn at random. {lose}, and you are out."
        yield Rule("Knock-out", text, "reported")
        yield Rule("Byes", "Lots give first-round byes until the field is a power of two.", "house")
        yield from KNOCKOUT.in_words(rules, terms, limits.ENTRANTS)

    def small_print(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        yield from (*super().small_print(rules, terms), WALKOVER)

    def revised(self, rules: FormatRules, terms: Terms) -> Iterator[Revised]:
        text = "If withdrawals leave a bye, it goes by lot to one of those who have had fewest."
        yield Revised(2, Rule("Later byes", text, "house"))
        yield from KNOCKOUT.revised(rules, terms, places=4)

    def menu(self, rules: FormatRules) -> tuple[str, str]:
        return "", "Bracket"

    def goals(self, rules: FormatRules) -> tuple[Goal, ...]:
        return "final", "title"


def _seeds(places: int) -> list[int]:
    """The seeds of the smallest tree that holds so many, from its top to its bottom."""
    seeds = [1]
    while len(seeds) < places:
        seeds = [seed for top in seeds for seed in (top, 2 * len(seeds) + 1 - top)]
    return seeds


def _neighbours(line: Sequence[int]) -> list[Pairing]:
    pairs = zip(line[::2], line[1::2], strict=True)
    return [Pairing(number, sides) for number, sides in enumerate(pairs, 1)]


def _third_place(field: Field, size: int, beaten: Sequence[int]) -> list[Pairing]:
    wanted = field.rules.third_place and size == FINAL and len(beaten) == 2
    if wanted and field.withdrawn.isdisjoint(beaten):
        return [Pairing(0, (beaten[0], beaten[1]), third_place=True)]
    return []


def _still_for_third(field: Field, came: Advance) -> bool:
    """Whether a last round is held for third place, though there can be no final."""
    return field.revision >= 2 and bool(_third_place(field, len(came.through), came.beaten))
