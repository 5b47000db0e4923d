"""A round robin, series and byes, as an organiser meets them: in the file, commands and desk."""

import re

import pytest
from bs4 import BeautifulSoup

import joustpress
from joustpress.event.forecast.estimates import forecast
from joustpress.event.playing.event import empty_record
from joustpress.output.story.narrator import tell
from joustpress.record.rules import BestOf
from joustpress.tourney import ThemeFiles
from tests.support.commands import SEED, EventFolder, succeeds
from tests.support.desks import Tab
from tests.support.fields import record_of, tourney_of
from tests.support.stories import text_of

ALL_THREE = {"pairing": "round robin", "cut": 3, "byes": True, "best_of": 3}


def page(site, name):
    return BeautifulSoup((site / name).read_text("utf-8"), "html.parser")


def test_a_live_event_with_all_three_is_sealed_amended_restored_and_verified(tmp_path):
    cup = EventFolder(tmp_path / "cup", 3, house_rules=ALL_THREE)
    cup.play()
    assert "Entries are closed" in page(cup.site, "enter.html").text
    cup.enter("Drogo")
    assert "a round robin takes no late entry" in cup.refuses("next")
    cup.enter("Eudes")
    cup.do("amend", "--reason", "Two entries were missed.")
    assert re.findall(r"\]Round (\d)", cup.last_post()) == ["2", "3", "4", "5"]
    assert cup.last_post().count("Resting") == 5
    assert page(cup.site, "rounds/0.html").text.count("Resting") == 5
    cup.play(3)
    leaver, foe = cup.drawn()[0]
    cup.seal(4)
    cup.plan(4, withdraw=[leaver])
    cup.do("build")
    assert f"{foe} has a walkover" in page(cup.site, "index.html").text
    assert cup.play()["rounds"][4]["bouts"][0]["points"] == [0, 10]
    assert "After round 4 of 5" in page(cup.site, "leaderboard.html").text
    record = cup.play()
    assert "The final leaderboard" in cup.last_post()
    assert "First place earns a bye" in cup.last_post()
    assert "Each pairing is the best of 3 jousts" in cup.last_post()

    (top,) = record["rounds"][5]["next_draw"]["byes"]
    cup.plan(6, withdraw=[record["entrants"][top - 1]["name"]])
    cup.seal(6)
    assert "The series goes to" in cup.do("next").out
    cup.plan(6, ploys={cup.ridden()[0][0]: ["swipe"]})
    cup.do("amend", "--reason", "The wrong ploys.")
    assert "bye, then withdrew" in page(cup.site, "bracket.html").text
    cup.verify()

    again = tmp_path / "elsewhere" / "again.yaml"
    succeeds("restore", cup.site, again, "--seed", SEED)
    assert joustpress.load(again).rules == joustpress.load(cup.file).rules
    assert [bout["outcome"] for bout in cup.finish()["rounds"][7]["bouts"]] == ["walkover"]
    cup.verify()


def test_a_dark_ages_event_with_all_three_is_told_verified_and_forecast(tmp_path):
    file, site = tmp_path / "war.yaml", tmp_path / "site"
    file.write_text(
        f"title: War\nseed: {SEED}\nrules: dark-ages\nhouse_rules: {ALL_THREE}\n"
        "warbands: [Wolves, Ravens, Boars, Stags]\nrounds: {3: {withdraw: Stags}}\n"
    )
    tourney = joustpress.load(file)
    record = joustpress.play(tourney)
    (walkover,) = (bout for bout in record.rounds[3].bouts if not bout.passes)
    assert sorted(walkover.points) == [0, record.rules.game["points"]["rout"][0]]
    for told in tell(record, ThemeFiles())[-1].bouts[1:]:
        assert "Nothing had been settled" not in text_of(told.opening)
    joustpress.render(record, site)
    assert joustpress.verify(site).mismatch is None
    assert len(page(site, "bracket.html").select(".meetings")) == 2
    rules = page(site, "rules.html").text
    assert "Each knock-out pairing is the best of 3" in rules and "stand-in" not in rules
    outlooks = forecast(tourney, record.as_of(3), 4).entrants
    assert sum(one.chances["final"].chance for one in outlooks) == 2


def test_a_forecast_plays_the_whole_round_robin_and_counts_a_bye_as_in_the_cut():
    tourney = tourney_of(7, pairing="round robin", cut=6, byes=True, best_of=BestOf(3))
    outlooks = forecast(tourney, empty_record(tourney), 32).entrants
    sums = [sum(one.chances[goal].chance for one in outlooks) for goal in ("cut", "final", "title")]
    assert sums == [6, 2, 1]


@pytest.mark.parametrize("seed", range(3))
def test_the_story_gives_each_score_and_sends_nobody_home_before_his_series_ends(seed):
    record = record_of(8, f"told {seed}", "knockout", best_of=BestOf(3))
    ending = re.compile(
        r"won the final|final was|won everything|tourney (ended|was over)|through to|went on to"
        r"|(had|took|taken|gave \w+) the series|The series was \w+['’]s"
    )
    for played, story in zip(record.rounds, tell(record, ThemeFiles()), strict=True):
        for bout, told in zip(played.bouts, story.bouts, strict=True):
            series = [one for one in played.bouts if one.pairing == bout.pairing]
            wins = [sum(one.winner == side for one in series[: bout.ride]) for side in bout.sides]
            said = text_of(told.closing)
            assert bool(ending.search(said)) == (bout is series[-1]), said
            if bout.winner is not None:
                high, low = (("none", "one", "two")[n] for n in sorted(wins, reverse=True))
                assert re.search(f"series[^.]* {high} to {low}|{high} to {low}[^.]* series", said)


@pytest.mark.parametrize(
    ("knights", "rules", "more", "words"),
    [
        (4, {"best_of": 4}, {}, "Write 1, 3, 5, 7 or 9"),
        (4, {"best_of": {"finale": 3}}, {}, "final"),
        (51, {"pairing": "round-robin"}, {}, "It has room for 50"),
        (4, ALL_THREE, {"rounds": {2: {"pairings": [["Aubin", "Brun"]]}}}, "round robin's line-up"),
        (4, ALL_THREE, {"live": False, "rounds": {6: {"note": "Late"}}}, "no round"),
    ],
)
def test_a_setting_that_cannot_be_played_is_refused(tmp_path, knights, rules, more, words):
    assert words in EventFolder(tmp_path, knights, house_rules=rules, **more).refuses("check")


def test_an_entry_for_a_later_round_of_a_round_robin_is_refused_with_the_reason(tmp_path):
    cup = EventFolder(tmp_path, 4, house_rules=ALL_THREE)
    cup.enter("Ivo", joins=2)
    assert "all its rounds are drawn at the start" in cup.refuses("check")


def test_the_desk_sets_all_three_and_plays_them(tmp_path):
    cup = EventFolder(tmp_path, 3, house_rules={"best_of": 3})
    tab = Tab(tmp_path, cup.file).follow("Event").follow("House rules")
    assert tab.value("best_of.every_round") == "3"
    tab.press("Save", {"best_of.final": "5"}, pairing="round robin", cut="3", byes="true")
    rules = joustpress.load(cup.file).rules.format
    assert (rules.pairing, rules.byes, rules.best_of) == ("round robin", True, BestOf(3, final=5))
    assert "League rounds" not in tab.text
    tab = Tab(tmp_path, cup.file)
    tab.play()
    assert "No foe this round" in Tab(tmp_path, cup.file).text
