"""Whole events through the desk's screens alone, each ending in an audit of its site's zip."""

import json

import pytest

from joustpress.bundled import TEMPLATES
from tests.support.commands import succeeds
from tests.support.organiser import Organiser

KNIGHTS = ["Sir Odo", "Sir Kay", "Sir Bors", "Dame Isaut"]


@pytest.fixture
def he(tab, desk):
    return Organiser(tab, desk)


def audited(he, folder):
    site = he.site_in(folder)
    succeeds("verify", site)
    return json.loads((site / "record.json").read_text(encoding="utf-8"))


def test_a_league_with_its_mishaps(he, tmp_path):
    he.start("Leaderboard")
    he.press("Get the call for entries")
    assert "The Cup" in he.copy("Copy the call")
    he.press("House rules")
    he.fill("League rounds", "3")
    he.fill("Places in the knock-out", "4")
    he.press("Save")
    he.enter(*(f"Name: {name}\nVirtue: purity" for name in [*KNIGHTS, "Sir Tardy"]))
    he.play()

    # With the messages in hand: a paste and a press for each player, and five presses more.
    he.go("Now")
    he.presses = he.pastes = 0
    for name in KNIGHTS:
        he.paste(f"The message for {name}", "Hello! Dodge twice, then the crest please.")
        he.press("Accept")
    he.press("On to round 1", "Play round 1")
    post = he.copy("Copy the post")
    he.save("Save the site’s zip", tmp_path / "first.zip")
    he.save("Save a backup", tmp_path / "backup.zip")
    assert (he.pastes, he.presses) == (len(KNIGHTS), len(KNIGHTS) + 5)
    assert "Sir Gindle" in post

    # Ploys were stored wrongly, and the round is public.
    he.press("Amend a mistake")
    he.fill("Whose ploys were wrong", "Sir Odo")
    he.fill("What was really sent", "helm, helm, helm")
    he.fill("Why", "I gave Odo another's ploys.")
    he.press("See what would change", "Amend the round")
    assert "another's ploys" in he.copy("Copy the post")

    # After the draw is public, one leaves, one joins, and one changes his name.
    he.go("Knights")
    he.press("Withdraw Sir Tardy", "Change Sir Kay")
    he.fill("Name", "Sir Cai")
    he.tab.get_by_label("Or a picture").set_input_files(TEMPLATES / "site/symbols/victor.png")
    he.press("Save")
    he.enter("Name: Łukasz\nOrigin: empire")

    # A mistake is found late.
    he.go("Round")
    he.press("Words and plans", "Add a row to Points to adjust")
    he.fill("Points to adjust, row 1, name", "Sir Bors")
    he.fill("Points to adjust, row 1, value", "2")
    he.press("Save")
    he.sees("no reason is given")
    he.fill("Public note", "Bors is owed two points.")
    he.press("Save")

    # A double click, a reload and a second tab play the round once.
    other = he.tab.context.new_page()
    other.goto(he.tab.url)
    he.control("Play round 2").dblclick()
    he.sees("Tell the players")
    he.tab.reload()
    other.get_by_role("button", name="Play round 2").click()
    other.get_by_text("not played again").wait_for()
    other.close()
    he.go("Now")
    he.sees("Next: round 3")

    # A qualifier withdraws from the knock-out.
    he.play()
    he.go("Now")
    leaver = he.tab.locator(".roster-list .name").first.inner_text()
    he.go("Knights")
    he.press(f"Withdraw {leaver}")
    he.play_to_the_end()
    record = audited(he, tmp_path)
    names = {one["name"] for one in record["entrants"]}
    assert {"Sir Cai", "Łukasz"} <= names
    assert [one["points"] for one in record["rounds"][2]["adjustments"]] == [2]
    assert "walkover" in [bout["outcome"] for bout in record["rounds"][4]["bouts"]]
    assert record["seed"] in he.copy("Copy the honours")

    he.go("Now")
    he.fill("Name of the next event", "The Second Cup")
    he.press("Start the next event", "House rules")
    assert he.tab.get_by_label("League rounds").input_value() == "3"


def test_a_knock_out_that_is_sealed_lost_and_restored(he, tmp_path):
    he.start("Knockout")
    he.go("Knights")
    (sheet := tmp_path / "answers.csv").write_text("Name\n" + "\n".join(KNIGHTS))
    he.tab.get_by_label("The sheet of answers").set_input_files(sheet)
    he.press("Take in the sheet")
    he.play()
    he.go("Round")
    he.press("Seal it first", "Seal the round", "Give the beacon")
    he.fill("The beacon", "7c1f0a5be3d94c268f70b1a49e52d6c3087fa4b19d2e65c0f3a8b7d41e9c5026")
    he.press("Go on with this beacon", "Play the semi-finals")
    site = he.save("Save the site’s zip", tmp_path / "site.zip")
    he.go("Keep")
    he.press("Show the seed")
    seed = he.tab.locator(".seed").inner_text()
    he.press("Restore from a site")
    he.tab.get_by_label("The site’s zip").set_input_files(site)
    he.fill("The seed", seed)
    he.press("Restore the event")
    he.play_to_the_end()
    record = audited(he, tmp_path)
    assert (record["seed"], len(record["rounds"][1]["seals"])) == (seed, 1)


def test_a_full_tilt_that_is_handed_over(he, tmp_path):
    he.start("Full Tilt")
    he.enter("Name: Sir Odo\nTeam: Red", "Name: Sir Kay\nTeam: Blue")
    he.play()
    he.go("Keep")
    he.fill("Who takes over", "Ann")
    handed = he.save("Hand over", tmp_path / "event.zip")
    he.go("Now")
    he.sees("handed over to Ann")
    he.go("Keep")
    he.press("Open a backup")
    he.tab.get_by_label("The event’s zip").set_input_files(handed)
    he.press("Open it")
    he.play_to_the_end()
    assert audited(he, tmp_path)["rounds"][-1]["stage"] == "tableaux"


def test_a_dark_ages_league(he, tmp_path):
    he.start("Dark Ages")
    he.press("house rules")
    he.fill("League rounds", "1")
    he.press("Save")
    he.go("Warbands")
    he.press("Add a warband", "Add a model")
    he.fill("Name", "Elmet")
    he.fill("How many", "20")
    he.fill("Rank", "3")
    he.press("Add the warband")
    he.sees("Nothing was saved yet")
    he.unfold("How many: 20")
    he.fill("How many", "2")
    he.press("Add the warband")
    he.enter("Name: Deira\nModels: Aelle: rank 3, sword; rank 2, spear")
    he.play()
    he.go("Now")
    he.paste("The message for Elmet", "Charge their leader!")
    he.press("Accept")
    he.play_to_the_end()
    assert audited(he, tmp_path)["champion"] in (1, 2)
