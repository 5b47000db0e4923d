"""The installed command, in a process of its own."""

import json

import pytest

import joustpress
from joustpress.bundled import TOURNEYS
from joustpress.registry import rule_set_names
from tests.support.commands import ROOT, EventFolder, command, files_in, process, refused, succeeds

EXAMPLE = TOURNEYS / "leaderboard.yaml"


@pytest.mark.parametrize(
    "machine",
    [
        {"PYTHONHASHSEED": "1", "LC_ALL": "C", "TZ": "Pacific/Auckland", "PYTHONUTF8": "0"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "C.UTF-8", "TZ": "America/Lima"},
    ],
)
def test_any_machine_builds_the_committed_site_byte_for_byte(machine, tmp_path):
    done = process("run", EXAMPLE, cwd=tmp_path, PYTHONCOERCECLOCALE="0", **machine)
    assert done.returncode == 0, done.stderr
    built, kept = files_in(tmp_path / "site"), files_in(ROOT / "site")
    assert sorted(n for n in built | kept if built.get(n) != kept.get(n)) == [], "run: make site"


def test_the_committed_site_passes_its_audit():
    done = process("verify", ROOT / "site", "--seed", joustpress.load(EXAMPLE).seed)
    assert done.returncode == 0
    assert b"pages are the record's" in done.stdout


def test_output_is_utf_8_when_windows_would_have_it_otherwise(tmp_path):
    cup = EventFolder(tmp_path, 1, live=False)
    cup.enter("Łukasz 🐴")
    done = process("post", cup.file, "--round", 0, "--forum", "smf", PYTHONIOENCODING="cp1252")
    assert (done.returncode, "Łukasz".encode() in done.stdout) == (0, True)
    cup.enter("Łukasz 🐴")
    done = process("check", cup.file, PYTHONIOENCODING="cp1252")
    assert (done.returncode, "Łukasz".encode() in done.stderr) == (2, True)


def test_bad_input_gives_every_problem_at_once_and_writes_nothing(tmp_path):
    lines = ["title: T", "seed: s", "knights:", "  - name: A", "    vritue: duty", "  - name: B"]
    (tmp_path / "bad.yaml").write_text("\n".join([*lines, "    ploys: [helmm]"]))
    done = process("run", "bad.yaml", cwd=tmp_path)
    first, second, _ = done.stderr.decode().splitlines()
    assert (done.returncode, done.stdout) == (2, b"")
    assert first.startswith("error: bad.yaml:5: ") and "virtue" in first
    assert second.startswith("error: bad.yaml:7: ") and '"helm"' in second.lower()
    assert list(files_in(tmp_path)) == ["bad.yaml"]


def test_version():
    assert process("--version").stdout.decode().split() == ["joustpress", joustpress.__version__]


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_starter_runs_as_it_is_and_is_never_written_over(rules, tmp_path):
    file = tmp_path / "new folder/cup.yaml"
    succeeds("new", file, "--rules", rules)
    assert "there already" in refused("new", file)
    succeeds("check", file)
    succeeds("run", file, "--out", tmp_path / "trial")
    succeeds("verify", tmp_path / "trial")
    succeeds("next", file, "--out", tmp_path / "site", "--yes")
    succeeds("verify", tmp_path / "site")


@pytest.mark.parametrize("example", sorted(path.name for path in TOURNEYS.glob("*.yaml")))
def test_each_example_runs_and_verifies(example, tmp_path):
    said = succeeds("run", TOURNEYS / example, "--out", tmp_path)
    assert "warning" not in said.err
    assert "pages are the record's" in succeeds("verify", tmp_path).out


def test_run_takes_another_seed_and_forum(tmp_path):
    cup = EventFolder(tmp_path, 3, live=False)
    succeeds("run", cup.file, "--out", cup.site, "--seed", "0123", "--forum", "Discord")
    assert (cup.record["seed"], cup.record["billing"]["forum"]["name"]) == ("0123", "discord")
    assert all(len(part.decode()) <= 2000 for part in files_in(cup.site / "posts").values())
    assert "phpbb" in refused("run", cup.file, "--forum", "myspace")


def test_post_prints_what_run_writes(tmp_path):
    cup = EventFolder(tmp_path, 3, live=False)
    succeeds("run", cup.file, "--out", cup.site)
    full = cup.do("post", "--round", 2).out
    assert full.strip().encode() in [post.strip() for post in files_in(cup.site / "posts").values()]
    assert len(cup.do("post", "--round", 2, "--brief").out) < len(full) * 0.8
    assert "from 0, the Parade, to 5" in cup.refuses("post", "--round", 9)


def test_a_blazon_that_cannot_be_drawn_is_a_warning_that_names_the_word(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.edit("Brun", arms="Azure, a wombat or")
    assert "wombat" in cup.do("check").err


def test_a_friendly_shows_no_die_of_the_real_event(tmp_path):
    cup = EventFolder(tmp_path, 2)
    friendly = json.loads(cup.do("joust", "Aubin", "Brun", "--json").out)
    assert friendly["before"] == [{"rerolls": 0, "wounds": 0}] * 2
    assert all(
        friendly["passes"] != b["passes"] for r in cup.finish()["rounds"] for b in r["bouts"]
    )
    assert "two different" in cup.refuses("joust", "Brun", "brun")


def test_a_real_events_pairings_stand_and_lead_to_a_champion(tmp_path):
    file = ROOT / "tests/cases/league-2004.yaml"
    succeeds("run", file, "--out", tmp_path)
    record, tourney = joustpress.verify(tmp_path).record, joustpress.load(file)
    for played in record.rounds[1:5]:
        met = [tuple(record.by_id[side].name for side in bout.sides) for bout in played.bouts]
        assert met == [given.names for given in tourney.plan(played.number).pairings]
    assert sum(bout.ride == 1 for played in record.rounds for bout in played.bouts) == 47
    assert record.champion == record.rounds[-1].bouts[-1].winner
    succeeds("verify", tmp_path)


def test_ctrl_c_is_not_taken_for_a_mismatch(tmp_path, monkeypatch):
    def interrupted(*args):
        raise KeyboardInterrupt

    monkeypatch.setattr("joustpress.operations.auditing.verify", interrupted)
    said = command("verify", tmp_path)
    assert (said.code, said.err) == (130, "")
