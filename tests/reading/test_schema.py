import json
import re

import jsonschema
import pytest
import yaml

from joustpress import limits
from joustpress.bundled import TEMPLATES, TOURNEYS
from joustpress.reading.schema import schema_text
from tests.support import reference
from tests.support.event_folder import SAMPLES

PAGE = reference.PAGE.read_text(encoding="utf-8")
SHEETS = (reference.DOCS / "sheets.md").read_text(encoding="utf-8")
STALE = "Run: python -m tests.support.reference"
FILES = [*TOURNEYS.glob("*.yaml"), *(TEMPLATES / "starters").iterdir(), SAMPLES / "every-rule.yaml"]


def blocks(page, kind):
    return re.findall(rf"(?s)```{kind}\n(.*?)```", page)


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(schema_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_published_schema_is_the_readers():
    assert reference.SCHEMA.read_text(encoding="utf-8") == schema_text(), STALE


def test_the_reference_page_has_every_key():
    assert [name for name in reference.SECTIONS if reference.table(name) not in PAGE] == [], STALE


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_editor_accepts_our_own_files(editor, path):
    editor.validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "mistake",
    [
        "forum: myspace",
        "knights: [{name: A, vritue: duty}]",
        "knights: [{virtue: duty}]",
        "house_rules: {passes: 0}",
        "house_rules: {to_hit: 9+}",
        "rounds: {'1': {pairings: [[A, B, C]]}}",
        "rules: dark-ages\nknights: [A]",
    ],
)
def test_an_editor_marks_a_mistake(editor, mistake):
    assert not editor.is_valid(yaml.safe_load(f"title: T\nseed: s\n{mistake}"))


def test_the_pages_examples_read(cup, editor):
    examples = blocks(PAGE, "yaml")
    assert len(examples) == 3
    for example in examples:
        assert cup.read(example, head="").warnings == ()
        editor.validate(yaml.safe_load(example))


def test_the_pages_ploys_are_all_the_same(cup):
    lines = blocks(PAGE, "yaml ploys")[0].splitlines()
    entries = (cup.read(f"knights:\n- name: A\n  {line}\n").entries[0] for line in lines)
    words = {entry.standing_orders.words for entry in entries}
    assert words == {"Helm, Swipe, Dodge if ahead else Crest"}


def test_the_page_states_each_limit():
    stated = re.findall(r"\| ([\d,]+)( MB)?[ a-z]* \|\n", PAGE.partition("## Limits")[2])
    figures = {int(number.replace(",", "")) * (2**20 if mb else 1) for number, mb in stated}
    names = """FILE_BYTES ENTRANTS LEAGUE_ROUNDS NAME_LENGTH LINE_LENGTH PROSE_LENGTH VALUES ALIASES
        NESTING HOUSE_ITEMS SHEET_ROWS SHEET_COLUMNS SHEET_CELLS WORKBOOK_UNPACKED_BYTES PROBLEMS
        PICTURE_BYTES PICTURE_PIXELS ALL_PICTURES_BYTES RECORD_BYTES""".split()
    assert figures == {getattr(limits, name) for name in names}


def test_the_text_sheet_in_the_docs(cup):
    cup.write("trial.round-1.txt", blocks(SHEETS, "text")[0])
    field = "[Dame Ysolde of the Marsh, Wolfram von Eck, Sir Odo, Faelan Thornshade, Ilthariel]"
    assert [sent.words for sent in cup.read(f"knights: {field}\n").plans[1].orders.values()] == [
        "Helm, Swipe, Dodge if ahead else Crest",
        "Shield, Helm",
        "Swipe, Crest if behind else Shield",
        "Helm, Helm, Dodge",
    ]


def test_the_sign_ups_in_the_docs(cup):
    cup.write("answers.csv", blocks(SHEETS, "csv")[0])
    entries = cup.read("signups: answers.csv\n" + blocks(SHEETS, "yaml")[0]).entries
    assert [(e.name, e.profile.get("virtue"), e.standing_orders.words) for e in entries] == [
        ("Sir Kay", "valour", "Helm, Swipe"),
        ("Otto von Eck", None, "Swipe, Helm"),
    ]


def test_the_headings_in_the_docs(cup):
    rows = re.findall(r"(?m)^\| ([A-Z].*) \| `([\w ]+)` \|$", SHEETS)
    assert len(rows) == 10
    for examples, key in rows:
        for heading in examples.split(", "):
            cup.write("s.csv", heading if key == "name" else f"Knight,{heading}")
            assert cup.read("signups: s.csv\n").remarks[0].endswith(f'"{heading}" as {key}.')
