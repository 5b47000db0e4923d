import re
from dataclasses import fields

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.games.skirmish.reading.house_rules import GROUPS, HOUSE_KEYS, TABLES
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.games.skirmish.rules.warband import total_cost
from joustpress.reading.restored import restored_text
from joustpress.record.codec import from_data
from tests.support.commands import ROOT
from tests.support.event_folder import SEED

MANUAL = (ROOT / "docs/dark-ages.md").read_text(encoding="utf-8")
FIELD = "warbands: [{name: Elmet, models: rank 2}, {name: Rheged, models: rank 1}]\n"
OWN = """\
rules: dark-ages
house_rules:
  budget: 150
  turns: 6
  field: 36
  optional: [hawkeye, marksman, tattoos]
  cover: [{name: the mound, x: 3, y: 10, width: 4, depth: 2, blocks: true}]
  ranks: {2: {points: 9}, rank 6: {pool: 6, initiative: 3, fight: 6, shoot: 3, points: 45}}
  armour: {lamellar: {rating: 4, points: 9}}
  shields: {buckler: {parry: 2}}
  weapons: {Dane axe: {points: 3, wound: 2, two_handed: true}, longspear: {later_initiative: none}}
  missiles: {staff sling: {points: 4, range: 30, long_range: 100}}
  mounts: {chariot: {cover: none}, pony: {points: 5, speed: 2}}
  attributes: {trained shot: 5}
  moves: {run: 12}
  shooting: {bands: [10, 20], difficulty: 7}
  wounds: {critical: 7}
  morale: {rating: 7}
  bonuses: {command_range: 8}
  points: {rout: 12-0, draw: 4}
  stand_in: {name: The Fyrd, models: [Offa: rank 3, 2 x rank 1]}
warbands:
  - name: Elmet
    models:
      - "3 x 3: rank 1"
      - Bran: rank 6, dane axe, lamellar armour, pony, staff sling, hawkeye, marksman
      - {name: "No: one, and all", rank: 1, tattoos: 3, leader: true}
  - {name: Rheged, models: rank 1}
"""


def rules_in(tourney):
    return from_data(SkirmishRules, tourney.rules.game)


def under(house_rules):
    return f"rules: dark-ages\nhouse_rules: {{{house_rules}}}\n{FIELD}"


def test_there_is_a_house_rule_for_every_field_and_the_manual_names_it():
    assert {key.name for key in HOUSE_KEYS} == {field.name for field in fields(SkirmishRules)}
    usual = {field.name: field.type for field in fields(SkirmishRules)}
    kinds = [SkirmishRules, *TABLES.values(), *(usual[name] for name in GROUPS)]
    assert [f.name for kind in kinds for f in fields(kind) if f"`{f.name}`" not in MANUAL] == []


def test_house_rules_change_and_add(cup):
    tourney = cup.read(OWN)
    rules = rules_in(tourney)
    assert (rules.ranks["2"].points, rules.ranks["2"].fight) == (9, 2)
    assert rules.weapons["longspear"].later_initiative is rules.mounts["chariot"].cover is None
    assert (rules.points.rout, rules.cover[0].cover) == ((12, 0), "heavy")
    assert "Bran (72)" in tourney.remarks[0]


@pytest.mark.parametrize(
    "text", [OWN, under("start: contact"), under("start: contact, most_models: 20, stand_in: Bob")]
)
def test_a_restored_file_has_the_same_rules_and_rosters(cup, text):
    tourney = cup.read(text)
    again = cup.read(restored_text(play_whole(tourney), SEED), head="")
    assert again.rules == tourney.rules
    assert [one.profile for one in again.entries] == [one.profile for one in tourney.entries]


@pytest.mark.parametrize("budget", [20, 50, 100, 200, 400])
def test_the_stand_in_fits_the_budget(cup, budget):
    rules = rules_in(cup.read(under(f"budget: {budget}")))
    assert 0.7 * budget <= total_cost(rules, rules.stand_in.profile) <= budget


@pytest.mark.parametrize(
    ("house_rules", "alone"),
    [("start: contact", True), ("most_models: 1", True), ("start: contact, most_models: 5", False)],
)
def test_in_duels_the_stand_in_is_one_model(cup, house_rules, alone):
    assert (len(rules_in(cup.read(under(house_rules))).stand_in.profile.models) == 1) == alone


@pytest.mark.parametrize(
    ("house_rules", "said"),
    [
        ("cover: [{x: 45, y: 20, width: 4, depth: 2}]", "runs off the field"),
        ("cover: [{x: 5, y: 2, width: 4, depth: 2}]", "within 5 inches of the south or north"),
        ("start: contact, cover: [{x: 5, y: 22, width: 4, depth: 2}]", "of the middle line"),
        ("cover: [{x: 0, y: 20, width: 48, depth: 1, blocks: true}]", "leaves no way"),
        ("cover: [{x: 5, y: 20}]", "needs width and depth"),
        ("weapons: {flail: {wound: 1}}", '"flail" needs points'),
        ("wounds: {light: 5}", "are 1, 5, 4 and 6"),
        ("optional: [marksman]", "needs Hawkeye"),
        ("turns: 31", "from 1 to 30"),
        ("format: teams", "Write league or knockout"),
        ("stand_in: {models: [rank 9]}", "rank 9"),
    ],
)
def test_bad_house_rules(cup, house_rules, said):
    assert said in cup.problem(under(house_rules))


def test_every_example_in_the_manual_plays(cup):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        text = "rules: dark-ages\n" * ("rules: dark" not in example) + example
        assert play_whole(cup.read(text + FIELD * ("warbands:" not in example))).finished
