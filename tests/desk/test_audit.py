"""The Audit screen, and the links that lead a player to it."""

import json
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.support.commands import SEED, refused, succeeds
from tests.support.desks import Tab

EVENT = f"title: The <Cup>\nseed: {SEED}\nrules: knockout\nknights: [Sir Odo, Sir Kay, Sir Bors]\n"


def published(folder, more=""):
    (folder / "cup.yaml").write_text(EVENT + more, encoding="utf-8")
    succeeds("run", folder / "cup.yaml", "--out", folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return published(tmp_path_factory.mktemp("cup"), "desk_url: example.org/desk/#/events\n")


@pytest.fixture
def tab(tmp_path):
    (home := tmp_path / "home").mkdir()
    yield Tab(home).follow("Audit a tourney")
    assert list(home.iterdir()) == []


def zipped(site, tmp_path):
    return "site.zip", Path(shutil.make_archive(tmp_path / "site", "zip", site)).read_bytes()


def test_a_record_is_audited_and_its_values_are_shown(tab, site):
    text = (site / "record.json").read_bytes()
    record = json.loads(text)
    tab.press("Audit it", site=("record.json", text), commitment=record["commitment"].upper())
    for words in ("It all agrees", "The <Cup>", "the one that you gave", "No pages were checked"):
        assert words in tab.text
    assert all(one["digest"] in tab.text for one in record["rounds"][1:])


def test_a_zip_has_its_pages_checked_too(tab, site, tmp_path):
    assert "pages are the record's" in tab.press("Audit it", site=zipped(site, tmp_path)).text
    forged = shutil.copytree(site, tmp_path / "forged")
    page = forged / "fairness.html"
    page.write_text(page.read_text("utf-8").replace(SEED, SEED[::-1]), "utf-8")
    tab.press("Audit it", site=zipped(forged, tmp_path))
    assert "Something does not agree" in tab.text and "fairness.html" in tab.text
    assert "Compare with the thread" not in tab.text


@pytest.mark.parametrize("field", ["commitment", "seed"])
def test_another_events_commitment_or_seed_does_not_agree(tab, site, field):
    tab.press("Audit it", {field: "ab" * 32}, site=("r.json", (site / "record.json").read_bytes()))
    assert (
        "Something does not agree" in tab.text and "commitment" in tab.page.select_one(".next").text
    )


@pytest.mark.parametrize("content", [b"", b"<html>", b"PK broken", b"{}"])
def test_what_is_no_record_is_refused_at_its_field(tab, content):
    tab.press("Audit it", site=("record.json", content), commitment="kept")
    assert tab.status == 422 and tab.problem_at("site") and "--" not in tab.text
    assert tab.value("commitment") == "kept"


def test_the_fairness_page_and_the_honours_lead_to_the_desk(site, tmp_path):
    address = "https://example.org/desk/#/audit"
    page = BeautifulSoup((site / "fairness.html").read_text("utf-8"), "html.parser")
    assert page.find("a", string="the Audit page")["href"] == address
    assert f"[url={address}]" in next((site / "posts").glob("*honours*")).read_text("utf-8")
    plain = published(tmp_path)
    for path in (plain / "fairness.html", plain / "record.json", *plain.glob("posts/*honours*")):
        assert not any(word in path.read_text("utf-8") for word in ("Audit page", "desk_url"))


def test_the_desks_address_must_be_one_on_the_web(tmp_path):
    (file := tmp_path / "cup.yaml").write_text(EVENT + "desk_url: javascript:alert(1)\n")
    assert "not the address of a folder" in str(refused("check", file))
