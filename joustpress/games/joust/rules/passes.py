"""One pass, and the result of a joust. Play and exact odds both rest on these functions."""

from typing import NamedTuple

from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.knight import Knight, Rider
from joustpress.games.joust.rules.ploys import HABITS, SPEED
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Stance, square_up
from joustpress.games.joust.rules.strike import Clash, Judge

Riders = tuple[Rider, Rider]


class Result(NamedTuple):
    # The side that won; None for a draw.
    winner: int | None
    outcome: str
    points: tuple[int, int]


class Turns(NamedTuple):
    """The sides that strike in a pass, in the order of their dice."""

    sides: tuple[int, ...]
    at_once: bool = False

    def too_late(self, down: bool) -> bool:
        return down and not self.at_once


def ride_pass(
    rules: JoustRules,
    knights: tuple[Knight, Knight],
    riders: Riders,
    number: int,
    ploys: tuple[Ploy, Ploy],
    judge: Judge,
) -> Riders:
    """The riders after pass `number`, which counts from 1."""
    stances = square_up(rules, knights, riders, number, ploys)
    a, b = riders
    clash = Clash(rules, stances, (commit(a, ploys[0]), commit(b, ploys[1])), judge)
    turns = take_turns(rules, stances, ploys, judge)
    for side in turns.sides:
        if turns.too_late(bool(clash.riders[side].down)):
            judge.note(side, "too_late")
        else:
            clash.strike(side)
    return clash.riders[0], clash.riders[1]


def take_turns(
    rules: JoustRules, stances: tuple[Stance, Stance], ploys: tuple[Ploy, Ploy], judge: Judge
) -> Turns:
    if "dodge" in ploys:
        for side in (0, 1):
            if ploys[side] == "dodge":
                judge.note(side, "dodge")
        return Turns(tuple(side for side in (0, 1) if ploys[side] != "dodge"))
    leader = _leader(rules, stances, (SPEED[ploys[0]], SPEED[ploys[1]]), judge)
    return Turns((0, 1), at_once=True) if leader is None else Turns((leader, 1 - leader))


def commit(rider: Rider, ploy: Ploy) -> Rider:
    if ploy in HABITS:
        return rider if ploy == rider.habit else rider._replace(habit=ploy)
    return rider._replace(crest_spent=True) if ploy == "crest" else rider


def _leader(
    rules: JoustRules, stances: tuple[Stance, Stance], speeds: tuple[int, int], judge: Judge
) -> int | None:
    """The side that strikes first; None if both strike at once."""
    (rank_a, causes_a), (rank_b, causes_b) = (stance.bonus("strikes_first") for stance in stances)
    if rank_a != rank_b:
        side = int(rank_b > rank_a)
        judge.note(side, "leads", (causes_a, causes_b)[side])
        return side
    if speeds[0] != speeds[1]:
        return int(speeds[1] < speeds[0])
    if rules.equal_speed == "die":
        return 0 if judge.passes(0, "first", 4, (), None) else 1
    judge.note(None, "at_once")
    return None


def result_of(rules: JoustRules, riders: Riders, ridden: int) -> Result | None:
    """The result after that many passes; None if they ride on."""
    a, b = riders
    if a.down and b.down:
        return Result(None, "draw", (rules.points.draw, rules.points.draw))
    if a.down or b.down:
        return won_by(1 if a.down else 0, a.down or b.down, rules.points.down)
    if rules.first_to is None:
        far_enough = ridden >= rules.passes
    else:
        far_enough = max(a.lances, b.lances) >= rules.first_to
    lead = abs(a.lances - b.lances)
    if not far_enough or not lead:
        return None
    points = rules.points.two_lances if lead >= 2 else rules.points.one_lance
    return won_by(int(b.lances > a.lances), "lances", points)


def won_by(side: int, outcome: str, points: tuple[int, int]) -> Result:
    return Result(side, outcome, (points[1], points[0]) if side else points)
