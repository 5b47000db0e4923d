"""Kinds of bad wording that can be found by rule, and how the example tourneys read."""

import re
from dataclasses import replace
from functools import cache
from itertools import permutations
from statistics import mean

import pytest

from benchmarks.story import echoing, of_round
from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.output.story.narrator import tell
from joustpress.output.story.phrasebook import bundled_files, conditions
from joustpress.output.story.prose import Name, plain
from joustpress.reading.tourney_file import read_tourney
from joustpress.tourney import ThemeFiles
from tests.support.sagas import accounts

EITHER = re.compile(r"(?:blow|shot)-(?:light|grievous|fallen)|saga-(?:fall|closes|last-blow)|fells")
ONLY_IN_DUELS = {"alone", "duel"}


def phrases():
    for read in bundled_files("skirmish").values():
        for group in read.groups:
            asked = {fact for fact, holds in conditions(group.guard) if holds}
            yield from ((group.topic, asked, text) for text, _ in group.phrases)


@cache
def example(name, seed):
    return play_whole(replace(read_tourney(TOURNEYS / f"{name}.yaml"), seed=f"duels-{seed}"))


def test_a_phrase_that_a_skirmish_can_deal_needs_no_pronoun():
    # It could never be filled in, and so would always be the freshest and block the others.
    for topic, asked, text in phrases():
        if EITHER.fullmatch(topic) and re.search(r"\{(?:foe\.)?(?:he|him|his)\}", text):
            assert asked & ONLY_IN_DUELS and topic != "saga-fall", text


def test_a_blow_recalls_an_earlier_wound_only_if_the_reader_knows_of_one():
    recalling = [
        (asked, text)
        for topic, asked, text in phrases()
        if topic.startswith(("blow-", "shot-")) and re.search("already|earlier|bled before", text)
    ]
    assert recalling
    assert [text for asked, text in recalling if "old-wound" not in asked] == []


def test_a_blow_does_not_say_who_came_to_whom():
    coming = re.compile(r"closed|reached|came (?:in|on)|rushed|charged")
    assert [t for topic, _, t in phrases() if topic.startswith("blow-") and coming.search(t)] == []


def test_no_fight_ends_at_dusk_since_another_may_follow():
    endings = (text for topic, _, text in phrases() if topic.startswith("saga-end-"))
    assert not re.search("dusk|nightfall|dark|light failed", " ".join(endings), re.I)


def test_of_two_friends_the_first_is_not_given_the_warband_alone():
    turns = (turn for *_, account in accounts() for turn in account.passes)
    text = " ".join(plain(line) for turn in turns for line in turn.told)
    pairs = re.findall(
        r"[^.]* and [^.]* (?:backed away|drew back|skipped back|between them)\.", text
    )
    assert pairs
    # A name that both sides have always carries its warband.
    assert [
        one for one in pairs if re.match(r" \w+ \d+ of the Host \d+ and \w+ \d+ [a-z]{4}", one)
    ] == []


def test_a_final_says_who_won_it():
    finals = 0
    for _, played, bout, account in accounts():
        if played.role_of(bout) == "final" and bout.passes and bout.winner is not None:
            first = account.closing[0]
            assert any(isinstance(span, Name) and span.entrant == bout.winner for span in first)
            assert re.search("won|final|victory|declared", plain(first))
            finals += 1
    assert finals > 10


@pytest.mark.parametrize("name", ["duels", "dark-ages"])
def test_finals_seldom_echo_those_of_other_seeds(name):
    finals = [list(of_round(tell(example(name, seed), ThemeFiles())[-1])) for seed in range(10)]
    assert mean(echoing(one, other) for one, other in permutations(finals, 2)) < 15


def test_a_heroic_salute_is_for_the_heroic_tone_alone(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "replace: [saga-salute]\nsaga-salute: {heroic: Hail.}\n", "utf-8"
    )
    record = example("duels", 0)
    for tone, salutes in (("wry", 0), ("heroic", 8)):
        toned = replace(record, billing=replace(record.billing, tone=tone))
        story = tell(toned, ThemeFiles(phrases=tmp_path))
        closings = (line for told in story for bout in told.bouts for line in bout.closing)
        assert sum("Hail." in plain(line) for line in closings) == salutes


def test_the_two_examples_share_no_speech_at_the_muster_or_the_final():
    def speeches(name):
        stories = [tell(example(name, seed), ThemeFiles()) for seed in range(5)]
        rounds = (story[at] for story in stories for at in (0, -1))
        text = " ".join(plain(line) for one in rounds for line in (*one.opening, *one.closing))
        return set(re.findall('"(.*?)"', text))

    assert speeches("duels") and speeches("duels").isdisjoint(speeches("dark-ages"))
