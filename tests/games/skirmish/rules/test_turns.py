from dataclasses import replace

import pytest

from joustpress.games.skirmish.rules.events import Attack
from joustpress.games.skirmish.rules.morale import check_morale
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.games.skirmish.rules.turns import play_turn, result_of
from tests.support.warbands import facts, man, staged


def eight(faces=(), chief=None, **house_rules):
    ours = {(20 + 20 * n, 40): man(1) for n in range(8)} | {(20, 40): chief or man(1)}
    theirs = {(20 + 20 * n, 440): man(1) for n in range(8)}
    return staged(ours, theirs, faces, ("hold//", "hold//"), **house_rules)


def fell(battle, numbers, side=0):
    for number in numbers:
        battle.land(Attack(1 - side, model=1, foe=number, weapon="sword", hit=9), 0)
        battle.events.pop()


@pytest.mark.parametrize(
    ("fallen", "nerve", "faces", "score", "result"),
    [
        ([2, 3], "steady", (4, 4), 8, "holds"),
        ([2, 3], "steady", (4, 5), 9, "wavers"),
        ([1], "steady", (4, 5), 9, "wavers"),
        ([], "wavering", (3, 4), 8, "rallies"),
        ([], "wavering", (4, 4), 9, "routs"),
        ([2, 3, 4, 5], "steady", (4, 4), 8, "holds"),
        ([2, 3, 4, 5, 6], "steady", (4, 4), 9, "wavers"),
        ([2, 3, 4, 5, 6, 7, 8], "steady", (3, 3), 8, "holds"),
    ],
)
def test_morale(fallen, nerve, faces, score, result):
    battle = eight(faces)
    battle.bands[0].nerve = nerve
    fell(battle, fallen)
    check_morale(battle, 0)
    assert battle.events[-1].detail == {"score": score, "rating": 8, "result": result}


def test_less_than_a_quarter_lost_calls_for_no_test():
    battle = eight()
    fell(battle, [2])
    check_morale(battle, 0)
    assert battle.events == []


def test_command_steadies_a_warband():
    battle = eight((4, 5), man(1, "sax", "command"))
    fell(battle, [2, 3])
    check_morale(battle, 0)
    assert battle.events[-1].detail["result"] == "holds"


@pytest.mark.parametrize(
    ("rating", "faces", "result"), [(1, (1, 1), "holds"), (20, (6, 6), "wavers")]
)
def test_a_two_always_passes_and_a_twelve_always_fails(rating, faces, result):
    battle = eight(faces, morale=replace(DARK_AGES.morale, rating=rating))
    fell(battle, [1])
    check_morale(battle, 0)
    assert battle.events[-1].detail["result"] == result


def test_a_tie_for_priority_is_rolled_again_and_a_stun_ends_with_the_turn():
    battle = eight((3, 3, 2, 5))
    battle.bands[0].leader.suffer(1)
    assert facts(play_turn(battle).events, "priority")[0].by == 2
    assert not battle.bands[0].leader.stunned


def test_a_trained_shots_second_arrow_comes_before_morale():
    ours = {(100, 40): man(2, "sax", "trained shot", missiles=("longbow",))}
    theirs = {(100, 140): man(1), (300, 440): man(1)}
    turn = play_turn(staged(ours, theirs, (6, 1, 1, 1, 6, 6, 3, 3), ("hold//", "hold//")))
    assert [f.kind for f in facts(turn.events, "shot", "morale")] == ["shot", "shot", "morale"]


@pytest.mark.parametrize(
    ("ours", "theirs", "result"),
    [
        (0, 0, (None, "draw", (5, 5))),
        (1, 0, (1, "ahead", (4, 6))),
        (0, 4, (0, "ahead", (6, 4))),
        (1, 6, (0, "well_ahead", (8, 2))),
        (8, 0, (1, "wiped_out", (0, 10))),
    ],
)
def test_scoring_after_eight_turns(ours, theirs, result):
    battle = eight(budget=80)
    fell(battle, range(1, ours + 1))
    fell(battle, range(1, theirs + 1), side=1)
    battle.turn = 8
    assert (result_of(battle) is None) == (ours < 8)
    battle.turn = 9
    assert result_of(battle) == result


def test_a_rout_loses_and_two_draw():
    battle = eight()
    battle.bands[1].nerve = "routed"
    assert result_of(battle) == (0, "routed", (10, 0))
    battle.bands[0].nerve = "routed"
    assert result_of(battle) == (None, "both_routed", (5, 5))
