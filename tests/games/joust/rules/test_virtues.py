import pytest

from joustpress.games.joust.rules.virtues import ORIGINS, VIRTUES
from tests.support.jousts import ride, told

# Knight a's Virtue or origin and ploys, b's ploys, the dice, and the rolls of each pass.
VIRTUE_CASES = {
    "discipline": ("helm", "shield", "441 1", ["b hit 4=4, b wound 4=4, a save 5=1, a hit 4=1"]),
    "impetuous": ("swipe", "shield", "21", ["a hit 3=2, b hit 4=1"]),
    "devotion": (
        "shield",
        "dodge dodge dodge",
        "12 13 1",
        ["a hit 6=1, a hit 6=2 favour", "a hit 6=1, a hit 6=3 favour", "a hit 6=1"],
    ),
    "ardour": (
        "shield",
        "swipe",
        "421 431",
        ["a hit 4=4, a wound 3=2, b hit 3=1", "a hit 4=4, a wound 4=3, b hit 3=1"],
    ),
    "purity": (
        "helm",
        "shield",
        "4415 1",
        ["b hit 4=4, b wound 4=4, a save 5=1, a save 5=5 virtue, a hit 4=1"],
    ),
    "joust": (
        "shield crest shield",
        "swipe swipe dodge",
        "11 31 2",
        ["a wound 4=1, b hit 3=1", "a crest 4=3, b hit 3=1", "a hit 3=2"],
    ),
    "audacity": (
        "shield helm",
        "helm",
        "14121 11",
        [
            "a hit 4=1, a hit 4=4 virtue, a wound 4=1, a wound 4=2 virtue, b hit 4=1",
            "a hit 4=1, b hit 4=1",
        ],
    ),
    "valour": (
        "helm",
        "shield",
        "4451 112",
        [
            "b hit 4=4, b wound 4=4, a save 5=5, a hit 4=1",
            "b hit 4=1, a hit 4=1, a hit 4=2 virtue",
        ],
    ),
    "temper": (
        "swipe",
        "shield",
        "44533 1336",
        [
            "b hit 4=4, b wound 4=4, a save 5=5, a hit 3=3, a wound 4=3",
            "b hit 4=1, a hit 3=3, a wound 3=3, b save 6=6",
        ],
    ),
    "ideal": ("shield", "helm", "21", ["a hit 3=2, b hit 4=1"]),
    "confidence": (
        "shield",
        "helm",
        "411 121 11",
        [
            "a hit 4=4, a wound 4=1, b hit 4=1",
            "a hit 4=1, a hit 4=2 virtue, b hit 4=1",
            "a hit 4=1, b hit 4=1",
        ],
    ),
    "heroism": ("shield", "helm", "4415", ["a hit 4=4, a wound 4=4, b save 5=1, b seat 6=5"]),
    "stoicism": (
        "helm",
        "shield",
        "44114 1",
        ["b hit 4=4, b wound 4=4, a save 5=1, a seat 4=1, a seat 4=4 virtue, a hit 4=1"],
    ),
    "penitent": ("helm", "shield", "4561", ["b hit 4=4, b wound 5=5, a save 6=6, a hit 4=1"]),
    "duty": (
        "shield",
        "helm",
        "",
        ["a hit 4=1, b hit 4=1"] * 2 + ["a hit 3=1, b hit 4=1"] * 2,
    ),
    "disdain": (
        "crest shield",
        "swipe",
        "421",
        ["a hit 4=4, a crest 2=2, b hit 3=1", "a hit 4=1, b hit 3=1"],
    ),
    "empathy": (
        "shield",
        "helm",
        "4121",
        ["a hit 4=4, a wound 4=1, a wound 4=2 virtue, b hit 4=1", "a hit 4=1, b hit 4=1"],
    ),
}
ORIGIN_CASES = {
    "bretonnian": ("helm", "shield", "4451", ["b hit 4=4, b wound 4=4, a save 5=5, a hit 4=1"]),
    "empire": ("helm", "shield", "4441", ["b hit 4=4, b wound 4=4, a save 4=4, a hit 4=1"]),
    "high elf": ("helm", "shield", "4351", ["b hit 4=4, b wound 3=3, a save 5=5, a hit 3=1"]),
    "wood elf": (
        "helm",
        "shield",
        "1436",
        ["a hit 3=1, b hit 4=4, b wound 3=3, a save 6=6", "b hit 4=1, a hit 3=1"],
    ),
}


def check(profile, case):
    ploys, foe_ploys, dice, passes = case
    bout = ride({**profile, "ploys": ploys.split()}, {"ploys": foe_ploys.split()}, dice)
    assert [told(bout, number + 1) for number in range(len(passes))] == passes


@pytest.mark.parametrize("virtue", VIRTUES)
def test_each_virtue_on_given_dice(virtue):
    check({"virtue": virtue}, VIRTUE_CASES[virtue])


@pytest.mark.parametrize("origin", ORIGINS)
def test_each_origin_on_given_dice(origin):
    check({"origin": origin}, ORIGIN_CASES[origin])


def test_a_virtue_rerolls_before_a_favour_and_no_die_twice():
    bout = ride({"virtue": "confidence", "favour": "tress"}, {"ploys": ["dodge", "dodge"]}, "")
    assert told(bout, 1) == "a hit 6=1, a hit 6=1 virtue"
    assert told(bout, 2) == "a hit 6=1, a hit 6=1 favour"


def test_a_favour_in_the_file_replaces_devotions():
    assert told(ride({"virtue": "devotion", "favour": "none"}, {}, "")) == "a hit 4=1, b hit 4=1"


def test_audacity_sleeps_against_a_crest_however_strong():
    strong = {"ploys": ["crest"], "stats": {"strength": 6}}
    assert told(ride({"virtue": "audacity"}, strong, "")) == "a hit 4=1, b hit 5=1"


def test_each_need_names_its_causes():
    bout = ride({"virtue": "ideal", "ploys": ["swipe"]}, {"ploys": ["dodge"]}, "")
    assert bout.rolls[0].causes == ("skill", "virtue:ideal", "ploy:swipe", "foe-ploy:dodge")
