"""Two teams meet in one round; then its winners challenge the defender, one by one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs, honoured, line_up, numbered, unpaired
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout
from joustpress.record.draws import Draw, Newcomer, Pairing, Team
from joustpress.record.rounds import TeamResult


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


def draw(field: Field, number: int, given: Pairs, dice: Dice) -> Next:
    across = [(a, b) for a, b in given if field.teams.get(a) != field.teams.get(b)]
    own = honoured(across, field.present)
    line, lots = line_up(unpaired(field.present, own), dice)
    return Next(
        Draw(number, "teams", numbered(own + _from_cups(field, line)), line=tuple(line)), lots
    )


def repair_pairings(
    field: Field, pairings: Sequence[Pairing], first_number: int
) -> tuple[Pairing, ...]:
    """One whose foe has left meets someone of the other team who has none, or the stand-in."""
    kept = [pairing for pairing in pairings if field.withdrawn.isdisjoint(pairing.sides)]
    loose = unpaired(field.present, kept)
    for spare in [pairing for pairing in kept if STAND_IN in pairing.sides]:
        team = field.teams[spare.sides[0]]
        if 2 * sum(field.teams[one] == team for one in loose) < len(loose):
            kept.remove(spare)
            loose.append(spare.sides[0])
    made = [replace(pairing, mended=True) for pairing in _from_cups(field, loose)]
    return (*kept, *numbered(made, first_number))


def result(field: Field, bouts: Sequence[Bout]) -> TeamResult:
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


def tableaux(field: Field, number: int, bouts: Sequence[Bout], dice: Dice) -> Next:
    winners = {bout.winner for bout in bouts}
    line, lots = line_up([one for one in field.present if one in winners], dice)
    if not line:
        return Next(None)
    pairings = numbered(Pairing(0, (challenger, DEFENDER)) for challenger in line)
    return Next(Draw(number, "tableaux", pairings, line=tuple(line)), lots)


def _from_cups(field: Field, line: list[int]) -> list[Pairing]:
    cups = ([one for one in line if field.teams[one] == team] for team in (0, 1))
    return [
        Pairing(0, (b, a) if a == STAND_IN else (a, b))
        for a, b in zip_longest(*cups, fillvalue=STAND_IN)
    ]
