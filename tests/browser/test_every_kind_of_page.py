import subprocess

import pytest

from joustpress.wording import addresses
from tests.support import sites

# The live event has the awkward names, so most kinds of page are taken from it.
KINDS = {
    "live": [
        "index.html",
        "rounds.html",
        "rounds/0.html",
        "rounds/1.html",
        "pairings/2.html",
        "leaderboard.html",
        "entrants.html",
        "entrants/1-sir-kay.html",
        f"entrants/27-{'w' * 40}.html",
        "honours.html",
        "fairness.html",
        "posts.html",
        "copy/01-round-1-smf.html",
        "copy/01-round-1-rich.html",
    ],
    "league": ["index.html", "bracket.html", "rules.html"],
    "cut": ["bracket.html"],
    "knockout": ["bracket.html"],
    "teams": ["leaderboard.html", "bracket.html", "bouts/2-1.html"],
    "skirmish": ["bouts/1-1.html", "entrants/1-the-picts-of-fortriu.html"],
    "duels": ["bouts/1-1.html"],
    "unplayed": ["index.html"],
}


def kinds():
    played = sites.record("live").rounds[2]
    longest_name = next(bout for bout in played.bouts if 27 in bout.sides)
    listed = [f"{event}/{address}" for event, pages in KINDS.items() for address in pages]
    return [*listed, f"live/{addresses.bout_page(2, longest_name)}"]


def test_pages_load_cleanly_and_never_scroll_sideways(tab, base):
    faults = []
    tab.on("console", lambda message: faults.append(message.text))
    tab.on("requestfailed", lambda request: faults.append(f"failed: {request.url}"))
    tab.on("response", lambda reply: reply.status < 400 or faults.append(f"missing: {reply.url}"))
    tab.on("request", lambda one: one.url.startswith(base) or faults.append(f"outside: {one.url}"))
    for address in kinds():
        tab.goto(f"{base}/{address}")
        tab.evaluate("""async () => {
            for (const details of document.querySelectorAll("details")) details.open = true;
            for (const image of document.images) image.loading = "eager";
            await Promise.all([...document.images].map((image) => image.decode()));
        }""")
        for width in (1280, 360):
            tab.set_viewport_size({"width": width, "height": 740})
            if tab.evaluate("document.documentElement.scrollWidth") > width:
                faults.append(f"{address} scrolls sideways at {width}")
    assert faults == []


def violations(tab, axe):
    tab.evaluate(axe)
    found = tab.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [f"{tab.url}: {one['id']}: {one['nodes'][0]['html'][:150]}" for one in found]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing(tab, axe, published, scheme, width):
    tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    tab.set_viewport_size({"width": width, "height": 740})
    found = []
    for address in kinds():
        tab.goto((published / address).as_uri())
        if "bouts/" in address:
            tab.get_by_role("button", name="Check these dice").click()
            tab.wait_for_selector("[data-verdict]")
        found += violations(tab, axe)
    assert found == []


def test_the_html_passes_vnu(vnu, published):
    chosen = [published / address for address in kinds()]
    for event in sites.EVENTS:
        chosen += [*(published / event).glob("*.html"), *(published / event).glob("rounds/*")]
    run = [*vnu, "--Werror", "--no-langdetect", *map(str, dict.fromkeys(chosen))]
    checked = subprocess.run(run, capture_output=True, encoding="utf-8", check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_a_bout_reads_whole_without_scripts(browser, published):
    tab = browser.new_page(java_script_enabled=False)
    tab.goto((published / "league/bouts/1-1.html").as_uri())
    dice = tab.locator("[data-roll]:visible").all_inner_texts()
    assert dice == [str(roll.value) for roll in sites.record("league").rounds[1].bouts[0].rolls]
    assert tab.locator(".verdict").is_visible()
    assert tab.locator("button:visible").count() == 0
    tab.close()


def test_print_is_dark_on_white_even_from_the_dark_scheme(tab, published):
    tab.goto((published / "league/bouts/1-1.html").as_uri() + "#replay")
    tab.emulate_media(media="print", color_scheme="dark")
    paper = tab.evaluate("getComputedStyle(document.body).backgroundColor")
    assert paper == "rgb(255, 255, 255)"
    assert tab.locator(".verdict").is_visible()
    assert tab.locator("button:visible, nav:visible").count() == 0


@pytest.mark.parametrize("width", [360, 1280])
def test_no_tie_of_a_bracket_covers_another(tab, published, width):
    tab.set_viewport_size({"width": width, "height": 740})
    tab.goto((published / "knockout/bracket.html").as_uri())
    boxes = tab.locator(".bracket .card").evaluate_all(
        "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 15
    for place, a in enumerate(boxes):
        for b in boxes[:place]:
            beside = a["left"] >= b["right"] or b["left"] >= a["right"]
            assert beside or a["top"] >= b["bottom"] or b["top"] >= a["bottom"]
