import json
import os
from dataclasses import replace

import pytest

from joustpress import BadInput
from joustpress.output.publishing.folder import SiteWriter
from joustpress.record import manifest
from tests.support.commands import EventFolder, files_in, refused, succeeds
from tests.support.fields import record_of

RECORD = record_of(2)
OLD = {"index.html": b"old", "gone/page.html": b"gone", "same.css": b"same"}
NEW = {"index.html": b"new", "more/page.html": b"more", "same.css": b"same"}


def deliver(files, folder, record=RECORD, **how):
    SiteWriter(record, files, folder, **how).write()


@pytest.mark.parametrize("out", [".", ".."])
def test_nothing_that_we_did_not_write_is_deleted_or_replaced(out, tmp_path, monkeypatch):
    cup = EventFolder(tmp_path / "here", 4, live=False)
    monkeypatch.chdir(cup.file.parent)
    folder = (cup.file.parent / out).resolve()
    for name in ("CNAME", ".git/HEAD", "posts/notes.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("mine")
    mine = files_in(folder)
    for seed in ("one", "two"):
        succeeds("run", cup.file, "--out", out, "--seed", seed)
    assert mine.items() < files_in(folder).items()
    succeeds("verify", out)


@pytest.mark.parametrize("name", ["index.html", "more", "index.html/inner"])
def test_someone_elses_file_in_the_way_stops_everything(name, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(BadInput, match="did not write this"):
        deliver(NEW, tmp_path)
    assert files_in(tmp_path) == {name: b"mine"}


def test_our_own_stale_files_go(tmp_path):
    deliver(OLD, tmp_path)
    deliver(NEW, tmp_path)
    assert files_in(tmp_path).keys() == NEW.keys() | {manifest.NAME}
    assert not (tmp_path / "gone").exists()


def test_a_manifest_cannot_reach_outside_its_folder_or_into_git(tmp_path):
    site = tmp_path / "site"
    deliver(OLD, site)
    (site / ".git").mkdir()
    (site / "link").symlink_to(tmp_path)
    for path in (tmp_path / "outside", site / ".git/HEAD"):
        path.write_text("mine")
    listing = json.loads((site / manifest.NAME).read_text())
    listing["files"] += ["../outside", str(tmp_path / "outside"), "link/outside", ".git/HEAD"]
    (site / manifest.NAME).write_text(json.dumps(listing))
    deliver(NEW, site)
    assert (tmp_path / "outside").exists()
    assert (site / ".git/HEAD").exists()


@pytest.mark.parametrize("locked", ["index.html", "gone/page.html", "more/page.html"])
def test_a_build_that_fails_halfway_leaves_the_last_good_site(locked, tmp_path, monkeypatch):
    deliver(OLD, tmp_path)
    before, move = files_in(tmp_path), os.replace

    def stubborn(source, target):
        if any((tmp_path / locked).is_relative_to(one) for one in (source, target)):
            raise PermissionError(13, "In use by another program")
        move(source, target)

    monkeypatch.setattr(os, "replace", stubborn)
    with pytest.raises(BadInput, match=f"{locked}: Cannot write this: In use"):
        deliver(NEW, tmp_path)
    assert files_in(tmp_path) == before


def test_a_folder_that_cannot_be_moved_whole_is_moved_a_file_at_a_time(tmp_path, monkeypatch):
    move, site = os.replace, NEW | {"more/still/more.html": b"inner"}

    def scanned(source, target):
        if source.is_dir():
            raise PermissionError(13, "In use by another program")
        move(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    deliver(site, tmp_path)
    assert files_in(tmp_path) == site | {manifest.NAME: (tmp_path / manifest.NAME).read_bytes()}


def test_a_folder_that_was_moved_whole_is_taken_back(tmp_path, monkeypatch):
    deliver(OLD, tmp_path)
    before, move = files_in(tmp_path), os.replace

    def full(source, target):
        if target == tmp_path / "zoo":
            raise OSError(28, "No space left on device")
        move(source, target)

    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(BadInput, match="No space left"):
        deliver(NEW | {"zoo/page.html": b"last"}, tmp_path)
    assert files_in(tmp_path) == before and not (tmp_path / "more").exists()


def test_no_other_event_goes_over_a_live_ones_site(tmp_path):
    deliver(OLD, tmp_path, RECORD.as_of(1), from_ledger=True)
    for record, from_ledger, why in (
        (replace(RECORD, commitment="0" * 64), True, "the site of a live event"),
        (RECORD, False, "the site of a live event"),
        (RECORD.as_of(0), True, "Put the newest ledger back"),
    ):
        with pytest.raises(BadInput, match=why):
            deliver(NEW, tmp_path, record, from_ledger=from_ledger)
    deliver(NEW, tmp_path, RECORD, from_ledger=True)


def test_out_must_be_a_folder(tmp_path):
    cup = EventFolder(tmp_path, 2)
    assert "not a folder" in refused("run", cup.file, "--out", cup.file)
    assert "Cannot write" in refused("run", cup.file, "--out", cup.file / "site")


@pytest.mark.parametrize("rounds", [0, 1])
def test_an_old_ledger_or_none_cannot_play_a_public_round_differently(rounds, tmp_path):
    cup = EventFolder(tmp_path, 2, rules="knockout")
    cup.play(rounds) if rounds else None
    backup = cup.ledger.read_bytes() if rounds else None
    cup.play()
    cup.ledger.write_bytes(backup) if backup else cup.ledger.unlink()
    cup.edit("Brun", reserve=2)
    assert "joustpress restore" in cup.refuses("next")
    cup.edit("Brun", reserve=1)
    cup.play()


def test_an_old_ledger_cannot_take_an_amendment_off_the_site(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play(2)
    backup = cup.ledger.read_bytes()
    cup.plan(1, ploys={"Brun": ["crest"]})
    cup.do("amend", "--reason", "A slip.")
    cup.plan(1, ploys={})
    cup.ledger.write_bytes(backup)
    for name in ("build", "next"):
        assert "that the ledger lacks" in cup.refuses(name)


def test_run_does_not_put_other_results_over_a_finished_event(tmp_path):
    cup = EventFolder(tmp_path, 2, rules="knockout", live=False)
    cup.finish()
    cup.edit("Brun", ploys=["crest"])
    assert "as it was really played" in cup.refuses("run", "--out", cup.site)


def test_the_real_event_can_start_over_a_trial_run(tmp_path):
    cup = EventFolder(tmp_path, 2, rules="knockout", live=False)
    cup.do("run", "--out", cup.site)
    assert cup.play()["seed"] is None
