"""Every example in docs/house-rules.md is read as a tourney file and played.

A script gives each roll as "who kind need=value", with "|" between passes. Its values are the
dice, and its needs are worked out from the rules.
"""

import re
from itertools import chain, pairwise, repeat
from pathlib import Path
from typing import get_args

import pytest

from joustpress.dice.rolls import Dice, GivenDice
from joustpress.event.playing.event import empty_record, play_whole
from joustpress.games.joust.rules.effects import EffectKind
from joustpress.problems import BadInput
from joustpress.protocol.game import Side
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import DEFENDER, STAND_IN, Roll
from joustpress.registry import open_game
from joustpress.wording.rulebook import rules_in_force

PAGE = (Path(__file__).parents[1] / "docs" / "house-rules.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```yaml\n# (.+?)\n(.+?)```", PAGE, re.DOTALL))
EFFECTS = re.findall(r"^\| `(\{.+?\})` \|", PAGE, re.MULTILINE)
CONDITIONS = re.findall(r"^\| `when: (.+?)` \|", PAGE, re.MULTILINE)
KNOCKOUT = "A random knock-out without the Virtue of the Joust"
RACE = "A race to three lances, with wounds that last"


@pytest.fixture
def read(tmp_path):
    def read(example, *knights):
        """`example` is a caption or YAML. A knight is the keys that he has besides his name."""
        field = "".join(f"  - {{name: Sir No {n}, {keys}}}\n" for n, keys in enumerate(knights, 1))
        text = f"title: Trial\nseed: {'5eed' * 8}\n{EXAMPLES.get(example, example)}\nknights:\n"
        (tmp_path / "trial.yaml").write_text(text + field, encoding="utf-8")
        return read_tourney(tmp_path / "trial.yaml")

    return read


def ride(tourney, script, *, whole=False, carry=None, defender=False):
    """Holds the first two knights' joust to the script. Unless that is `whole`, 1s follow it."""
    game = open_game(tourney.game, tourney.rules.game)
    faces = [int(face) for face in re.findall(r"=(\d)", script)]
    given, endless = GivenDice(faces), chain(faces, repeat(1))

    def side(number, carry=None):
        entry = tourney.entries[number - 1]
        leaves = entry.standing_orders.leaves if entry.standing_orders else {}
        carry = carry or game.welcome(number, entry.profile, None).carry
        return Side(number, entry.profile, entry.policy, carry, lambda slot: leaves.get(slot, ""))

    house = game.stand_in(DEFENDER)
    foe = Side(DEFENDER, house.profile, {}, house.carry, lambda _: "") if defender else side(2)
    dice = given.dice if whole else Dice(lambda label, sides: next(endless))
    bout = game.contest(side(1, carry), foe, dice)
    rolled = " | ".join(
        ", ".join(
            f"{'ab'[bout.sides.index(e.by)]} {e.kind} {e.need}={e.value} {e.reroll or ''}".strip()
            for e in one.events
            if isinstance(e, Roll)
        )
        for one in bout.passes
    )
    assert (rolled if whole else rolled[: len(script)]) == script
    return bout


def played(read, example, knights):
    return play_whole(read(example, *[""] * knights))


def test_the_page_has_every_house_rule_and_effect_and_no_example_is_missed():
    assert len(EXAMPLES) == PAGE.count("```yaml")
    shown = set(re.findall(r"^  (\w+):", "".join(EXAMPLES.values()), re.MULTILINE))
    assert shown == {key.name for key in FileKeys("leaderboard").house_rules.keys}
    assert {re.match(r"{(\w+)", effect)[1] for effect in EFFECTS} == set(get_args(EffectKind))


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_plays_to_its_end_and_is_marked_as_the_events_own(read, example):
    tourney = read(example, *[""] * 9)
    record = play_whole(tourney)
    assert not tourney.warnings
    assert record.finished
    assert "own" in {rule.source for section in rules_in_force(record) for rule in section.rules}


def test_sixteen_knights_in_a_random_knockout(read):
    record = played(read, KNOCKOUT, 16)
    assert [(len(r.pairings), r.byes) for r in record.rounds[1:]] == [(n, ()) for n in (8, 4, 2, 1)]
    assert record.champion == record.rounds[-1].bouts[-1].winner
    with pytest.raises(BadInput, match="Joust is banned"):
        read(KNOCKOUT, "virtue: joust", "")


def test_the_third_wound_ends_a_joust_in_that_knockout(read):
    wound = "a hit 4=4, a wound 4=4, b save 5=4"
    script = f"{wound}, b seat 4=4, b hit 3=2 | {wound}, b seat 4=6, b hit 3=1 | {wound}"
    bout = ride(read(KNOCKOUT, "", "ploys: swipe"), script, whole=True)
    assert (bout.winner, bout.outcome, bout.tallies["wounds"]) == (1, "knocked_out", (0, 3))


def test_the_race_to_three_lances(read):
    # By the charts the elf would hit on 3+ and be wounded on 3+.
    tourney = read(RACE, "origin: high elf, ploys: [shield, helm, shield]", "")
    script = (
        "a hit 4=4, a wound 2=2, b save 5=5, b hit 4=3"
        " | b hit 4=1, a hit 4=6, a wound 2=2, b save 6=5, b seat 4=4"
        " | a hit 4=3, b hit 4=3"
        " | a hit 4=4, a wound 2=2, b save 5=6, b hit 4=4, b wound 2=2, a save 5=1, a seat 4=6"
    )
    bout = ride(tourney, script, whole=True)
    assert (bout.winner, bout.outcome) == (1, "lances")
    assert bout.tallies == {"lances": (3, 1), "wounds": (1, 1)}

    # He brings that wound to his next joust, so one more is his last.
    script = "a hit 4=1, b hit 4=4, b wound 2=2, a save 5=4"
    bout = ride(tourney, script, whole=True, carry=bout.after[0])
    assert (bout.winner, bout.outcome) == (2, "knocked_out")


def test_knights_who_reach_three_lances_together_ride_on(read):
    both = "a hit 4=4, a wound 2=2, b save 5=5, b hit 4=4, b wound 2=2, a save 5=5"
    script = f"{both} | {both} | {both} | a hit 4=1, b hit 4=4, b wound 2=2, a save 5=5"
    assert ride(read(RACE, "", ""), script, whole=True).tallies["lances"] == (3, 4)


def test_wounds_carry_from_round_to_round(read):
    hurts = dict.fromkeys(range(1, 33), 0)
    for bout in (bout for one in played(read, RACE, 32).rounds for bout in one.bouts):
        for side, knight in enumerate(bout.sides):
            assert bout.before[side]["wounds"] == hurts[knight]
            hurts[knight] = min(1, hurts[knight] + bout.tallies["wounds"][side])
    assert any(hurts.values())


def test_a_round_robin_with_byes_and_series(read):
    record = played(read, "A round robin, then a top six and a long final", 8)
    assert [one.size for one in record.rounds[1:]] == [0] * 7 + [8, 4, 2]
    assert len(record.rounds[8].byes) == 2
    assert sum(bout.winner == record.champion for bout in record.rounds[-1].bouts) == 3


def test_a_longer_swiss_league(read):
    record = played(read, "A longer Swiss league", 12)
    assert [r.stage for r in record.rounds[1:]] == ["league"] * 5 + ["knockout"] * 2
    assert [pairing.third_place for pairing in record.rounds[-1].pairings] == [True, False]
    for one in record.rounds[1:5]:
        points = {standing.id: standing.points for standing in one.standings}
        assert all(points[a] >= points[b] for a, b in pairwise(one.next_draw.line))


def test_a_league_and_nothing_more(read):
    record = played(read, "A league and nothing more", 60)
    table = record.rounds[-1].standings
    order = [(-row.points, -row.tallies["lances"], row.tallies["wounds"]) for row in table]
    assert order == sorted(order)
    assert {"lances", "wounds"} <= {row.above_by for row in table}
    assert (len(record.rounds), record.champion) == (5, table[0].id)


def test_full_tilt_as_a_knockout(read):
    example = "Full Tilt as a knock-out"
    assert [r.stage for r in played(read, example, 4).rounds[1:]] == ["knockout"] * 2
    ride(read(example, "", ""), "a first 4=3, b hit 4=1, a hit 4=1 | a first 4=4, a hit 4=1")


LANCE = "a hit 4=4, a wound 4=4, b save 5=5, b hit 4=1"
MISSES = "a hit 4=1, b hit 4=1"
A_FELLS_B = "a hit 4=4, a wound 4=4, b save 5=1, b seat 4=1"


@pytest.mark.parametrize(
    ("passes", "points"),
    [
        ([LANCE, MISSES, MISSES, MISSES, MISSES], (2, 1)),
        ([LANCE, MISSES, MISSES, MISSES, LANCE], (3, 0)),
        ([f"{A_FELLS_B}, b hit 4=1"], (3, 0)),
        ([f"{A_FELLS_B}, b hit 4=4, b wound 4=4, a save 5=1, a seat 4=1"], (1, 1)),
    ],
)
def test_five_passes_scored_like_football(read, passes, points):
    tourney = read("Five passes, scored like football", "", "")
    assert ride(tourney, " | ".join(passes), whole=True).points == points


def test_to_the_death(read):
    script = "a first 4=3, b hit 4=4, b wound 2=2, a seat 4=3"
    bout = ride(read("To the death", "", ""), script, whole=True)
    assert (bout.outcome, bout.tallies["wounds"]) == ("unhorsed", (2, 0))


@pytest.mark.parametrize(
    ("reading", "saves"), [("usual", (5, 6, None)), ("net", (4, 5, 6)), ("none", (4, 4, 4))]
)
def test_the_table_of_saves(read, reading, saves):
    blows = (("shield", "false", 4), ("helm", "false", 3), ("shield", "true", 2))
    for (ploy, sharp, wound), save in zip(blows, saves, strict=True):
        rules = f"house_rules: {{save_modifiers: {reading}, outrance: {sharp}}}"
        then = f"b save {save}=1" if save else "b seat 4=1"
        ride(read(rules, f"ploys: {ploy}", "ploys: swipe"), f"a hit 4=4, a wound {wound}=6, {then}")


OGRES = "Ogres, and Virtues for the Empire"
VIRTUES = "One Virtue changed and one added"
D10, ONLY = "A table of favours on a D10", "Only the organiser's Virtues and origins"


@pytest.mark.parametrize(
    ("example", "a", "b", "script"),
    [
        (
            "Better armour",
            "",
            "ploys: helm",
            "a hit 4=4, a wound 4=4, b save 3=3, b hit 4=4, b wound 3=3, a save 4=4",
        ),
        # His one wound is his last, so there is no seat roll.
        ("Stronger and frailer", "", "", "a hit 4=4, a wound 3=3, b save 6=5, b hit 4=1"),
        (
            "Stronger and frailer",
            "profile: {strength: 3}",
            "origin: high elf",
            "a hit 4=4, a wound 4=4, b save 4=4, b hit 3=3, b wound 3=1",
        ),
        (D10, "favour: crown", "favour: ring", "a hit 4=4, a wound 4=4, b save 4=4, b hit 5=4"),
        (ONLY, "virtue: grudge", "", "a hit 4=1, b hit 4=1"),
        (ONLY, "", "virtue: purity", "a hit 4=4, a wound 4=4, b save 5=1, b save 5=5 virtue"),
        (
            ONLY,
            "virtue: grudge",
            "origin: orc",
            "a hit 2=1, b hit 4=4, b wound 4=4, a save 5=1, a seat 4=4 | a hit 2=2, a wound 3=1",
        ),
        (OGRES, "", "origin: ogre", "a hit 3=3, a wound 5=5, b save 6=5, b hit 5=4"),
        (
            OGRES,
            "",
            "origin: empire, virtue: purity",
            "a hit 4=4, a wound 4=4, b save 4=3, b save 4=4 virtue",
        ),
        (VIRTUES, "", "virtue: discipline", f"{A_FELLS_B}, b seat 4=4 virtue"),
        (
            VIRTUES,
            "virtue: the bull, ploys: [helm, shield]",
            "ploys: swipe",
            "a hit 4=4, a wound 2=2, b seat 4=4, b hit 3=1 | a hit 4=4, a wound 4=1",
        ),
    ],
)
def test_needs_under_an_example(read, example, a, b, script):
    ride(read(example, a, b), script)


def test_an_added_virtue_reads_as_the_page_says(read):
    sections = rules_in_force(empty_record(read(VIRTUES, "", "")))
    bull = next(rule for section in sections for rule in section.rules if "Bull" in rule.name)
    assert f'"{bull.name}. {bull.text}"' in PAGE


def test_the_organisers_own_knights(read):
    example = "The organiser's own knights"
    record = played(read, example, 5)
    stand_in = record.by_id[STAND_IN]
    assert (stand_in.name, stand_in.profile["virtue"]) == ("Old Sir Amaury", "purity")
    assert record.by_id[DEFENDER].name == "The Green Knight"
    # He keeps WS 6 and Initiative 6, makes two blows to three, and lasts until his fifth wound.
    wound, misses = "a hit 4=4, a wound 4=4, b save 5=1", "b hit 3=1, b hit 3=1"
    hurt = f"{wound}, b seat 2=2"
    script = (
        f"a first 4=4, {hurt}, b hit 3=1 | {misses}, {hurt}, {hurt}, {hurt} | {misses}, {wound}"
    )
    bout = ride(read(example, "", ""), script, whole=True, defender=True)
    assert (bout.winner, bout.outcome) == (1, "knocked_out")


@pytest.mark.parametrize(
    ("example", "faces", "favour", "rerolls"),
    [
        ("Two favours, easily won", [1], "none", 0),
        ("Two favours, easily won", [2, 1], "glove", 1),
        ("Two favours, easily won", [2, 2], "ring", 3),
        ("A table of favours on a D10", [3], "none", 0),
        ("A table of favours on a D10", [4], "sleeve", 2),
        ("A table of favours on a D10", [8], "ring", 0),
        ("A table of favours on a D10", [10], "relic", 1),
        ("house_rules: {favours: {ring: {rerolls: 3}, glove: 1}}", [4, 1], "ring", 3),
        ("house_rules: {favours: {ring: 3, glove: 1}}", [4, 1], "glove", 1),
        ("house_rules: {favour_die: 2d6, favour_need: 1}", [1, 2], "wimple", 2),
        ("house_rules: {favour_die: 2d6, favour_need: 1}", [2, 6], "none", 0),
        ("No favours", [], "none", 0),
    ],
)
def test_favours(read, example, faces, favour, rerolls):
    tourney, given = read(example, "", ""), GivenDice(faces)
    game = open_game("joust", tourney.rules.game)
    welcome = game.welcome(1, tourney.entries[0].profile, given.dice)
    given.finish()
    assert (welcome.favour, welcome.carry["rerolls"]) == (favour, rerolls)


def with_effect(effect):
    return f"house_rules: {{virtues: {{trial: {{effects: [{effect}]}}}}}}"


B_WOUNDS_A = "a hit 4=1, b hit 4=4, b wound 4=4"
# The gifted knight's other keys, his foe's, and the script. No script: the file is refused.
UNDER_EFFECT = {
    "{ws: 1}": ("", "", "a hit 3=1, b hit 4=1"),
    "{strength: 1}": ("", "", "a hit 4=4, a wound 3=3, b save 6=6"),
    "{toughness: 1}": ("", "", "a hit 4=1, b hit 4=4, b wound 5=1"),
    "{to_hit: -1}": ("", "", "a hit 5=4, b hit 4=1"),
    "{wounds: 1}": (
        "profile: {wounds: 1}",
        "",
        f"{B_WOUNDS_A}, a save 5=1, a seat 4=4 | {B_WOUNDS_A}, a save 5=1",
    ),
    "{to_save: 1}": ("", "", f"{B_WOUNDS_A}, a save 4=4 | a hit 4=4, a wound 4=4, b save 5=5"),
    "{foe_to_hit: -1}": (
        "",
        "ploys: [shield, swipe]",
        "a hit 4=1, b hit 5=4 | a hit 4=1, b hit 4=1",
    ),
    "{foe_to_save: -1}": ("", "", "a hit 4=4, a wound 4=4, b save 6=5, b seat 4=4"),
    "{save: 2+}": ("", "", f"{B_WOUNDS_A}, a save 3=3"),
    "{wound_at_worst: 3+}": ("", "", "a hit 4=4, a wound 3=3, b save 5=5"),
    "{crest_need: 3+}": ("ploys: crest", "", "b hit 4=1, a hit 5=5, a crest 3=3"),
    "{foe_seat: 5+}": ("", "", "a hit 4=4, a wound 4=4, b save 5=1, b seat 5=4"),
    "{strikes_first: 3}": ("ploys: swipe", "origin: wood elf", "a hit 3=1, b hit 3=1"),
    "{auto_hit: true}": ("", "ploys: [shield, dodge]", "a wound 4=1, b hit 4=1 | a hit 3=1"),
    "{no_seat_roll: true}": ("", "", f"{B_WOUNDS_A}, a save 5=1 | a hit 4=1"),
    "{reroll: [hit, save]}": (
        "",
        "",
        "a hit 4=1, a hit 4=4 virtue, a wound 4=1, b hit 4=4, b wound 4=4,"
        " a save 5=1, a save 5=5 virtue | a hit 4=1, a hit 4=1 virtue, b hit 4=1",
    ),
    "{reroll: all, once: true}": (
        "",
        "",
        f"a hit 4=4, a wound 4=1, a wound 4=1 virtue, b hit 4=1 | {MISSES}",
    ),
    "{forbid: [crest, dodge]}": ("ploys: dodge", "", None),
    "{favour: veil}": ("reserve: 0", "", f"a hit 4=1, a hit 4=1 favour, b hit 4=1 | {MISSES}"),
}


@pytest.mark.parametrize("effect", EFFECTS)
def test_each_effect(read, effect):
    a, b, script = UNDER_EFFECT[effect]
    if script:
        ride(read(with_effect(effect), f"virtue: trial, {a}", b), script)
    else:
        with pytest.raises(BadInput, match="Dodge"):
            read(with_effect(effect), f"virtue: trial, {a}", b)


# With 1 more Weapon Skill he hits on 3+ while it holds, and on 4+ while it does not.
UNDER_CONDITION = {
    "{score: [ahead, behind]}": ("", "", f"{LANCE} | a hit 3=1"),
    "{pass: 2}": ("", "", f"{MISSES} | a hit 3=1, b hit 4=1 | {MISSES}"),
    "{from_pass: 2, to_pass: 3}": (
        "",
        "",
        f"{MISSES} | a hit 3=1, b hit 4=1 | a hit 3=1, b hit 4=1 | {MISSES}",
    ),
    "{ploys: [helm, swipe]}": ("ploys: [shield, helm]", "", f"{MISSES} | b hit 4=1, a hit 3=1"),
    "{foe_ploys: [swipe]}": ("", "ploys: [shield, swipe]", f"{MISSES} | a hit 3=1, b hit 3=1"),
    "{foe_stronger: true}": ("", "ploys: [shield, helm]", f"{MISSES} | a hit 3=1, b hit 4=1"),
    "{wounded: yes}": ("", "", f"{B_WOUNDS_A}, a save 5=1, a seat 4=4 | a hit 3=1"),
    "{foe_wounded: no}": (
        "",
        "",
        "a hit 3=3, a wound 4=4, b save 5=1, b seat 4=4, b hit 4=1 | a hit 4=1",
    ),
    "{foe_origin: [empire, high elf]}": ("", "origin: empire", "a hit 3=1, b hit 4=1"),
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_each_condition(read, condition):
    a, b, script = UNDER_CONDITION[condition]
    ride(read(with_effect(f"{{ws: 1, when: {condition}}}"), f"virtue: trial, {a}", b), script)
