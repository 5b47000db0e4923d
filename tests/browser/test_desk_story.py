"""The organiser edits a round's story in a real browser, and it reaches the post and the site."""

from playwright.sync_api import expect

from tests.browser.test_desk_screens import _CHECK
from tests.support.commands import succeeds
from tests.support.organiser import Organiser


def test_a_paragraph_is_rewritten_another_retold_and_a_line_struck_out(tab, desk, axe, tmp_path):
    he = Organiser(tab, desk)
    he.start("Leaderboard")
    he.enter("Name: Sir Odo\nTaunt: Faugh, a milking stool", "Name: Sir Kay")
    he.play()
    he.play()
    he.press("Edit the story")
    opening, ridden = (
        tab.locator(f".paragraph[id*='{part}']").first for part in ("opening", "-pass-")
    )
    before, dice = opening.locator("p.story").inner_text(), ridden.locator(".die").all_inner_texts()
    he.press("Tell it another way")
    expect(opening).to_contain_text("Retold")
    assert opening.locator("p.story").inner_text() != before
    ridden.locator("summary").click()
    ridden.get_by_role("textbox").fill("Zounds, **what a blow**.")
    with tab.expect_navigation():
        ridden.get_by_role("button", name="Save my words").click()
    expect(ridden.locator("strong")).to_have_text("what a blow")
    expect(ridden).to_be_in_viewport()
    assert dice and ridden.locator(".die").all_inner_texts() == dice
    he.press("Strike it out")
    tab.evaluate(axe)
    assert tab.evaluate(_CHECK) == []
    he.press("Copy the post again")
    post = he.copy("Copy the post")
    assert "Zounds, [b]what a blow[/b]" in post and "Faugh" not in post
    site = he.site_in(tmp_path)
    assert "Zounds" in (site / "bouts" / "1-1.html").read_text("utf-8")
    succeeds("verify", site)
