"""An event on the organiser's own Virtues, origins and favours, from its file to its pages."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest
import yaml

from joustpress.dice.rolls import Dice
from joustpress.event.playing.event import play_whole
from joustpress.event.playing.friendly import friendly
from joustpress.games.joust.choices import JoustChoices
from joustpress.games.joust.odds.balance import balance
from joustpress.games.joust.odds.quick import QuickJoust
from joustpress.games.joust.odds.swing import Swings
from joustpress.games.joust.pages import JoustView
from joustpress.games.joust.reading.reader import JoustReader
from joustpress.output.story.narrator import tell_with
from joustpress.problems import BadInput
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import DEFENDER
from joustpress.registry import rule_set
from joustpress.wording.rulebook import rules_in_force
from tests.support.jousts import ride, told
from tests.support.stories import Witness, story_text

LISTS = """
  only_listed: [virtues, origins]
  favour_need: 1
  favours:
    ring: {roll: 2-3, description: "<b>Old</b> gold", effects: {foe_to_hit: -2}}
    relic: {roll: 5+, rerolls: 1, effects: {wounds: 1}}
    ribbon: {roll: 4}
  origins:
    grail knight: {virtues: true, description: Seen it.}
    orc:
  virtues:
    purity: {description: Scrubbed}
    stoic: [{to_save: 2, when: {foe_origin: orc, wounded: no}}]
"""


@pytest.fixture
def read(tmp_path):
    def read(rules, *knights):
        field = knights or ("", "")
        lines = "".join(f"  - {{name: Sir No {n}, {keys}}}\n" for n, keys in enumerate(field, 1))
        text = f"title: Trial\nseed: {'5eed' * 8}\nhouse_rules: {rules}\nknights:\n{lines}"
        (tmp_path / "trial.yaml").write_text(text, encoding="utf-8")
        return read_tourney(tmp_path / "trial.yaml")

    return read


def on_dice(tourney, faces):
    values = iter(map(int, faces.replace(" ", "")))
    return friendly(tourney, *tourney.entries, Dice(lambda *_: next(values, 6 if faces else 1)))


def test_only_his_lists_are_offered_each_with_its_description(read):
    record = play_whole(read(LISTS))
    said = {rule.name: rule.text for part in rules_in_force(record) for rule in part.rules}
    assert said["Ring (on 2-3)"] == "<b>Old</b> gold. Your foe has -2 to hit you."
    assert said["Relic (on 5-6)"] == "It holds 1 re-roll. You can take 1 wound more."
    assert said["Ribbon (on 4)"] == "It has no effect on the dice."
    assert said["Winning one"] == "At the Parade, roll a D6 on that table."
    assert said["Stoic"] == (
        "When you start the pass unhurt and your foe is of Orc origin, you have +2 to save."
    )
    assert "No favour (on 1)" in said
    assert said.keys().isdisjoint({"Bretonnian", "Discipline", "Banned"})
    form = JoustChoices(record)
    assert [(one.name, one.is_usual) for one in form.origins()] == [
        ("Grail Knight", True),
        ("Orc", False),
    ]
    assert form.origins()[0].words.startswith("Seen it. ")
    assert form.virtues()[0].words == "Scrubbed. You re-roll every save roll that you fail."
    rows = {row.name: row.points for row in balance(record) if row.kind == "favour"}
    assert rows["ring"] > rows["relic"] > rows["ribbon"] == pytest.approx(5)


@pytest.mark.parametrize("rules", [LISTS, "{favour_die: D8}", "{only_listed: [virtues, favours]}"])
def test_his_lists_are_written_out_as_they_were_read(read, rules):
    game = read(rules).rules.game
    written = JoustReader(rule_set("leaderboard").rules.game).written_house_rules(game)
    assert (
        read(
            yaml.safe_dump(written, default_flow_style=True, sort_keys=False, width=9999)
        ).rules.game
        == game
    )


def test_a_rolled_favour_works_in_every_joust_and_in_its_odds(read):
    record = play_whole(read(LISTS, *[""] * 8))
    swings, view, seen = Swings(record), JoustView(record), set()
    for bout in (bout for played in record.rounds for bout in played.bouts):
        favours = [record.by_id[one].favour for one in bout.sides]
        hits = [event for event in bout.passes[0].events if event.kind == "hit"]
        for hit in hits:
            assert hit.need == (6 if record.by_id[bout.foe_of(hit.by)].favour == "ring" else 4)
        if favours[0] == "ring" and favours[1] in ("none", "ribbon"):
            assert swings.of(bout)[0][0] > 0.65
            seen |= {cause for why in view.reasons(bout.passes[0]) for cause in why.causes}
    assert "the foe's ring (a favour)" in seen


def test_a_forecast_gives_each_run_the_favour_that_was_rolled_in_it(read):
    tourney = read(LISTS, "favour: ring", "favour: none")
    game, plain = QuickJoust(tourney.rules.game, random.Random(1).random), {"origin": "orc"}
    dice = Dice(lambda *_: 1)
    rolled = Counter(game.welcome(1, plain, dice).favour for _ in range(1200))
    assert [round(rolled[name] / 200) for name in ("none", "ring", "ribbon", "relic")] == [
        1,
        2,
        1,
        2,
    ]

    def wins(favour):
        carry = game.welcome(1, plain | {"favour": favour}, None).carry
        field = SimpleNamespace(newcomers=dict.fromkeys((1, 2), SimpleNamespace(profile=plain)))
        field.policies, field.carries = {}, {1: carry, 2: {"rerolls": 0, "wounds": 0}}
        return sum(game.joust(field, 1, 2)[0].winner == 0 for _ in range(600)) / 600

    assert wins("none") < 0.55 < 0.62 < wins("ring")


@pytest.mark.parametrize(
    ("knights", "faces", "words"),
    [
        (("favour: none", "favour: ring"), "51", "ring"),
        (("favour: none", "favour: relic, rerolls: never"), "44141 44141 44141", "relic"),
        (("origin: orc", "virtue: stoic"), "4431", "Virtue of Stoic"),
    ],
)
def test_the_story_says_when_a_gift_made_the_difference(read, knights, faces, words):
    record = on_dice(read(LISTS, *knights), faces)
    dealer = Witness(record)
    story = tell_with(record, dealer)
    assert len([topic for topic, _ in dealer.asked if topic == "difference"]) == 1
    assert words in story_text(story[1:])


def test_the_story_credits_no_gift_with_what_the_die_did(read):
    record = on_dice(read(LISTS, "favour: none", "favour: ring"), "31")
    dealer = Witness(record)
    text = story_text(tell_with(record, dealer))
    assert "difference" not in {topic for topic, _ in dealer.asked}
    assert '"<b>Old</b> gold. Your foe has -2 to hit you."' in text


def test_a_condition_on_wounds_holds_with_maces(read):
    game = read("{virtues: {grit: [{to_hit: 1, when: {wounded: yes}}]}}").rules.game
    bout = ride({"virtue": "grit"}, {}, "1 44141", foe=DEFENDER, **game)
    assert "a hit 4=1" in told(bout) and "a hit 3=1" in told(bout, 2)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("{favours: {a: {roll: 1-3}, b: {roll: 3}}}", 'has 3, which already gives "a"'),
        ("{favours: {a: {roll: 7}}}", "a D6 cannot show"),
        ("{favour_die: 2d6, favours: {a: {roll: 1}}}", "from 2 to 12"),
        ("{favours: {a: {roll: 3-1}}}", "a number or a range"),
        ("{favours: {a: {roll: 1}, b: 2}}", '"b" has no roll:'),
        ("{favours: {nothing: {roll: 1}}}", "gives none"),
        ("{favour_die: d4}", "6 favours, and a D4 has room for 4"),
        ("{favour_die: 3d6}", "such as 2D6"),
        ("{favours: {a: {effects: {favour: a}}}}", "cannot give another"),
        ("{favours: {a: {to_save: 1}}}", "Put it under effects:"),
        ("{virtues: only}", "only_listed: [virtues]"),
        ("{only_listed: origins}", "List at least one"),
        ("{virtues: {a: [{wounds: 1, when: behind}]}}", "takes no when:"),
        ("{virtues: {a: [{save: -1}]}}", "to_save: -1"),
        ("{virtues: {a: [{ws: 1, when: {foe_origin: empyre}}]}}", 'Did you mean "empire"'),
    ],
)
def test_a_faulty_list_is_refused_with_its_place_and_remedy(read, rules, words):
    with pytest.raises(BadInput) as bad:
        read(rules)
    first = bad.value.problems[0]
    assert words in f"{first.cause} {first.remedy}"
    assert first.place.line == 3


def test_a_dropped_virtue_cannot_be_taken(read):
    with pytest.raises(BadInput, match="purity, stoic or none"):
        read(LISTS, "virtue: discipline", "")
