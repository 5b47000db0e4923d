"""What posts and pages give a reader who wants to follow a fight."""

import re
from dataclasses import replace
from functools import cache

import pytest
from bs4 import BeautifulSoup

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.games.skirmish.rules.melee import combat_phase
from joustpress.games.skirmish.rules.settings import Armour, Warband
from joustpress.games.skirmish.rules.stalemate import can_wound
from joustpress.output.posts.compose import round_post
from joustpress.output.publishing.files import build_site
from joustpress.output.story.narrator import tell
from joustpress.output.story.prose import plain
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.details import Forum
from joustpress.tourney import ThemeFiles
from tests.support import forums
from tests.support.commands import SEED, succeeds
from tests.support.warbands import EVERYTHING, facts, man, staged

STALEMATE = f"""title: Stale
seed: {SEED}
rules: dark-ages
house_rules: {{format: knockout, start: contact, turns: 2, armour: {{heavy: {{rating: 10}}}}}}
warbands:
  - {{name: The Reds, models: ["3 x rank 3, sword, heavy armour"]}}
  - {{name: The Blues, models: ["3 x rank 3, sword, heavy armour"]}}
"""


@cache
def example():
    record = play_whole(read_tourney(TOURNEYS / "dark-ages.yaml"))
    return record, tell(record, ThemeFiles()), build_site(record, ThemeFiles()).files


def post(number, forum, **own):
    record, story, _ = example()
    record = replace(record, billing=replace(record.billing, forum=Forum(forum, **own)))
    return "".join(round_post(record, story, ThemeFiles(), number).parts)


def page(name):
    return BeautifulSoup(example()[2][name], "html.parser")


def test_a_broken_wall_is_gone_from_the_map_of_that_turn():
    turns = page("bouts/3-3.html").select("section.pass")
    assert "The wall of the Britons was broken" in turns[2].get_text()
    assert len(turns[1].select(".walled")) == turns[1].get_text().count("in the wall") == 4
    assert not turns[2].select(".walled") and "in the wall" not in turns[2].get_text()


def test_a_rout_names_the_failed_morale_test():
    bout = example()[0].rounds[3].bouts[0]
    test = next(t for t in facts(bout.passes[-1].events, "morale") if t.by == bout.loser)
    said = (
        "The West Saxons failed a second morale test running in turn 6,"
        f" with {test.detail['score']}, needing 8 or less."
    )
    assert said in forums.shown("phpbb", post(3, "phpbb"))
    for name in ("bouts/3-1.html", "rounds/3.html"):
        assert any(said in card.get_text() for card in page(name).select(".card.result"))


def test_a_win_at_dusk_gives_the_worth_of_the_fallen():
    a, b = example()[0].rounds[3].bouts[1].passes[-1].detail["lost"]
    said = f"The Sea-Wolves had lost models worth {a} points, and The Irish of Dál Riata {b}."
    assert said in page("bouts/3-2.html").select_one(".card.result").get_text()


@pytest.mark.parametrize(
    ("forum", "own", "fold"),
    [
        ("xenforo", {}, r"\[spoiler\].*?\[/spoiler\]"),
        ("phpbb", {"tags_on": ("spoiler",)}, r"\[spoiler\].*?\[/spoiler\]"),
        ("discourse", {"limit": 5000}, r"\[details=Show\].*?\[/details\]"),
    ],
)
def test_the_log_is_folded_away_where_the_forum_can(forum, own, fold):
    text = post(3, forum, **own)
    rest = re.sub(fold, "", text, flags=re.S)
    assert "Priority in turn" in text and "Priority in turn" not in rest
    assert "broke and ran" in rest or "fled" in rest


@pytest.mark.parametrize("forum", ["phpbb", "smf", "reddit", "discord"])
def test_elsewhere_the_log_comes_after_everything_else(forum):
    text = post(3, forum)
    assert text.index("Check the dice") < text.index("Priority in turn")


def test_a_log_at_the_end_is_hidden_with_the_results():
    lines = [line for line in post(3, "reddit", hide_results=True).split("\n") if "fell." in line]
    assert lines and all(line.startswith(">!") for line in lines)


def test_check_warns_of_a_stalemate_only_if_neither_can_wound(tmp_path):
    file, warning = tmp_path / "cup.yaml", "The Blues and The Reds cannot wound each other"
    file.write_text(STALEMATE, "utf-8")
    assert warning in succeeds("check", file).err
    file.write_text(STALEMATE.replace("sword", "great weapon", 1), "utf-8")
    assert warning not in succeeds("check", file).err


@pytest.mark.parametrize("rating", [8, 9, 10])
@pytest.mark.parametrize("weapon", ["sword", "great weapon", "unarmed"])
def test_one_can_wound_another_just_if_the_best_dice_do(weapon, rating):
    armour = EVERYTHING.armour | {"heavy": Armour(rating, 0)}
    ours, theirs = man(1, weapon), man(1, armour="heavy")
    battle = staged({(0, 0): ours}, {(0, 10): theirs}, [6, 1, 6, 6, 1, 1, 1, 6], armour=armour)
    combat_phase(battle)
    bands = Warband((ours,), 1), Warband((theirs,), 1)
    assert can_wound(replace(EVERYTHING, armour=armour), *bands) == bool(battle.bands[1].wounds)


def test_a_stalemate_takes_few_words_and_shows_every_die(tmp_path):
    (tmp_path / "cup.yaml").write_text(STALEMATE, "utf-8")
    record = play_whole(read_tourney(tmp_path / "cup.yaml"))
    shown = BeautifulSoup(build_site(record, ThemeFiles()).files["bouts/1-1.html"], "html.parser")
    assert len(shown.select("[data-roll]")) == len(record.rounds[1].bouts[0].rolls) > 50
    assert len(shown.select(".log li")) <= 6 and len(shown.select(".pass .story")) == 1


def test_each_line_of_a_player_is_spoken_once_at_its_moment(tmp_path):
    moments = ("entrance", "taunt", "victory", "defeat")
    text = (TOURNEYS / "duels.yaml").read_text("utf-8")
    for name in ("Hervor", "Hjalmar"):
        lines = "".join(f"    {moment}: {name.upper()} {moment}!\n" for moment in moments)
        text = re.sub(rf"(  - name: {name} .*\n)", rf"\1{lines}", text)
    (tmp_path / "cup.yaml").write_text(text, "utf-8")
    story = tell(play_whole(read_tourney(tmp_path / "cup.yaml")), ThemeFiles())
    bouts = [bout for told in story for bout in told.bouts]
    places = {
        "presented": story[0].presentations.values(),
        "before": [line for bout in bouts for line in bout.opening],
        "after": [line for bout in bouts for line in bout.closing],
    }
    spoken = {
        place: sorted(re.findall(r'"(H[A-Z]+ \w+)!"(?!\.)', " ".join(map(plain, lines))))
        for place, lines in places.items()
    }
    assert spoken == {
        "presented": ["HERVOR entrance", "HJALMAR entrance"],
        "before": ["HERVOR taunt", "HJALMAR taunt"],
        "after": ["HERVOR defeat", "HJALMAR victory"],
    }


def test_the_last_of_a_band_who_shoots_down_the_leader_is_the_finals_hero():
    closing = " ".join(map(plain, example()[1][4].bouts[0].closing))
    hero = next(sentence for sentence in closing.split(". ") if "Yrsa" in sentence)
    assert hero.index("Yrsa") < hero.index("Talorc")


def test_the_last_round_says_what_each_fight_decides():
    for bout in example()[1][3].bouts:
        assert "a place in the final" in plain(bout.opening[0])


def test_quiet_turns_share_a_heading_and_keep_their_logs():
    text = post(1, "phpbb")
    assert text.count("[b]Turns 7 and 8[/b]") == 2
    assert text.count("Priority in turn") == sum(
        len(b.passes) for b in example()[0].rounds[1].bouts
    )
