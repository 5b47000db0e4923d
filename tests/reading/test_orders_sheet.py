import json
from pathlib import Path

import pytest

from joustpress.reading.orders_sheet import sheet_path, sheet_text
from tests.support.event_folder import AWKWARD_NAMES, FOUR

SHEET = "trial.round-2.txt"


def sent(tourney):
    return {name: orders.words for name, orders in tourney.plan(2).orders.items()}


def test_the_sheet_lies_beside_the_file():
    assert sheet_path(Path("a/my.cup.yaml"), 3) == Path("a/my.cup.round-3.txt")


def test_any_name_works_in_a_sheet_blank_or_filled(cup):
    names = [*AWKWARD_NAMES, "#1 Fan", "# Hash", "Knight", "Sir Kay: Helm", "Ends:", "Pass 2"]
    field = f"knights: {json.dumps(names, ensure_ascii=False)}\n"
    blank = sheet_text(cup.read(field), 2, "Round 2", names)
    cup.write(SHEET, blank)
    assert sent(cup.read(field)) == {}
    cup.write(SHEET, blank.replace(": \n", ": swipe, crest\n"))
    assert sent(cup.read(field)) == dict.fromkeys(names, "Swipe, Crest")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ploys_pasted_from_private_messages(cup, encoding):
    text = (
        "# a comment: with a colon\n"
        "sir kay: dodge if ahead, else helm  # sent on Friday\n"
        "Sir Brun:\n1. Aim for Helm\n\n2. Aim for Crest\n"
        "Dame Ysolde\nPass 1: shield\nPass 2: if I’m ahead: dodge\nelse: swipe\n"
        "Sir Odo:\n"
        "Sir Gone:\n"
    )
    cup.write(SHEET, text.replace("\n", "\r\n").encode(encoding))
    assert sent(cup.read(FOUR)) == {
        "Sir Kay": "Dodge if ahead else Helm",
        "Sir Brun": "Helm, Crest",
        "Dame Ysolde": "Shield, Dodge if ahead else Swipe",
    }


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Sir Kay: helm\nSir Burn: crest\n", ':2: There is no knight called "Sir Burn". Did you'),
        ("Sir Kay:\n1. helm\n2. swipee\n", ':3: There is no ploy called "swipee"'),
        ("Sir Kay: helm\nSir Odo helm\n", ":2: There is no ploy"),
        ("Sir Kay: helm\nSir Kay: crest\n", ':2: "Sir Kay" is given twice: at line 1'),
        ("helm\nSir Kay:\n", ":1: This line comes before any name"),
        ("Sir Kay:\nPass 1: helm\nPsas 2: swipe\n", ":3: There is no knight"),
    ],
)
def test_a_mistake_in_a_sheet_has_its_line(cup, text, problem):
    cup.write(SHEET, text)
    assert cup.problem(FOUR).startswith(SHEET + problem)


def test_the_tourney_file_overrides_a_sheet_with_a_warning(cup):
    cup.write(SHEET, "Sir Kay: helm\nSir Odo: swipe\nSir Brun: crest\n")
    tourney = cup.read(FOUR + "rounds: {2: {ploys: {Sir Kay: shield, Sir Odo: 4}}}\n")
    assert sent(tourney) == {"Sir Kay": "Shield", "Sir Odo": "Swipe", "Sir Brun": "Crest"}
    (warning,) = tourney.warnings
    assert warning.place.line == 1 and "trial.yaml:4" in warning.cause


def test_a_sheet_keeps_working_after_a_change_of_name(cup):
    cup.write(SHEET, "Sir Brun: helm\n")
    tourney = cup.read("knights: [A, {name: Sir Brun the Bold, was: Sir Brun}]\n")
    assert sent(tourney) == {"Sir Brun the Bold": "Helm"}


def test_a_blank_copy_of_a_sheet_hides_nothing_and_two_that_differ_are_refused(cup):
    cup.write(SHEET, "Sir Kay:\n")
    cup.write(SHEET + ".txt", "Sir Kay: helm\n")
    assert sent(cup.read(FOUR)) == {"Sir Kay": "Helm"}
    cup.write(SHEET, "Sir Kay: crest\n")
    assert "two sheets" in cup.problem(FOUR)


def test_another_tourneys_sheet_is_left_alone_and_a_round_must_exist(cup):
    cup.write("other.round-2.txt", "Nobody: helm\n")
    assert cup.read(FOUR).plans == {}
    cup.write("trial.round-9.txt", "Sir Kay: helm\n")
    assert "no round" in cup.problem(FOUR)


def test_lines_numbered_with_a_hash_are_ploys_and_other_comments_are_not(cup):
    cup.write(SHEET, "Sir Kay: helm\n#2 swipe\n#3 crest\n#4 in the table\nSir Odo:\n#1 dodge\n")
    assert sent(cup.read(FOUR)) == {"Sir Kay": "Helm, Swipe, Crest", "Sir Odo": "Dodge"}


def test_a_whole_message_can_be_pasted(cup):
    text = (
        "Sir Kay: Thanks for the nudge!\nThis round: shield twice, then crest.\nEDIT: helm first\n"
    )
    cup.write(SHEET, text)
    assert sent(cup.read(FOUR)) == {"Sir Kay": "Helm, Shield, Crest"}


def test_everyday_answers_for_other_keys(cup):
    knight = cup.knight("pronouns: female, origin: Grail Knight, virtue: Penitence")
    assert (knight.colour.pronouns, knight.profile["virtue"]) == ("she", "penitent")
    assert cup.knight("origin: Bret").profile["origin"] == "bretonnian"
