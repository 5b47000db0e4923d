"""The dice check, the Copy buttons and a skirmish's map in Firefox and WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.support import sites


def test_plain_http_is_not_secure(window, served, plain_http):
    for base, secure in ((served, True), (plain_http, False)):
        window.open(f"{base}/league/rules.html")
        assert "The rules in force" in window.text
        assert window.run("return isSecureContext") is secure


def checked(window):
    window.press("Check these dice")
    return window.until("document.querySelector('[data-verdict]')?.dataset.verdict")


@pytest.mark.parametrize("page", ["live/bouts/2-1", "skirmish/bouts/1-1", "league/rounds/0"])
def test_the_dice_pass_or_the_button_says_why_it_cannot_run(window, site, plain_http, page):
    window.open(f"{site}/{page}.html")
    if site == plain_http:
        assert checked(window) == "unable" and "only over https" in window.text
    else:
        assert checked(window) == "passed"


def test_dice_that_have_changed_places_fail(window, served):
    window.open(f"{served}/league/bouts/1-1.html")
    window.run("""const [a, b] = document.querySelectorAll("[data-roll]"); a.before(b)""")
    assert checked(window) == "failed" and "out of its place" in window.text


def test_a_skirmishs_maps_are_drawn_turn_by_turn(window, site):
    window.open(f"{site}/skirmish/bouts/1-1.html#replay")
    assert len(window.shown("svg.whole")) == 1
    assert window.shown(".model.fallen, .moves, .shots, .hurt, .falls") == []
    window.press("Next")
    assert len(window.shown("svg.whole")) == 2
    window.press("Show everything")
    assert window.shown(".model.fallen")
    # A close view is a copy of the whole field, and has no size if the browser cannot find that.
    views = window.run("""return [...document.querySelectorAll("svg.close, svg.whole")].map((svg) =>
        Math.min(svg.clientWidth, svg.clientHeight, svg.firstElementChild.getBBox().width))""")
    assert window.shown("svg.close") and min(views) > 30
    assert window.run("return document.documentElement.scrollWidth <= innerWidth")


def pasted(window):
    """What a forum's editor would receive."""
    editor = window.run("""
        const editor = document.body.appendChild(document.createElement("div"));
        editor.contentEditable = true;
        editor.addEventListener("paste", (event) => window.pasted =
            ["text/plain", "text/html"].map((type) => event.clipboardData.getData(type)));
        return editor""")
    editor.send_keys(Keys.CONTROL, "v")
    return window.until("window.pasted")


def test_a_part_is_copied_whole(window, site, served, plain_http):
    window.open(f"{site}/live/copy/01-round-1-discord.html")
    # A part of its own each time, so that an earlier copy cannot pass for this one.
    part = {served: 2, plain_http: 3}.get(site, 1)
    window.press(f"Copy part {part} of")
    window.until(lambda: "Copied." in window.text)
    due = sites.files("live")[f"forums/discord/01-round-1-part-{part:02}.txt"]
    assert pasted(window)[0].encode() == due


def test_rich_text_is_copied_with_its_tables(window, site):
    window.open(f"{site}/live/copy/01-round-1-rich.html")
    window.press("Copy as rich text")
    window.until(lambda: "Copied." in window.text)
    text, html = pasted(window)
    assert "Sir <i>Italic</i> & Sons" in text
    assert "Sir &lt;i&gt;Italic&lt;/i&gt; &amp; Sons" in html and "<table" in html
