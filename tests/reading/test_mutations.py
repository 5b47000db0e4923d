"""Valid files, damaged at random, give a result or BadInput: never another exception."""

import contextlib
import copy
import io
import random
import re
import zipfile

import openpyxl
import pytest
import yaml

from joustpress.bundled import TEMPLATES
from joustpress.event.playing.event import play_whole
from joustpress.problems import BadInput
from tests.support.event_folder import FOUR, HEAD, SAMPLES

LEAGUE = f"""{HEAD}house_rules: {{league_rounds: 2, cut: 4, third_place: true}}
knights:
  - {{name: Sir Kay, virtue: heroism, ploys: [helm, {{ahead: shield, else: crest}}]}}
  - {{name: Sir Odo, origin: empire, was: Odo, rerolls: [hit], ploys: "1. swipe 2. helm"}}
  - {{name: Ysolde, pronouns: she, favour: tress, arms: lost.png}}
  - {{name: Late, joins: 2}}
  - Brun
  - Hugues
rounds:
  parade: {{intro: Welcome, withdraw: []}}
  1: {{pairings: [[Sir Kay, Odo], [Brun, Sir Gindle]], ploys: {{Brun: "2, 4"}}, beacon: 1 2 3}}
  2: {{withdraw: [Hugues], adjust: {{Brun: 2}}, note: Sorry, before: {{Ysolde: Hush}}}}
  3: {{withdraw: [Ysolde]}}
"""
FILES = {
    "league": LEAGUE,
    "every rule": (SAMPLES / "every-rule.yaml").read_text(encoding="utf-8"),
} | {p.stem: p.read_text(encoding="utf-8") for p in sorted((TEMPLATES / "starters").iterdir())}
SCRAPS = [
    *"\t\n\0:#-,[]{}\"'*&!|>%@?\\ é²\u0085\ufeff",
    *("", ": ", "- ", "\n  ", "<<: ", "&a ", "*a", "---\n", "!!set ", "\\U99999999", "9" * 5000),
]
VALUES = [
    *(None, True, 0, 1, 2, -1, 7, 10, 10**9, 1.5, "", "none", "²", "4+", "x.csv", "a\0b.png", "."),
    *("league", "knockout", "teams", "full-tilt", "Sir Gindle", "Brun", "x" * 300 + ".png"),
    *([], {}, [[]], [None], [{}], {"": ""}, {"name": "Brun"}, ["Brun", "Sir Kay"], "if", "else 2"),
]
TRIES = 120


def scribbled(text, chance):
    for _ in range(chance.randint(1, 3)):
        at, lines = chance.randrange(len(text)), text.split("\n")
        if chance.random() < 0.7:
            text = text[:at] + chance.choice(SCRAPS) + text[at + chance.choice([0, 0, 1, 4]) :]
        else:
            lines[chance.randrange(len(lines))] = chance.choice(lines)
            text = "\n".join(lines)
    return text


def slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def reshaped(data, chance):
    data = copy.deepcopy(data)
    for _ in range(chance.randint(1, 2)):
        (parent, key), (other, other_key) = chance.choices(list(slots(data)), k=2)
        way = chance.random()
        if way < 0.2:
            del parent[key]
        elif way < 0.3 and isinstance(parent, dict):
            parent[other_key] = parent.pop(key)
        else:
            parent[key] = copy.deepcopy(other[other_key] if way < 0.5 else chance.choice(VALUES))
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


def survives(cup, text):
    """Whether it played. Any exception but BadInput fails the test."""
    with contextlib.suppress(BadInput):
        tourney = cup.read(text, head="")
        return len(tourney.entries) > 1 and play_whole(tourney).finished
    return False


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_tourney_file(cup, name):
    chance, text = random.Random(name), re.sub(r"(?m)^#.*\n", "", FILES[name])
    data = yaml.safe_load(text)
    damaged = [reshaped(data, chance) if n % 2 else scribbled(text, chance) for n in range(TRIES)]
    assert {survives(cup, one) for one in damaged} == {True, False}


@pytest.mark.parametrize(
    ("file", "text", "tourney"),
    [
        ("s.csv", (SAMPLES / "signups.csv").read_text(encoding="utf-8"), "signups: s.csv\n"),
        ("trial.round-1.txt", "Sir Kay: 2, dodge if ahead, else 4\nSir Odo:\nPass 1: helm\n", FOUR),
    ],
    ids=["sign-ups", "ploys"],
)
def test_a_damaged_sheet(cup, file, text, tourney):
    chance, outcomes = random.Random(file), set()
    for _ in range(TRIES):
        cup.write(file, scribbled(text, chance))
        outcomes.add(survives(cup, HEAD + tourney))
    assert outcomes == {True, False}


def test_a_damaged_workbook(cup):
    chance, book, file, outcomes = random.Random(1), openpyxl.Workbook(), io.BytesIO(), set()
    for row in (["Name", "Ploys"], ["A", 2], ["B", "helm"]):
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name).decode() for name in sorted(archive.namelist())}
    for _ in range(TRIES):
        hurt = chance.choice([name for name in parts if name.startswith("xl/")])
        with zipfile.ZipFile(cup.folder / "s.xlsx", "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, scribbled(part, chance) if name == hurt else part)
        outcomes.add(survives(cup, HEAD + "signups: s.xlsx\n"))
    assert outcomes == {True, False}
