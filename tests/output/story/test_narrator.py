"""The story as a whole: what it rests on, and what it leaves alone."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from benchmarks.story import distinct, echoing, of_bout, of_round, sentences
from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.output.story.narrator import tell
from joustpress.output.story.prose import Name, Quoted
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import DEFENDER
from joustpress.record.details import Persona
from joustpress.record.text import record_text
from joustpress.tourney import Plan, ThemeFiles
from tests.support.fields import record_of, tourney_of
from tests.support.forums import NAMES
from tests.support.stories import (
    RULES,
    comings_and_goings,
    dressed,
    paragraphs_of,
    story_text,
    text_of,
)

ROOT = Path(__file__).parents[3]


def story_of(record):
    return tell(record, ThemeFiles())


def test_a_played_round_keeps_its_story_as_the_event_goes_on():
    records = list(comings_and_goings("goes on"))
    stories = [story_of(record) for record in records]
    assert records[-1].finished and not records[0].finished
    for record, story in zip(records, stories, strict=True):
        assert len(story) == len(record.rounds)
        assert story == stories[-1][: len(story)]
    assert "the Bold" not in story_text(stories[-1][:2])
    assert "the Bold" in story_text(stories[-1][2:3])


@pytest.mark.parametrize("rules", ["leaderboard", "knockout", "full-tilt"])
def test_a_round_rests_on_no_later_one(rules):
    record = record_of(9, rules=rules)
    whole = story_of(record)
    for played in record.rounds:
        assert story_of(record.as_of(played.number)) == whole[: played.number + 1]


def test_an_opening_is_the_same_whoever_wins():
    def played_with(seed):
        tourney = tourney_of(4, rules="knockout", game={"favour_need": 7})
        return replace(play_whole(replace(tourney, seed=seed)), commitment="the same")

    openings, winners = {}, {}
    for record in map(played_with, map(str, range(40))):
        bout = record.rounds[1].bouts[0]
        opening = story_of(record.as_of(1))[1].bouts[0].opening
        assert openings.setdefault(bout.sides, opening) == opening
        winners.setdefault(bout.sides, set()).add(bout.winner)
    assert any(len(found) > 1 for found in winners.values())


def test_new_phrases_change_the_words_and_no_die(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [signal]\nsignal: the gong went\n")
    tourney = tourney_of(8)
    own = replace(tourney, look=ThemeFiles(phrases=tmp_path))
    record, before = play_whole(own), record_text(play_whole(tourney))
    assert "gong" in story_text(tell(record, own.look))
    assert "gong" not in story_text(story_of(record))
    assert record_text(record) == before


def test_wording_follows_the_commitment():
    record = record_of(6)
    assert story_of(record) == story_of(record)
    assert story_of(record) != story_of(replace(record, commitment="0" * 64))


def test_the_story_does_not_depend_on_the_hash_seed():
    script = (
        "from tests.output.story.test_narrator import *;"
        "sys.stdout.buffer.write(story_text(story_of(record_of(9))).encode())"
    )
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, capture_output=True)
    assert ran.stdout.decode() == story_text(story_of(record_of(9)))


def test_users_text_stays_whole_and_apart_from_ours():
    odd = "zz{name} <aim> [a|b] *zz*"
    colour = Persona(motto=odd, horse=odd, battle_cry=odd, lady=odd)
    tourney = tourney_of(NAMES, rules="full-tilt", team_names=(odd, odd + "!"))
    entries = tuple(replace(entry, colour=colour) for entry in tourney.entries)
    billing = replace(tourney.billing, title=odd, prize=odd)
    record = play_whole(replace(tourney, entries=entries, billing=billing))
    spans = [s for told in story_of(record) for paragraph in paragraphs_of(told) for s in paragraph]
    names = [span for span in spans if isinstance(span, Name)]
    assert {span.text for span in names} >= {name.removeprefix("The ") for name in NAMES}
    assert all(span.text in record.by_id[span.entrant].name for span in names)
    assert {s.text for s in spans if isinstance(s, Quoted) and "zz" in s.text} == {odd, odd + "!"}
    assert not any("zz" in span or "Kay" in span for span in spans if isinstance(span, str))


def test_the_last_round_ends_with_the_champion_and_the_prize():
    record = record_of(8, rules="knockout")
    closing = text_of(story_of(record)[-1].closing)
    assert record.by_id[record.champion].name in closing
    assert "champion" in closing and "A silver cup" in closing


def test_house_knights_go_by_the_names_that_the_organiser_gave():
    game = {
        "stand_in": RULES["stand_in"] | {"name": "Sir Spare"},
        "black_knight": RULES["black_knight"] | {"name": "The Green Knight"},
    }
    record = record_of(13, rules="full-tilt", game=game)
    text = story_text(story_of(record))
    assert DEFENDER in record.by_id
    assert "Sir Spare" in text and "the Green Knight" in text and "green" in text
    assert not re.search(r"Gindle|[Bb]lack (Knight|pavilion|shield|horse|armour)", text)


def test_a_changed_virtue_is_not_praised_for_what_it_no_longer_does():
    def story_with(virtues):
        tourney = tourney_of(6, game={"virtues": RULES["virtues"] | virtues})
        record = play_whole(dressed(tourney, origin="bretonnian", virtue="discipline"))
        return story_text(story_of(record))

    boast = "not fallen off|no use trying to unhorse|no blow has ever moved"
    assert re.search(boast, story_with({}))
    changed = story_with({"discipline": {"name": "Discipline", "source": "own", "effects": []}})
    assert "the Virtue of Discipline" in changed and not re.search(boast, changed)


def test_the_organisers_weather_is_not_contradicted():
    weather = r"\b(sun|rain\w*|wind|mist|mud|clouds?|thunder|sky|blew|storm)\b"
    plans = {number: Plan(intro="Snow fell all night.") for number in range(8)}
    ours, his = (story_of(record_of(8, plans=given)) for given in (None, plans))
    assert re.search(weather, " ".join(text_of(told.opening) for told in ours))
    assert not re.search(weather, " ".join(text_of(told.opening) for told in his))


def test_only_sharp_lances_are_said_to_pierce():
    def pierces(sharp):
        record = play_whole(dressed(tourney_of(16, game={"outrance": sharp})))
        return re.findall(r"steel went in|gored|war point|pierced", story_text(story_of(record)))

    assert pierces(sharp=True)
    assert pierces(sharp=False) == []


def test_the_benchmark_masks_all_that_differs_only_with_the_knight():
    one = (Name(1, "Odo"), " broke his lance for Lady Alix, two to none. It was 51 per cent.")
    other = ("The ", Name(2, "Heron"), " broke their lance for ", Quoted("Mum"), ", three to one.")
    lance, odds = sentences(one)
    assert [lance] == list(sentences(other))
    assert "lance" in lance and "per cent" in odds and "51" not in odds


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_the_first_example_seldom_repeats_itself(seed):
    story = story_of(play_whole(replace(read_tourney(TOURNEYS / "leaderboard.yaml"), seed=seed)))
    assert all(distinct(list(of_round(told))) >= 95 for told in story)
    assert distinct([one for told in story for one in of_round(told)]) >= 95
    rounds = [list(of_round(told)) for told in story]
    assert echoing(rounds[4], chain(*rounds[:4])) <= 15


def test_a_simile_is_not_heard_twice_in_a_tourney():
    story = story_of(play_whole(replace(read_tourney(TOURNEYS / "leaderboard.yaml"), seed="one")))
    similes = re.findall(r" like an? \w+ ?\w*", story_text(story))
    assert similes and [one for one in similes if similes.count(one) > 1] == []


def test_only_the_final_has_vigils_an_ovation_and_a_word_for_the_loser(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "replace: [vigil, ovation, runner-up]\n"
        "vigil: Candles for {full}.\novation: Garlands for {full}.\n"
        "runner-up: Ale for {foe.full}.\n"
    )
    record = record_of(8, rules="knockout")
    story = tell(record, ThemeFiles(phrases=tmp_path))
    final, told = record.rounds[-1].bouts[-1], story[-1].bouts[-1]
    won, lost = (record.by_id[one].name for one in (final.winner, final.foe_of(final.winner)))
    assert all(f"Candles for {name}." in text_of(told.opening) for name in (won, lost))
    assert f"Garlands for {won}. Ale for {lost}." in text_of(told.closing)
    assert not re.search("(Candles|Garlands|Ale) for", story_text(story[:-1]))


def test_a_long_final_does_not_repeat_itself():
    records = (record_of(2, f"seed {n}", rules="knockout") for n in range(500))
    record = next(one for one in records if len(one.rounds[-1].bouts[-1].passes) >= 7)
    assert distinct(of_bout(story_of(record)[-1].bouts[-1])) == 100
