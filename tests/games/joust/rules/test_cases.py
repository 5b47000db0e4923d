import json
from pathlib import Path

import pytest
import yaml

from tests.support.commands import refused, succeeds

CASES = yaml.safe_load((Path(__file__).parents[3] / "cases/jousts.yaml").read_text("utf-8"))


def file_for(case, folder):
    knights = [{"name": "A", **case["a"]}, {"name": "B", **case["b"]}]
    tourney = {"title": "Case", "seed": "x", "rules": case["rules"], "knights": knights}
    (folder / "case.yaml").write_text(yaml.safe_dump(tourney))
    return folder / "case.yaml"


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_a_case_comes_out_roll_for_roll(case, tmp_path):
    dice = ",".join(map(str, case["dice"]))
    said = succeeds("joust", file_for(case, tmp_path), "A", "B", "--dice", dice, "--json")
    bout = json.loads(said.out)
    side = dict(zip(bout["sides"], "ab", strict=True))
    rolls = [
        f"{side[e['by']]} {e['kind']} {e['need']}={e['value']} {e['reroll'] or ''}".strip()
        for ridden in bout["passes"]
        for e in ridden["events"]
        if "label" in e
    ]
    assert rolls == case["rolls"]
    assert [ridden["ploys"] for ridden in bout["passes"]] == case["ploys"]
    result = {**bout, **bout["tallies"], "winner": side.get(bout["winner"])}
    assert {key: result[key] for key in case["result"]} == case["result"]


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("6,4,4", "Too few dice"),
        ("6,4,4,3,1", "Too many dice"),
        ("6,7,4,3", "Die number 2 is 7"),
        ("6,four", '"four"'),
    ],
)
def test_wrong_dice_are_a_clear_error(dice, words, tmp_path):
    assert words in refused("joust", file_for(CASES[1], tmp_path), "A", "B", "--dice", dice)


def test_a_friendly_is_told_with_its_dice_and_result(tmp_path):
    out = succeeds("joust", file_for(CASES[1], tmp_path), "a", "b", "--dice", "6 4 4 3").out
    assert "seat 4+: 3" in out
    assert "B unhorses A." in out
    assert "Points: 0 to 10" in out
