"""The desk's screens for every reader, and its few scripts."""

import pytest
from playwright.sync_api import expect

from tests.support.organiser import Organiser

_CHECK = """async () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const found = (await axe.run({resultTypes: ["violations"]})).violations;
  const wide = document.documentElement.scrollWidth > innerWidth ? ["wider than the window"] : [];
  return [...wide, ...found.map((one) => `${one.id}: ${one.nodes[0].html.slice(0, 150)}`)];
}"""


def tour(he):
    """It stops at each screen, empty and full."""
    yield
    he.start("Leaderboard")
    yield
    for screen in ("Knights", "Inbox", "Round", "Publish", "Event"):
        yield he.go(screen)
    for step in ("The call", "House rules", "Purity"):
        yield he.press(step)
    he.go("Knights")
    he.press("Add a knight")
    yield he.press("Add the knight")
    he.enter("Name: Sir Odo", "Name: " + "Long" * 20)
    yield
    yield he.go("Knights")
    yield he.play()
    he.go("Now")
    yield he.paste("The message for Sir Odo", "helm or maybe crest")
    for step in ("Round", "Seal it first", "Round", "Words and plans", "Add a pairing"):
        yield he.press(step)
    he.press("Save")
    yield he.play()
    yield he.press("Amend a mistake")
    yield he.go("Keep")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_and_nothing_is_too_wide(tab, desk, axe, scheme, width):
    tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    tab.set_viewport_size({"width": width, "height": 740})
    found = []
    for _ in tour(Organiser(tab, desk)):
        tab.evaluate(axe)
        found += [f"{tab.title()}: {fault}" for fault in tab.evaluate(_CHECK)]
    assert found == []


def test_the_keyboard_is_enough_and_arms_are_drawn_as_they_are_typed(tab, desk):
    he = Organiser(tab, desk)
    he.start("Dark Ages")
    he.go("Warbands")
    he.press("Add a warband", "Add a model")
    expect(tab.locator("[name='models.0.name']")).to_be_focused()
    tab.keyboard.type("Cadoc")
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "ArrowDown"):
        tab.keyboard.press(key)
    he.fill("Blazon", "Azure, a lion or")
    expect(tab.get_by_alt_text("The arms")).to_be_visible()
    he.fill("Name", "Elmet")
    # Enter saves, though the row's Remove is the first button to be seen.
    tab.keyboard.press("Enter")
    he.sees("Added Elmet")
    he.press("Change Elmet")
    he.sees("Cadoc, Leads, Rank 2")


def test_a_themeless_site_works_in_its_preview(tab, desk):
    he = Organiser(tab, desk)
    he.start("Knockout")
    he.enter("Name: Sir Odo", "Name: Sir Kay")
    he.go("Publish")
    with tab.context.expect_page() as opened:
        he.control("Look at a rehearsal").click()
    site = opened.value
    site.get_by_role("link", name="Forum posts").click(timeout=60_000)
    site.get_by_role("link", name="Call for entries").click()
    expect(site.get_by_role("button", name="Copy").first).to_be_visible()
    expect(site.locator(".rehearsal")).to_be_visible()
