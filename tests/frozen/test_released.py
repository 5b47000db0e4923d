"""What an organiser made for b38df02 keeps working: his theme, phrases, program and links.

Never remake anything in b38df02/. The events there are played already, so no change to the rules
moves them, and nothing here rests on the story's own words.
"""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest
from bs4 import BeautifulSoup

from tests.support import released
from tests.support.commands import ROOT, environment, succeeds
from tests.support.released import EVENTS, RELEASED, built, copied, frozen, heard, phrases_for, told

THEME = RELEASED / "theme"
# Old templates that do not call each other can share a trial, each over all of today's others.
LAYERS = {
    "frame": r"site/base\.html|posts/bout\.j2",
    "parts": r"site/parts\.html|site/games/skirmish/map\.html|posts/.*legend\.j2",
    "pages": r"site/(?!base\.|parts\.)\w+\.html|posts/(?!bout\.|legend\.)\w+\.j2",
    "games": r"site/games/\w+/(?!map\.)\w+\.html",
}


@pytest.fixture(scope="module", autouse=True)
def _compiling_once():
    with released.compiling_once():
        yield


@pytest.fixture(scope="module")
def themed(tmp_path_factory):
    """Each event's site under the old theme and phrases, and the names that had values."""
    folder = tmp_path_factory.mktemp("themed")
    files = {e: copied(e, folder / e, theme=THEME, phrases=phrases_for(e)) for e in EVENTS}
    with released.names_with_values() as names:
        sites = {event: built(file) for event, file in files.items()}
        succeeds("check", files["midway"], "--receipts")
    return sites, names


@cache
def text_of(page):
    return " ".join(BeautifulSoup(page.read_bytes(), "html.parser").get_text(" ").split())


def lost(listed, is_there):
    pairs = [(key, name) for key, names in frozen(listed).items() for name in names.split()]
    assert pairs
    return [pair for pair in pairs if not is_there(*pair)]


def assert_it_tells_the_event(site):
    assert "OK" in succeeds("verify", site).out
    record = json.loads((site / "record.json").read_bytes())
    names = {one["id"]: one["name"] for one in record["entrants"]}
    posts = "".join(path.read_text("utf-8") for path in site.glob("posts/*"))
    for said in (record["billing"]["title"], "A silver spur", "meadow"):
        assert said in text_of(site / "index.html") and said in posts
    for played in record["rounds"]:
        number = played["number"]
        post = "".join(p.read_text("utf-8") for p in site.glob(f"posts/{number:02}-*"))
        assert played["key"] in post and played["key"] in text_of(site / "fairness.html")
        for side in (side for bout in played["bouts"] for side in bout["sides"]):
            assert names[side] in post and names[side] in text_of(site / f"rounds/{number}.html")
    if record["champion"] is not None:
        assert names[record["champion"]] in text_of(site / "index.html")
        assert record["seed"] in posts


@pytest.mark.parametrize("event", EVENTS)
def test_the_old_theme_tells_the_event_and_verifies(themed, event):
    assert_it_tells_the_event(themed[0][event])


def test_no_name_that_the_old_theme_uses_has_gone_empty(themed):
    assert lost("names.yaml", lambda template, name: (template, name) in themed[1]) == []


def test_the_old_theme_shows_what_the_organiser_and_players_wrote(themed):
    site = themed[0]["league"]
    pages = " ".join(text_of(page) for page in site.glob("[bre]*/*.html"))
    posts = " ".join(path.read_text("utf-8") for path in site.glob("posts/*"))
    for said in ("The lists are new.", "A hush fell.", "The hush lifted.", "was owed a point."):
        assert said in pages and said in posts
    for said in ("kettle", "Bittern", "Still waters", "Lady Maud", "Purity"):
        assert said in text_of(site / "entrants/1-sir-aubin.html")
    assert "A ploy was lost." in text_of(themed[0]["midway"] / "fairness.html")


def test_the_old_reminder_names_those_who_have_sent_nothing(tmp_path):
    file = copied("midway", tmp_path / "event", theme=THEME)
    succeeds("seal", file, "--abandon", "To wait for ploys.")
    reminder = succeeds("check", file).out
    for said in ("No ploys for round 2 have come", "Sir Eudes", "Deadline: Monday noon"):
        assert said in reminder


def test_no_address_is_gone(themed):
    assert lost("addresses.yaml", lambda event, path: (themed[0][event] / path).is_file()) == []
    for forum in ("discord", "discourse", "mybb", "reddit", "smf", "vbulletin", "xenforo"):
        assert (themed[0]["league"] / f"copy/00-call-{forum}.html").is_file()
        assert list(themed[0]["league"].glob(f"forums/{forum}/00-call*"))


@pytest.mark.parametrize("layer", LAYERS)
def test_old_templates_work_among_todays(layer, tmp_path):
    for path in THEME.rglob("*"):
        if re.fullmatch(LAYERS[layer], name := path.relative_to(THEME).as_posix()):
            (tmp_path / "theme" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, tmp_path / "theme" / name)
    events = {"games": ["knockout", "duel"], "frame": ["midway", "duel"]}
    for event in events.get(layer, ["league", "full-tilt", "duel", "unplayed"]):
        assert_it_tells_the_event(built(copied(event, tmp_path / event, theme=tmp_path / "theme")))


def test_each_old_template_is_in_one_layer():
    for path in (*THEME.rglob("*.html"), *THEME.rglob("*.j2")):
        name = path.relative_to(THEME).as_posix()
        assert sum(bool(re.fullmatch(layer, name)) for layer in LAYERS.values()) == 1, name
        assert (ROOT / "templates" / name).is_file()


def test_old_phrases_are_dealt_as_clauses_of_the_chroniclers(themed):
    said = heard("".join(map(told, themed[0].values())))
    assert lost("clauses.yaml", lambda file, topic: said[f"{file}/{topic}"]) == []


def test_old_topics_are_still_told_with_their_facts_and_words(tmp_path):
    said = Counter()
    for event in EVENTS:
        file = copied(event, tmp_path / event, phrases=phrases_for(event))
        said += heard(told(built(released.replacing_every_topic(file))))
    assert lost("heard.yaml", lambda file, x: said[f"{file}/{x}"] or said[f"{file} {x}"]) == []


def test_the_old_program_runs(tmp_path):
    file = tmp_path / "cup.yaml"
    file.write_text("title: Cup\nseed: s\nrules: knockout\nknights: [Kay, Odo]\n", "utf-8")
    line = [sys.executable, RELEASED / "program.py", file, tmp_path]
    ran = subprocess.run(line, env=environment(), capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    record = json.loads((tmp_path / "site/record.json").read_bytes())
    assert f"champion: {['Kay', 'Odo'][record['champion'] - 1]}\n" in ran.stdout


def test_no_command_or_flag_is_gone():
    for name, flags in frozen("flags.yaml").items():
        offered = re.findall(r"(?:^ +|, )(--?[a-z][\w-]*)", succeeds(name, "-h").out, re.M)
        assert set(flags) <= set(offered), name
    assert re.match(r"joustpress \d", succeeds("--version").out)
