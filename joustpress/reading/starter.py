"""The files that `joustpress new` writes."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from joustpress.bundled import TEMPLATES, TOURNEYS
from joustpress.problems import refuse
from joustpress.reading.file_keys import FileKeys, rule_set_choice
from joustpress.reading.files import beside
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.restored import written_forum
from joustpress.reading.spelling import did_you_mean, quoted
from joustpress.reading.tourney_file import billing_of, read_settings, rules_of
from joustpress.reading.yaml_text import plain_data, yaml_text

# Seeds that the documentation shows.
_IN_THE_DOCS = {"6f1d0c8e52a94b7fb3e0a1c4d9f27e65", "0c41d7e9a35b48f2961e7d03b5a8c6f4", "example"}
_SEED_LINE = re.compile(r"(?m)^seed: *(\S+)")
# What belongs to one year's event alone.
_DROPPED = ("seed", "live", "deadline", "site_url", "signups", "rounds")

_PLACES = ("First", "Second")
_FROM_OLD = """\
# These settings are those of an earlier tourney. Keep this file private: it holds a new seed.
# Look over the title, the prize and the intro, and give the new site a site_url: of its own.
"""


def starter_text(rules: str, seed: str) -> str:
    choice = rule_set_choice()
    name = choice.find(rules)
    if name is None:
        cause = f"There is no rule set called {quoted(rules)}."
        raise refuse("", cause, did_you_mean(rules, choice.words))
    text = (TEMPLATES / "starters" / f"{name}.yaml").read_text(encoding="utf-8")
    return _SEED_LINE.sub(lambda _: yaml_text({"seed": seed}).rstrip("\n"), text, count=1)


def rule_set_summary(name: str) -> str:
    """The rule set in a sentence: the comment that its starter has over `rules:`."""
    found = re.search(r"(?m)^((?:# .*\n)+)rules:", starter_text(name, ""))
    return " ".join(found[1].replace("# ", "").split()) if found else ""


def starter_from(old: Path, seed: str, new: Path) -> str:
    """Only the settings need be in order: the old field and rounds are not read."""
    report = Report()
    layout, root, top = read_settings(old, report)
    rules_of(layout, top, report)
    forum = billing_of(top, report).forum
    if report.errors:
        raise report.refusal()
    data: dict[str, Any] = {"title": top["title"], "seed": seed, "live": True}
    notes = _FROM_OLD
    for word, node in root.pairs:
        key = layout.top.find(word.text)
        if key is None or key.name in (*_DROPPED, "title", layout.reader.entrants):
            continue
        if key.name not in ("theme", "phrases"):
            data[key.name] = plain_data(node)
        elif isinstance(node, Scalar) and (folder := _folder(old, node, new)):
            data[key.name] = folder
        elif key.name in top:
            notes += (
                f"# To keep its {key.name}, copy that folder here, and name it under {key.name}:.\n"
            )
    if forum.symbols == "images":
        # Images need an address, and the new site has none yet.
        data["forum"] = written_forum(replace(forum, symbols="text"))
        notes += "# Once there is a site_url:, the symbols: under forum: can be images again.\n"
    return notes + yaml_text(data) + _first_entries(layout)


def _folder(old: Path, name: Scalar, new: Path) -> str | None:
    """The path of last year's folder from the new file; None if it is out of that file's reach."""
    for home in (new, old):
        folder = beside(home.parent, name, Report())
        if folder and folder.is_dir() and folder.resolve().is_relative_to(new.parent.resolve()):
            return folder.resolve().relative_to(new.parent.resolve()).as_posix()
    return None


def _first_entries(layout: FileKeys) -> str:
    """Plain entries, which no house rule can bar."""
    key = layout.reader.entrants
    return f"\n# Put this year's {key} in place of these.\n" + yaml_text(
        {key: [{"name": f"{place} {layout.reader.entrant.title()}"} for place in _PLACES]}
    )


def example_seeds() -> set[str]:
    texts = (example.read_text(encoding="utf-8") for example in TOURNEYS.glob("*.yaml"))
    return _IN_THE_DOCS.union(*map(_SEED_LINE.findall, texts))
