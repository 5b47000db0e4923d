"""A league: rounds in which everyone has a bout for points, and then perhaps a cut."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.english import counted
from joustpress.formats.field import Field
from joustpress.formats.format import GIVEN_PAIRINGS, WITHDRAWING, Format, Goal, Revised
from joustpress.formats.knockout import BRACKET, WALKOVER, byes_among, places_in_cut
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.formats.matching import pair_line
from joustpress.formats.stage import Advance, Stage
from joustpress.protocol.forecasting import Chance
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import STAND_IN
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rules import FormatRules

TABLE_SETTINGS = ("cut", "byes", "pairing", "third_place", "best_of", "tie_breaks")
_MEASURES = {"points": "most points", "wins": "most wins", "losses": "fewest losses"}
TIES = Rule(
    "Ties",
    "The tie-break die is rolled only when the league ends. Until then ranks are shared.",
    "house",
)


class League(Stage):
    name = "league"
    scores = True
    takes_entries = True

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        own = _own(field, field.present, given)
        line, lots = line_up(unpaired(field.present, own), dice)
        return Next(self._from_line(field, number, own, line), lots)

    def quick_draw(
        self, field: Field, number: int, came: Advance, dice: Dice, chance: Chance
    ) -> Next:
        return Next(
            self._from_line(field, number, [], sorted(field.present, key=lambda _: chance()))
        )

    def _from_line(self, field: Field, number: int, own: list[Pairing], line: list[int]) -> Draw:
        if field.rules.pairing == "swiss":
            line.sort(key=lambda one: -field.scores[one].points if one in field.scores else 0)
        return Draw(number, self.name, numbered(own + _pair_off(field, line)), line=tuple(line))

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        """Finds foes for late entrants and for those whose foe has left. Other pairings stand."""
        kept = list(super().repair(field, pairings, given, first_number))
        loose = unpaired(field.present, kept)
        if not loose:
            return tuple(kept)
        for spare in [pairing for pairing in kept if STAND_IN in pairing.sides]:
            wanted = honoured(given, [*loose, *spare.sides])
            if len(loose) % 2 or any(spare.sides[0] in pairing.sides for pairing in wanted):
                kept.remove(spare)
                loose.append(spare.sides[0])
        own = _own(field, loose, given)
        made = [replace(p, mended=True) for p in own + _pair_off(field, unpaired(loose, own))]
        return (*kept, *numbered(made, first_number))


LEAGUE = League()


class LeagueFormat(Format):
    name = "league"
    stages: tuple[Stage, ...] = (LEAGUE, BRACKET)
    settings: tuple[str, ...] = ("league_rounds", *TABLE_SETTINGS)
    stand_ins: tuple[int, ...] = (STAND_IN,)
    has_fixed_tree = True

    def stage_at(self, rules: FormatRules, number: int) -> Stage | None:
        if number <= rules.league_rounds:
            return self.stages[0]
        return BRACKET if rules.has_cut else None

    def last_round(self, rules: FormatRules, field_size: int) -> int:
        knockout = max(places_in_cut(rules, field_size) - 1, 0).bit_length()
        return self.for_field(rules, field_size).league_rounds + knockout

    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        rounds = counted(rules.league_rounds, "round")
        yield Rule("League", f"{rounds}, with one {terms.bout} a round for everyone.", "published")
        yield from self._table_and_cut(rules, terms)
        yield Rule("Odd field", f"One {terms.entrant} a round meets the stand-in.", "published")
        yield from stand_in
        text = "Points won from the stand-in count, but the stand-in has no place"
        yield Rule("Against the stand-in", f"{text} on the leaderboard.", "house")

    def _table_and_cut(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        measures = [*(_measure(name, terms) for name in rules.tie_breaks), "a die"]
        yield Rule("Leaderboard", f"Places go by {', then '.join(measures)}.", "published")
        if rules.has_cut:
            places = places_in_cut(rules)
            text = f"The top {places} go on to a knock-out, and its winner is champion."
            yield Rule("The cut", text, "published")
            yield from _bracket(rules)
            yield from BRACKET.in_words(rules, terms, places)
        else:
            yield Rule("The cut", "There is no knock-out: the league's leader is champion.", "own")

    def small_print(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        order = "by points and then by lot" if rules.pairing == "swiss" else "by lot"
        text = f"The field lines up {order}. Neighbours meet, with as few rematches as can be."
        yield Rule("League draw", text, "house")
        yield from (TIES, GIVEN_PAIRINGS)
        yield Rule("Late entry", "You may join in any league round, on 0 points.", "house")
        yield WITHDRAWING
        text = f"If your foe leaves, you meet a spare {terms.entrant} or else the stand-in."
        yield Rule("No foe", text, "house")
        if rules.has_cut:
            yield WALKOVER

    def revised(self, rules: FormatRules, terms: Terms) -> Iterator[Revised]:
        text = f"If you withdraw before your first {terms.bout}, you come last."
        yield Revised(2, Rule("Never took part", text, "house"))
        yield from BRACKET.revised(rules, terms, places_in_cut(rules))

    def menu(self, rules: FormatRules) -> tuple[str, str]:
        return "Leaderboard", "Bracket" if rules.has_cut else ""

    def goals(self, rules: FormatRules) -> tuple[Goal, ...]:
        return ("cut", "final", "title") if rules.has_cut else ("title",)

    def usual_bouts(self, rules: FormatRules, field_size: int) -> int:
        rounds = self.for_field(rules, field_size).league_rounds
        return rounds * ((field_size + 1) // 2) + min(rules.cut, field_size)


def _bracket(rules: FormatRules) -> Iterator[Rule]:
    text = "The highest placed meets the lowest, and so on."
    if not rules.byes:
        yield Rule("Bracket", f"{text} Too small a field halves the cut.", "house")
        return
    yield Rule("Bracket", text, "house")
    byes = byes_among(rules.cut)
    best = "The leader goes" if byes == 1 else f"The top {byes} go"
    text = f"{best} through the first knock-out round with a bye. " if byes else ""
    text += "If too few are left to fill the cut, all go on, with byes for the best as needed."
    yield Rule("Byes", text, "house")


def _measure(name: str, terms: Terms) -> str:
    return _MEASURES.get(name) or (
        f"{'fewest' if name == terms.hurt else 'most'} {terms.tallies.get(name, name)}"
    )


def _own(field: Field, entrants: list[int], given: Pairs) -> list[Pairing]:
    # The stand-in is to be had only by an odd field, since he rides once a round at most.
    free = [*entrants, STAND_IN] if len(entrants) % 2 else entrants
    in_order = [(b, a) if a == STAND_IN else (a, b) for a, b in given]
    return [
        replace(p, rematch=p.sides[1] in field.met[p.sides[0]]) for p in honoured(in_order, free)
    ]


def _pair_off(field: Field, line: list[int]) -> list[Pairing]:
    met, odd_one = field.met, []
    if len(line) % 2:
        last = min(reversed(line), key=lambda one: met[one].get(STAND_IN, 0))
        line = [entrant for entrant in line if entrant != last]
        odd_one = [Pairing(len(line) // 2 + 1, (last, STAND_IN), rematch=STAND_IN in met[last])]
    neighbours = list(zip(line[::2], line[1::2], strict=True))
    # The search would find the same, and a forecast makes many thousands of draws.
    if not any(b in met[a] for a, b in neighbours):
        return [Pairing(number, sides) for number, sides in enumerate(neighbours, 1)] + odd_one
    return [
        Pairing(number, sides, rematch=rematch, passed_over=neighbour, passed_over_because=because)
        for number, (sides, rematch, neighbour, because) in enumerate(pair_line(line, met), 1)
    ] + odd_one
