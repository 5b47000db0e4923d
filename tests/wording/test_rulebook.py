from typing import get_args

import pytest

from joustpress.event.playing.event import empty_record
from joustpress.games.joust.rulebook.effects import effects_in_words
from joustpress.games.joust.rules.effects import Effect, EffectKind, Virtue, When
from joustpress.games.joust.rules.settings import LEADERBOARD
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import DEFENDER
from joustpress.record.codec import to_data
from joustpress.record.whole import Entrant
from joustpress.wording.rulebook import SOURCES, describe, entry_form, rules_in_force
from tests.support.fields import record_of, tourney_of

STOCK = to_data(LEADERBOARD)


def unplayed(rules="leaderboard", **house_rules):
    return empty_record(tourney_of(0, rules=rules, **house_rules))


def book(rules="leaderboard", **house_rules):
    sections = rules_in_force(unplayed(rules, **house_rules))
    return {rule.name: rule for section in sections for rule in section.rules}


def named(rules, source):
    return {name for name, rule in rules.items() if rule.source == source}


@pytest.mark.parametrize("name", ["leaderboard", "knockout", "full-tilt"])
def test_a_rule_set_has_no_rules_of_its_own_and_all_are_sentences(name):
    for section in rules_in_force(unplayed(name)):
        assert section.rules
        for rule in section.rules:
            assert rule.source in SOURCES.keys() - {"own"}
            assert rule.text.endswith(".") and not rule.text[0].islower()


def test_no_default_of_ours_passes_as_published():
    rules = book()
    assert named(rules, "published") == {
        *("League", "Leaderboard", "The cut", "Odd field", "The stand-in"),
        *("Profile", "Wounds", "Healing", "Lances", "Bretonnian", "Empire", "High Elf", "Wood Elf"),
        *("Choosing", "Shield", "Helm", "Crest", "Swipe", "Dodge"),
        *("Order", "First strike", "Same ploy", "To hit", "To wound", "Breaking a lance"),
        *("To save", "Going down", "Down", "On lances", "League points"),
        *("Discipline", "The Impetuous Knight"),
    }
    assert named(rules, "reported") == {
        *("Ones and sixes", "Favours", "Re-rolls"),
        *("Devotion", "Knightly Ardour", "Purity", "The Joust"),
    }
    assert "garter" not in rules["Favours"].text


@pytest.mark.parametrize(
    ("rules", "name", "source"),
    [
        ("knockout", "Knock-out", "reported"),
        ("knockout", "Wounds", "reported"),
        ("knockout", "Same ploy", "house"),
        ("knockout", "Byes", "house"),
        ("full-tilt", "Same ploy", "published"),
        ("full-tilt", "That die", "house"),
        ("full-tilt", "The fall", "published"),
        ("full-tilt", "The day", "published"),
        ("full-tilt", "Level on wins", "house"),
        ("full-tilt", "Who fights", "published"),
        ("full-tilt", "Lance and mace", "reported"),
        ("full-tilt", "The defender", "house"),
    ],
)
def test_standings_in_the_other_formats(rules, name, source):
    assert book(rules)[name].source == source


def test_only_rules_that_apply_are_given():
    assert not {"The stand-in", "League points", "Late entry", "Teams"} & book("knockout").keys()
    assert not {"No draws", "Walkover", "League points", "The cut"} & book("full-tilt").keys()
    assert not {"The fall", "The defender", "Byes", "Third place", "Banned"} & book().keys()
    assert not {"Bracket", "No draws", "Walkover"} & book(cut=0).keys()
    assert not {"Spending", "Winning one", "The garter"} & book(game={"favours": {}}).keys()
    assert "Third place" not in book(cut=2, third_place=True)


def game(**changes):
    return {"game": changes}


def within(key, **changes):
    return game(**{key: STOCK[key] | changes})


@pytest.mark.parametrize(
    ("house_rules", "name", "words"),
    [
        ({"league_rounds": 1}, "League", "1 round,"),
        ({"cut": 6}, "The cut", "top 4 "),
        ({"cut": 0}, "The cut", "no knock-out"),
        ({"pairing": "swiss"}, "League draw", "by points"),
        ({"third_place": True}, "Third place", "semi-finalists"),
        ({"tie_breaks": ("wins", "wounds")}, "Leaderboard", "wins, then fewest wounds received,"),
        (game(passes=1), "On lances", "after 1 pass "),
        (game(first_to=3), "On lances", "first to 3 lances"),
        (game(outrance=True), "Lances", "+2 Strength"),
        (game(wounds_carry=True), "Healing", "stay with you"),
        (game(fall_wounds=True), "The fall", "one more wound"),
        (game(save_modifiers="net"), "To save", "Strength 5 makes that 1 harder"),
        (game(save_modifiers="none"), "To save", "no difference"),
        (game(to_hit=4), "To hit", "4+ whatever"),
        (game(to_wound=6), "To wound", "a 6 whatever"),
        (game(favour_need=7), "Winning one", "Nobody rolls"),
        (game(favours={"rose": 2, "glove": 1}), "Favours", "glove 1, rose 2."),
        (game(banned=["joust", "duty"]), "Banned", "Virtue of the Joust or Duty."),
        (within("figures", wounds=2), "Wounds", "2 wounds"),
        (within("figures", save=7), "Profile", "no save"),
        (within("points", down=[3, 0]), "League points", "3-0 for putting"),
        (within("stand_in", name="Sir Nobody"), "The stand-in", "Sir Nobody:"),
    ],
)
def test_a_house_rule_marks_its_own_rule_and_no_other(house_rules, name, words):
    rules = book(**house_rules)
    assert named(rules, "own") == {name}
    assert words in rules[name].text


def test_a_changed_virtue_is_the_events_own_whatever_it_claims():
    changed = Virtue("Discipline", "published", (Effect("reroll", rolls=("seat",)),))
    rules = book(**within("virtues", discipline=to_data(changed)))
    assert named(rules, "own") == {"Discipline"}


def test_a_banned_virtue_is_explained_only_if_the_stand_in_has_it():
    rules = book(game={"banned": ["audacity", "joust"]})
    assert not {"Audacity", "The Joust"} & rules.keys()
    assert rules["Audacity (Sir Gindle only)"].text == book()["Audacity"].text


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ([Effect("ws", -1), Effect("save", 7)], "You have -1 WS, and you have no save."),
        (
            [Effect("strength", 2, when=When(from_pass=2, to_pass=4, ploys=("helm", "swipe")))],
            "In passes 2 to 4, when you ride Helm or Swipe, you have +2 Strength.",
        ),
        (
            [Effect("auto_hit", when=When(score=("level", "behind"))), Effect("foe_seat", 5)],
            "When you start the pass level or behind on lances, you hit without a roll"
            " (on 3+ against a Dodge). Your foe needs 5+ to keep the saddle.",
        ),
        (
            [Effect("reroll", rolls=("seat", "save"), once=True)],
            "You re-roll the first save or seat roll that you fail in a joust.",
        ),
    ],
)
def test_an_organisers_effects_read_as_sentences(effects, words):
    assert effects_in_words(effects) == words


def test_every_kind_of_effect_has_its_own_words():
    kinds = get_args(EffectKind)
    said = {effects_in_words([Effect(k, 2, ("hit",), False, ("helm",), "veil")]) for k in kinds}
    assert len(said) == len(kinds)


def test_describe():
    record = record_of(4, rules="full-tilt")

    def described(**profile):
        return describe(record, Entrant(1, "Sir Odo", "none", False, profile))

    assert described(origin="bretonnian", virtue="purity") == "Bretonnian, Virtue of Purity"
    assert described(origin="wood elf") == "Wood Elf"
    assert described(origin="empire", stats={"ws": 7, "save": 2}) == "Empire, WS7, save 2+"
    assert describe(record, record.by_id[DEFENDER]) == "WS6 S4 T4 W3 I6 A4, save 4+"


def test_the_entry_form_asks_only_for_what_matters():
    usual = ["Name", "Pronouns", "Origin", "Virtue", "Ploys", "Re-rolls", "Reserve", "Arms"]
    assert list(dict(entry_form(unplayed()))) == usual
    teams = dict(entry_form(unplayed("full-tilt", team_names=("York", "Lancaster"))))
    assert teams["Team"].startswith("York or Lancaster")
    bare = unplayed(game={"favours": {}, "banned": list(STOCK["virtues"])})
    assert list(dict(entry_form(bare))) == ["Name", "Pronouns", "Origin", "Ploys", "Arms"]


def test_a_sheet_with_the_entry_forms_fields_is_read_in_full(tmp_path):
    fields = ",".join(field for field, _ in entry_form(unplayed("full-tilt")))
    answers = 'Dame Ada,she,Blue,Bretonnian,The Ideal,"Helm, Crest","save, seat",2,Azure'
    (tmp_path / "sheet.csv").write_text(f"{fields}\n{answers}\n")
    (tmp_path / "t.yaml").write_text("title: T\nseed: s\nrules: full-tilt\nsignups: sheet.csv\n")
    (ada,) = read_tourney(tmp_path / "t.yaml").entries
    assert (ada.name, ada.colour.pronouns, ada.colour.arms) == ("Dame Ada", "she", "Azure")
    assert (ada.team, ada.profile["virtue"]) == (1, "ideal")
    assert ada.policy == {"rerolls": ["save", "seat"], "reserve": 2}
    assert ada.standing_orders.leaves["pass-2/level"] == "crest"


def test_a_foes_origin_that_the_rules_lack_is_named_by_its_key():
    against = Effect("strength", 1, when=When(foe_origins=("ogre",)))
    assert "ogre origin" in effects_in_words([against])
