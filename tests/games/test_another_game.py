"""A game needs its own package and a line in the registry, and nothing else."""

import json
import re

import pytest

from joustpress import registry
from tests.support.commands import ROOT, SEED, command, succeeds

FILE = f"""\
title: The Quintain Cup
seed: {SEED}
rules: quintain
live: true
house_rules: {{league_rounds: 2, cut: 2}}
riders: [{{name: Aubin, gait: gallop}}, Brun, Clovis, Drogo, Eudes]
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setitem(registry.GAMES, "quintain", "tests.games.quintain")
    path = tmp_path / "cup.yaml"
    path.write_text(FILE, encoding="utf-8")
    return path


def test_a_third_game_is_played_posted_published_and_audited(file):
    site = file.with_name("site")
    for _ in range(4):
        succeeds("next", file, "--out", site, "--yes")
    succeeds("verify", site)
    record = json.loads((site / "record.json").read_text(encoding="utf-8"))
    first = record["rounds"][1]["bouts"]
    dice = {die["by"]: die["sides"] for bout in first for die in bout["passes"][0]["events"]}
    assert dice == {0: 6, 1: 8, 2: 6, 3: 6, 4: 6, 5: 6}
    champion = next(one["name"] for one in record["entrants"] if one["id"] == record["champion"])
    final = succeeds("post", file, "--round", 3).out
    assert f"{champion} outscores" in final and "The quintain spins" in final
    assert "The higher die wins" in (site / "rules.html").read_text(encoding="utf-8")
    words = re.sub("joustpress|<[^>]*>", "", final + (site / "index.html").read_text("utf-8"))
    assert not re.search(r"(?i)\b(joust|knight|ploy)", words)


def test_a_third_game_is_forecast_and_says_that_it_has_no_exact_odds(file):
    assert "Aubin" in succeeds("forecast", file, "--runs", 20).out
    said = command("odds", file, "Aubin", "Brun")
    assert said.code == 2 and "forecast" in said.err


def test_only_the_registry_names_a_game():
    named = re.compile("|".join(rf"""games\.{g}\b|["']{g}["']""" for g in registry.GAMES))
    package = ROOT / "joustpress"
    naming = {
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        if package / "games" not in path.parents and named.search(path.read_text("utf-8"))
    }
    assert naming == {"registry.py"}
