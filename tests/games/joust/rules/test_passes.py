import pytest

from joustpress.record.bouts import DEFENDER
from tests.support.jousts import ride, told

HELM = {"ploys": ["helm"]}
BLACK = {"stats": {"ws": 6, "wounds": 3, "initiative": 6, "attacks": 4}}


def test_a_second_crest_becomes_a_shield_which_then_repeats():
    always = dict.fromkeys(("ahead", "level", "behind"), "crest")
    bout = ride({"ploys": ["helm", "crest", always]}, HELM, "")
    assert [ridden.ploys[0] for ridden in bout.passes[:4]] == ["helm", "crest", "shield", "shield"]


def test_after_pass_100_lots_decide_as_a_one_lance_win():
    bout = ride({}, {}, "")
    assert (len(bout.passes), bout.outcome, bout.winner, bout.points) == (100, "lots", 2, (4, 6))
    assert bout.rolls[-1].label == "pass-100/a/lots"


@pytest.mark.parametrize(("reading", "need"), [("usual", 6), ("net", 5), ("none", 4)])
def test_the_readings_of_a_save(reading, need):
    assert ride(HELM, HELM, "436", save_modifiers=reading).rolls[2].need == need


def test_sharp_lances_leave_no_save():
    bout = ride({}, HELM, "421", outrance=True)
    assert told(bout) == "a hit 4=4, a wound 2=2, b seat 4=1"


@pytest.mark.parametrize(("toughness", "need"), [(1, 2), (2, 2), (3, 3), (5, 5), (6, 6), (7, 6)])
def test_the_wound_chart(toughness, need):
    assert ride({}, {"stats": {"toughness": toughness}, **HELM}, "4").rolls[1].need == need


def test_a_blow_four_below_toughness_rolls_no_die():
    assert told(ride({}, {"stats": {"toughness": 8}, **HELM}, "4")) == "a hit 4=4, b hit 4=1"


@pytest.mark.parametrize(("ws", "need"), [(2, 5), (3, 4), (5, 4), (6, 3)])
def test_the_hit_chart(ws, need):
    assert ride({"stats": {"ws": ws}}, {}, "").rolls[0].need == need


def test_the_reserve_goes_on_the_save_for_a_last_wound_only():
    knight = {"favour": "veil", **HELM}
    assert "a save 5=1, a seat" in told(ride(knight, {}, "441"))
    assert "a save 5=1, a save 5=1 favour" in told(ride({**knight, "wounds": 2}, {}, "441"))


def test_the_reserve_is_not_spent_outside_the_kinds_he_named():
    knight = {"favour": "veil", "policy": {"rerolls": ["hit"]}, **HELM}
    assert told(ride(knight, {}, "441")).endswith("a seat 4=1")


def test_the_black_knight_is_met_with_a_lance_then_maces():
    bout = ride({}, BLACK, "4 4412 1  1111 1 4411", "full-tilt", DEFENDER)
    assert told(bout) == "a first 4=4, a hit 4=4, a wound 4=4, b save 5=1, b seat 2=2, b hit 3=1"
    blows = "b hit 3=1, " * 4 + "a hit 4=1, a hit 4=4, a wound 4=4, b save 5=1, b seat 2=1"
    assert told(bout, 2) == blows
    assert (bout.winner, bout.outcome, bout.tallies["lances"]) == (1, "unhorsed", (1, 0))
    assert bout.rolls[-1].label == "pass-2/b/blow-2/seat"


def test_the_black_knight_keeps_his_wounds_and_the_challenger_comes_healed():
    bout = ride({"wounds": 1}, {**BLACK, "wounds": 1}, "4 4412 3411", "full-tilt", DEFENDER)
    assert (bout.winner, bout.tallies["wounds"]) == (DEFENDER, (2, 1))
    assert bout.after[1]["wounds"] == 2


def test_a_virtue_of_the_lance_does_nothing_with_a_mace():
    bout = ride({"virtue": "joust"}, BLACK, "4", "full-tilt", DEFENDER)
    assert told(bout) == "a first 4=4, a wound 4=1, b hit 3=1"
    assert told(bout, 2).endswith("a hit 4=1")
