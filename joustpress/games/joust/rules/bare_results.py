"""Which results a joust can have, and what each is worth."""

from joustpress.games.joust.rules.marshal import LAST_PASS
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.record.results import FORFEIT

OUTCOMES = {"lances": True, "unhorsed": True, "knocked_out": True, FORFEIT: True, "draw": False}
# A crest counts as two lances, and nothing counts for more.
_MOST_IN_A_PASS = 2


def bare_points(
    rules: JoustRules, outcome: str, score: tuple[int, int], challenge: bool
) -> tuple[int, int]:
    if max(score) > LAST_PASS + 1:
        raise ValueError("No joust lasts long enough to break so many lances.")
    if outcome == "lances":
        if challenge:
            raise ValueError("A challenge goes on until one is down, so lances cannot decide it.")
        _check_lances(rules, *score)
        return rules.points.two_lances if score[0] - score[1] >= 2 else rules.points.one_lance
    if outcome == "draw":
        if challenge or rules.equal_speed == "die":
            raise ValueError("Two knights never strike at once here, so there can be no draw.")
        if any(score) and not all(score):
            raise ValueError("In a draw both knights go down, so each has broken a lance.")
        return rules.points.draw, rules.points.draw
    if outcome != FORFEIT and score[1] and not score[0] and not challenge:
        raise ValueError("It takes a broken lance to bring a knight down.")
    return rules.points.down


def _check_lances(rules: JoustRules, won: int, lost: int) -> None:
    if not (won or lost):
        raise ValueError("A win on lances needs its score, since the points depend on it.")
    if won <= lost:
        raise ValueError("The winner on lances must have broken more of them.")
    if rules.first_to and won < rules.first_to:
        raise ValueError(f"A joust goes on until one knight has {rules.first_to} lances.")
    # Beyond this they were riding on from level, and stopped as soon as one was ahead.
    outright = (rules.first_to or rules.passes) + 1
    if won > outright and won - lost > _MOST_IN_A_PASS:
        raise ValueError(f"The joust would have ended before it came to {won} lances to {lost}.")
