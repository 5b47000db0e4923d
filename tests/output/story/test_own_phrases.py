"""An organiser's own phrases: how they are used, and what `check` says of their mistakes."""

import re
from pathlib import Path

import pytest

import joustpress
from joustpress.event.playing.event import play_whole
from joustpress.output.story.narrator import check_phrases, tell
from joustpress.output.story.phrasebook import bundled_files
from joustpress.problems import BadInput
from joustpress.tourney import ThemeFiles
from tests.support.commands import ROOT
from tests.support.fields import record_of, tourney_of
from tests.support.stories import OWN_RULES, dressed, story_text

MANUAL = Path(__file__).parents[3] / "docs" / "story.md"


def look_with(folder, text):
    (folder / "mine.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return ThemeFiles(phrases=folder)


def told(look):
    return story_text(tell(record_of(8), look))


def test_added_phrases_come_first_and_ours_remain(tmp_path):
    text = told(look_with(tmp_path, "odds-note: Mind your purse."))
    assert 1 <= text.count("Mind your purse.") < text.count("These odds count")
    assert text.index("Mind your purse.") < text.index("These odds count")


def test_a_replaced_topic_falls_back_on_ours_only_when_nothing_fits(tmp_path):
    look = look_with(tmp_path, "replace: odds-note\nodds-note:\n  league: Mind your purse.")
    notes = re.findall(r"(.*) These odds count", told(look))
    assert notes[:4] == ["Mind your purse."] * 4
    assert len(notes) == 7 and "Mind your purse." not in notes[4:]


def test_a_file_in_the_theme_takes_the_place_of_ours(tmp_path):
    folder = tmp_path / "story" / "joust"
    folder.mkdir(parents=True)
    (folder / "mornings.yaml").write_text("crowd: Nobody came.")
    assert told(ThemeFiles(theme=tmp_path)).count("Nobody came.") == 8
    (folder / "mornings.yaml").write_text("crowds: Nobody came.")
    assert "Did you mean crowd?" in str(check_phrases(ThemeFiles(theme=tmp_path))[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_notepad_are_read(tmp_path, encoding):
    text = "crowd: |\r\n  The café emptied.\r\n"
    assert "The café emptied." in told(look_with(tmp_path, text.encode(encoding)))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("crowd: Fine.\nmised: |\n  x", 2, "no topic mised.*Did you mean missed"),
        ("missed:\n  hit-naer: |\n    x", 2, "no fact hit-naer.*Did you mean hit-near"),
        ("missed: |\n  fine\n\n  hit {nmae}", 4, r"no word \{nmae\}.*Did you mean name"),
        ("character:\n  virtue-purty: x", 2, "Did you mean virtue-purity"),
        ("missed: |\n  won {prize}", 2, r"missed has no word \{prize\}"),
        ("missed: |\n  hit <nothing-much>", 2, "no topic nothing-much"),
        ("missed: |\n  hit {name", 2, "stray {"),
        ("missed: |\n  hit [a|[b|c]]", 2, r"stray \["),
        ("missed: |\n  *{name} missed*", 2, r"stray \*"),
        ("missed: |\n  hit [{nmae}|b]", 2, "no word"),
        ("missed: |\n  <strike>", 2, "without end"),
        ("missed: |\n  <missed>", 2, "without end"),
        ("missed:\n  - {name}", 2, "Put it in quotes"),
        ("missed:\n  - {name} missed", 2, "not YAML"),
        ("missed:\n", 1, "no phrase here"),
        ("- missed", 1, "name and a colon"),
        ("? [a]\n: b", 1, "neither a topic nor a guard"),
        ("replace: [mised]", 1, "no topic mised to replace"),
        ("replace: [missed]", 1, "no phrases of your own"),
        ("crowd: |\n  {foe} came.", 2, "no foe"),
        (b"crowd: caf\xe9", None, "UTF-8"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, text, line, words):
    look = look_with(tmp_path, text)
    (problem,) = check_phrases(look)
    assert (problem.place.file, problem.place.line) == (str(tmp_path / "mine.yaml"), line)
    assert re.search(words, str(problem)), problem
    with pytest.raises(BadInput) as refusal:
        tell(record_of(2), look)
    assert refusal.value.problems == (problem,)


@pytest.mark.parametrize("word", ["he", "his", "himself", "full"])
def test_a_phrase_is_passed_over_where_a_warband_or_model_lacks_its_word(tmp_path, word):
    text = f"saga-boast: Mead for {{{word}}}.\nblow-miss: Ale for {{{word}}}.\n"
    look = look_with(tmp_path, text)
    assert check_phrases(look) == []
    record = joustpress.verify(ROOT / "tests/frozen/format-1/dark-ages/site").record.as_of(1)
    said = story_text(tell(record, look))
    # A warband has a full name, and its models have not. Neither has pronouns.
    assert ("Mead for" in said, "Ale for" in said) == (word == "full", False)


def test_an_organisers_own_virtue_can_have_its_own_phrases(tmp_path):
    look = look_with(tmp_path, "character:\n  virtue-wrath!: |\n    {he} {is/are} cross.")
    tourney = dressed(tourney_of(2, game=OWN_RULES), origin="bretonnian", virtue="wrath")
    assert story_text(tell(play_whole(tourney), look)).count(" cross.") == 2


def test_every_mistake_is_reported_in_one_go(tmp_path):
    look = look_with(tmp_path, "mised: x\nmissed: |\n  {a}\n  <b>")
    assert [problem.place.line for problem in check_phrases(look)] == [1, 3, 4]


def test_a_missing_folder_is_a_mistake(tmp_path):
    assert "no such folder" in str(check_phrases(ThemeFiles(phrases=tmp_path / "gone"))[0])


def test_the_manuals_examples_are_sound_and_are_used(tmp_path):
    examples = re.findall(r"```yaml\n(# phrases/.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(examples) == 2
    for number, example in enumerate(examples):
        (tmp_path / f"{number}.yaml").write_text(example, encoding="utf-8")
    assert check_phrases(ThemeFiles(phrases=tmp_path)) == []
    assert "the duke" in told(ThemeFiles(phrases=tmp_path))


def test_the_manual_lists_every_file_and_only_real_topics():
    rows = re.findall(r"^\| `(\w+\.yaml)` \|.*\| (.*) \|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    files = bundled_files("joust")
    assert {name for name, _ in rows} == {name for name in files if files[name].groups}
    for name, topics in rows:
        assert set(re.findall("`(.*?)`", topics)) <= {group.topic for group in files[name].groups}
