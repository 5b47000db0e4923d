"""The sentences of a pass: how their clauses join, and how many words a round spends on them."""

import re
from dataclasses import replace
from functools import cache

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.output.story.marks import Alternatives, Clause, parse
from joustpress.output.story.narrator import tell
from joustpress.output.story.phrasebook import bundled_files
from joustpress.reading.tourney_file import read_tourney
from joustpress.tourney import ThemeFiles
from tests.support.fields import record_of
from tests.support.stories import text_of

FILES = ("strikes.yaml", "exchanges.yaml", "blows.yaml", "passes.yaml", "finals.yaml")
CONTRAST = re.compile(r"(?<!as )\b(?:but|yet|though)\b", re.IGNORECASE)


@cache
def phrases():
    found = {}
    for name in FILES:
        for group in bundled_files("joust")[name].groups:
            found.setdefault(group.topic, []).extend(text for text, _ in group.phrases)
    return found


@cache
def contrasts_in(topic):
    return max(most_contrasts(parse(text)) for text in phrases()[topic])


def most_contrasts(parts):
    """The most that one sentence of the phrase can have, whatever clauses it is dealt."""
    counts = [0]
    for part in parts:
        if isinstance(part, Clause):
            counts[-1] += contrasts_in(part.topic)
        elif isinstance(part, Alternatives):
            counts[-1] += max(map(most_contrasts, part.options))
        elif isinstance(part, str):
            first, *rest = (len(CONTRAST.findall(piece)) for piece in part.split(". "))
            counts[-1:] = [counts[-1] + first, *rest]
    return max(counts)


def options_of(topic):
    """How each of its phrases can begin."""
    for text in phrases()[topic]:
        choice = re.match(r"\[(.*?)\]", text)
        yield from choice[1].split("|") if choice else [text]


def test_no_deal_can_put_two_contrasts_in_a_sentence():
    assert most_contrasts(parse("{name} <missed-or-glanced>, yet smiled.")) == 2
    every = (text for texts in phrases().values() for text in texts)
    assert [text for text in every if most_contrasts(parse(text)) > 1] == []


def test_no_sentence_opposes_one_that_it_has_not_seen():
    openings = (text for topic in phrases() for text in options_of(topic))
    assert [text for text in openings if re.match(r"(But|Yet) ", text)] == []


def test_no_clause_is_dealt_to_a_pronoun():
    """It might give "they was thrown"."""
    assert [text for texts in phrases().values() for text in texts if "{he} <" in text] == []


def test_a_day_of_many_dice_is_told_within_1800_words():
    tourney = read_tourney(TOURNEYS / "leaderboard.yaml")
    record = play_whole(replace(tourney, seed="story-1")).as_of(1)
    assert sum(len(bout.rolls) for bout in record.rounds[1].bouts) > 150
    bouts = tell(record, ThemeFiles())[1].bouts
    passages = (p for b in bouts for p in (b.opening, *(one.told for one in b.passes), b.closing))
    text = re.sub(r"\(.*?\)", "", " ".join(map(text_of, passages)))
    assert 1400 < len(text.split()) <= 1800


def test_heroic_passes_have_words_of_their_own():
    def lofty(tone):
        record = record_of(19)
        story = tell(replace(record, billing=replace(record.billing, tone=tone)), ThemeFiles())
        told = (text_of(one.told) for day in story for bout in day.bouts for one in bout.passes)
        return len(re.findall("smote|scorned|honourable|by sheer (will|courage)", " ".join(told)))

    assert lofty("wry") == 0 < lofty("heroic")
