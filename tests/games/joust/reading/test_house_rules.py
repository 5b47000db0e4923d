from dataclasses import fields, replace

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.games.joust.rules.effects import Effect, Origin, Stats, Virtue, When
from joustpress.games.joust.rules.settings import (
    LEADERBOARD,
    HouseKnight,
    JoustRules,
    Points,
    Profile,
)
from joustpress.record.codec import from_data
from joustpress.record.rules import FormatRules
from tests.support.event_folder import FOUR, SAMPLES


def rules_of(cup, house_rules):
    return from_data(JoustRules, cup.read(f"house_rules: {{{house_rules}}}\n").rules.game)


def test_a_file_can_change_every_rule(cup):
    tourney = cup.read((SAMPLES / "every-rule.yaml").read_text(encoding="utf-8"), head="")
    rules, usual = from_data(JoustRules, tourney.rules.game), cup.read("").rules.format
    same = [f.name for f in fields(rules) if getattr(rules, f.name) == getattr(LEADERBOARD, f.name)]
    assert same == []
    own = tourney.rules.format
    assert [f.name for f in fields(own) if getattr(own, f.name) == getattr(usual, f.name)] == []
    assert play_whole(tourney).finished


def test_the_format(cup):
    tourney = cup.read(
        "house_rules: {league_rounds: six, cut: none, pairing: Swiss, third_place: yes,\n"
        "  tie_breaks: 'most lances, fewest wounds'}\n"
    )
    breaks = ("points", "lances", "wounds")
    assert tourney.rules.format == FormatRules(
        "league", 6, 0, "swiss", True, breaks, ("Red", "Blue")
    )


def test_fixed_needs_and_a_race(cup):
    rules = rules_of(cup, "to_hit: 4+, to_wound: 2, wounds: 2, wounds_carry: true, first_to: 3")
    figures = replace(LEADERBOARD.figures, wounds=2)
    assert rules == replace(
        LEADERBOARD, to_hit=4, to_wound=2, figures=figures, wounds_carry=True, first_to=3
    )


def test_points_in_any_spelling(cup):
    rules = rules_of(cup, "points: {down: 3-0, two_lances: 3 to 1, one_lance: [2, 1], draw: 1}")
    assert rules.points == Points((3, 0), (3, 1), (2, 1), 1)


def test_virtues_and_origins_that_are_changed_or_added_are_the_events_own(cup):
    rules = rules_of(
        cup,
        "virtues: {Virtue of the Red Mist: [{strength: +1, when: {score: behind, pass: 3}}],"
        " Discipline: {effects: [{reroll: seat, once: yes}]}, purity: [{reroll: [save]}]},"
        " origins: {dwarf: {profile: {t: 5}, effects: [no_seat_roll]}, Empire: {virtues: true}}",
    )
    mist = Effect("strength", 1, when=When(("behind",), 3, 3))
    assert rules.virtues["the red mist"] == Virtue("the Red Mist", "own", (mist,))
    once = Effect("reroll", rolls=("seat",), once=True)
    assert rules.virtues["discipline"] == Virtue("Discipline", "own", (once,))
    assert rules.virtues["purity"].source == "reported"
    dwarf = Origin("Dwarf", "own", Stats(toughness=5), False, (Effect("no_seat_roll"),))
    assert rules.origins["dwarf"] == dwarf
    assert rules.origins["empire"] == Origin("Empire", "own", Stats(save=3), True)


def test_a_ban_leaves_the_stand_in_his_virtue(cup):
    rules = rules_of(cup, "ban: [Virtue of the Joust, audacity]")
    assert rules.banned == ("joust", "audacity")
    assert "joust" not in rules.virtues and "audacity" in rules.virtues


def test_the_stand_in(cup):
    assert rules_of(cup, "stand_in: Sir Spare").stand_in.profile == LEADERBOARD.stand_in.profile
    spare = rules_of(cup, "stand_in: {name: Hans, origin: empire}").stand_in
    assert spare == HouseKnight("Hans", Profile("empire", None, "none"))


@pytest.mark.parametrize(
    ("house_rules", "knight", "cause"),
    [
        ("ban: joust", "virtue: the Joust", "is banned"),
        ("favours: none", "virtue: devotion", "no such favour"),
        ("favours: {rose: 1}", "favour: veil", "Write rose or none"),
        ("virtues: {x: [{forbid: helm}]}", "virtue: x, ploys: helm", "forbids the Helm"),
        ("ban: jousst", "", 'mean "joust"'),
        ("to_hit: 7+", "", "from 2 to 6"),
        ("passes: 0", "", "from 1 to 20"),
        ("league_rounds: 51", "", "from 1 to 50"),
        ("tie_breaks: [wins, wins]", "", "twice"),
        ("tie_breaks: []", "", "at least one"),
        ("points: {down: [0, 10]}", "", "winner's points"),
        ("wounds: 2, profile: {wounds: 3}", "", "twice"),
        ("stand_in: none", "", "cannot be left out"),
        ("favours: {none: 1}", "", "cannot be the name"),
        ("virtues: {x: [{strenght: 1}]}", "", 'mean "strength"'),
        ("virtues: {x: [strength]}", "", "needs a value"),
        ("virtues: {x: [{once: true}]}", "", "does nothing"),
        ("virtues: {x: [{ws: 1, once: true}]}", "", "only for a reroll"),
        ("virtues: {x: [{forbid: shield}]}", "", "falls back"),
        ("virtues: {x: [{forbid: helm, when: ahead}]}", "", "take no when"),
        ("virtues: {x: [{favour: sock}]}", "", "sock"),
        ("virtues: {x: [{strength: 1, when: {foe_stronger: true}}]}", "", "cannot depend"),
        ("virtues: {x: [{ws: 1, when: {from_pass: 3, to_pass: 2}}]}", "", "never holds"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(cup, house_rules, knight, cause):
    text = f"house_rules: {{{house_rules}}}\nknights: [{{name: A, {knight}}}]\n"
    assert cause in cup.problem(text)


def test_a_rule_that_counts_for_nothing_gets_a_warning(cup):
    (warning,) = cup.read("rules: knockout\nhouse_rules: {cut: 4}\n" + FOUR).warnings
    assert "counts for nothing" in warning.cause
