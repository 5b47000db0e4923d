"""No round is played twice or lost: across presses, tabs, commands, backups and hand-overs."""

import io
import re
import zipfile

import pytest

from joustpress.bundled import TEMPLATES
from joustpress.event.live.ledger import read_ledger
from joustpress.operations.opening import open_tourney
from joustpress.output.publishing.folder import SiteWriter
from joustpress.problems import refuse
from tests.support.commands import succeeds
from tests.support.desks import Tab

BEACON = "7c1f0a5be3d94c268f70b1a49e52d6c3087fa4b19d2e65c0f3a8b7d41e9c5026"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "home" / "the-cup" / "the-cup.yaml"


@pytest.fixture
def tab(tmp_path):
    (tmp_path / "home").mkdir()
    return Tab(tmp_path / "home").start("leaderboard", "Sir Odo", "Sir Kay", "Sir Bors").play()


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "other").mkdir()
    return Tab(tmp_path / "other")


def record_of(file):
    return read_ledger(open_tourney(file)).record


def names_in(data):
    return zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_a_second_press_shows_the_round_and_plays_no_other(tab, file):
    shown = tab.follow("Round").page
    tab.press("Play round 1")
    tab.page = shown
    assert "not played again" in tab.press("Play round 1").text
    assert len(record_of(file).rounds) == 2
    assert not tab.follow("Keep").page.select("form[action$=undo]")


def test_orders_that_change_after_the_read_back_are_read_back_again(tab, file):
    tab.follow("Round")
    file.with_name("the-cup.round-1.txt").write_text("Sir Odo: crest\n")
    assert "has changed since it was read back" in tab.press("Play round 1").text
    assert "Sir Odo Crest" in tab.text
    assert len(record_of(file).rounds) == 1


def test_an_event_passes_between_the_desk_and_the_commands(tab, file):
    site = file.with_name("site")
    succeeds("inbox", file, "--from", "Sir Kay", "--yes", stdin="swipe, swipe, helm")
    assert "Sir Kay Swipe, Swipe, Helm" in tab.follow("Round").text
    succeeds("next", file, "--yes", "--out", site)
    assert "not played again" in tab.press("Play round 1").text
    assert tab.play().value_of("02-round-2-1") == succeeds("post", file).out.strip()
    succeeds("next", file, "--yes", "--out", site)
    assert "Next: round 4" in tab.follow("Now").text
    succeeds("verify", site)


def test_a_sealed_round_takes_its_beacon_and_refuses_new_orders(tab, file):
    shown = tab.follow("Round").follow("Seal it first").page
    tab.press("Seal the round").page = shown
    assert "Paste this before" in tab.press("Seal the round").text
    assert len(record_of(file).next_seals) == 1
    tab.follow("Inbox").press("Read it", sender="Odo", message="helm, helm, helm")
    assert "are sealed" in tab.text
    assert tab.follow("Round").press("Go on", beacon="soon").problem_at("beacon")
    tab.press("Go on", beacon=BEACON).press("Play round 1")
    assert record_of(file).rounds[1].beacon == BEACON
    tab.follow("Round").follow("Seal it").press("Seal the round")
    assert "was given up" in tab.press("Give up the seal", abandon="A late entry.").text


def test_a_backup_holds_all_that_the_event_needs_and_no_more(tab, file, elsewhere):
    picture = (TEMPLATES / "site/symbols/victor.png").read_bytes()
    tab.follow("Knights").follow("Change Sir Odo").press("Save", picture=("a.png", picture))
    file.with_name("tax.txt").write_text("Not the event's")
    assert "not saved a backup" in tab.follow("Now").text
    backup = tab.press("Save a backup").answer.data
    assert "not saved a backup" not in tab.follow("Now").text
    kinds = {re.sub("[0-9a-f]{12}", "", name) for name in names_in(backup)}
    own = {f"the-cup.{ending}" for ending in ("yaml", "ledger.json", "round-1.txt", "story.json")}
    assert kinds == own | {"uploads/.png"}
    there = elsewhere.press("Open it", zip=("backup.zip", backup)).play()
    assert there.value_of("01-round-1-1") == tab.play().value_of("01-round-1-1")


def test_a_copy_that_was_handed_over_asks_first(tab, file, elsewhere):
    handed = tab.follow("Keep").press("Hand over", to="Ann").answer.data
    assert "handed over to Ann" in tab.play().text
    assert len(record_of(file).rounds) == 1
    assert "handed over to Ann" in succeeds("next", file, "--out", file.with_name("site")).err
    elsewhere.press("Open it", zip=("cup.zip", handed))
    assert "Played" in elsewhere.play().text
    tab.press("Play round 1", sure="yes")
    assert "handed over" not in tab.follow("Now").text


def test_of_two_copies_on_one_desk_the_one_behind_asks_first(tab):
    old = tab.press("Save a backup").answer.data
    new = tab.play().press("Save a backup").answer.data
    assert "already behind" in tab.follow("All events").press("Open it", zip=("a.zip", old)).text
    assert "This copy" not in tab.follow("All events").press("Open it", zip=("b.zip", new)).text
    assert "replaced by a newer one" in tab.follow("All events").text


def test_a_lost_event_is_restored_from_its_sites_zip(tab, file, elsewhere):
    site, seed = tab.press("Save the site’s zip").answer.data, open_tourney(file).seed
    archive = zipfile.ZipFile(io.BytesIO(site))
    assert "index.html" in archive.namelist()
    assert not any(seed.encode() in archive.read(name) for name in archive.namelist())
    elsewhere.press("Restore the event", site=("site.zip", site), seed="wrong")
    assert "seed does not give" in elsewhere.text
    elsewhere.press("Restore the event", site=("site.zip", site), seed=seed)
    assert elsewhere.play().page.select(".card")[0].text == tab.play().page.select(".card")[0].text


def test_two_events_in_one_folder_have_a_site_each(tmp_path):
    for name in ("cup", "plate"):
        succeeds("new", tmp_path / f"{name}.yaml")
        Tab(tmp_path, tmp_path / f"{name}.yaml").play()
    assert sorted(path.parent.name for path in tmp_path.glob("*/index.html")) == [
        "plate-site",
        "site",
    ]


def test_a_round_whose_site_was_never_written_is_only_written_up(tab, file, monkeypatch):
    def no_room(writer):
        raise refuse("site", "Cannot write this: No space left on device.")

    with monkeypatch.context() as broken:
        broken.setattr(SiteWriter, "write", no_room)
        assert "No space left" in tab.play().text
    tab.follow("Now").follow("Finish writing it up").press("Write it up")
    assert "Played Round 1" in tab.text
    assert len(record_of(file).rounds) == 2


def test_a_correction_that_is_not_amended_can_be_taken_back(tab, file):
    tab.play().follow("Amend a mistake")
    tab.press("See what would change", name="Sir Odo", orders="dodge", reason="A slip.")
    assert "Amend the last round" in Tab(file.parent, file).text
    assert "Next: round 2" in tab.press("Take that back").text
