import shutil

import pytest

from tests.support.commands import EventFolder, files_in

GINDLE = "Sir Gindle"
ONE_ROUND = {"league_rounds": 1, "cut": 4}


def test_a_knight_who_joins_after_the_draw_disturbs_no_other_pairing(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play(2)
    drawn = cup.drawn()
    cup.enter("Late")
    played = cup.play()["rounds"][2]
    assert cup.ridden() == [*drawn, ("Late", GINDLE)]
    assert [new["id"] for new in played["after_draw"]["joins"]] == [5]
    assert played["rolls"][0]["label"] == "welcome/entrant-5/favour"
    (row,) = (row for row in played["standings"] if row["id"] == 5)
    assert row["points"] == played["bouts"][-1]["points"][0]
    cup.verify()


def test_one_of_19_withdraws_and_his_foe_meets_the_knight_who_had_sir_gindle(tmp_path):
    cup = EventFolder(tmp_path / "a", 19)
    cup.play()
    (leaver, foe), *others, (spare, _) = cup.drawn()
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    undisturbed = EventFolder(tmp_path / "b", 19).play()["rounds"][1]["bouts"]
    cup.plan(1, withdraw=[leaver])
    bouts = cup.play()["rounds"][1]["bouts"]
    assert cup.ridden() == [*others, (foe, spare)]
    assert bouts[:-1] == undisturbed[1:-1]
    assert "Withdrew after the draw" in cup.last_post()
    cup.verify()


def test_two_left_without_foes_meet_and_sir_gindle_rides_once(tmp_path):
    cup = EventFolder(tmp_path, 5)
    cup.play()
    first, second, odd = cup.drawn()
    cup.plan(1, withdraw=[first[0], second[0]])
    cup.play()
    assert cup.ridden() == [odd, tuple(sorted((first[1], second[1])))]


def test_when_both_of_a_pairing_withdraw_there_is_no_joust_and_no_points(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play()
    gone, staying = cup.drawn()
    cup.plan(1, withdraw=list(gone))
    table = cup.play()["rounds"][1]["standings"]
    assert cup.ridden() == [staying]
    assert [row["points"] for row in table if row.get("withdrawn")] == [0, 0]


def test_a_knight_who_withdraws_from_the_knock_out_gives_a_walkover(tmp_path):
    cup = EventFolder(tmp_path, 9, house_rules={"league_rounds": 1})
    table = cup.play(2)["rounds"][1]["standings"]
    cup.plan(2, withdraw=[cup.drawn()[0][0]])
    record = cup.play()
    walkover = record["rounds"][2]["bouts"][0]
    assert (walkover["outcome"], walkover["winner"]) == ("walkover", walkover["sides"][1])
    assert record["rounds"][1]["standings"] == table
    cup.verify()
    cup.enter("Late")
    assert "league rounds only" in cup.refuses("next")


def test_in_a_team_event_one_left_alone_meets_the_other_teams_spare(tmp_path):
    cup = EventFolder(tmp_path, 5, rules="full-tilt")
    cup.play()
    (red, blue), second, (spare, _) = cup.drawn()
    cup.plan(1, withdraw=[red])
    cup.play()
    assert cup.ridden() == [second, (spare, blue)]
    cup.verify()


def test_given_pairings_stand_and_a_public_draw_is_never_made_again(tmp_path):
    cup = EventFolder(tmp_path, 5)
    cup.plan(1, pairings=[["Drogo", "Aubin"], [GINDLE, "Brun"]])
    cup.play()
    assert cup.drawn()[:2] == [("Drogo", "Aubin"), ("Brun", GINDLE)]
    cup.play()
    first, second, _ = cup.drawn()
    cup.plan(2, pairings=[[first[0], second[0]]])
    assert "is public" in cup.refuses("next")
    cup.plan(2, pairings=[list(reversed(first))])
    cup.play()
    assert cup.ridden()[0] == first


def test_a_new_name_changes_no_die_and_no_earlier_post(tmp_path):
    same, cup = EventFolder(tmp_path / "a", 4), EventFolder(tmp_path / "b", 4)
    cup.plan(1, ploys={"Brun": ["helm"]})
    cup.play(2)
    posts = files_in(cup.site / "posts")
    cup.edit("Brun", name="Brun the Bold", was="Brun")
    record = cup.play()
    assert record["rounds"][2]["digest"] == same.play(3)["rounds"][2]["digest"]
    assert posts.items() <= files_in(cup.site / "posts").items()
    assert "Brun is now known as Brun the Bold." in cup.last_post()
    assert (cup.site / "entrants/2-brun.html").exists()
    cup.verify()


@pytest.fixture(scope="module")
def after_round_2(tmp_path_factory):
    cup = EventFolder(tmp_path_factory.mktemp("played"), 4)
    cup.play(3)
    return cup.file.parent


def unmet(cup):
    met = [set(pair) for pair in cup.ridden()]
    return next(["Aubin", n] for n in ("Brun", "Clovis") if {"Aubin", n} not in met)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda cup: cup.plan(2, ploys={"Brun": ["swipe"]}), "other ploys in round 2"),
        (lambda cup: cup.plan(1, ploys={"Brun": ["swipe"]}), "reaches only the last round"),
        (lambda cup: cup.sheet(2).write_text("Brun: dodge\n"), "cup.round-2.txt:1"),
        (lambda cup: cup.plan(2, withdraw=["Brun"]), "did not withdraw in round 2"),
        (lambda cup: cup.plan(2, pairings=[unmet(cup)]), "did not meet in round 2"),
        (lambda cup: cup.plan(2, beacon="1 2 3"), "another beacon"),
        (lambda cup: cup.plan(2, note="x", adjust={"Brun": 2}), "no such adjustment"),
        (lambda cup: cup.edit("Brun", virtue="purity"), "another virtue in round 0"),
        (lambda cup: cup.edit("Brun", joins=2), "joins: 0"),
        (lambda cup: cup.enter("Late", joins=2), "round 2, which has been played"),
        (lambda cup: cup.data.update(house_rules={"cut": 2}), "rules were different"),
    ],
)
def test_an_edit_that_contradicts_a_played_round_is_refused(edit, words, after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    cup = EventFolder(tmp_path / "copy", 4)
    edit(cup)
    cup.save()
    err = cup.refuses("next")
    assert words in err
    assert "amend" in err
    assert err.split(": ")[1].rpartition(":")[2].isdigit()


def test_a_vanished_knight_or_a_changed_seed_is_refused(after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    cup = EventFolder(tmp_path / "copy", 4)
    cup.edit("Brun", name="Bruno")
    assert "was:" in cup.refuses("next")
    assert "Put the old seed back" in EventFolder(tmp_path / "copy", 4, seed="a1b2" * 8).refuses(
        "build"
    )


def test_two_knights_cannot_trade_names(after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    cup = EventFolder(tmp_path / "copy", 4)
    cup.data["knights"][:2] = [{"name": "Brun", "was": "Aubin"}, {"name": "Aubin", "was": "Brun"}]
    cup.save()
    assert "Brun and Aubin are two entrants" in cup.refuses("next")
