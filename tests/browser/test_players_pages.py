import shutil
import subprocess

import pytest

from joustpress.record.parsing import parse_record
from tests.browser.test_every_kind_of_page import violations
from tests.browser.test_what_players_write import FILL
from tests.support.commands import succeeds
from tests.support.live_events import LiveEvent


@pytest.fixture(scope="module")
def events(tmp_path_factory):
    folder = tmp_path_factory.mktemp("players")
    return {name: LiveEvent.made(name, folder / name, rounds=2) for name in ("plain", "bands")}


def ploy(tab, row, name):
    return tab.get_by_role("radiogroup", name=row, exact=True).get_by_label(name)


def faults(tab):
    return tab.locator("[data-faults] li").all_inner_texts()


def copied(tab):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.get_by_role("button", name="Copy the message").click()
    tab.get_by_text("Copied.").wait_for()
    return tab.evaluate("navigator.clipboard.readText()")


def test_a_player_enters_sends_ploys_and_they_are_ridden(tab, tmp_path):
    event, asked = LiveEvent.made("plain", tmp_path), []
    tab.on("request", lambda one: asked.append(one.url))
    tab.goto(event.address("index.html"))
    tab.get_by_role("link", name="Make your knight").click()
    tab.get_by_label("Name", exact=True).fill("Dame Isaut")
    tab.get_by_label("She", exact=True).check()
    tab.get_by_role("radio", name="Stoicism").check()
    tab.get_by_role("radio", name="Chevron").check()
    tab.get_by_role("radio", name="Swan").check()
    succeeds("inbox", event.file, "--yes", "--from", "isaut_1", stdin=f"Hello!\n\n{copied(tab)}")
    event.run("next", "--yes")

    tab.goto(event.address("index.html"))
    tab.get_by_role("link", name="Send my ploys").click()
    tab.get_by_label("Your knight").select_option("Dame Isaut")
    foe = tab.locator(".foe .name").inner_text()
    for number, name in enumerate(["Dodge", "Swipe", "Helm"], 1):
        ploy(tab, f"Pass {number}", name).check()
    message = copied(tab)
    assert message.splitlines() == [
        "Tourney: The Spring Tourney",
        "Round: 1",
        "Knight: Dame Isaut",
        "Ploys: Dodge, Swipe, Helm",
    ]
    assert tab.url == event.address("send.html")
    assert all(url.startswith(event.site.as_uri()) and "?" not in url for url in asked)
    assert tab.evaluate("Object.values({...localStorage, ...sessionStorage})") == ["Dame Isaut"]
    succeeds("inbox", event.file, "--yes", "--from", "isaut_1", stdin=f"{message}\n\nThanks")
    event.run("next", "--yes")

    record = parse_record((event.site / "record.json").read_bytes(), "record.json")
    own = next(one for one in record.entrants if one.name == "Dame Isaut")
    bout = next(bout for bout in record.rounds[1].bouts if own.id in bout.sides)
    ridden = [one.ploys[bout.sides.index(own.id)] for one in bout.passes[:3]]
    assert ridden and ridden == ["dodge", "swipe", "helm"][: len(ridden)]
    assert record.by_id[bout.foe_of(own.id)].name == foe
    assert own.colour.arms == "Azure, a chevron argent between three swans or"
    assert "written for round 1" in event.reading(message).reading.questions[0]
    tab.reload()
    assert tab.get_by_label("Your knight").input_value() == "Dame Isaut"


def test_a_late_entrant_and_a_leaver_change_who_is_met(tab, tmp_path):
    event = LiveEvent.made("plain", tmp_path, rounds=2)

    def foes():
        event.run("build")
        tab.goto(event.address("send.html"))
        found = {}
        for name in tab.eval_on_selector_all("[data-foe]", "(all) => all.map((one) => one.value)"):
            tab.get_by_label("Your knight").select_option(name)
            found[name] = tab.inner_text(".foe .name")
        return found

    before = foes()
    succeeds(
        "inbox", event.file, "--yes", "--from", "Sir Odo", stdin="I withdraw from the tourney."
    )
    assert "Sir Odo" not in {*foes(), *foes().values()}
    tab.goto(event.address("enter.html"))
    assert "join in round 2" in tab.inner_text("main")
    tab.get_by_label("They", exact=True).check()
    tab.get_by_label("Name", exact=True).fill("Ivo")
    tab.keyboard.press("Enter")
    assert tab.url == event.address("enter.html")
    succeeds("inbox", event.file, "--yes", stdin=tab.input_value("#message"))
    assert foes()["Ivo"] == before["Sir Odo"]


def test_he_cannot_pick_what_is_forbidden_or_a_second_crest(tab, events):
    tab.goto(events["plain"].address("send.html"))
    assert faults(tab) == ["Choose your knight."]
    tab.get_by_label("Your knight").select_option("Sir Odo")
    for number, name in ((3, "Crest"), (2, "Dodge"), (1, "Crest")):
        ploy(tab, f"Pass {number}", name).check()
    assert ploy(tab, "Pass 3", "Crest").is_disabled()
    assert faults(tab) == ["Choose a ploy for pass 3."]
    tab.get_by_label("Your knight").select_option("Dame Héloïse")
    assert ploy(tab, "Pass 1", "Swipe").is_disabled()
    assert faults(tab) == ["Choose a ploy for passes 2, 3."]
    assert tab.get_by_role("button", name="Copy the message").is_disabled()


def test_what_the_inbox_would_set_aside_is_refused_on_the_page(tab, events):
    tab.goto(events["plain"].address("enter.html"))
    tab.get_by_label("Name", exact=True).fill("SIR ODO")
    tab.get_by_label("Your forum name").fill("odo@example.org")
    tab.get_by_label("Blazon").fill("https://example.org/arms.png")
    assert [" ".join(words.split()[:4]) for words in faults(tab)] == [
        "Name is taken. To",
        "Player looks like an",
        "Choose the pronouns.",
        "Arms cannot be a",
    ]


def test_a_roster_keeps_its_cost_and_its_budget(tab, events):
    tab.goto(events["bands"].address("enter.html"))
    tab.get_by_label("Name", exact=True).fill("Mercia")
    tab.get_by_role("button", name="Add a model").click()
    tab.get_by_label("How many").last.fill("19")
    assert tab.inner_text(".purse") == "80 of 160 points · 20 of 20 models"
    assert tab.get_by_role("button", name="Add a model").is_disabled()
    tab.get_by_label("Rank").last.select_option("rank 5")
    assert "more than the budget of 160" in faults(tab)[0]
    tab.get_by_role("button", name="Remove").last.click()
    assert tab.input_value("#message").endswith("Models: rank 1, hand weapon, leader")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(tab, axe, events, scheme, width):
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size({"width": width, "height": 740})
    for address in [e.address(p) for e in events.values() for p in ("enter.html", "send.html")]:
        tab.goto(address)
        tab.evaluate(FILL, {"lots": [0.3, 0.9, 0.1, 0.6, 0.45], "texts": ["W" * 100]})
        tab.evaluate("for (const one of document.querySelectorAll('details')) one.open = true")
        assert violations(tab, axe) == []
        assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_the_html_passes_vnu(vnu, events):
    pages = [str(e.site / p) for e in events.values() for p in ("enter.html", "send.html")]
    run = [*vnu, "--Werror", "--no-langdetect", *pages]
    checked = subprocess.run(run, capture_output=True, encoding="utf-8", check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_without_scripts_there_is_a_message_to_fill_in(browser, events):
    tab, event = browser.new_page(java_script_enabled=False), events["plain"]
    tab.goto(event.address("send.html"))
    text = tab.input_value("textarea:visible").replace("Knight: ", "Knight: Sir Odo")
    reading = event.reading(text.replace("Ploys: ", "Ploys: helm, helm, crest")).reading
    assert (reading.kind, reading.name) == ("ploys", "Sir Odo")
    assert tab.locator("main li:visible").count() == 2
    tab.goto(event.address("enter.html"))
    text = tab.input_value("textarea:visible").replace("Name: ", "Name: Sir Ivo")
    reading = event.reading(text).reading
    assert (reading.kind, reading.entry) == ("entry", {"name": "Sir Ivo"})
    assert tab.locator("button:visible, input:visible").count() == 0
    tab.close()


def test_other_browsers_write_the_same_over_plain_http(window, published, plain_http, events):
    shutil.copytree(events["bands"].site, published / "players", dirs_exist_ok=True)
    shutil.copytree(events["plain"].site, published / "knights", dirs_exist_ok=True)
    for name, folder in (("bands", "players"), ("plain", "knights")):
        for page, kind in (("enter.html", "entry"), ("send.html", "ploys")):
            window.open(f"{plain_http}/{folder}/{page}")
            window.until("document.querySelector('[data-writer]:not([hidden])')")
            lots = {"lots": [0.6, 0.1, 0.55, 0.9, 0.2], "texts": ["Ælla"]}
            held = window.run(f"return ({FILL}\n)(arguments[0])", lots)
            assert events[name].reading(held["message"]).reading.kind == kind, held["faults"]
            window.press("Copy the message")
            window.until("document.querySelector('[data-copy] [role=status]').textContent")
