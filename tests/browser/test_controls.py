"""The replay, the Copy buttons, sorting and finding, all by keyboard."""

import pytest

from joustpress.wording import addresses
from joustpress.wording.titles import result_line
from tests.support import sites


def tab_to(tab, text):
    for _ in range(40):
        tab.keyboard.press("Tab")
        if tab.evaluate("document.activeElement.textContent").startswith(text):
            return
    pytest.fail(f"Tab never reaches {text!r}")


def test_the_replay_hides_the_result_until_the_end(tab, base):
    record = sites.record("league")
    bout = max(record.rounds[1].bouts, key=lambda bout: len(bout.passes))
    result = result_line(record, bout)
    tab.goto(f"{base}/league/{addresses.bout_page(1, bout)}")
    assert result in tab.inner_text("body")
    tab_to(tab, "Replay")
    tab.keyboard.press("Enter")
    for shown in range(len(bout.passes) + 1):
        assert tab.locator(".pass:visible").count() == shown
        assert result not in tab.inner_text("body") + tab.title()
        assert tab.locator(".victor:visible, .swing:visible").count() == 0
        tab.keyboard.press("Enter")
    assert result in tab.inner_text("body")
    assert tab.evaluate("document.activeElement.textContent") == "The result"


def test_a_round_can_be_replayed_from_bout_to_bout(tab, published):
    tab.goto((published / "league/rounds/1.html").as_uri())
    tab.get_by_role("link", name="Replay this round").press("Enter")
    tab.get_by_role("button", name="Show everything").press("Enter")
    tab.locator("[rel=next]").press("Enter")
    tab.wait_for_url("**/1-2.html#replay")
    assert not tab.locator(".verdict").is_visible()
    assert tab.evaluate("scrollY") == 0


def pasted(tab):
    """What a forum's editor would receive."""
    tab.evaluate("""() => {
        const editor = document.body.appendChild(document.createElement("textarea"));
        window.pasted = new Promise((done) => editor.addEventListener("paste", (event) =>
            done(["text/plain", "text/html"].map((type) => event.clipboardData.getData(type)))));
        editor.focus();
    }""")
    tab.keyboard.press("ControlOrMeta+V")
    return tab.evaluate("window.pasted")


@pytest.fixture(params=["clipboard", "plain http"])
def copier(request, tab):
    if request.param == "plain http":
        tab.add_init_script("delete Navigator.prototype.clipboard")
    return tab


def test_pick_a_forum_and_copy_a_part(copier, base):
    copier.goto(f"{base}/live/copy/01-round-1.html")
    tab_to(copier, "Discord")
    copier.keyboard.press("Enter")
    copier.wait_for_url("**/01-round-1-discord.html")
    tab_to(copier, "Copy part 2 of")
    copier.keyboard.press("Space")
    copier.get_by_text("Copied.").wait_for()
    assert (
        pasted(copier)[0].encode() == sites.files("live")["forums/discord/01-round-1-part-02.txt"]
    )


def test_copy_as_rich_text(copier, published):
    copier.goto((published / "live/copy/01-round-1-rich.html").as_uri())
    tab_to(copier, "Copy as rich text")
    copier.keyboard.press("Enter")
    copier.get_by_text("Copied.").wait_for()
    text, html = pasted(copier)
    assert "Sir <i>Italic</i> & Sons" in text
    assert "Sir &lt;i&gt;Italic&lt;/i&gt; &amp; Sons" in html
    assert "<table>" in html


def test_the_leaderboard_sorts_and_its_cut_line_comes_back(tab, published):
    tab.goto((published / "league/leaderboard.html").as_uri())
    names, lances = tab.locator(".ranks .name"), tab.locator("[data-standing$=lances]")
    by_rank = names.all_inner_texts()
    tab.get_by_role("button", name="lances").press("Enter")
    counts = [int(text) for text in lances.all_inner_texts()]
    assert counts == sorted(counts, reverse=True)
    assert names.all_inner_texts() != by_rank
    assert not tab.locator(".cut").is_visible()
    tab.get_by_role("button", name="Knight").press("Enter")
    assert names.all_inner_texts() == sorted(by_rank)
    tab.get_by_role("button", name="#").press("Enter")
    assert names.all_inner_texts() == by_rank
    assert tab.locator(".ranks tbody tr").nth(8).inner_text().strip().lower() == "the cut"


def test_sorting_by_points_keeps_the_cut_and_placings_sort_back_by_rank(tab, published):
    tab.goto((published / "league/leaderboard.html").as_uri())
    tab.get_by_role("button", name="Pts").press("Enter")
    assert tab.locator(".cut").is_visible()
    tab.goto((published / "knockout/leaderboard.html").as_uri())
    names = tab.locator(".ranks .name")
    by_rank = names.all_inner_texts()
    tab.get_by_role("button", name="Knight").press("Enter")
    assert names.all_inner_texts() != by_rank
    tab.get_by_role("button", name="#").press("Enter")
    assert names.all_inner_texts() == by_rank


def test_find_a_knight_by_name_or_player(tab, base):
    tab.goto(f"{base}/live/index.html")
    tab.get_by_label("Find a knight or player").fill("lukasz")
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/entrants.html?q=lukasz")
    found = tab.locator(".roll .name:visible")
    assert found.all_inner_texts() == ["Łukasz 🐴"]
    box = tab.get_by_label("Find a knight or player")
    box.fill("no such knight")
    assert tab.get_by_role("status").inner_text() == "Nobody found."
    box.fill("MARSH")
    assert found.all_inner_texts() == ["Sir Kay"]
    box.press("Enter")
    tab.wait_for_url("**/entrants/1-sir-kay.html")
