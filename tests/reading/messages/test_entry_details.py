"""A detail that a player clearly gave is read or asked about, and never dropped."""

import pytest

from benchmarks.inbox import scored
from joustpress.games.joust.rules.virtues import VIRTUES

FORM = "Name: Sir Hamo\n"
PROSE = "My knight is called Sir Hamo. "
VIRTUE_FRAMES = (
    FORM + "Virtue: {}",
    FORM + "virtue; {}",
    FORM + "Virtue {}",
    FORM + "Special rule: {}",
    PROSE + "I'd like the {} virtue for him, please.",
    PROSE + "I would like {}.",
    PROSE + "His virtue is {}.",
    PROSE + "If possible give him {}.",
    "Sign me up: Sir Hamo, Bretonnian, {}",
)
ORIGIN_FRAMES = (
    FORM + "Origin: {}",
    FORM + "race -> {}",
    FORM + "{}",
    PROSE + "I'd like a {} please.",
    PROSE + "He was born a {}.",
    PROSE + "No surprise, he is {}.",
    "Sign me up: Sir Hamo, {}",
)
ORIGINS = {
    "bretonnian": ("Bretonnian", "Bret", "brettonian", "Bretonnain"),
    "empire": ("Empire", "imperial", "Emipre"),
    "high elf": ("High Elf", "high-elf", "Asur", "high elven", "Hihg Elf"),
    "wood elf": ("Wood Elf", "woodelf", "Asrai", "wood elven"),
}


def outcome(text, **details):
    return scored(text, details, is_entry=True)[0]


def dropped(frames, spellings, **details):
    texts = [frame.format(one) for frame in frames for one in spellings]
    return [text for text in texts if outcome(text, **details) not in ("read", "asked")]


@pytest.mark.parametrize("key", VIRTUES)
def test_no_virtue_is_dropped(key):
    name = VIRTUES[key].name
    bare = name.removeprefix("the ")
    spellings = sorted({bare, bare.lower(), key.title(), f"Virtue of {name}"})
    assert dropped(VIRTUE_FRAMES, spellings, virtue=key) == []
    assert dropped(VIRTUE_FRAMES[:3], [bare[:3] + bare[4:]], virtue=key) == []
    assert {outcome(VIRTUE_FRAMES[0].format(one), virtue=key) for one in spellings} == {"read"}


@pytest.mark.parametrize("key", ORIGINS)
def test_no_origin_is_dropped(key):
    assert dropped(ORIGIN_FRAMES, ORIGINS[key], origin=key) == []


@pytest.mark.parametrize("line", ["pronouns; they", "Pronouns they", "they/them", "they pronouns"])
def test_pronouns_are_read_however_they_are_labelled(line):
    assert outcome(FORM + line, pronouns="they") == "read"


@pytest.mark.parametrize(
    "line",
    ["Virtue: Swagger", "Re-rolls: the big ones", "Reserve: lots", "Ploys: helm, lunge, crest"],
)
def test_a_line_that_affects_play_and_cannot_be_read_is_asked_about(line):
    assert outcome(FORM + line) == "asked"
