"""Knock-outs: the one that is drawn afresh each round, and the bracket that follows a league."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.formats.bouts import MOST_DRAWS
from joustpress.formats.field import Field
from joustpress.formats.format import Format, Goal, Revised
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.formats.stage import Advance, Stage
from joustpress.formats.title import Title
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Bout
from joustpress.record.draws import FINAL, Draw, Pairing
from joustpress.record.rounds import Standing
from joustpress.record.rules import FormatRules

WALKOVER = Rule("Walkover", "If your foe leaves a knock-out, you go through.", "house")

_TITLES = {
    FINAL: Title.the("final"),
    4: Title.the("semi-finals", "Semi-finals"),
    8: Title.the("quarter-finals", "Quarter-finals"),
}


def places_in_cut(cut: int, field_size: int) -> int:
    """The cut, rounded down to a power of two that the field fills."""
    return 1 << min(max(cut, 1), field_size).bit_length() >> 1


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
        return Draw(number, self.name, _with_absences(field, pairings), size=len(slots))

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        return _with_absences(field, pairings)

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
        return Advance(through, beaten)

    def in_words(self, rules: FormatRules, terms: Terms, places: int) -> Iterator[Rule]:
        again = f"A drawn knock-out {terms.bout} is held again."
        yield Rule("No draws", f"{again} After {MOST_DRAWS} draws, lots decide.", "house")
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
        slots = _seeded(came.through, field.rules.cut) if came.ranked else came.through
        left = field.still_in(slots)
        if len(slots) == 1 or not (left or _still_for_third(field, came)):
            return Next(None, champion=left[0] if left else None)
        return Next(self._in_order(field, number, slots, came.beaten))


KNOCKOUT, BRACKET = Knockout(), Bracket()


class KnockoutFormat(Format):
    name = "knockout"
    stages = (KNOCKOUT,)
    settings = ("third_place",)

    def stage_at(self, rules: FormatRules, number: int) -> Stage | None:
        return KNOCKOUT

    def last_round(self, rules: FormatRules, field_size: int) -> int:
        return (field_size - 1).bit_length()

    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        yield Rule("Knock-out", "Each round is drawn at random. Lose, and you are out.", "reported")
        yield Rule("Byes", "Lots give first-round byes until the field is a power of two.", "house")
        yield from KNOCKOUT.in_words(rules, terms, places=4)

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


def _seeded(ranked: Sequence[int], cut: int) -> list[int]:
    seeds = [1]
    while len(seeds) < places_in_cut(cut, len(ranked)):
        seeds = [seed for top in seeds for seed in (top, 2 * len(seeds) + 1 - top)]
    return [ranked[seed - 1] for seed in seeds] if ranked else []


def _with_absences(field: Field, pairings: Sequence[Pairing]) -> tuple[Pairing, ...]:
    def marked(pairing: Pairing) -> Pairing:
        absent = tuple(side for side in pairing.sides if side in field.withdrawn)
        return pairing if absent == pairing.absent else replace(pairing, absent=absent)

    return tuple(map(marked, pairings))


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
