"""The dice check, the Copy buttons and a skirmish's map in Firefox and WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.support import sites


@pytest.fixture(params=["disk", "secure", "plain http"])
def site(request, published, served, plain_http):
    return {"disk": published.as_uri(), "secure": served, "plain http": plain_http}[request.param]


def test_plain_http_is_not_secure(window, served, plain_http):
    for base, secure in ((served, True), (plain_http, False)):
        window.open(f"{base}/league/rules.html")
        assert "The rules in force" in window.text
        assert window.run("return isSecureContext") is secure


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


def test_a_part_is_copied_whole(window, site):
    window.open(f"{site}/live/copy/01-round-1-discord.html")
    part = {"f": 1, "h": 2}[site[0]] + ("tourney" in site)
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
