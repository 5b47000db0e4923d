"""What a release stored must open in every later one. Add folders here; never remake one."""

import json
import shutil
from pathlib import Path

import pytest

import joustpress
from tests.support.commands import SEED, succeeds

EVENTS = sorted(path.parent for path in Path(__file__).parent.glob("format-*/*/cup.yaml"))
FORMAT_1 = Path(__file__).parent / "format-1"
BEACON = "7c1f0a5be3d94c268f70b1a49e52d6c3087fa4b19d2e65c0f3a8b7d41e9c5026"


def record_in(folder):
    return json.loads((folder / "record.json").read_bytes())


@pytest.mark.parametrize("event", EVENTS, ids=[f"{e.parent.name}/{e.name}" for e in EVENTS])
def test_its_file_opens_and_its_record_verifies_and_renders_whole(event, tmp_path):
    seed = joustpress.load(event / "cup.yaml").seed
    succeeds("verify", event / "site", "--seed", seed, "--out", tmp_path)
    assert record_in(tmp_path) == record_in(event / "site")


def test_its_pages_are_still_checked():
    assert joustpress.verify(FORMAT_1 / "mid-event/site").pages > 10


@pytest.mark.parametrize("name", ["mid-event", "finished"])
def test_its_ledger_builds_the_same_record(name, tmp_path):
    event = shutil.copytree(FORMAT_1 / name, tmp_path / name)
    succeeds("build", event / "cup.yaml", "--out", tmp_path / "built")
    assert record_in(tmp_path / "built") == record_in(event / "site")


def test_an_event_left_under_seal_goes_on_to_its_end(tmp_path):
    file = shutil.copytree(FORMAT_1 / "mid-event", tmp_path / "event") / "cup.yaml"
    for beacon in (("--beacon", BEACON), (), ()):
        succeeds("next", file, "--out", tmp_path / "site", "--yes", *beacon)
    assert "Round 3. Sealed" in succeeds("verify", tmp_path / "site", "--seed", SEED).out
    record = record_in(tmp_path / "site")
    assert record["rounds"][:3] == record_in(FORMAT_1 / "mid-event/site")["rounds"]
    assert record["champion"] is not None
