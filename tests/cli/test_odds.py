import json
from fractions import Fraction

import pytest

from joustpress.english import percent
from joustpress.games.joust.rules.virtues import VIRTUES
from tests.support.commands import ROOT, EventFolder, process, refused, succeeds

HELM_AGAINST_SHIELD = "68883766280286575/188459866216912896"


@pytest.fixture
def cup(tmp_path):
    made = EventFolder(tmp_path)
    made.edit("Brun", ploys=["shield"])
    return made


def test_json_is_the_chance_of_each_score_as_a_fraction(cup):
    data = json.loads(cup.do("odds", "Aubin", "Brun", "--json").out)
    assert list(data) == ["points"]
    assert data["points"]["10"] == HELM_AGAINST_SHIELD
    assert sum(map(Fraction, data["points"].values())) == 1


def test_the_table_has_whole_fractions_and_plain_names_and_warns_of_secrets(cup):
    cup.edit("Aubin", name="Sir [b]Aubin[/b]")
    said = cup.do("odds", "Sir [b]Aubin[/b]", "Brun")
    assert "Sir [b]Aubin[/b] against Brun" in said.out
    assert f"10  36.55%  {HELM_AGAINST_SHIELD}" in said.out
    assert "keep them private" in said.err


def test_advice_pasted_into_the_file_gives_the_odds_that_were_promised(cup):
    cup.edit("Aubin", virtue="disdain")
    best = json.loads(cup.do("odds", "Aubin", "Clovis", "--best", "--json").out)["best"]
    assert best["mix"] == [{"ploys": ["helm"] * 3, "share": 1}]
    cup.edit("Aubin", ploys=best["reply"]["ploys"])
    again = json.loads(cup.do("odds", "Aubin", "Clovis", "--json").out)
    assert again["points"] == best["reply"]["points"]
    shown = cup.do("odds", "Aubin", "Clovis", "--best").out
    assert "[helm, helm, {level: crest, else: helm}]" in shown
    assert "100.0%  [helm, helm, helm]" in shown


def test_a_joust_that_cannot_end_says_so(cup):
    for name in ("Aubin", "Brun"):
        cup.edit(name, stats={"toughness": 10})
    assert "In 100.00% of these jousts no pass" in cup.do("odds", "Aubin", "Brun").out
    assert json.loads(cup.do("odds", "Aubin", "Brun", "--json").out)["endless"] == "1/1"


def test_balance_has_both_methods(tmp_path):
    cup = EventFolder(
        tmp_path, house_rules={"passes": 1, "ban": sorted(VIRTUES.keys() - {"ideal"})}
    )
    rows = {
        row["name"]: row for row in json.loads(cup.do("odds", "--balance", "--json").out)["rows"]
    }
    assert rows["Bretonnian"]["guaranteed"] == pytest.approx(5)
    assert rows["the Ideal"]["guaranteed"] > 5
    assert "Purity" not in rows
    assert "Virtue  the Ideal" in cup.do("odds", "--balance").out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("odds",), "two knights"),
        (("odds", "Aubin"), "two knights"),
        (("odds", "Aubin", "Nobody"), "Nobody"),
        (("odds", "Aubin", "--balance"), "takes no names"),
        (("forecast", "--runs", "0"), "from 1 to"),
    ],
)
def test_bad_arguments_are_explained(cup, args, words):
    assert words in cup.refuses(*args)


def test_a_forecast_follows_the_ledger_and_no_secret(cup):
    cup.play(3)
    before = cup.stored()
    data = json.loads(cup.do("forecast", "--runs", 200, "--json").out)
    assert cup.stored() == before
    assert (data["after_round"], data["runs"]) == (2, 200)
    assert sum(one["cut"]["chance"] for one in data["entrants"]) == pytest.approx(4)
    cup.edit("Aubin", ploys=["dodge", "dodge", "dodge"])
    cup.plan(3, ploys={"Brun": ["crest"]})
    assert json.loads(cup.do("forecast", "--runs", 200, "--json").out) == data
    shown = cup.do("forecast", "--runs", 200).out
    assert "After round 2, from 200 runs" in shown
    assert "±" in shown
    cup.finish()
    assert "The tourney is over" in cup.do("forecast").out


def test_a_team_forecast_has_the_day_and_the_black_knights_chance(tmp_path):
    shown = EventFolder(tmp_path, rules="full-tilt").do("forecast", "--runs", 300).out
    assert all(words in shown for words in ("Tableaux", "No champion", "The day", "Shared"))


def test_workers_start_from_the_command_line(tmp_path):
    cup = EventFolder(tmp_path, knights=20, rules="knockout")
    done = process("forecast", cup.file, "--runs", 800, "--json")
    assert done.returncode == 0, done.stderr
    titles = [one["title"]["chance"] for one in json.loads(done.stdout)["entrants"]]
    assert sum(titles) == pytest.approx(1)


def test_a_skirmish_has_a_forecast_but_no_exact_odds():
    file = ROOT / "tourneys" / "dark-ages.yaml"
    assert "Try joustpress forecast" in refused("odds", file, "--balance")
    data = json.loads(succeeds("forecast", file, "--runs", 2, "--json").out)
    assert sum(one["title"]["chance"] for one in data["entrants"]) == pytest.approx(1)
    assert "as for a stand-in" in data["assumes"]


def test_a_percentage_never_rounds_to_never_or_always():
    shown = [percent(chance, 1) for chance in (0, 1e-9, 0.5, 1 - 1e-9, 1)]
    assert shown == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]
