"""What is kept between runs, for any event."""

import os
import subprocess
import sys

import pytest

from joustpress import cache
from joustpress.bundled import TOURNEYS
from tests.support.commands import environment


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "cache"))
    return tmp_path / "cache" / "joustpress"


def test_a_value_is_made_once_for_each_name_and_program(monkeypatch):
    assert [cache.cached(name, lambda n=n: n) for n, name in enumerate("aba")] == [0, 1, 0]
    monkeypatch.setattr(cache, "program", lambda: "upgraded")
    assert cache.cached("a", lambda: "new") == "new"


def test_only_the_latest_programs_are_kept(home, monkeypatch):
    for number in range(6):
        monkeypatch.setattr(cache, "program", lambda number=number: str(number))
        cache.cached("a", list)
        os.utime(home / "programs" / str(number), (number, number))
    assert sorted(one.name for one in (home / "programs").iterdir()) == ["2", "3", "4", "5"]


def test_a_second_run_imports_no_slow_library_that_it_does_not_need(tmp_path):
    def imported(out):
        line = ["-X", "importtime", "-m", "joustpress", "run", TOURNEYS / "leaderboard.yaml"]
        ran = subprocess.run(
            [sys.executable, *line, "--out", tmp_path / out],
            env=environment(),
            capture_output=True,
            text=True,
            check=True,
        )
        return {row.split("|")[-1].strip() for row in ran.stderr.splitlines()}

    assert "pydantic" in imported("first")
    assert not imported("second") & {"pydantic", "flask"}
