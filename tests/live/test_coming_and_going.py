import shutil

import pytest

from tests.support.commands import Desk, files_in

GINDLE = "Sir Gindle"
ONE_ROUND = {"league_rounds": 1, "cut": 4}


def test_a_knight_who_joins_after_the_draw_disturbs_no_other_pairing(tmp_path):
    desk = Desk(tmp_path, 4)
    desk.play(2)
    drawn = desk.drawn()
    desk.enter("Late")
    played = desk.play()["rounds"][2]
    assert desk.ridden() == [*drawn, ("Late", GINDLE)]
    assert [new["id"] for new in played["after_draw"]["joins"]] == [5]
    assert played["rolls"][0]["label"] == "welcome/entrant-5/favour"
    (row,) = (row for row in played["standings"] if row["id"] == 5)
    assert row["points"] == played["bouts"][-1]["points"][0]
    desk.verify()


def test_one_of_19_withdraws_and_his_foe_meets_the_knight_who_had_sir_gindle(tmp_path):
    desk = Desk(tmp_path / "a", 19)
    desk.play()
    (leaver, foe), *others, (spare, _) = desk.drawn()
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    undisturbed = Desk(tmp_path / "b", 19).play()["rounds"][1]["bouts"]
    desk.plan(1, withdraw=[leaver])
    bouts = desk.play()["rounds"][1]["bouts"]
    assert desk.ridden() == [*others, (foe, spare)]
    assert bouts[:-1] == undisturbed[1:-1]
    assert "Withdrew after the draw" in desk.last_post()
    desk.verify()


def test_two_left_without_foes_meet_and_sir_gindle_rides_once(tmp_path):
    desk = Desk(tmp_path, 5)
    desk.play()
    first, second, odd = desk.drawn()
    desk.plan(1, withdraw=[first[0], second[0]])
    desk.play()
    assert desk.ridden() == [odd, tuple(sorted((first[1], second[1])))]


def test_when_both_of_a_pairing_withdraw_there_is_no_joust_and_no_points(tmp_path):
    desk = Desk(tmp_path, 4)
    desk.play()
    gone, staying = desk.drawn()
    desk.plan(1, withdraw=list(gone))
    table = desk.play()["rounds"][1]["standings"]
    assert desk.ridden() == [staying]
    assert [row["points"] for row in table if row.get("withdrawn")] == [0, 0]


def test_a_knight_who_withdraws_from_the_knock_out_gives_a_walkover(tmp_path):
    desk = Desk(tmp_path, 9, house_rules={"league_rounds": 1})
    table = desk.play(2)["rounds"][1]["standings"]
    desk.plan(2, withdraw=[desk.drawn()[0][0]])
    record = desk.play()
    walkover = record["rounds"][2]["bouts"][0]
    assert (walkover["outcome"], walkover["winner"]) == ("walkover", walkover["sides"][1])
    assert record["rounds"][1]["standings"] == table
    desk.verify()
    desk.enter("Late")
    assert "league rounds only" in desk.refuses("next")


def test_in_a_team_event_one_left_alone_meets_the_other_teams_spare(tmp_path):
    desk = Desk(tmp_path, 5, rules="full-tilt")
    desk.play()
    (red, blue), second, (spare, _) = desk.drawn()
    desk.plan(1, withdraw=[red])
    desk.play()
    assert desk.ridden() == [second, (spare, blue)]
    desk.verify()


def test_given_pairings_stand_and_a_public_draw_is_never_made_again(tmp_path):
    desk = Desk(tmp_path, 5)
    desk.plan(1, pairings=[["Drogo", "Aubin"], [GINDLE, "Brun"]])
    desk.play()
    assert desk.drawn()[:2] == [("Drogo", "Aubin"), ("Brun", GINDLE)]
    desk.play()
    first, second, _ = desk.drawn()
    desk.plan(2, pairings=[[first[0], second[0]]])
    assert "is public" in desk.refuses("next")
    desk.plan(2, pairings=[list(reversed(first))])
    desk.play()
    assert desk.ridden()[0] == first


def test_a_new_name_changes_no_die_and_no_earlier_post(tmp_path):
    same, desk = Desk(tmp_path / "a", 4), Desk(tmp_path / "b", 4)
    desk.plan(1, ploys={"Brun": ["helm"]})
    desk.play(2)
    posts = files_in(desk.site / "posts")
    desk.edit("Brun", name="Brun the Bold", was="Brun")
    record = desk.play()
    assert record["rounds"][2]["digest"] == same.play(3)["rounds"][2]["digest"]
    assert posts.items() <= files_in(desk.site / "posts").items()
    assert "Brun is now known as Brun the Bold." in desk.last_post()
    assert (desk.site / "entrants/2-brun.html").exists()
    desk.verify()


@pytest.fixture(scope="module")
def after_round_2(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("played"), 4)
    desk.play(3)
    return desk.file.parent


def unmet(desk):
    met = [set(pair) for pair in desk.ridden()]
    return next(["Aubin", n] for n in ("Brun", "Clovis") if {"Aubin", n} not in met)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda desk: desk.plan(2, ploys={"Brun": ["swipe"]}), "other ploys in round 2"),
        (lambda desk: desk.plan(1, ploys={"Brun": ["swipe"]}), "reaches only the last round"),
        (lambda desk: desk.sheet(2).write_text("Brun: dodge\n"), "cup.round-2.txt:1"),
        (lambda desk: desk.plan(2, withdraw=["Brun"]), "did not withdraw in round 2"),
        (lambda desk: desk.plan(2, pairings=[unmet(desk)]), "did not meet in round 2"),
        (lambda desk: desk.plan(2, beacon="1 2 3"), "another beacon"),
        (lambda desk: desk.plan(2, note="x", adjust={"Brun": 2}), "no such adjustment"),
        (lambda desk: desk.edit("Brun", virtue="purity"), "another virtue in round 0"),
        (lambda desk: desk.edit("Brun", joins=2), "joins: 0"),
        (lambda desk: desk.enter("Late", joins=2), "round 2, which has been played"),
        (lambda desk: desk.data.update(house_rules={"cut": 2}), "rules were different"),
    ],
)
def test_an_edit_that_contradicts_a_played_round_is_refused(edit, words, after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    desk = Desk(tmp_path / "copy", 4)
    edit(desk)
    desk.save()
    err = desk.refuses("next")
    assert words in err
    assert "amend" in err
    assert err.split(": ")[1].rpartition(":")[2].isdigit()


def test_a_vanished_knight_or_a_changed_seed_is_refused(after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    desk = Desk(tmp_path / "copy", 4)
    desk.edit("Brun", name="Bruno")
    assert "was:" in desk.refuses("next")
    assert "Put the old seed back" in Desk(tmp_path / "copy", 4, seed="a1b2" * 8).refuses("build")


def test_two_knights_cannot_trade_names(after_round_2, tmp_path):
    shutil.copytree(after_round_2, tmp_path / "copy")
    desk = Desk(tmp_path / "copy", 4)
    desk.data["knights"][:2] = [{"name": "Brun", "was": "Aubin"}, {"name": "Aubin", "was": "Brun"}]
    desk.save()
    assert "Brun and Aubin are two entrants" in desk.refuses("next")
