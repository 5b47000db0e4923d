"""Two teams meet in one round; then its winners challenge the defender, one by one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.format import Format, Goal
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.formats.stage import Advance, Stage
from joustpress.formats.title import Title
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout
from joustpress.record.draws import Draw, Newcomer, Pairing, Team
from joustpress.record.rounds import Standing, TeamResult
from joustpress.record.rules import FormatRules


def pick(newcomers: Iterable[Newcomer]) -> dict[int, Team]:
    """Those who chose a team have it. Each of the rest joins the smaller, or else the first."""
    newcomers = list(newcomers)
    teams = {one.id: one.team for one in newcomers if one.team is not None}
    sizes = [sum(team == side for team in teams.values()) for side in (0, 1)]
    for one in newcomers:
        if one.team is None:
            teams[one.id] = 1 if sizes[1] < sizes[0] else 0
            sizes[teams[one.id]] += 1
    return teams


class TeamRound(Stage):
    name = "teams"

    def title(self, number: int, size: int, terms: Terms) -> Title:
        return Title.the(f"team {terms.bout}")

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        across = [(a, b) for a, b in given if field.teams.get(a) != field.teams.get(b)]
        own = honoured(across, field.present)
        line, lots = line_up(unpaired(field.present, own), dice)
        pairings = numbered(own + _one_from_each(field, line))
        return Next(Draw(number, self.name, pairings, line=tuple(line)), lots)

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        """One whose foe has left meets someone of the other team who has none, or the stand-in."""
        kept = list(super().repair(field, pairings, given, first_number))
        loose = unpaired(field.present, kept)
        for spare in [pairing for pairing in kept if STAND_IN in pairing.sides]:
            team = field.teams[spare.sides[0]]
            if 2 * sum(field.teams[one] == team for one in loose) < len(loose):
                kept.remove(spare)
                loose.append(spare.sides[0])
        made = [replace(pairing, mended=True) for pairing in _one_from_each(field, loose)]
        return (*kept, *numbered(made, first_number))

    def advance(
        self, field: Field, ridden: Draw, bouts: Sequence[Bout], table: Sequence[Standing]
    ) -> Advance:
        winners = {bout.winner for bout in bouts}
        return Advance([one for one in field.present if one in winners])

    def team_result(self, field: Field, bouts: Sequence[Bout]) -> TeamResult:
        leading = next(iter(field.game.tallies))
        wins, score = [0, 0], [0, 0]
        for bout in bouts:
            if STAND_IN not in bout.sides:
                for side, entrant in enumerate(bout.sides):
                    team = field.teams[entrant] or 0
                    wins[team] += bout.winner == entrant
                    score[team] += bout.tallies[leading][side]
        first, second = zip(wins, score, strict=True)
        winner: Team | None = None if first == second else 0 if first > second else 1
        return TeamResult((wins[0], wins[1]), (score[0], score[1]), winner)

    def qualifiers(self, draw: Draw) -> set[frozenset[int]]:
        # An amended Parade may have moved someone to the other team.
        return {frozenset(pairing.sides) for pairing in draw.pairings}


class Tableaux(Stage):
    name = "tableaux"
    eliminates = True
    is_challenge = True
    takes_orders = False
    paired_by = "the order of the challengers"

    def title(self, number: int, size: int, terms: Terms) -> Title:
        return Title.the("tableaux de bataille")

    def bout_noun(self, terms: Terms) -> str:
        return "challenge"

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        line, lots = line_up(came.through, dice)
        if not line:
            return Next(None)
        pairings = numbered(Pairing(0, (challenger, DEFENDER)) for challenger in line)
        return Next(Draw(number, self.name, pairings, line=tuple(line)), lots)

    def advance(
        self, field: Field, ridden: Draw, bouts: Sequence[Bout], table: Sequence[Standing]
    ) -> Advance:
        return Advance([bout.foe_of(DEFENDER) for bout in bouts if bout.loser == DEFENDER])


class TeamsFormat(Format):
    name = "teams"
    stages = (TeamRound(), Tableaux())
    stand_ins = (STAND_IN, DEFENDER)
    has_teams = True
    table_title = "The teams"
    tree_title = "The tableaux de bataille"

    def stage_at(self, rules: FormatRules, number: int) -> Stage | None:
        return dict(enumerate(self.stages, 1)).get(number)

    def last_round(self, rules: FormatRules, field_size: int) -> int:
        return len(self.stages)

    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        first, second = rules.team_names
        yield Rule("Teams", f"{first} against {second}.", "published")
        yield Rule("No team", "If you name none, you join the smaller.", "house")
        text = f"Pairs are drawn at random, one {terms.entrant} from each team."
        yield Rule("The day", f"{text} Most wins take the day.", "published")
        text = f"Most {terms.tallies[terms.score]} decide; failing that, the teams share the day."
        yield Rule("Level on wins", text, "house")
        text = "Anyone without a foe meets the stand-in. That result is not counted for the team."
        yield Rule("Left over", text, "house")
        yield from stand_in

    def small_print(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        yield from super().small_print(rules, terms)
        spare = f"a spare {terms.entrant} of the other team"
        yield Rule("No foe", f"If your foe leaves, you meet {spare} or else the stand-in.", "house")

    def menu(self, rules: FormatRules) -> tuple[str, str]:
        return "Teams", "Tableaux"

    def goals(self, rules: FormatRules) -> tuple[Goal, ...]:
        return "cut", "title"


def _one_from_each(field: Field, line: list[int]) -> list[Pairing]:
    by_team = ([one for one in line if field.teams[one] == team] for team in (0, 1))
    return [
        Pairing(0, (b, a) if a == STAND_IN else (a, b))
        for a, b in zip_longest(*by_team, fillvalue=STAND_IN)
    ]
