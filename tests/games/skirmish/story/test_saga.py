import re
from collections import Counter
from functools import cache

from joustpress.event.playing.event import play_whole
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell, tell_with
from joustpress.output.story.phrasebook import bundled_files, phrasebook
from joustpress.output.story.proofreading import proofread
from joustpress.output.story.prose import Strong, Throws, plain
from joustpress.tourney import ThemeFiles
from tests.support.warbands import facts, random_tourney

KINDS = [
    {},
    {"budget": 300, "names": 3},
    {"budget": 40},
    {"start": "contact", "kind": "knockout"},
    {"budget": 1, "start": "contact", "kind": "knockout", "names": 12},
    {"budget": 1},
]


@cache
def sagas():
    told = []
    for seed in range(18):
        record = play_whole(random_tourney(seed, **KINDS[seed % len(KINDS)]))
        dealer = Dealer(phrasebook("skirmish", ThemeFiles()), record.commitment)
        told.append((record, tell_with(record, dealer), dealer))
    return told


def turns():
    for record, story, _ in sagas():
        for played, told in zip(record.rounds, story, strict=True):
            for bout, account in zip(played.bouts, told.bouts, strict=True):
                duel = all(len(record.by_id[s].profile["models"]) == 1 for s in bout.sides)
                for turn, words in zip(bout.passes, account.passes, strict=True):
                    yield duel, turn, words


def rolls_in(passage):
    spans = (span for line in passage for span in line if isinstance(span, Throws))
    return [roll for span in spans for throw in span.throws for roll in throw.rolls]


def test_the_bundled_phrases_have_no_mistakes():
    files = list(bundled_files("skirmish").values())
    assert proofread(files, files) == []


def test_there_is_a_phrase_for_all_that_happens():
    assert set().union(*(dealer.unsaid for _, _, dealer in sagas())) == set()
    assert all(words.told for _, _, words in turns())


def test_each_die_is_shown_once():
    for duel, turn, words in turns():
        rolled = Counter(event.label for event in turn.events if hasattr(event, "label"))
        assert Counter(roll.label for roll in rolls_in(words.told + words.log)) == rolled
        in_prose = {roll.label for roll in rolls_in(words.told)}
        assert in_prose == {label for label in rolled if duel and "priority" not in label}


def test_the_stand_ins_die_is_told_with_the_stance_that_it_chose():
    seen = 0
    for record, story, _ in sagas():
        for played, told in zip(record.rounds, story, strict=True):
            for bout, account in zip(played.bouts, told.bouts, strict=True):
                label = f"pairing-{bout.pairing}/stand-in/stance"
                rolls = [roll for roll in played.rolls if roll.label == label and bout.passes]
                assert rolls_in(account.opening) == rolls
                for roll in rolls:
                    stance = ("attack", "balanced", "guard")[roll.value - 1]
                    assert f'"{stance}"' in plain(account.opening[0])
                    seen += 1
    assert seen


def test_every_fall_is_in_the_prose():
    for _, turn, words in turns():
        falls = [f for f in facts(turn.events, "attack", "shot") if f.detail.get("now") == "fallen"]
        assert sum(isinstance(span, Strong) for line in words.told for span in line) >= len(falls)


def test_sentences_are_whole():
    for _, _, words in turns():
        for text in map(plain, words.told + words.log):
            assert re.fullmatch(r'[A-Z"].*[.!)"]', text), text
            assert not re.search(
                r"  | [,.]|[{}<>*]|\b(\w+) \1\b(?<!\d)(?<!had had)|\ba [aeio]", text
            ), text


def test_a_round_is_told_the_same_whatever_comes_after():
    record, story, _ = sagas()[0]
    assert tell(record.as_of(1), ThemeFiles()) == story[:2]
