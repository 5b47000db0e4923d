"""The manual's commands and code, run as they stand."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

import joustpress
from joustpress.cli.app import app
from joustpress.dice.chain import Chain
from joustpress.dice.rolls import seeded
from tests.support.commands import ROOT, files_in, succeeds

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
STEP = re.compile(r"(?:<!-- (?P<edit>[^\n]*) -->\n)?```(?P<kind>\w+)\n(?P<text>.*?)```", re.S)


def page(name):
    return (ROOT / name).read_text("utf-8")


def code_in(name):
    return next(step["text"] for step in STEP.finditer(page(name)) if step["kind"] == "python")


def anchors_in(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def follow(edit, text):
    """Does to a file what the comment above a block says."""
    path = Path(re.search(r"\w+\.[\w.-]*\w", edit)[0])
    old = "" if edit.startswith("save as") else path.read_text("utf-8")
    if edit.startswith("replace the end"):
        text = old[: old.index("\n" + text.splitlines()[0]) + 1] + text
    elif edit.startswith("add to"):
        text = old + text
    elif edit.startswith("in "):
        text = old.replace(*re.findall('"(.*?)"', edit))
    path.write_text(text, "utf-8")


def test_the_walk_through_with_commands_leads_to_a_champion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = ""
    for step in STEP.finditer(page("docs/command-walkthrough.md")):
        if step["edit"]:
            follow(step["edit"], step["text"])
        for line in step["text"].splitlines() if step["kind"] == "bat" else ():
            said += succeeds(*shlex.split(line)[1:], stdin="y\n").out
    for words in ("Champion: ", "Round 1. Amended", "Round 2. Sealed", "OK. Played again"):
        assert words in said
    assert "Helm twice" in Path("cup.messages.txt").read_text("utf-8")
    assert joustpress.load("next-year.yaml").seed != joustpress.load("cup.yaml").seed


def test_the_die_by_hand_is_the_real_one(capsys):
    exec(code_in("docs/fairness.md"), {})
    mac, face = capsys.readouterr().out.split()
    chain = Chain("example")
    assert int(face) == seeded(chain.key(1)).roll("pairing-3/ride-1/pass-1/a/hit", "hit").value
    for shown in (mac, f"**{face}**", chain.key(1), chain.commitment):
        assert shown in page("docs/fairness.md")


def test_the_python_example_prints_the_champion(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "tourneys", tmp_path / "tourneys")
    monkeypatch.chdir(tmp_path)
    exec(code_in("docs/commands.md"), {})
    record = json.loads((tmp_path / "out/record.json").read_bytes())
    (champion,) = (one["name"] for one in record["entrants"] if one["id"] == record["champion"])
    assert capsys.readouterr().out == f"{champion}\n"


def test_the_public_api_is_what_the_manual_names():
    promised = {"load", "play", "render", "verify", "Tourney", "Record", "Audit"}
    assert set(joustpress.__all__) == promised | {"BadInput", "Problem"}
    assert all(f"`{name}" in page("docs/commands.md") for name in joustpress.__all__)


def test_every_command_and_option_is_in_the_manual():
    rows = page("docs/commands.md").splitlines()
    for name in app.commands:
        row = next(row for row in rows if row.startswith(f"| `{name} "))
        options = set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", succeeds(name, "--help").out, re.M))
        assert [option for option in options - {"--help"} if option not in row] == [], name


def test_the_readme_quotes_a_real_post():
    (quoted,) = (s["text"] for s in STEP.finditer(page("README.md")) if s["kind"] == "bbcode")
    posts = b"".join(files_in(ROOT / "site/posts").values()).decode()
    assert quoted.strip() and " ".join(quoted.split()) in " ".join(posts.split())


@pytest.mark.parametrize("path", PAGES, ids=[path.name for path in PAGES])
def test_links_between_pages_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.S)
    for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = path.parent / name if name else path
        assert target.exists(), name
        assert not heading or heading in anchors_in(target), f"{name}#{heading}"
    assert path.name == "README.md" or f"(docs/{path.name})" in page("README.md")
