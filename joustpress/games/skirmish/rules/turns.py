"""The four phases of a turn, and how a game ends."""

from typing import NamedTuple

from joustpress.games.skirmish.rules import wall
from joustpress.games.skirmish.rules.battle import Battle
from joustpress.games.skirmish.rules.events import Priority, TurnDetail
from joustpress.games.skirmish.rules.melee import combat_phase
from joustpress.games.skirmish.rules.morale import check_morale
from joustpress.games.skirmish.rules.shooting import second_shots
from joustpress.games.skirmish.rules.tactics import move_phase
from joustpress.record.bouts import Pass
from joustpress.record.codec import to_data

# After this many ties for priority it stays where it was.
_MOST_TIES = 20


class BattleResult(NamedTuple):
    # The side that won; None for a draw.
    winner: int | None
    outcome: str
    points: tuple[int, int]


def play_turn(battle: Battle) -> Pass:
    bands = battle.bands
    starting = bands if battle.turn == 1 else ()
    start = tuple([one.at for one in band.models] for band in starting)
    orders = tuple([one.order.leaf for one in band.models] for band in starting)
    _roll_priority(battle)
    move_phase(battle)
    walls = [sorted(one.number for one in band.wall) for band in bands]
    combat_phase(battle)
    second_shots(battle)
    for side, band in enumerate(bands):
        wall.dress(battle, side)
        if not battle.wiped_out:
            check_morale(battle, side)
        band.fell_this_turn.clear()
        for one in band.models:
            one.stunned = False
    detail = TurnDetail(
        start=start,
        orders=orders,
        wall=walls,
        models=[[(*one.at, one.state) for one in band.models] for band in bands],
        lost=[band.lost for band in bands],
        nerve=[band.nerve for band in bands],
    )
    a, b = bands
    tallies = {"blows": (a.blows, b.blows), "wounds": (a.wounds, b.wounds)}
    played = Pass((), tuple(battle.events), tallies, to_data(detail))
    battle.events = []
    battle.turn += 1
    return played


def _roll_priority(battle: Battle) -> None:
    for attempt in range(1, _MOST_TIES + 1):
        names = (f"{letter}/priority-{attempt}" for letter in "ab")
        a, b = (battle.roll(side, name, "priority").value for side, name in enumerate(names))
        if a != b:
            battle.first = int(b > a)
            break
    battle.note(Priority(battle.first))


def result_of(battle: Battle) -> BattleResult | None:
    """The result between turns; None if they fight on."""
    rules, (a, b) = battle.rules, battle.bands
    points, level = rules.points, (rules.points.draw, rules.points.draw)
    if a.nerve == b.nerve == "routed":
        return BattleResult(None, "both_routed", level)
    for side, band in enumerate(battle.bands):
        if not band.standing:
            alone = len(band.models) == 1
            return _won_by(1 - side, "felled" if alone else "wiped_out", points.rout)
        if band.nerve == "routed":
            return _won_by(1 - side, "routed", points.rout)
    if battle.turn <= rules.turns:
        return None
    if a.lost == b.lost:
        return BattleResult(None, "draw", level)
    side = int(a.lost > b.lost)
    if 4 * abs(a.lost - b.lost) >= rules.budget:
        return _won_by(side, "well_ahead", points.well_ahead)
    return _won_by(side, "ahead", points.ahead)


def _won_by(side: int, outcome: str, points: tuple[int, int]) -> BattleResult:
    return BattleResult(side, outcome, (points[1], points[0]) if side else points)
