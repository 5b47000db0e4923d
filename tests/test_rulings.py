"""Public rulings: each is announced, audited, and leaves the past as it was."""

import json

from tests.support.commands import SEED, EventFolder, command, succeeds
from tests.support.desks import Tab


def rule(cup, *flags):
    said = cup.do("rule", *flags, "--reason", "As agreed in the thread.").out
    cup.data = cup.load()
    return said


def test_a_virtue_is_corrected_from_the_next_round_on(tmp_path):
    cup = EventFolder(tmp_path / "old", knights=2)
    name = cup.data["knights"][0]["name"]
    # His right Virtue would not have let him dodge.
    cup.plan(1, ploys={name: ["dodge", "helm"]})
    before, first_post = cup.play(2)["rounds"], cup.last_post()
    cup.edit(name, virtue="stoicism")
    assert "use joustpress rule" in cup.refuses("next")
    assert "Now: Bretonnian, Virtue of Heroism" in rule(
        cup, "--correct", name, "--virtue", "heroism"
    )
    cup.do("build")
    assert cup.record["interim"]
    cup.verify()
    cup.seal(2)
    record = cup.play()
    assert record["rounds"][:2] == before
    assert record["entrants"][0]["profile"]["virtue"] == "heroism"
    assert "is corrected from round 2 on" in cup.last_post()
    assert "As agreed in the thread." in cup.last_post()
    assert cup.do("post", "--round", "1").out == first_post
    assert "Earlier results stand." in cup.verify()
    (new := tmp_path / "new" / "cup.yaml").parent.mkdir()
    succeeds("restore", cup.site, new, "--seed", SEED)
    succeeds("check", new)
    del record["rounds"][2]["after_draw"]
    (forged := tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    assert command("verify", forged).code == 1


def test_a_league_is_lengthened_then_shortened_and_a_qualifier_replaced(tmp_path):
    cup = EventFolder(tmp_path, knights=4, house_rules={"league_rounds": 1, "cut": 2})
    cup.play()
    assert "lengthened from 1 round to 5" in rule(cup, "--league-rounds", "5")
    assert cup.play()["rounds"][1]["next_draw"]["stage"] == "league"
    why = ("--reason", "No time")
    assert "the draw for round 2 is public" in cup.refuses("rule", "--league-rounds", "1", *why)
    name = cup.data["knights"][0]["name"]
    assert "only in the first round after" in cup.refuses("rule", "--replace", name, *why)
    assert "shortened from 5 rounds to 2" in rule(cup, "--league-rounds", "2")
    cup.plan(1, adjust={name: 1})
    cup.do("amend", "--reason", "A point was forgotten")
    cup.verify()
    record = cup.play()
    names = {one["id"]: one["name"] for one in record["entrants"]}
    first, second, third, last = (names[row["id"]] for row in record["rounds"][2]["standings"])
    assert "no league is under way" in cup.refuses("rule", "--league-rounds", "4", *why)
    assert "no such place" in cup.refuses("rule", "--replace", last, *why)
    assert f"{third}, next in the table, takes the place of {first}" in rule(
        cup, "--replace", first
    )
    cup.do("build")
    cup.verify()
    assert cup.play()["champion"]
    assert cup.ridden()[0] == (third, second)
    assert "takes the place of" in cup.verify()


def test_what_if_gives_what_an_amendment_then_does(tmp_path):
    cup = EventFolder(tmp_path, knights=2)
    name = cup.data["knights"][0]["name"]
    was = cup.play(2)["rounds"][1]["bouts"][0]
    stored = cup.stored()
    assert "Points to adjust" not in cup.do("what-if", name, "--round", "1", "--ploys", "helm").out
    said = cup.do("what-if", name, "--round", "1", "--ploys", "dodge, dodge, crest").out
    assert cup.stored() == stored
    cup.plan(1, ploys={name: "dodge, dodge, crest"})
    cup.do("amend", "--reason", "Misread")
    now, side = cup.record["rounds"][1]["bouts"][0], was["sides"].index(1)
    assert f"Points to adjust: {name}, {now['points'][side] - was['points'][side]:+}" in said


def test_the_desk_makes_rulings(tmp_path):
    cup = EventFolder(tmp_path, knights=2)
    cup.play(2)
    tab = Tab(tmp_path, cup.file).follow("Round").follow("Make a ruling")
    tab.press("Correct the entry", {"virtue": "valour", "correct-reason": "I misread it."})
    assert "Now: Bretonnian, Virtue of Valour" in tab.text
    tab.press("Change the league’s length", {"rounds": "1", "length-reason": "No time."})
    assert "the draw for round 2 is public" in tab.text
    tab.press("See what it would have been", orders="swipe")
    assert "on the same dice:" in tab.text
    assert "is corrected from round 2 on" in tab.follow("The notice to post").text


def test_announced_rulings_survive_a_restore(tmp_path):
    cup = EventFolder(tmp_path / "old", knights=2)
    cup.play()
    rule(cup, "--league-rounds", "2")
    rule(cup, "--correct", cup.data["knights"][1]["name"], "--origin", "empire")
    cup.do("build")
    new = EventFolder(tmp_path / "new")
    new.file.unlink()
    succeeds("restore", cup.site, new.file, "--seed", SEED)
    new.do("build")
    assert new.record["interim"] == cup.record["interim"]


def test_a_seal_covers_a_replacement_even_for_a_bye(tmp_path):
    cup = EventFolder(tmp_path, knights=4, house_rules={"league_rounds": 1, "cut": 3, "byes": True})
    record = cup.play(2)
    leader = record["entrants"][record["rounds"][1]["standings"][0]["id"] - 1]["name"]
    cup.do("seal")
    assert "covers its rulings" in cup.refuses("rule", "--replace", leader, "--reason", "Gone")


def test_the_bracket_shows_those_who_came_in(tmp_path):
    cup = EventFolder(tmp_path, knights=5, house_rules={"league_rounds": 1, "cut": 3, "byes": True})
    record = cup.play(2)
    table = [record["entrants"][row["id"] - 1]["name"] for row in record["rounds"][1]["standings"]]
    rule(cup, "--replace", table[0])
    rule(cup, "--replace", table[1])
    for command_name in ("build", "next"):
        cup.do(command_name)
        bracket = (cup.site / "bracket.html").read_text(encoding="utf-8")
        assert [name for name in table if name in bracket] == table[2:]
    assert cup.ridden()[0] == (table[4], table[2])
