"""Messages pasted at the desk."""

import pytest

from tests.support.desks import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path).start("leaderboard", "Sir Odo", "Sir Kay").play().follow("Inbox")


def read_back(tab):
    return tab.follow("Round").text


def test_a_message_is_stored_only_when_accepted_and_can_be_undone(tab, tmp_path):
    tab.press("Read it", sender="Odo", message="Hi! Helm twice, then the crest. Thanks")
    assert "Sir Odo, round 1: Helm, Helm, Crest" in tab.text
    assert "Helm" not in read_back(Tab(tmp_path).follow("The Cup"))
    tab.press("Accept")
    assert "Accepted the ploys of Sir Odo" in tab.text
    assert "This is what I have" in tab.value_of("receipt")
    assert "Helm, Helm, Crest" in read_back(Tab(tmp_path).follow("The Cup"))
    assert "Helm, Helm" not in read_back(tab.press("Undo"))
    assert "Helm twice" in tab.follow("Inbox").text


def test_a_second_press_on_accept_keeps_the_message_once(tab):
    tab.press("Read it", sender="Odo", message="helm, helm, crest")
    shown = tab.page
    tab.press("Accept")
    tab.page = shown
    assert tab.press("Accept").status == 200
    assert tab.follow("Inbox").text.count("helm, helm, crest") == 1


def test_a_message_from_nobody_asks_whose_it_is(tab):
    tab.press("Read it", message="helm, swipe, dodge")
    assert "Whose is it?" in tab.text
    tab.press("Sir Kay").press("Accept")
    assert "Sir Kay Helm, Swipe, Dodge" in read_back(tab)


def test_an_unclear_message_has_a_question_and_can_be_mended(tab):
    tab.press("Read it", sender="Kay", message="helm or maybe crest, you choose")
    assert "This is not clear" in tab.text
    assert tab.value_of("reply")
    tab.press("Read it like this", orders="crest, crest, crest, hlmet x9")
    assert "cannot be accepted" in tab.text
    assert tab.value("orders") == "crest, crest, crest, hlmet x9"
    tab.press("Read it like this", orders="crest, helm").press("Accept")
    assert "Sir Kay Crest, Helm" in read_back(tab)


def test_a_reading_made_before_the_round_was_played_is_shown_again(tab, tmp_path):
    tab.press("Read it", sender="Odo", message="dodge, dodge, dodge")
    Tab(tmp_path).follow("The Cup").play()
    assert tab.press("Accept").status == 422
    assert "has been played meanwhile" in tab.text
    assert "round 2" in tab.text


def test_a_message_that_is_too_long_stays_in_its_box(tab):
    tab.press("Read it", message="helm " * 5000)
    assert "over the limit" in tab.problem_at("message")
    assert tab.value("message") == "helm " * 5000


def test_wrong_ploys_are_amended_where_they_were_stored(tab):
    tab.press("Read it", sender="Odo", message="dodge, dodge, dodge").press("Accept").play()
    tab.follow("Amend a mistake")
    tab.press("See what would change", name="Sir Odo", orders="hlmt!?", reason="I misread him.")
    assert tab.problem_at("orders")
    tab.press("See what would change", orders="helm, helm, helm")
    assert "I misread him." in tab.text
    assert "Something needs mending" not in tab.press("Amend the round").text
    assert not tab.follow("Now").page.select(".notices")
