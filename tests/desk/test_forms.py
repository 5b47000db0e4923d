"""The forms that are made from the key tables, and what they write."""

import pytest

from joustpress.bundled import TEMPLATES
from joustpress.games.joust.reading.reader import JoustReader
from joustpress.operations.opening import open_tourney
from joustpress.reading.keys import Key, KeySection
from joustpress.reading.kinds import LINE, Choice
from tests.support.desks import Tab

PNG = (TEMPLATES / "site/symbols/victor.png").read_bytes()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "the-cup" / "the-cup.yaml"


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path).start("leaderboard", "Sir Odo", "Sir Kay")


def test_an_edit_changes_its_own_lines_and_no_others(tab, file):
    before = file.read_text().splitlines()
    tab.follow("Event").press("Save", {"forum.name": "smf"}, prize="No: #1")
    after = file.read_text().splitlines()
    assert set(before) - set(after) == {
        "prize: Glory, and a place at the high table",
        "forum: phpbb",
    }
    billing = open_tourney(file).billing
    assert (billing.prize, billing.forum.name) == ("No: #1", "smf")
    tab.press("Undo")
    assert file.read_text().splitlines() == before


def test_a_problem_shows_at_its_field_and_nothing_typed_is_lost(tab, file):
    before = file.read_bytes()
    tab.follow("Knights").follow("Add a knight")
    fields = {"name": "Hans", "origin": "empire", "virtue": "purity", "ploys": "helmm?, zzz"}
    tab.press("Add the knight", fields)
    assert "has no Virtue. Set “Virtue” to none" in tab.problem_at("virtue")
    assert tab.problem_at("ploys")
    assert {name: tab.value(name) for name in fields} == fields
    assert file.read_bytes() == before


def test_a_change_made_elsewhere_is_kept_or_else_shown_first(tab, file):
    tab.follow("Event")
    file.write_text(file.read_text().replace("Glory,", "Gold,").replace("The Cup", "The Plate"))
    tab.press("Save", prize="A horse")
    assert "changed elsewhere to: Gold," in tab.problem_at("prize")
    assert "Gold," in file.read_text()
    tab.press("Save")
    billing = open_tourney(file).billing
    assert (billing.prize, billing.title) == ("A horse", "The Plate")


def test_undo_never_overwrites_a_change_made_elsewhere(tab, file):
    tab.follow("Event").press("Save", prize="A horse")
    file.write_text(file.read_text() + "deadline: Friday\n")
    assert "changed by something else" in tab.press("Undo").text
    assert "Friday" in file.read_text()
    assert "last changed outside the desk" in tab.follow("Now").text


def test_house_rules_write_only_what_differs(tab, file):
    tab.follow("Event").follow("House rules").press("Add a favour")
    fields = {
        "favours.6.0": "glove",
        "favours.6.1.rerolls": "9",
        "points.down.0": "12",
        "ban": ["joust"],
    }
    tab.press("Save", fields, outrance="true", passes="5")
    rules = open_tourney(file).rules.game
    assert (rules["favours"]["glove"], rules["favours"]["veil"], rules["passes"]) == (9, 1, 5)
    assert (rules["points"]["down"], rules["banned"]) == ([12, 0], ["joust"])
    assert "this event's own" in tab.text
    tab.press("Save", outrance="false")
    assert "\n  outrance" not in file.read_text()


def test_a_virtue_of_his_own_is_made_offered_and_taken_back(tab, file):
    tab.follow("Event").follow("House rules").press("Make it", name="Fury").press("Add an effect")
    tab.press("Save", {"effects.0.once": "true", "effects.0.strength": "1"})
    assert "only for a reroll" in tab.problem_at("effects.0")
    tab.press("Save", {"effects.0.once": "", "effects.0.when.score": ["behind"]})
    offered = Tab(file.parent, file).follow("Knights").follow("Change")
    assert "behind" in offered.page.select_one("option[value=fury]").text
    tab.follow("Fury").press("Take this house rule back")
    assert "fury" not in open_tourney(file).rules.game["virtues"]


def test_a_roster_is_built_row_by_row(tmp_path, file):
    tab = Tab(tmp_path).start("dark-ages").follow("Warbands").follow("Add a warband")
    tab.press("Add a model", name="Elmet").press("Add a model", {"models.0.name": "Cadoc"})
    tab.press("Add the warband", {"models.1.rank": "2", "models.1.count": "3"})
    assert "cannot be left empty" in tab.problem_at("models.0.rank")
    tab.press("Add the warband", {"models.0.rank": "3", "models.0.attributes": ["command"]})
    tab.follow("Change Elmet")
    assert tab.value("models.1.count") == "3"
    tab.press("Remove Model 1").press("Save", {"models.0.weapon": "spear"})
    models = open_tourney(file).entries[0].profile["models"]
    assert [model["weapon"] for model in models] == ["spear"] * 3


def test_a_key_that_is_added_later_needs_no_desk_code(tab, file, monkeypatch):
    squire = KeySection((Key("name", LINE, "His name."), Key("mood", Choice(("glum",)), "Why.")))
    keys = (*JoustReader.entry_keys, Key("squire", squire, "His boy."))
    monkeypatch.setattr(JoustReader, "entry_keys", keys)
    tab.follow("Knights").follow("Change Sir Odo")
    tab.press("Save", {"squire.name": "Wat", "squire.mood": "glum"}).follow("Change Sir Odo")
    assert (tab.value("squire.name"), tab.value("squire.mood")) == ("Wat", "glum")


def test_pictures_are_checked_and_stay_in_the_events_folder(tab, file):
    tab.follow("Knights").follow("Change Sir Odo").press("Save", picture=("a.png", b"No picture"))
    assert "not a PNG" in tab.problem_at("arms")
    assert "uploads" not in tab.text
    assert "kind of file" in tab.press("Save", picture=("a.exe", PNG)).problem_at("arms")
    tab.press("Save", picture=("../../a.png", PNG))
    assert list(open_tourney(file).look.pictures.values()) == [PNG]
    assert {path.parent.name for path in file.parent.parent.rglob("*.png")} == {"uploads"}
    tab.follow("Change Sir Odo").press("Save", {"no-picture": "yes"})
    assert not open_tourney(file).look.pictures


def test_a_sheet_is_taken_in_and_its_knights_can_be_changed(tab, file):
    sheet = b"Name;Origin;Email\nHans;empire;hans@example.org\nLiv;martian;\n"
    tab.follow("Knights").press("Take in the sheet", sheet=("answers.csv", sheet))
    assert "Row 3" in tab.problem_at("sheet")
    tab.press("Take in", sheet=("answers.csv", sheet.replace(b"martian", b"wood elf")))
    assert "example.org" not in tab.answer.text
    tab.follow("Change Hans").press("Save", name="Johann", motto="Onward")
    entries = {entry.name: entry for entry in open_tourney(file).entries}
    assert entries.keys() == {"Sir Odo", "Sir Kay", "Johann", "Liv"}
    assert entries["Johann"].profile["origin"] == "empire"


def test_a_slip_at_the_parade_is_refused_and_then_amended(tab, file):
    tab.play().follow("Knights").follow("Change Sir Odo").press("Save", virtue="purity")
    assert "entered with another virtue" in tab.text
    tab.press("Amend the last round with this").press("See what", reason="I missed his Virtue.")
    assert "The round is amended" in tab.press("Amend the round").text
    assert "Purity" in tab.follow("Knights").text


def test_a_file_that_was_broken_outside_is_explained_and_mended(tab, file):
    file.write_text(file.read_text() + "prise: Gold\n")
    assert "Did you mean" in tab.follow("Now").text
    tab.follow("Mend the-cup.yaml").press("Show it")
    file.write_text(file.read_text() + "# Later\n")
    mended = tab.value("text").replace("prise: Gold", "deadline: Friday")
    assert "changed by something else" in tab.press("Save", text=mended).problem_at("text")
    assert tab.press("Save").status == 200
    assert open_tourney(file).billing.deadline == "Friday"


def test_a_knight_is_removed_with_the_ploys_that_he_sent(tab, file):
    tab.follow("Inbox").press("Read it", sender="Odo", message="helm, helm, crest").press("Accept")
    tab.follow("Knights").press("Remove Sir Odo")
    assert [entry.name for entry in open_tourney(file).entries] == ["Sir Kay"]
    tab.press("Undo")
    assert open_tourney(file).plan(1).orders["Sir Odo"].words == "Helm, Helm, Crest"


def test_what_was_typed_outlives_a_file_that_broke_meanwhile(tab, file):
    tab.follow("Event")
    file.write_text((good := file.read_text()) + "prise: Gold\n")
    assert "needs mending" in tab.press("Save", prize="A horse").text
    file.write_text(good)
    tab.press("Try again")
    assert open_tourney(file).billing.prize == "A horse"


def test_pairings_and_a_deadline_reach_the_draw_and_a_public_draw_stands(tmp_path, file):
    tab = Tab(tmp_path).start("leaderboard", "Sir A", "Sir B", "Sir C", "Sir D")
    tab.follow("Round").follow("The next deadline").press("Add a pairing")
    tab.press("Save", {"pairings.0.0": "Sir A", "pairings.0.1": "Sir D"}, deadline="Friday")
    assert "Friday" in tab.play().value_of("00-parade-1")
    assert "Sir A meets Sir D" in tab.follow("Now").text
    tab.follow("Round").follow("Words and plans").press("Save", {"pairings.0.1": "Sir B"})
    assert "a public draw is never made again" in tab.text
    assert open_tourney(file).plan(1).pairings[0].names == ("Sir A", "Sir D")


def test_a_favour_is_given_effects_and_the_rest_of_the_table_stays(tab, file):
    tab.follow("Event").follow("House rules").press("Add an effect")
    fields = {"favours.0.1.effects.0.to_save": "1", "favours.0.1.effects.0.when.wounded": "no"}
    tab.press("Save", fields | {"favours.0.1.description": "Lace"})
    assert "Lace. It holds 1 re-roll. When you start the pass unhurt, you have +1" in tab.text
    assert len(open_tourney(file).rules.game["favours"]) == 6


def test_our_virtues_are_dropped_and_one_is_kept_by_name(tab, file):
    tab.follow("Event").follow("House rules").press("Save", {"only_listed": ["virtues"]})
    tab.press("Make it", name="Purity").press("Save")
    assert list(open_tourney(file).rules.game["virtues"]) == ["purity"]
    assert "re-roll every save roll" in tab.text
