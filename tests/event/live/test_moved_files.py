"""An event whose files are renamed, copied, moved or put back from a backup."""

import json
import shutil

import pytest

from joustpress import BadInput, load, play, render
from joustpress.desk.wording import worded
from joustpress.operations.state import event_state
from joustpress.record import manifest
from tests.support.commands import SEED, EventFolder, files_in, refused, succeeds

pytestmark = pytest.mark.usefixtures("in_tmp_path")


@pytest.fixture
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """One event with no `live: true`, after the Parade, after round 1, and finished."""
    top = tmp_path_factory.mktemp("stages")
    cup = EventFolder(top / "playing", 4, rules="knockout", live=False)
    for name in ("paraded", "begun", "over"):
        cup.finish() if name == "over" else cup.play()
        shutil.copytree(top / "playing", top / name)
    return top


@pytest.fixture
def event(stages, tmp_path):
    def at(stage, live=False):
        shutil.copytree(stages / stage, tmp_path / "event")
        return EventFolder(tmp_path / "event", 4, rules="knockout", live=live)

    return at


def as_released(site):
    """The manifest loses what the first release did not write."""
    path = site / manifest.NAME
    listing = json.loads(path.read_text())
    old = ("commitment", "rounds", "live", "digest", "files")
    path.write_text(json.dumps({key: listing[key] for key in old}))


@pytest.mark.parametrize("place", ["event/new.yaml", "event/sub/cup.yaml", "cup.yaml"])
@pytest.mark.parametrize("how", [shutil.copy, shutil.move])
def test_a_begun_event_is_live_under_any_name(how, place, event, tmp_path):
    cup, file = event("begun"), tmp_path / place
    file.parent.mkdir(exist_ok=True)
    how(cup.file, file)
    assert SEED not in refused("post", file)
    record = play(load(file))
    assert record.rehearsal and record.seed != SEED
    assert "keep it private" in succeeds("joust", file, "Aubin", "Brun").err


def test_the_site_alone_shows_that_an_event_has_begun(event):
    cup = event("begun")
    cup.ledger.unlink()
    for name in ("post", "check", "seal", "next", "build", "forecast"):
        assert 'there is no "cup.ledger.json"' in cup.refuses(name)
    assert "keep them private" in cup.do("odds", "Aubin", "Brun").err
    assert "rehearsal" in cup.do("run", "--seed", "another").err


def test_a_file_far_from_its_ledger_is_told_where_that_is(event, tmp_path):
    cup = event("begun")
    assert "Write live: true" in cup.do("check").err
    shutil.copy(cup.file, tmp_path)
    assert f'has begun, and its ledger is "{cup.ledger}"' in succeeds("check", "cup.yaml").err


def test_a_renamed_file_is_told_what_else_to_rename(event):
    cup = event("begun", live=True)
    sheet, file = cup.sheet(2), cup.file.with_name("mill.yaml")
    sheet.write_text(sheet.read_text().replace(": \n", ": swipe\n"))
    cup.file = cup.file.rename(file)
    file.with_name("cup.messages.txt").touch()
    for args in (
        ["check"],
        ["seal"],
        ["next"],
        ["build"],
        ["amend", "--reason", "x"],
        ["forecast"],
    ):
        err = cup.refuses(*args)
        assert 'Rename "cup.ledger.json" to "mill.ledger.json"' in err
        assert 'Rename it to "mill.round-2.txt"' in err
        assert 'Rename it to "mill.messages.txt"' in err
    cup.ledger.rename(file.with_name("mill.ledger.json"))
    for name in ("check", "seal", "next"):
        assert '"cup.round-2.txt" is not read' in cup.refuses(name)
    sheet.rename(file.with_name("mill.round-2.txt"))
    assert ": Swipe" in cup.do("next").err


def test_the_desk_names_the_files_to_rename(event):
    cup = event("begun", live=True)
    with pytest.raises(BadInput) as bad:
        event_state(load(cup.file.rename(cup.file.with_name("mill.yaml"))))
    ledger, _, sheet, *_ = map(worded, bad.value.problems)
    assert ledger.endswith('Rename "cup.ledger.json" to "mill.ledger.json".')
    assert '"cup.round-2.txt"' in sheet and '"mill.round-2.txt"' in sheet


def test_a_sheet_that_was_left_in_another_folder_is_missed(event):
    cup = event("begun", live=True)
    assert "not there" not in cup.do("check").err
    cup.sheet(2).unlink()
    assert '"cup.round-2.txt" is not there' in cup.do("check").err


def test_another_events_sheet_and_a_backup_of_our_own_are_no_obstacle(event):
    cup = event("begun", live=True)
    cup.sheet(2).write_text("Aubin: swipe\n")
    shutil.copy(cup.sheet(2), cup.file.with_name("cup - Copy.round-2.txt"))
    shutil.copy(cup.ledger, cup.file.with_name("cup - Copy.ledger.json"))
    cup.file.with_name("other.yaml").write_text("title: Other\nseed: other\n")
    cup.file.with_name("other.round-2.txt").write_text("Brun: crest\n")
    cup.do("check")


def test_two_copies_of_an_event_cannot_both_go_on(event, tmp_path):
    cup = event("paraded", live=True)
    twin = shutil.copy(cup.file, cup.file.with_name("twin.yaml"))
    assert 'Go on with "cup.yaml"' in refused("next", twin, "--yes")
    shutil.copy(cup.ledger, cup.file.with_name("twin.ledger.json"))
    shutil.rmtree(cup.site)
    succeeds("seal", twin)
    assert 'The other ledger, "twin.ledger.json"' in cup.refuses("next")


@pytest.mark.parametrize("lost", ["nothing", "ledger", "site"])
def test_a_published_seed_starts_no_new_event(lost, event):
    cup = event("over", live=True)
    cup.do("build")
    {"ledger": cup.ledger.unlink, "site": lambda: shutil.rmtree(cup.site), "nothing": list}[lost]()
    again = shutil.copy(cup.file, cup.file.with_name("2027.yaml"))
    for args in (["next", "--yes"], ["seal"], ["post", "--call"]):
        assert "is public" in refused(args[0], again, *args[1:])


@pytest.mark.parametrize("released", [False, True])
def test_next_years_event_leaves_last_years_site_and_address_alone(released, event):
    cup = event("over", live=True)
    cup.data["site_url"] = "https://example.org/2026/"
    cup.save()
    cup.do("build")
    as_released(cup.site) if released else None
    site, file = files_in(cup.site), cup.file.with_name("next-year.yaml")
    succeeds("new", file, "--from", cup.file)
    assert "example.org" not in file.read_text()
    for args in (["next", "--yes"], ["run"]):
        assert "another event as it was really" in refused(*args, file, "--out", cup.site)
    assert files_in(cup.site) == site
    succeeds("next", file, "--yes", "--out", "site-2027")


def test_render_tells_a_real_site_from_a_trial_by_the_site_alone(event, tmp_path):
    cup = event("over", live=True)
    cup.do("build")
    site = shutil.move(cup.site, tmp_path / "far")
    trial = EventFolder(tmp_path / "trial", 3, live=False)
    for record in (play(load(trial.file)), play(load(cup.file))):
        with pytest.raises(BadInput, match="as it was really played"):
            render(record, site)
        render(record, "a-trial")


@pytest.mark.parametrize("known_from", ["the seal", "a build", "an early release"])
def test_an_old_ledger_cannot_undo_a_seal(known_from, event):
    cup = event("paraded", live=True)
    backup = cup.ledger.read_bytes()
    cup.do("seal")
    cup.do("build") if known_from != "the seal" else None
    as_released(cup.site) if known_from == "an early release" else None
    cup.ledger.write_bytes(backup)
    for args in (["next"], ["next", "--out", "other"], ["build"], ["seal"], ["check"], ["post"]):
        assert "that the ledger lacks" in cup.refuses(*args)
    cup.ledger.unlink()
    succeeds("restore", cup.site, cup.file, "--seed", SEED)
    assert "needs its beacon" in cup.refuses("next")


def test_an_old_ledger_cannot_bring_an_abandoned_seal_back(event):
    cup = event("paraded", live=True)
    cup.do("seal")
    backup = cup.ledger.read_bytes()
    cup.do("seal", "--abandon", "Too late.")
    cup.ledger.write_bytes(backup)
    assert "that the ledger lacks" in cup.refuses("next", "--beacon", "ab" * 32)


def test_a_site_in_another_folder_is_found_from_any_working_folder(event, tmp_path, monkeypatch):
    cup = event("paraded", live=True)
    backup = cup.ledger.read_bytes()
    cup.plan(1, ploys={"Aubin": ["crest"]})
    assert "is not kept up to date" in succeeds("next", cup.file, "--yes").err
    assert (tmp_path / "site").is_dir()
    cup.plan(1, ploys={})
    cup.ledger.write_bytes(backup)
    monkeypatch.chdir(cup.file.parent)
    for args in (["next", "--yes"], ["seal"], ["build"], ["amend", "--reason", "x"]):
        assert "that the ledger lacks" in refused(*args, "cup.yaml")
