"""The ways to a replay on a phone, and what can be seen along them."""

import pytest

from joustpress.wording import addresses
from tests.support import sites

RESULT = ":is(.verdict, .result, .swing, .victor, .ranks, .news, .fate, .figures):visible"


def in_view(tab, element):
    box = element.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= tab.viewport_size["height"] + 1


def test_a_drawn_final_is_replayed_from_its_first_meeting(tab, served):
    tab.goto(f"{served}/interrupted/index.html")
    tab.get_by_role("link", name="Replay the final").click()
    tab.wait_for_url("**/bouts/2-1.html#replay")
    assert "second meeting" not in tab.inner_text("body")
    tab.get_by_role("button", name="Show everything").click()
    tab.locator("[rel=next]").click()
    tab.wait_for_url("**/bouts/2-1-2.html#replay")
    assert tab.locator(RESULT).count() == 0


def test_a_walkover_does_not_end_the_replay(tab, served):
    tab.goto(f"{served}/interrupted/rounds/1.html")
    tab.get_by_role("link", name="Replay this round").click()
    tab.get_by_role("button", name="Next").click()
    assert "walkover" in tab.inner_text(".verdict")
    tab.locator("[rel=next]").click()
    tab.wait_for_url("**/bouts/1-2.html#replay")
    assert tab.locator(RESULT).count() == 0


def test_no_link_in_a_replay_leads_to_its_result(tab, served):
    tab.goto(f"{served}/league/bouts/1-1.html#replay")
    links = tab.locator("main a[href]:visible")
    assert [link.get_attribute("href") for link in links.all()] == ["../pairings/1.html"]
    tab.get_by_role("button", name="Show everything").click()
    assert tab.locator("h1 a[href]").count() == 2


def test_a_script_that_never_comes_leaves_the_result_hidden_but_within_reach(tab, served):
    tab.route("**/*.js", lambda route: route.abort())
    tab.goto(f"{served}/league/bouts/1-1.html#replay")
    assert tab.locator(RESULT).count() == 0
    tab.get_by_role("link", name="Skip to the result").click()
    assert tab.locator(".verdict").is_visible()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_next_and_each_heading_stay_in_view_in_a_skirmish(tab, served, motion):
    tab.emulate_media(reduced_motion=motion)
    tab.goto(f"{served}/skirmish/bouts/1-1.html#replay")
    for turn in range(4):
        assert in_view(tab, tab.locator("[data-next]"))
        tab.locator("[data-next]").click()
        tab.evaluate("Promise.all(document.getAnimations().map((one) => one.finished))")
        assert in_view(tab, tab.locator(".pass h2").nth(turn))


@pytest.mark.parametrize("typed", ["@marsh", "u/Marsh"])
def test_a_player_finds_himself_from_the_first_screen(tab, served, typed):
    tab.goto(f"{served}/live/index.html")
    assert in_view(tab, tab.locator(".finder"))
    tab.locator("#find").fill(typed)
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/entrants.html?q=*")
    assert tab.locator(".roll .name:visible").all_inner_texts() == ["Sir Kay"]


def test_a_player_reaches_his_own_joust_without_its_result(tab, served):
    tab.goto(f"{served}/live/index.html?results=off")
    tab.locator("#find").fill("marsh")
    tab.keyboard.press("Enter")
    for link in ("Sir Kay", "Round 2", "replay Sir Kay v"):
        way = tab.locator("main").get_by_role("link", name=link)
        way.wait_for()
        assert tab.locator(RESULT).count() == 0
        way.click()
        tab.wait_for_load_state()
    tab.get_by_role("button", name="Next").wait_for()
    assert "Sir Kay" in tab.inner_text("h1") and tab.locator(RESULT).count() == 0


@pytest.mark.parametrize("event", ["league", "teams", "interrupted"])
def test_with_results_off_no_page_shows_one(tab, served, event):
    tab.goto(f"{served}/{event}/index.html")
    tab.get_by_role("button", name="Hide results").click()
    record = sites.record(event)
    last = addresses.round_page(len(record.rounds) - 1)
    kinds = {address.partition("/")[0]: address for address in sites.pages(event)}
    for address in (*kinds.values(), last, addresses.entrant_page(record.field[0])):
        tab.goto(f"{served}/{event}/{address}")
        assert tab.locator(f"{RESULT}, textarea:visible, .rich:visible").count() == 0, address
        assert "champion" not in tab.inner_text("main").lower() or address == addresses.RULES
