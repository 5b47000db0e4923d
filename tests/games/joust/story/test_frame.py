"""The prose around the passes: nothing empty, nothing miscapitalised, no pronoun astray."""

import re
from dataclasses import replace
from functools import cache

from joustpress.event.playing.event import play_whole
from joustpress.output.story.narrator import tell
from joustpress.output.story.phrasebook import bundled_files
from joustpress.output.story.prose import plain
from joustpress.tourney import ThemeFiles
from tests.support.fields import tourney_of
from tests.support.stories import story_text

FRAME = "parade mornings openings stakes series reputations voices results evenings".split()


def phrases():
    files = bundled_files("joust")
    groups = (group for name in FRAME for group in files[f"{name}.yaml"].groups)
    return [(group, text) for group in groups for text, _ in group.phrases]


def told_with(tourney, **colour):
    entries = (replace(one, colour=replace(one.colour, **colour)) for one in tourney.entries)
    return tell(play_whole(replace(tourney, entries=tuple(entries))), ThemeFiles())


@cache
def knockouts():
    tourneys = (tourney_of(16, f"sudden {seed}", "knockout") for seed in range(3))
    return [story_text(told_with(tourney)) for tourney in tourneys]


def test_nobody_is_called_unbeaten_where_one_defeat_is_the_end():
    empty = r"unbeaten|no defeat|first defeat|in a row|straight wins|[Nn]obody (had )?(yet )?beat"
    assert [found[0] for text in knockouts() if (found := re.search(empty, text))] == []


def test_no_sentence_opens_on_a_count_which_might_be_a_numeral():
    counts = "count|knights|lances|falls|points|gap|level|favoured|wins|score|passes|jousts|place"
    assert [text for _, text in phrases() if re.search(rf"(^|\. )\{{({counts})\}}", text)] == []


def test_the_winner_by_a_fall_does_nothing_that_the_last_pass_might_contradict():
    verdicts = [(group.guard, text) for group, text in phrases() if group.topic == "verdict"]
    guards = {guard for guard, text in verdicts if "<cheered>" in text}
    assert guards and all(guard.startswith("on-lances") for guard in guards)


def test_no_sentence_of_the_parade_opens_on_they():
    parade = told_with(tourney_of(16), pronouns="they", horse="Dobbin", vow="questing")[0]
    text = " ".join(map(plain, parade.presentations.values()))
    assert re.search(r"\btheir\b", text) and not re.search(r"\b(They|Their)\b", text)


def test_a_title_keeps_its_capital_article_only_to_start_a_sentence():
    tourney = tourney_of(4)
    tourney = replace(tourney, billing=replace(tourney.billing, title="The Long Joust"))
    text = story_text(told_with(tourney))
    assert "he Long Joust" in text and not re.search(r"[a-z,] The Long Joust", text)


def test_a_lady_is_named_without_her_description():
    text = story_text(told_with(tourney_of(6, game={"favour_need": 1}), lady="Maud, his aunt"))
    assert "Maud" in text and "his aunt" not in text
