import csv
import io

import openpyxl
import pytest

from joustpress.event.playing.event import play_whole
from joustpress.record.text import record_text
from tests.support.event_folder import AWKWARD_NAMES, SAMPLES

ROWS = list(csv.reader(io.StringIO((SAMPLES / "signups.csv").read_text(encoding="utf-8-sig"))))
KNIGHTS = [
    ("Dame Ysolde of the Marsh", "marshlight", "bretonnian", "purity", "Helm, Shield, Swipe"),
    ("Wolfram von Eck", "ironoak", "empire", None, "Shield, Helm, Crest"),
    ("Faelan Thornshade", "leafy", "wood elf", None, "Helm, Helm, Dodge"),
    ("Sir Odo, called l'Écuyer", "odo99", "bretonnian", "impetuous", "Swipe, Swipe, Helm"),
    ("Ilthariel", "pale_rider", "high elf", None, "Shield, Crest, Shield"),
]


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*tabs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(file)
    return file.getvalue()


def signed_up(cup, content, more=""):
    cup.write("signups.csv", content)
    return cup.read("signups: signups.csv\n" + more)


def knights(tourney):
    return [
        (e.name, e.colour.player, e.profile["origin"], e.profile.get("virtue"), orders)
        for e in tourney.entries
        for orders in [e.standing_orders and e.standing_orders.words]
    ]


TITLED = [["Knights, sign up here"], [], *ROWS]
SAVED_AS = {
    "as exported": (SAMPLES / "signups.csv").read_bytes(),
    "semicolons": as_csv(ROWS, "cp1252", delimiter=";"),
    "with a sep line": b"sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "Unicode text": as_csv(ROWS, "utf-16", delimiter="\t"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "title rows": as_csv(TITLED),
    "padded": as_csv([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "columns reversed": as_csv([row[::-1] for row in ROWS]),
    "shouted headings": as_csv([[cell.upper().replace("'", "’") for cell in ROWS[0]], *ROWS[1:]]),
    "headings repeated": as_csv([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "extra columns": as_csv(
        [["", *row, "Notes"] for row in ROWS[:1]] + [["", *r] for r in ROWS[1:]]
    ),
    "xlsx": as_xlsx(ROWS),
    "xlsx behind a cover": as_xlsx([["Read me"]], TITLED),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_same_knights_however_the_sheet_is_saved(cup, way):
    assert knights(signed_up(cup, SAVED_AS[way])) == KNIGHTS


def test_every_awkward_name_comes_through_a_sheet(cup):
    tourney = signed_up(cup, as_csv([["Name"], *([name] for name in AWKWARD_NAMES)]))
    assert [entry.name for entry in tourney.entries] == AWKWARD_NAMES


def test_check_is_told_how_the_columns_were_read(cup):
    read, ignored = signed_up(cup, as_csv(ROWS)).remarks
    assert '"Race" as origin' in read and '"Third pass" as pass 3' in read
    assert ignored.endswith('Ignored "Timestamp" and "Email Address".')


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("What is your forum name?", "player"),
        ("Discord handle", "player"),
        ("Which Virtue does your knight take? (Bretonnians only)", "virtue"),
        ("3. Knight’s race *", "origin"),
        ("Preferred pronouns", "pronouns"),
        ("Coat of arms (optional)", "arms"),
        ("Name of your horse", "horse"),
        ("Lady's favour", "favour"),
        ("Re-rolls to keep in reserve", "reserve"),
        ("Choose your ploys [Pass 2]", "pass 2"),
        ("Ploy for the 1st pass", "pass 1"),
        ("Ploys for round 1", "ploys"),
        ("battle_cry", "battle_cry"),
    ],
)
def test_headings_as_a_form_words_them(cup, heading, key):
    (remark,) = signed_up(cup, as_csv([["What is your knight's name?", heading]])).remarks
    assert remark.endswith(f" as {key}.")


def test_private_columns_and_addresses_reach_nothing(cup):
    headings = [
        "Name",
        "Your name",
        "Player (real name)",
        "Knight",
        "Username",
        "E-mail",
        "Profile",
    ]
    rows = [
        [*["private"] * 3, name, f"{name}@private.org", f"{name}2@private.org", "private"]
        for name in "AB"
    ]
    tourney = signed_up(cup, as_csv([headings, *rows]))
    assert [entry.name for entry in tourney.entries] == ["A", "B"]
    assert "private" not in repr(tourney.entries[0].colour) + record_text(play_whole(tourney))
    assert "private.org" not in repr(tourney)


def test_a_column_that_may_have_been_meant_gets_a_warning(cup):
    (warning,) = signed_up(cup, "Name,Pick a virtue from the list below\nA,duty\n").warnings
    assert 'heading to "virtue"' in warning.remedy


@pytest.mark.parametrize("name", ["faelan thornshade", "Faelan the Second"])
def test_the_later_row_counts_and_keeps_the_earlier_place(cup, name):
    again = ["", "three@example.org", "leafy", name, "High Elf", "", "1", "", ""]
    tourney = signed_up(cup, as_csv([*ROWS, again]))
    later = (name, "leafy", "high elf", None, "Shield")
    assert knights(tourney) == [*KNIGHTS[:2], later, *KNIGHTS[3:]]
    (warning,) = tourney.warnings
    assert warning.place.line == 8 and "later row counts" in warning.cause


def test_the_tourney_file_overrides_the_sheet_key_by_key(cup):
    own = "knights: [{name: Ysolde, was: dame ysolde of the marsh, virtue: none}]\n"
    tourney = signed_up(cup, as_csv(ROWS), own)
    assert knights(tourney) == [
        ("Ysolde", "marshlight", "bretonnian", None, KNIGHTS[0][4]),
        *KNIGHTS[1:],
    ]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("Name,Virtue\nA,duty\n\nB,dutty\n", ':4: virtue: cannot be "dutty". Did you mean "duty"?'),
        ("Name,Virtue\n,duty\n", ":2: This row has no knight's name"),
        ("Name,Player\nA,one\nA,two\n", ":3: Two players have entered"),
        ("Name,Race,Origin\n", ":1: The columns"),
        ("Name,Virtue\nSir Odo, the Fat,duty\n", ":2: This row has more cells"),
        ('Name,Virtue\n"A,duty\nB,duty\n', ":2: A quote in this row"),
        ("Name\nkay@example.org\n", ":2: The name in this row holds an e-mail address"),
        ("Name,Pass 1,Pass 2\nA,,helm\n", ":2: The ploy for pass 1 is marked as number 2"),
        ("Name,Ploys,Pass 1\nA,helm,helm\n", ":2: This row gives ploys both"),
        ("Sir Kay,duty\n", ":1: No row of this sheet has the headings"),
        ("", ":1: No row of this sheet has the headings"),
        (b"PK\x03\x04 and no more", ": This file is damaged"),
        (b"\xd0\xcf\x11\xe0", ": This is an old Excel workbook"),
    ],
)
def test_a_mistake_in_a_sheet_has_its_row(cup, content, problem):
    cup.write("signups.csv", content)
    assert (
        str(cup.problems("signups: signups.csv\n")[0]).split("signups.csv")[1].startswith(problem)
    )


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_a_rounds_ploys_from_a_form(cup, save):
    rows = [
        ["Forum name", "Knight", "Pass 1", "Pass 2", "Pass 3"],
        ["kay", "", "2. Aim for Helm", "1. Aim for Shield", "None"],
        ["odo", "sir odo", "1", "1", "1"],
        ["kay", "Sir Odo", "4", "dodge if ahead, else crest", ""],
    ]
    cup.write("Round Two.xlsx", save(rows))
    tourney = cup.read(
        "knights: [{name: Sir Kay, player: kay}, {name: Sir Odo, player: odo}]\n"
        "rounds: {2: {ploys: round two.xlsx}}\n"
    )
    assert {name: sent.words for name, sent in tourney.plans[2].orders.items()} == {
        "Sir Kay": "Helm, Shield",
        "Sir Odo": "Swipe, Dodge if ahead else Crest",
    }
    forged, twice = tourney.warnings
    assert "odo plays Sir Odo" in forged.cause and "later row counts" in twice.cause


def test_only_a_plain_no_answer_is_dropped(cup):
    tourney = signed_up(cup, "Name,Player,Motto\nA,***,N/A\nNone,Na,-\n")
    assert [(e.name, e.colour.player, e.colour.motto) for e in tourney.entries] == [
        ("A", "***", ""),
        ("None", "Na", ""),
    ]
