import io
import zipfile

import pytest

from tests.support.desks import Tab
from tests.support.wording import WordedEvent


@pytest.fixture
def cup(tmp_path):
    cup = WordedEvent(tmp_path, knights=4)
    cup.edit("Aubin", taunt="Faugh <b>!")
    cup.play(2)
    return cup


@pytest.fixture
def tab(cup):
    return Tab(cup.file.parent, cup.file).follow("Round").follow("Round 1").follow("Edit the story")


def test_his_words_reach_the_post_the_preview_and_both_zips(cup, tab):
    tab.press("Save my words", text="Zounds <b>.\r\n\r\nAnd more.")
    assert "Your words are in." in tab.text and "Zounds <b>." in tab.text
    assert "Zounds" in tab.follow("Copy the post again").text
    played = tab.address
    assert "Zounds" in tab.get(played.replace("/round/1", "/site/rounds/1.html")).text
    site = zipfile.ZipFile(io.BytesIO(tab.get(played).press("Save the site").answer.data))
    assert b"Zounds" in site.read("rounds/1.html")
    backup = zipfile.ZipFile(io.BytesIO(tab.get(played).press("Save a backup").answer.data))
    assert backup.read("cup.story.json") == cup.store.read_bytes()
    tab.get(played).follow("Edit the story").press("Undo")
    assert "Zounds" not in tab.text


def test_what_he_typed_is_kept_when_it_is_refused(tab):
    tab.press("Save my words", text="A bell\x07")
    assert tab.status != 200 and "control character" in tab.problem_at("text") + tab.text
    assert tab.page.select_one("details[open] textarea").get_text().strip() == "A bell\x07"


def test_a_line_is_struck_out_and_put_back(tab):
    assert "Faugh" not in tab.press("Strike it out").text
    assert "Faugh <b>!" in tab.press("Put it back").text


def test_an_edit_from_before_an_amendment_is_shown_and_never_moved(cup, tab):
    label = cup.label(1, "bout-1-pass-1")
    cup.plan(1, edits={label: "Zounds."}, ploys={cup.ridden()[0][0]: ["dodge", "swipe", "crest"]})
    cup.do("amend", "--reason", "A slip")
    tab.press("Save my words", label=label[:-4] + "bbbb", text="From an old tab.")
    assert "No paragraph has the label" in tab.text and "From an old tab." in tab.text
    assert "Left out" in tab.text and "Zounds." in tab.text
    assert "Zounds" not in tab.press("Delete it").text


def test_the_whole_round_is_told_afresh(cup, tab):
    cup.add_phrases()
    assert "gong" not in tab.get(tab.address).text
    assert "gong" in tab.press("Yes, tell it afresh").text


def test_forum_tags_in_a_rewrite_bring_a_nudge(tab):
    assert "write **bold**" in tab.press("Save my words", text="[b]Thanks[/b]").text
    assert "Forum tags" not in tab.press("Undo").text
