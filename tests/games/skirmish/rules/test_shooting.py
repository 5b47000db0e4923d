from dataclasses import replace

import pytest

from joustpress.games.skirmish.rules.settings import Cover
from joustpress.games.skirmish.rules.shooting import loose, second_shots, shot_at
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.games.skirmish.rules.tactics import move_phase
from tests.support.warbands import facts, man, staged

HERE = (100, 10)
MISSILES = {
    # Points, range, Long Range, wound score, Reload.
    "throwing weapon": (1, 6, 0, 0, 0),
    "throwing axe": (2, 9, 0, 1, 0),
    "javelin": (2, 15, 0, 0, 0),
    "pilum": (3, 15, 0, 1, 0),
    "weighted darts": (3, 21, 0, 0, 0),
    "sling": (3, 24, 141, 0, 0),
    "bow": (4, 36, 127, 0, 0),
    "longbow": (5, 48, 141, 1, 0),
    "crossbow": (4, 48, 155, 1, 1),
}


def archer(weapon="bow", *attributes, **gear):
    return man(2, "sax", *attributes, missiles=(weapon,), **gear)


def butts(shooter, tenths, faces=(), target=None, order="hold//", **house_rules):
    theirs = {(100, 10 + tenths): target or man()}
    return staged({HERE: shooter}, theirs, faces, (order, "hold//"), **house_rules)


def shot(battle, weapon="bow", spot=HERE, **how):
    return shot_at(battle, battle.bands[0].leader, battle.bands[1].leader, weapon, spot, **how)


def modifiers(battle, **how):
    return {
        cause: n for cause, n in shot(battle, **how).modifiers.items() if n and cause != "shoot"
    }


def turns(battle, count):
    for _ in range(count):
        move_phase(battle)
        second_shots(battle)
        battle.turn += 1
    battle.given.finish()
    return facts(battle.events, "shot", "aim", "reload", "move")


@pytest.mark.parametrize("weapon", DARK_AGES.missiles)
def test_each_missile(weapon):
    points, normal, far, wound, reload = MISSILES[weapon]
    assert shot(butts(archer(weapon), normal * 10), weapon).test is None
    assert shot(butts(archer(weapon), normal * 10 + 1), weapon) is None
    hawk = archer(weapon, "hawkeye")
    assert shot(butts(hawk, max(far, normal) * 10), weapon).test == (6 if far else None)
    assert shot(butts(hawk, max(far, normal) * 10 + 1), weapon) is None
    battle = butts(archer(weapon), 50, (4, 4))
    loose(battle, battle.bands[0].leader, shot(battle, weapon))
    assert battle.bands[0].leader.cost == 8 + points
    assert (battle.events[-1].detail["hit"], battle.events[-1].detail["wound"]) == (3, 3 + wound)
    assert (shot(battle, weapon) is None) == bool(reload)


@pytest.mark.parametrize(
    ("tenths", "expected"),
    [
        (30, {"close": 1}),
        (31, {}),
        (120, {}),
        (121, {"range": -1}),
        (241, {"range": -2}),
        (361, {"range": -3}),
    ],
)
def test_range(tenths, expected):
    assert modifiers(butts(archer("longbow"), tenths), weapon="longbow") == expected


@pytest.mark.parametrize(("density", "worth"), [("light", -1), ("medium", -2), ("heavy", -3)])
def test_cover_counts_for_those_in_it_or_behind_it(density, worth):
    cover = (Cover(8, 6, 4, 3, density),)
    assert modifiers(butts(archer(), 40, cover=cover)) == {}
    assert modifiers(butts(archer(), 60, cover=cover)) == {"cover": worth}
    assert modifiers(butts(archer(), 110, cover=cover)) == {"cover": worth}
    assert "cover" not in modifiers(butts(archer(), 150, cover=cover), spot=(100, 70))


def test_blocking_cover_hides_those_behind_it_and_shelters_those_at_its_corner():
    assert shot(butts(archer(), 100, cover=(Cover(8, 6, 4, 3, "heavy", True),))) is None
    corner = (Cover(10, 6, 4, 3, "heavy", True),)
    assert modifiers(butts(archer(), 90, cover=corner)) == {"cover": -3}


def test_a_chariot_is_large_and_gives_light_cover():
    assert modifiers(butts(archer(), 90, target=man(mount="chariot"))) == {"large": 1, "cover": -1}
    assert modifiers(butts(archer(), 90, target=man(mount="horse"))) == {}


def test_moving_wounds_and_melee_spoil_a_shot():
    battle = staged({HERE: archer(), (100, 111): man()}, {(100, 100): man()})
    battle.bands[0].leader.suffer(2)
    assert modifiers(battle, spot=(100, 30)) == {"melee": -2, "moved": -1, "wounded": -1}


def test_a_shield_stops_arrows_even_with_a_two_handed_weapon():
    target = man(2, "staff", shield="shield")
    assert turns(butts(archer(), 100, (4, 4), target), 1)[0].detail["wound"] == 2


def test_he_aims_while_nothing_is_in_range_and_it_counts_next_turn():
    battle = butts(archer("sling"), 300)
    assert [fact.kind for fact in turns(battle, 1)] == ["aim"]
    assert modifiers(battle, weapon="sling", spot=(100, 200))["aimed"] == 1
    battle.turn += 1
    assert "aimed" not in modifiers(battle, weapon="sling", spot=(100, 200))


def test_a_crossbow_shoots_every_other_turn_even_for_a_trained_shot():
    done = turns(butts(archer("crossbow", "trained shot"), 100, (1, 1) * 2), 3)
    assert [fact.kind for fact in done] == ["shot", "reload", "shot"]


def test_trained_shot_is_two_shots_at_minus_one_and_no_move():
    done = turns(butts(archer("bow", "trained shot"), 200, (1, 1, 4, 4), order="shoot//"), 1)
    assert [(fact.kind, fact.detail["hit"]) for fact in done] == [("shot", -5), ("shot", 1)]
    assert all("trained:-1" in fact.causes for fact in done)


def test_a_trained_shot_who_is_charged_loses_his_second_shot():
    ours, theirs = {HERE: archer("bow", "trained shot")}, {(100, 70): man()}
    done = turns(staged(ours, theirs, (1, 1), ("hold//", "charge//")), 1)
    assert [fact.kind for fact in done] == ["shot", "move"]


def test_hawkeye_needs_a_six_and_allows_no_trained_shot():
    hawk = archer("sling", "hawkeye", "trained shot")
    assert [f.detail["result"] for f in turns(butts(hawk, 300, (5,)), 1)] == ["unsighted"]
    assert [f.detail["hit"] for f in turns(butts(hawk, 300, (6, 5, 5)), 1)] == [3]


def test_a_failed_hawkeye_test_leaves_the_crossbow_loaded():
    hawk = man(5, "sax", "hawkeye", missiles=("crossbow",), marksman=("crossbow",))
    done = turns(butts(hawk, 500, (4, 5, 1, 1), field=60), 2)
    assert [fact.detail.get("result") for fact in done] == ["unsighted", "miss"]


def test_a_poor_throw_is_aimed_and_then_made():
    battle = butts(man(1, "hand axe"), 50, (1, 1), target=man())
    battle.rules = replace(battle.rules, shooting=replace(battle.rules.shooting, difficulty=9))
    battle.first = 1
    assert [fact.kind for fact in turns(battle, 2)] == ["aim", "shot"]


def test_a_marksman_needs_a_five_and_loses_at_most_two_with_his_own_weapon():
    sharp = man(2, "sax", "hawkeye", missiles=("bow", "sling"), marksman=("bow",))
    own, other = (shot(butts(sharp, 400), weapon) for weapon in ("bow", "sling"))
    assert (own.test, own.modifiers["range"]) == (5, -2)
    assert (other.test, other.modifiers["range"]) == (6, -3)


@pytest.mark.parametrize("weapon", ["knife", "dagger", "hand axe"])
def test_a_thrown_weapon_is_gone_for_the_turn_and_must_be_reloaded(weapon):
    assert shot(butts(man(2, weapon), 61), weapon) is None
    battle = butts(man(2, weapon), 60, (1, 1))
    battle.first, one = 1, battle.bands[0].leader
    assert "thrown" in turns(battle, 1)[0].causes
    assert one.weapon == "unarmed"
    assert turns(battle, 1)[-1].kind == "reload"
    assert one.weapon == weapon


def test_he_keeps_his_axe_while_a_foe_could_still_charge_him():
    assert turns(butts(man(2, "hand axe"), 60), 1) == []
