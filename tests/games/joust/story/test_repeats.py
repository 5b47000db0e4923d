"""What is said once: a name in a clause, a word in a sentence, a byname in a joust."""

import re
from itertools import pairwise

from joustpress.output.story.phrasebook import bundled_files, phrasebook
from joustpress.output.story.prose import Name, Throws, plain
from joustpress.tourney import ThemeFiles
from tests.support.stories import bouts_told, sentences_of, text_of


def whole(story):
    return (*story.opening, *(one for told in story.passes for one in told.told), *story.closing)


def sentences_of_passes():
    for *_, story in bouts_told():
        yield from (one for told in story.passes for one in sentences_of(told.told[0]))


def test_a_blow_does_not_name_one_knight_twice_running():
    found = set()
    for sentence in sentences_of_passes():
        marks = [span for span in sentence if isinstance(span, Name | Throws)]
        if any(a == b for a, b in pairwise(marks)):
            found.add(plain(sentence))
    assert not found


def test_a_blow_does_not_use_one_word_twice():
    meant = re.compile("Wound or no wound|leaned, and leaned")
    # Both knights may ride for the same mark.
    small = {"with", "that", "their", "from", "into", "which", "shield", "helm", "crest"}
    found = set()
    for sentence in sentences_of_passes():
        text = " ".join(span for span in sentence if isinstance(span, str))
        if any(isinstance(span, Throws) for span in sentence) and not meant.search(text):
            words = re.findall(r"\b([a-z]{4,}?|bit)(?:ed|s)?\b", text.lower())
            words = [word for word in words if word not in small]
            if len(words) > len(set(words)):
                found.add(plain(sentence))
    assert not found, "\n".join(found)


def test_a_horse_is_introduced_once_in_a_joust():
    introduced = 0
    for record, _, bout, story in bouts_told():
        found = re.findall(r"(?:horse|charger), Dobbin", text_of(whole(story)))
        assert len(found) <= sum(bool(record.by_id[one].colour.horse) for one in bout.sides)
        introduced += len(found)
    assert introduced > 50


def test_a_byname_is_heard_once_in_a_joust():
    groups = phrasebook("joust", ThemeFiles())["byname"]
    bynames = "|".join(text[4:] for group, _ in groups for text, _ in group.phrases)
    heard = 0
    for *_, story in bouts_told():
        found = re.findall(rf"[Tt]he ({bynames})\b", text_of(whole(story)))
        assert len(found) == len(set(found)), text_of(whole(story))
        heard += len(found)
    assert heard > 50


def test_only_the_giving_of_a_byname_says_who_coined_it():
    groups = (group for read in bundled_files("joust").values() for group in read.groups)
    later = [text for g in groups if "named-" not in g.guard for text, _ in g.phrases]
    coined = r"\b(named|christened|coined|began as|called)\b"
    assert [text for text in later if "{byname}" in text and re.search(coined, text)] == []
