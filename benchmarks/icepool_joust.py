"""The leaderboard joust in icepool, from the rules alone: it imports nothing of joustpress.

It is a second opinion in the tests, and the peer in the benchmark. So that the race is fair, each
strike is reduced to its few outcomes once, a pass is worked out once for each way that it can
be ridden, the state holds only the lead, and extra passes are left to icepool's Markov solver.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from icepool import Die, d6

SPEED = ("shield", "helm", "crest", "swipe", "dodge")
SAFE, WOUNDED, DOWN = range(3)


class Knight(NamedTuple):
    # For each pass, a ploy, or three: for when he is ahead, level and behind. Three passes at most.
    ploys: tuple
    ws: int = 5
    toughness: int = 4
    save: int = 4
    # "discipline", "impetuous", "purity" or "".
    virtue: str = ""
    wood_elf: bool = False


def scores(a: Knight, b: Knight) -> dict[int, Fraction]:
    """The chance of each score for `a`."""

    @cache
    def strike(knight: Knight, ploy: str, foe: Knight, dodged: bool, last_wound: bool) -> Die:
        """Lances broken, and what becomes of the foe."""
        nothing = (0, SAFE)
        if ploy == "dodge":
            return Die([nothing])
        need = 3 if knight.ws > foe.ws else 5 if foe.ws > 2 * knight.ws else 4
        need += (ploy == "crest") - (ploy == "swipe") + 2 * dodged
        hits = d6 >= min(6, max(2, need))
        if ploy == "crest":
            return (hits & (d6 >= 4)).if_else((2, SAFE), nothing)
        strength = 5 if ploy == "helm" else 4
        wounds = d6 >= min(6, max(2, 4 + foe.toughness - strength))
        saves = d6 >= foe.save + strength - 3
        if foe.virtue == "purity":
            saves = saves | saves
        if last_wound:
            hurt = (1, DOWN)
        elif foe.virtue == "discipline":
            hurt = (1, WOUNDED)
        else:
            hurt = (d6 >= 4).if_else((1, WOUNDED), (1, DOWN))
        return (hits & wounds).if_else(saves.if_else((1, SAFE), hurt), nothing).simplify()

    @cache
    def clash(opening: bool, his: str, foes: str, a_last: bool, b_last: bool) -> Die:
        """The change in the lead, and what becomes of each."""

        def turn(knight: Knight, ploy: str) -> tuple:
            first = opening and knight.wood_elf
            return not first, not first and knight.virtue != "impetuous", SPEED.index(ploy)

        a_turn, b_turn = turn(a, his), turn(b, foes)

        def both(by_a: tuple, by_b: tuple) -> tuple:
            if a_turn < b_turn and by_a[1] == DOWN:
                return 0, SAFE, DOWN
            if b_turn < a_turn and by_b[1] == DOWN:
                return 0, DOWN, SAFE
            return by_a[0] - by_b[0], by_b[1], by_a[1]

        by_a = strike(a, his, b, foes == "dodge", b_last)
        return by_a.map(both, strike(b, foes, a, his == "dodge", a_last), star=False)

    def ride(state: tuple, number: int) -> Die | tuple:
        points, lead, (a_wounds, *a_mind), (b_wounds, *b_mind) = state
        if points >= 0:
            return state
        his, *a_mind = _ploy(a, number, lead, *a_mind)
        foes, *b_mind = _ploy(b, number, -lead, *b_mind)

        def after(gain: int, a_fate: int, b_fate: int) -> tuple:
            if DOWN in (a_fate, b_fate):
                return _over(5 if a_fate == b_fate else 10 if b_fate == DOWN else 0)
            if number >= 3 and (now := lead + gain):
                return _over(8 if now > 1 else 6 if now > 0 else 4 if now > -2 else 2)
            return -1, lead + gain, (a_wounds - a_fate, *a_mind), (b_wounds - b_fate, *b_mind)

        return clash(number == 1, his, foes, a_wounds == 1, b_wounds == 1).map(after, star=True)

    fresh = (3, "shield", False)
    joust = Die([(-1, 0, fresh, fresh)])
    for number in (1, 2, 3):
        joust = joust.map(ride, number, star=False)
    chances = defaultdict(Fraction)
    for state in joust:
        chances[state[0]] += joust.probability(state)
    # The solver drops whatever is over before it starts, so it gets only those who ride on.
    if riding_on := chances.pop(-1, 0):
        level = Die({state: ways for state, ways in joust.items() if state[0] < 0})
        ends = level.map(ride, 4, star=False, repeat="inf")
        for state in ends:
            chances[state[0]] += riding_on * ends.probability(state)
    return {points: chance for points, chance in chances.items() if chance}


def _over(points: int) -> tuple:
    return points, 0, (0, "", False), (0, "", False)


def _ploy(knight: Knight, number: int, lead: int, habit: str, crested: bool) -> tuple:
    """His ploy, then what he will remember: his habit, and whether the Crest is spent."""
    ploy = knight.ploys[number - 1] if number <= len(knight.ploys) else habit
    if not isinstance(ploy, str):
        ploy = ploy[0 if lead > 0 else 1 if lead == 0 else 2]
    if ploy == "crest" and crested:
        ploy = "shield"
    return ploy, habit if ploy in ("crest", "dodge") else ploy, crested or ploy == "crest"
