"""The tables of docs/tourney-file.md. `python -m tests.support.reference` brings it up to date."""

import re
from pathlib import Path

from joustpress.games.joust.reading import effects, favours, house_rules, lists, profiles
from joustpress.reading import forum
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.schema import schema_text

DOCS = Path(__file__).parents[2] / "docs"
PAGE = DOCS / "tourney-file.md"
SCHEMA = DOCS / "tourney.schema.json"

_LAYOUT = FileKeys("leaderboard")
SECTIONS = {
    "Key": _LAYOUT.top,
    "Knight's key": _LAYOUT.entry,
    "Figure": profiles.FIGURES,
    "Round's key": _LAYOUT.round,
    "Forum key": forum.FORUM,
    "Symbols key": forum.SYMBOLS,
    "House rule": _LAYOUT.house_rules,
    "Result": house_rules.POINTS,
    "Virtue's key": lists.VIRTUE,
    "Origin's key": lists.ORIGIN,
    "Favour's key": favours.FAVOUR,
    "Effect": effects.EFFECT_KEYS,
    "Condition": effects.WHEN,
}


def table(heading):
    rows = (f"| `{key.name}` | {key.about} |\n" for key in SECTIONS[heading].keys)
    return f"| {heading} | Meaning |\n|---|---|\n" + "".join(rows)


def with_fresh_tables(page):
    return re.sub(r"(?m)^\| ([^|]+) \| Meaning \|\n(?:\|.*\n)*", lambda old: table(old[1]), page)


if __name__ == "__main__":
    PAGE.write_bytes(with_fresh_tables(PAGE.read_text(encoding="utf-8")).encode())
    SCHEMA.write_bytes(schema_text().encode())
