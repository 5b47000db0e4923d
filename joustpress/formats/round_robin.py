"""A league in which everyone meets everyone once, in an order that is fixed at the Parade."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import replace

from joustpress import limits
from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.format import WITHDRAWING
from joustpress.formats.knockout import BRACKET, WALKOVER
from joustpress.formats.league import LEAGUE, TABLE_SETTINGS, TIES, LeagueFormat
from joustpress.formats.lots import Next, Pairs, line_up, with_absences
from joustpress.formats.stage import Advance, Stage
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rules import FormatRules


def rounds_for(field_size: int) -> int:
    """An odd field takes a round more than each has foes, since each rests once."""
    return field_size - 1 + field_size % 2


class RoundRobin(Stage):
    """Every draw carries the Parade's line, from which the next is made."""

    name = "round-robin"
    scores = True
    paired_by = "the round robin's line-up"

    @property
    def told_as(self) -> str:
        return LEAGUE.told_as

    def bye_label(self, byes: Sized) -> str:
        return "Resting"

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        if field.draw and field.draw.line:
            draw = self._turn(field.draw.line, number)
            pairings = with_absences(draw.pairings, field.withdrawn)
            return Next(replace(draw, pairings=pairings, byes=tuple(field.still_in(draw.byes))))
        if len(field.present) == 1:
            return Next(None, champion=field.present[0])
        if (rounds := rounds_for(len(field.present))) > limits.LEAGUE_ROUNDS:
            raise ValueError("the field is too large for a round robin")
        line, lots = line_up(field.present, dice)
        return Next(replace(self._turn(tuple(line), number), league_rounds=rounds), lots)

    def draws_after(self, draw: Draw) -> Iterator[Draw]:
        for number in range(draw.round + 1, rounds_for(len(draw.line)) + 1):
            yield self._turn(draw.line, number)

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        return with_absences(pairings, field.withdrawn)

    def _turn(self, line: tuple[int, ...], number: int) -> Draw:
        """The circle method: the first stays put, and each round the last moves up to second."""
        # In an odd field the last place is empty, and whoever faces it rests.
        first, *others = (*line, None) if len(line) % 2 else line
        split = len(others) - (number - 1)
        ring = [first, *others[split:], *others[:split]]
        pairs = [(ring[place], ring[-1 - place]) for place in range(len(ring) // 2)]
        if number % 2 == 0:
            # Or the first in line would be named first in every round.
            pairs[0] = pairs[0][::-1]
        met = [(a, b) for a, b in pairs if a is not None and b is not None]
        resting = tuple(one for pair in pairs if None in pair for one in pair if one is not None)
        pairings = tuple(Pairing(place, sides) for place, sides in enumerate(met, 1))
        return Draw(number, self.name, pairings, resting, line=line)


class RoundRobinFormat(LeagueFormat):
    stages = (RoundRobin(), BRACKET)
    settings = TABLE_SETTINGS
    stand_ins = ()
    largest_field = max(n for n in range(limits.ROUNDS) if rounds_for(n) <= limits.LEAGUE_ROUNDS)
    too_late = "a round robin takes no late entry, since all its rounds are drawn at the start"

    def for_field(self, rules: FormatRules, field_size: int) -> FormatRules:
        rounds = rounds_for(min(max(field_size, 2), self.largest_field))
        return replace(rules, league_rounds=rounds)

    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        text = f"Everyone meets everyone else once, with one {terms.bout} a round."
        yield Rule("Round robin", text, "house")
        yield from self._table_and_cut(rules, terms)
        yield Rule("Odd field", f"One {terms.entrant} a round rests, and scores nothing.", "house")

    def small_print(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        text = (
            f"The field lines up by lot at the {terms.parade}, and that fixes every round. The"
            " first meets the last, the second the last but one, and so on. After each round the"
            " last moves up to second. An odd field has an empty place at the end of its line."
        )
        yield from (Rule("League draw", text, "house"), TIES)
        yield Rule("Late entry", "There is none, once the draw is made.", "house")
        yield WITHDRAWING
        text = "If your foe has left, you have a walkover. It counts as an outright win."
        yield Rule("No foe", text, "house")
        if rules.has_cut:
            yield WALKOVER
