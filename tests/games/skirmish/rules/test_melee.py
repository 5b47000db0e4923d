"""Faces go: initiative for each model, south first; then each attack's dice and the defence's."""

import pytest

from joustpress.games.skirmish.rules.melee import combat_phase, split
from joustpress.games.skirmish.rules.tables import DARK_AGES
from tests.support.warbands import facts, man, spearman, staged

HERE, THERE = (100, 100), (100, 111)
MISS = (1, 1, 6)


def duel(ours, theirs, faces, orders=("//attack", "//attack")):
    return fought(staged({HERE: ours}, {THERE: theirs}, faces, orders))


def fought(battle):
    combat_phase(battle)
    battle.given.finish()
    return battle


def attacks(battle):
    return facts(battle.events, "attack")


WEAPONS = {
    # Points, Initiative, wound score.
    "unarmed": (0, -1, -2),
    "knife": (0, -1, 0),
    "dagger": (0, -1, 0),
    "sax": (0, 0, 0),
    "short sword": (0, 0, 0),
    "hand weapon": (0, 0, 0),
    "hand axe": (1, 0, 0),
    "sword": (1, 1, 0),
    "great weapon": (2, -1, 1),
    "spear": (2, 2, 0),
    "longspear": (2, 3, 0),
    "staff": (0, 0, 0),
}


@pytest.mark.parametrize("weapon", DARK_AGES.weapons)
def test_each_weapon(weapon):
    points, initiative, wound = WEAPONS[weapon]
    battle = duel(man(1, weapon), man(1), (6, 1, 3, 3, 3, *MISS))
    assert battle.bands[0].models[0].cost == 4 + points
    assert battle.events[0].detail["score"] == 6 + initiative
    assert attacks(battle)[0].detail["hit"] == 3
    assert attacks(battle)[0].detail["wound"] == 3 + wound


def test_a_longspear_is_slow_after_the_first_round():
    battle = staged({HERE: man(1, "longspear")}, {THERE: man(1)}, (3, 3, *MISS, *MISS) * 2)
    combat_phase(battle)
    combat_phase(battle)
    assert [blow.by for blow in attacks(battle)] == [1, 2, 2, 1]
    assert battle.events[len(battle.events) // 2].detail["score"] == 0


@pytest.mark.parametrize("mount", ["horse", "chariot"])
def test_a_longspear_bites_the_mounted(mount):
    battle = duel(man(1, "longspear"), man(1, mount=mount), (6, 1, 3, 3, 3, *MISS))
    assert attacks(battle)[0].detail["wound"] == 4


@pytest.mark.parametrize(
    ("gear", "weapon", "rating"),
    [
        ({"armour": "light"}, "sax", 1),
        ({"armour": "medium"}, "sax", 2),
        ({"armour": "heavy", "shield": "shield"}, "sax", 4),
        ({"shield": "buckler"}, "sax", 0),
        ({"shield": "shield"}, "staff", 0),
        ({"shield": "shield"}, "great weapon", 0),
        ({"shield": "shield"}, "longspear", 0),
    ],
)
def test_armour_comes_off_the_wound_score(gear, weapon, rating):
    battle = duel(man(1), man(1, weapon, **gear), (6, 1, 3, 3, 2, *MISS))
    assert attacks(battle)[0].detail["wound"] == 4 - rating


def test_a_hit_score_of_nothing_is_a_miss_and_no_blow():
    battle = duel(man(1), man(1), (6, 1, 2, 2, 4, *MISS))
    assert attacks(battle)[0].detail["result"] == "miss"
    assert battle.bands[0].blows == 0


def test_equal_initiative_goes_to_the_side_with_priority():
    battle = staged({HERE: man(1)}, {THERE: man(1)}, (3, 3, *MISS, *MISS))
    battle.first = 1
    assert [blow.by for blow in attacks(fought(battle))] == [2, 1]


def test_the_fallen_do_not_strike_back():
    assert len(attacks(duel(man(1), man(1), (6, 1, 6, 6, 1)))) == 1


@pytest.mark.parametrize(
    ("stance", "splits"),
    [
        ("attack", [(1, 0), (2, 0), (3, 0), (3, 1), (4, 1)]),
        ("balanced", [(1, 0), (1, 1), (2, 1), (2, 2), (3, 2)]),
        ("guard", [(1, 0), (1, 1), (1, 2), (1, 3), (2, 3)]),
    ],
)
def test_stances_split_the_pool(stance, splits):
    ranks = {(rank * 20, 50): man(rank) for rank in range(1, 6)}
    battle = staged(ranks, {THERE: man()}, orders=(f"//{stance}", ""))
    assert [split(one) for one in battle.bands[0].models] == splits


@pytest.mark.parametrize(
    ("weapon", "shield", "score"),
    [("sax", None, 9), ("sax", "buckler", 10), ("staff", "buckler", 9)],
)
def test_a_parry_takes_two_dice_and_a_buckler_helps(weapon, shield, score):
    faces = (6, 1, 3, 3, 3, 4, *MISS)
    battle = duel(man(1), man(2, weapon, shield=shield), faces, ("", "//balanced"))
    assert attacks(battle)[0].causes == ("parry",)
    assert attacks(battle)[0].detail["scores"] == [7, score]


def test_a_mighty_blow_takes_the_best_two_of_three_and_two_counters():
    battle = duel(man(2), man(1, armour="medium"), (6, 1, 4, 1, 3, 6, *MISS))
    assert [(blow.by, blow.causes) for blow in attacks(battle)] == [(1, ("mighty",)), (2, ())]
    assert attacks(battle)[0].detail["scores"] == [9, 7]


def test_a_riposte_turns_a_spare_defence_into_an_attack():
    battle = duel(man(1), man(3), (6, 1, 1, 1, 3, 3, *MISS, *MISS), ("", "//guard"))
    assert [f.kind for f in facts(battle.events, "attack", "riposte")][:2] == ["attack", "riposte"]
    assert [blow.by for blow in attacks(battle)] == [1, 2, 2]


def test_a_feint_costs_the_foe_a_counter_and_his_next_parry():
    faces = (6, 1, 1, 1, 3, 3, *MISS)
    battle = duel(man(3), man(4), faces, ("//balanced", "//guard"))
    told = [(f.kind, f.by, f.causes) for f in facts(battle.events, "attack", "feint")]
    assert told == [("feint", 1, ()), ("attack", 2, ("parry",)), ("attack", 1, ("feinted",))]


def test_friends_share_counters():
    ours = {(94, 100): man(1), (106, 100): man(3)}
    battle = fought(staged(ours, {(100, 110): man(1)}, (6, 3, 1, *(1, 1, 6) * 5), ("//attack", "")))
    assert [blow.detail["model"] for blow in attacks(battle) if blow.by == 1] == [1, 2, 1, 2]


def test_a_berserker_is_quicker_has_a_counter_more_and_never_parries():
    faces = (3, 3, 1, 1, 1, 6, *MISS, *MISS)
    battle = duel(man(2, "sax", "berserker"), man(1, armour="medium"), faces, ("//guard", ""))
    assert battle.events[0].detail["score"] == 4
    assert facts(battle.events, "combat")[0].detail["counters"][0] == [3, 0]
    assert [blow.causes for blow in attacks(battle)] == [("mighty",), (), ()]


def test_the_wall_is_quicker_has_a_counter_more_and_only_parries():
    faces = (1, 6, 1, 1, 3, 3, *MISS, *MISS, *MISS)
    battle = staged({HERE: spearman(4)}, {THERE: man(1, armour="heavy")}, faces, ("//attack", ""))
    battle.bands[0].models[0].in_wall = True
    fought(battle)
    assert battle.events[0].detail["score"] == 1 + 1 + 2 + 1
    assert facts(battle.events, "combat")[0].detail["counters"][0] == [3, 2]
    assert [blow.causes for blow in attacks(battle)] == [("parry",), (), (), ()]
    assert not facts(battle.events, "riposte", "feint")


def test_tattoos_add_one_to_the_pool_in_all_and_a_reroll_each():
    faces = (6, 1, 1, 2, 2, 3, 6, 1, 1, 2, *(1, 1, 6))
    battle = duel(man(1, tattoos=2), man(1), faces)
    assert facts(battle.events, "combat")[0].detail["counters"][0] == [2, 0]
    again = [e for e in battle.events if getattr(e, "reroll", None)]
    assert [roll.label for roll in again] == [f"turn-1/a1/attack-1/die-{n}/again" for n in (1, 2)]
    assert attacks(battle)[0].detail["scores"][0] == 2 + 3 + 1


@pytest.mark.parametrize(
    ("scores", "state", "stunned", "initiative", "fight", "move"),
    [
        ([0], "unhurt", False, 1, 3, 60),
        ([1], "unhurt", True, 0, 3, 30),
        ([2], "light", False, 0, 2, 60),
        ([3], "light", False, 0, 2, 60),
        ([4], "grievous", False, -1, 1, 30),
        ([2, 3], "grievous", False, -1, 1, 30),
        ([2, 5], "grievous", False, -1, 1, 30),
        ([5, 1], "grievous", True, -2, 1, 30),
    ],
)
def test_wounds(scores, state, stunned, initiative, fight, move):
    one = staged({HERE: man(3)}, {THERE: man()}).bands[0].leader
    for score in scores:
        one.suffer(score)
    assert (one.state, one.stunned, one.fight) == (state, stunned, fight)
    assert (sum(one.initiative(True).values()), one.reach("normal")) == (initiative, move)


@pytest.mark.parametrize("scores", [[6], [4, 2], [4, 4], [2, 2, 2]])
def test_what_removes_a_model(scores):
    one = staged({HERE: man(3)}, {THERE: man()}).bands[0].leader
    for score in scores:
        assert not one.fallen
        one.suffer(score)
    assert one.fallen
