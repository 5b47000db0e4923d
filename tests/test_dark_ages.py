"""The two Dark Ages examples, from the file to the audit."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from bs4 import BeautifulSoup

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.output.publishing.files import build_site
from joustpress.output.story.narrator import tell
from joustpress.reading.tourney_file import read_tourney
from joustpress.tourney import ThemeFiles
from joustpress.wording.rulebook import entry_form, rules_in_force
from joustpress.wording.titles import result_line
from tests.support import forums
from tests.support.commands import SEED, command, files_in, process, refused, succeeds
from tests.support.posts import posts_by_forum
from tests.support.warbands import facts, random_tourney

EXAMPLES = ("dark-ages", "duels")


@cache
def record_of(example):
    return play_whole(read_tourney(TOURNEYS / f"{example}.yaml"))


def test_between_them_the_examples_use_every_rule():
    records = [record_of(example) for example in EXAMPLES]
    models = [m for record in records for one in record.field for m in one.profile["models"]]
    assert {model["weapon"] for model in models} == set(DARK_AGES.weapons)
    assert {name for m in models for name in m.get("missiles", ())} == set(DARK_AGES.missiles)
    assert {model.get("mount") for model in models} == {None, "horse", "chariot"}
    bouts = [bout for record in records for played in record.rounds for bout in played.bouts]
    events = [event for bout in bouts for turn in bout.passes for event in turn.events]
    seen = {event.kind for event in events} | {c.split(":")[0] for e in events for c in e.causes}
    rules = "form_up shieldwall berserker trained thrown hawkeye mighty parry feint riposte"
    assert seen >= {*rules.split(), "reload", "aim", "morale", "cover", "large"}
    assert {roll.need for bout in bouts for roll in bout.rolls} == {None, 5, 6}
    assert any(roll.reroll == "tattoo" for bout in bouts for roll in bout.rolls)


@pytest.mark.parametrize("example", EXAMPLES)
def test_round_by_round_is_the_same_as_in_one_go_and_verifies(example, tmp_path):
    text = (TOURNEYS / f"{example}.yaml").read_text(encoding="utf-8")
    file = tmp_path / "cup.yaml"
    file.write_text(text.replace(record_of(example).seed, SEED), encoding="utf-8")
    assert process("run", file, "--out", tmp_path / "whole", PYTHONHASHSEED="7").returncode == 0
    for _ in json.loads((tmp_path / "whole/record.json").read_bytes())["rounds"]:
        succeeds("next", file, "--yes", "--out", tmp_path / "site")
    succeeds("verify", tmp_path / "site")
    assert files_in(tmp_path / "site")["record.json"] == files_in(tmp_path / "whole")["record.json"]
    forged = (tmp_path / "site/record.json").read_bytes().replace(b'"miss"', b'"turned"', 1)
    (tmp_path / "forged.json").write_bytes(forged)
    assert command("verify", tmp_path / "forged.json").code == 1


def test_a_live_event_is_sealed_renamed_and_restored(tmp_path):
    file, site = tmp_path / "cup.yaml", tmp_path / "site"

    def edit(old, new):
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    succeeds("new", file, "--rules", "dark-ages")
    succeeds("next", file, "--yes", "--out", site)
    assert b"weakest" not in files_in(site)["record.json"]
    (tmp_path / "cup.round-1.txt").write_text("The Miathi: hold\nArtuir: guard\n")
    succeeds("seal", file)
    edit("Aelle", "Ælle")
    edit("# rounds:", f"rounds: {{1: {{beacon: {'ab' * 32}}}}}")
    succeeds("next", file, "--yes", "--out", site)
    assert "hold//guard" in (site / "record.json").read_text(encoding="utf-8")
    assert "Ælle" in (site / "rounds/0.html").read_text(encoding="utf-8")
    succeeds("verify", site)
    seed = read_tourney(file).seed
    again = tmp_path / "elsewhere" / "again.yaml"
    succeeds("restore", site, again, "--seed", seed)
    succeeds("next", again, "--yes", "--out", again.with_name("site"))
    edit("- name: The Men of Elmet", "- erase: Madog\n    name: The Men of Elmet")
    succeeds("build", file, "--out", site)
    assert not [name for name, text in files_in(site).items() if b"Madog" in text]
    succeeds("verify", site)
    edit("Madog: rank 2, knife", "Madog: rank 1, knife")
    assert "The Men of Elmet" in refused("next", file, "--yes", "--out", site)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_forum_gets_posts_that_fit(example):
    record = record_of(example)
    posts = posts_by_forum(record, tell(record, ThemeFiles()), ThemeFiles())
    for forum in forums.FORUMS:
        parts = [part for post in posts[forum] for part in post.parts]
        assert max(forums.length(forum, part) for part in parts) <= forums.LIMITS[forum]
        for part in parts if forum in forums.TAGS else ():
            forums.check_tags(forum, part)
        words = " ".join(parts).lower().replace("joustpress", "")
        assert re.findall(r"\b(?:lance|knight|joust|parade|favour\b)|➚", words) == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_roll_is_in_the_posts_of_each_dialect(example):
    record = record_of(example)
    posts = posts_by_forum(record, tell(record, ThemeFiles()), ThemeFiles())
    for forum in forums.FORUMS:
        rounds = [post for post in posts[forum] if post.round is not None]
        for played, post in zip(record.rounds, rounds, strict=True):
            rolls = [roll for bout in played.bouts for roll in bout.rolls]
            rolls += [roll for roll in played.rolls if roll.kind == "stance"]
            # The legend's dice are only an example.
            text = re.sub("Dice are in brackets.*", "", forums.shown(forum, *post.parts))
            throws = re.findall(r": (\d(?:(?:, tattoo|,)? \d)*)[;)]", text)
            faces = Counter(map(int, re.findall(r"\d", " ".join(throws))))
            assert faces == Counter(roll.value for roll in rolls), (forum, played.number)


@pytest.mark.parametrize("example", EXAMPLES)
def test_no_page_speaks_of_jousting(example):
    files = build_site(record_of(example), ThemeFiles()).files
    for name, page in files.items():
        if name.endswith(".html") and not name.startswith("copy/"):
            words = re.sub(r"<[^>]*>|joustpress", " ", page.decode())
            assert re.findall(r"(?i)\b(?:lance|knight|joust|parade|favour\b)", words) == [], name
    assert b"<h1>The Muster</h1>" in files["rounds/0.html"]
    assert b"#symbol-blow" in files["rounds/1.html"] and "symbols/blow.png" in files


def test_the_muster_gives_each_roster():
    record = record_of("dark-ages")
    muster = posts_by_forum(record, tell(record, ThemeFiles()), ThemeFiles())["phpbb"][1]
    text = forums.shown("phpbb", *muster.parts)
    assert "Osmund, Ealdred and Wigstan: rank 2, spear, light armour, shield" in text


def test_only_duellists_are_asked_for_pronouns():
    asked = ["Pronouns" in dict(entry_form(record_of(example))) for example in EXAMPLES]
    assert asked == [False, True]


def test_only_a_stand_in_loses_its_capital_in_a_result():
    record = record_of("dark-ages")
    bout = replace(record.rounds[1].bouts[0], sides=(1, 0), outcome="routed", winner=1)
    assert result_line(record, bout) == "The Picts of Fortriu routed the Outlaws"
    lost = replace(bout, winner=0)
    assert result_line(record, lost) == "The Outlaws routed The Picts of Fortriu"
    drawn = replace(bout, sides=(0, 1), outcome="draw", winner=None)
    assert result_line(record, drawn).startswith("The Outlaws and The Picts of Fortriu fought")


def test_awkward_names_of_models_stay_text():
    names = [name for name in forums.NAMES if set(name) & set("[<{*|`")]
    record = play_whole(random_tourney(3, names=2, budget=400, model_names=names))
    used = {model["name"] for one in record.field for model in one.profile["models"]}
    posts = posts_by_forum(record, tell(record, ThemeFiles()), ThemeFiles())
    for forum in forums.FORUMS:
        shown = forums.shown(forum, *(part for post in posts[forum] for part in post.parts))
        assert [name for name in used if name not in shown] == [], forum
    page = build_site(record, ThemeFiles()).files["bouts/1-1.html"].decode()
    assert "<i>Italic" not in page
    assert all(name in BeautifulSoup(page, "html.parser").get_text() for name in used)


def test_a_fights_page_has_each_turns_map_the_rosters_and_the_fallen():
    record = record_of("dark-ages")
    bout = record.rounds[1].bouts[0]
    page = BeautifulSoup(build_site(record, ThemeFiles()).files["bouts/1-1.html"], "html.parser")
    for number, turn in enumerate(bout.passes, 1):
        drawn = {
            (one["class"][1], one["class"][2], one["transform"])
            for one in page.select(f"#field-{number} .model")
        }
        views = page.select_one(f"#field-{number}").find_parent("figure").select("svg.close")
        assert views and all(int(view["viewbox"].split()[2]) <= 240 for view in views)
        assert drawn == {
            (f"side-{side}", state, f"translate({x} {480 - y})")
            for side, models in enumerate(turn.detail["models"])
            for x, y, state in models
        }
    assert len(page.select("details.roster tbody tr")) == 14
    blows = [f for turn in bout.passes for f in facts(turn.events, "attack", "shot")]
    fallen = sum(blow.detail.get("now") == "fallen" for blow in blows)
    assert len(page.select("#result table.roster tbody tr")) == fallen > 0
    assert len(page.select("[data-roll]")) == len(bout.rolls)


def test_the_rules_in_force_say_where_each_comes_from():
    record = record_of("duels")
    record = replace(record, rules=replace(record.rules, game=record.rules.game | {"turns": 5}))
    sources = {rule.name: rule.source for part in rules_in_force(record) for rule in part.rules}
    names = "Shieldwall", "Divine Tattoos", "Parry", "Feint", "Rank 1", "Budget", "Winning"
    expected = ["published", "published", "reported", "house", "house", "own", "own"]
    assert [sources[name] for name in names] == expected
    assert "Hawkeye" not in sources
    assert ("Orders", "attack, balanced or guard; secret") in entry_form(record)
