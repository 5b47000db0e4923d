"""Table dice and bare results, from the file to the audit."""

import json
from pathlib import Path

import pytest
import yaml

from joustpress.operations.opening import open_tourney
from joustpress.operations.table import Table
from tests.support.commands import SEED, EventFolder, command, succeeds
from tests.support.desks import Tab

CASES = Path(__file__).parent / "cases"
JOUSTS = yaml.safe_load((CASES / "jousts.yaml").read_text(encoding="utf-8"))
# Both aim for the Helm: the first unhorses the second, who misses. Then both fall.
A_WINS, DRAW = [4, 3, 5, 1, 1], [4, 3, 5, 1, 5, 3, 2, 2]


def two(folder, rules="leaderboard", a=None, b=None, **settings):
    """After the Parade, with Ann to meet Bob."""
    cup = EventFolder(folder, rules=rules, **settings)
    cup.data["knights"] = [
        {"name": name, "favour": "none", **({"ploys": ["helm"]} if own is None else own)}
        for name, own in (("Ann", a), ("Bob", b))
    ]
    cup.plan(1, pairings=[["Ann", "Bob"]])
    cup.play()
    return cup


@pytest.mark.parametrize("case", JOUSTS, ids=lambda case: case["case"])
def test_each_worked_joust_plays_as_table_dice_and_verifies(case, tmp_path):
    # A league, so that a drawn joust stands.
    house = {**case.get("house_rules", {}), "format": "league"}
    cup = two(tmp_path, case["rules"], case["a"], case["b"], house_rules=house)
    cup.plan(1, dice={"Bob": case["dice"]})
    (bout,) = cup.play()["rounds"][1]["bouts"]
    due = case["result"]
    assert (bout["winner"], bout["outcome"]) == (
        {"a": 1, "b": 2}.get(due["winner"]),
        due["outcome"],
    )
    assert bout["tallies"] == {"lances": due["lances"], "wounds": due["wounds"]}
    assert f"takes on trust {len(case['dice'])} dice rolled by hand" in cup.verify()


def test_the_2004_league_comes_in_with_two_rounds_given(tmp_path):
    cup = EventFolder(tmp_path)
    cup.data = yaml.safe_load((CASES / "league-2004.yaml").read_text(encoding="utf-8"))
    ways = ["won on lances 3-1", "won by unhorsing", "won by a knock-out 3-2", "won by forfeit"]
    ways += ["drawn", "lost on lances 2-1"]
    for number in (1, 2):
        pairs = cup.data["rounds"][number]["pairings"]
        cup.plan(number, results={a: ways[n % 6] for n, (a, _) in enumerate(pairs)})
    succeeds("run", cup.file, "--out", cup.site)
    rounds = cup.record["rounds"]
    assert [bout["points"] for bout in rounds[1]["bouts"][:6]] == [
        [8, 2], [10, 0], [10, 0], [10, 0], [5, 5], [4, 6],
    ]  # fmt: skip
    assert sum(row["wins"] for row in rounds[2]["standings"]) == 18
    assert all(bout["passes"] and "by_hand" not in bout for bout in rounds[3]["bouts"])
    assert cup.record["champion"]
    assert "takes on trust 20 results given by the organiser" in cup.verify()
    post = next((cup.site / "posts").glob("01-*.txt")).read_text(encoding="utf-8")
    assert "Every joust of this round was given by the organiser." in post


@pytest.fixture(scope="module")
def waiting(tmp_path_factory):
    return two(tmp_path_factory.mktemp("waiting"))


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        (
            {"dice": {"Ann": A_WINS[:2]}},
            "too few dice: it is not over after 2 dice. The next is a save",
        ),
        ({"dice": {"Ann": [*A_WINS, 6, 2]}}, "leave out 6, 2 at the end"),
        ({"dice": {"Ann": [7]}}, "Die number 1 is 7, which a D6 cannot show"),
        ({"dice": {"Ann": "435"}}, '"435" is not the face of a die'),
        ({"dice": {"Ann": A_WINS, "Bob": DRAW}}, "Something else is given under the foe's name"),
        ({"results": {"Ann": "won 2-1", "Bob": "won 2-1"}}, "Something else is given"),
        ({"dice": {"Ann": A_WINS}, "results": {"Ann": "drawn"}}, "both dice and a result"),
        ({"results": {"Ann": "won on lances 1-3"}}, "must have broken more"),
        ({"results": {"Ann": "won on lances 6-1"}}, "would have ended before"),
        ({"results": {"Ann": "won"}}, "needs its score"),
        ({"results": {"Ann": "won by magic"}}, "is not a result. Write won or lost"),
        ({"results": {"Ann": "drawn, won by forfeit"}}, "settled after 1 result"),
    ],
)
def test_what_cannot_be_is_refused_at_its_line(waiting, plan, said):
    waiting.data["rounds"][1] = plan
    waiting.save()
    error = waiting.refuses("next")
    assert said in error
    assert "cup.yaml:" in error


def test_a_knock_out_draw_is_ridden_again_from_the_same_list(tmp_path):
    cup = two(tmp_path, "knockout")
    cup.plan(1, results={"Bob": "drawn"})
    assert "do not settle who goes through" in cup.refuses("next")
    cup.plan(1, results={}, dice={"Ann": DRAW + A_WINS, "Bob": DRAW + A_WINS})
    assert [bout["winner"] for bout in cup.play()["rounds"][1]["bouts"]] == [None, 1]
    cup.verify()


def test_the_stand_ins_ploys_are_the_first_dice(tmp_path):
    cup = EventFolder(tmp_path, knights=3)
    cup.edit(cup.data["knights"][0]["name"], favour="none")
    cup.plan(1, pairings=[[name := cup.data["knights"][0]["name"], "Sir Gindle"]])
    cup.play()
    table = Table(open_tourney(cup.file))
    assert table.so_far(1, []).wanted.words.startswith("Sir Gindle for a ploy: 1 Shield")
    assert table.so_far(1, [2, 2, 2]).wanted.words == f"{name} to hit, 4+"
    cup.plan(1, dice={name: [2, 2, 2, *A_WINS]})
    bouts = cup.play()["rounds"][1]["bouts"]
    assert [bout.get("by_hand") for bout in bouts] == ["rolled", None]
    assert "8 dice rolled by hand" in cup.verify()


def test_next_asks_roll_by_roll_with_undo_and_goes_on_where_it_stopped(tmp_path):
    cup = two(tmp_path)
    first = succeeds(*cup.args("next", "--table"), stdin="1\nu\n4 3\n9\nq\n")
    assert "Pass 1: Ann to hit, 4+?" in first.err
    assert "which a D6 cannot show" in first.err
    assert len(cup.record["rounds"]) == 1
    second = succeeds(*cup.args("next", "--table"), stdin="5\n1\n1\n\n")
    assert "Pass 1: Bob to save, 6+?" in second.err
    assert "Ann unhorses Bob" in second.out
    assert "Rolled by hand: Ann v Bob." in cup.last_post()
    pages = [page.read_text(encoding="utf-8") for page in cup.site.rglob("*.html")]
    assert sum('data-rolled="1/pairing-1/ride-1/' in page for page in pages) == 1


def test_the_desk_asks_roll_by_roll(tmp_path):
    tab = Tab(tmp_path, two(tmp_path).file)
    tab.follow("Round").follow("Roll on your own table").follow("Ann v Bob")
    tab.press("Add", more="4 6").follow("Take back the last die")
    assert "Ann to wound, 3+?" in tab.text
    tab.press("Add", more="3 5 1 1").press("Keep these dice")
    assert "5 dice kept" in tab.text
    tab.follow("Give a result without dice")
    assert "4 3 5 1 1" in str(tab.page)
    tab.follow("Round").press("Play round 1")
    assert "Rolled by hand: Ann v Bob." in tab.text


def test_neither_goes_with_a_seal(tmp_path):
    cup, refusal = two(tmp_path), "cannot both be sealed and have dice or results"
    cup.plan(1, results={"Ann": "drawn"})
    assert refusal in cup.refuses("seal")
    cup.plan(1, results={})
    cup.seal(1)
    cup.plan(1, dice={"Ann": A_WINS})
    assert refusal in cup.refuses("next")
    cup.plan(1, dice={})
    cup.play()
    cup.plan(1, results={"Ann": "drawn"})
    assert refusal in cup.refuses("amend", "--reason", "I prefer this")


def test_restore_and_amend_keep_them_and_the_past_cannot_change_quietly(tmp_path):
    cup = two(tmp_path / "old")
    cup.plan(1, results={"Bob": "lost on lances 3-1"})
    cup.plan(2, dice={"Ann": DRAW})
    cup.play(2)
    new = tmp_path / "new" / "cup.yaml"
    new.parent.mkdir()
    succeeds("restore", cup.site, new, "--seed", SEED)
    plans = yaml.safe_load(new.read_text(encoding="utf-8"))["rounds"]
    assert plans[1]["results"] == {"Ann": "won on lances 3-1"}
    assert list(plans[2]["dice"].values()) == ["4 3 5 1 5 3 2 2"]
    cup.plan(2, dice={}, adjust={"Bob": 1}, note="For courtesy")
    cup.do("amend", "--reason", "A point was forgotten")
    assert cup.record["rounds"][2]["bouts"][0]["by_hand"] == "rolled"
    cup.plan(2, dice={"Ann": A_WINS})
    assert "Ann was not given these dice in round 2" in cup.refuses("next")
    cup.do("amend", "--reason", "Misread")
    assert "with other dice or results from the organiser" in cup.verify()


@pytest.mark.parametrize("forged", [{"by_hand": "rolled"}, {"points": [10, 0]}, {"winner": 2}])
def test_verify_checks_what_follows_from_a_given_result(tmp_path, forged):
    cup = two(tmp_path)
    cup.plan(1, results={"Ann": "won 2-1"})
    record = cup.play()
    record["rounds"][1]["bouts"][0] |= forged
    (copy := tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    assert command("verify", copy).code == 1


def test_warbands_take_both(tmp_path):
    cup = EventFolder(tmp_path)
    example = Path(__file__).parent.parent / "tourneys" / "dark-ages.yaml"
    cup.data = yaml.safe_load(example.read_text(encoding="utf-8")) | {"live": True, "seed": SEED}
    cup.data["rounds"] = {}
    cup.save()
    cup.play()
    (a, _), (b, _), *_ = cup.drawn()
    faces = Table(open_tourney(cup.file)).so_far(2, [6, 5, 2, 6, 1, 4, 3] * 900).faces
    cup.plan(1, results={a: "lost by a rout"}, dice={b: faces})
    bouts = cup.play(2)["rounds"][1]["bouts"]
    assert (bouts[0]["outcome"], bouts[0]["winner"]) == ("routed", bouts[0]["sides"][1])
    assert f"{len(faces)} dice rolled by hand and 1 result given" in cup.verify().replace(",", "")
