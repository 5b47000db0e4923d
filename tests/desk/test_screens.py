"""Every screen, under every rule set, empty and full."""

import re
import shutil

import pytest

from joustpress.bundled import TOURNEYS
from joustpress.registry import rule_set_names
from tests.support.desks import KEY, Tab

TYPIST = re.compile(
    r"\.yaml|\.json|ledger|YAML|joustpress (?:next|run|amend|seal)|--[a-z]|Traceback|`"
)


def every_screen(tab):
    """Each screen that links lead to. Of those that differ only in a name, two are enough."""
    pending, seen = [tab.address], {}
    while pending:
        yield tab.get(pending.pop())
        for link in tab.page.select(f"a[href^='/{KEY}/']"):
            address = link["href"].partition("#")[0]
            alike = seen.setdefault(re.sub(r"\?.*|/[1-9]\b", "", address), set())
            costly = "/site/" in address or address.endswith("/balance")
            if address not in alike and len(alike) < 2 and not costly:
                alike.add(address)
                pending.append(address)


def check_all(tab, folder):
    files = {path: path.read_bytes() for path in folder.rglob("*.yaml")}
    seeds = [re.search(rb"(?m)^seed: *(\S+)", text)[1].decode() for text in files.values()]
    count = 0
    for screen in every_screen(tab):
        count += 1
        assert screen.status == 200, (screen.address, screen.text)
        over = "champion" in screen.text
        assert over or not any(seed in screen.answer.text for seed in seeds), screen.address
        if screen.page.select("form.keys"):
            # A form that is saved as it was shown must leave the file as it is.
            address = screen.address
            screen.press(screen.page.select_one(".save button").text)
            assert {path: path.read_bytes() for path in files} == files, address
            screen.get(address)
        for asked_for in screen.page.select("details code, textarea, .rich"):
            asked_for.clear()
        assert "/text" in screen.address or not TYPIST.findall(screen.text), screen.address
    assert count > 12


@pytest.mark.parametrize("rules", rule_set_names())
def test_every_screen_of_a_new_event(tmp_path, rules):
    check_all(Tab(tmp_path).start(rules), tmp_path)


@pytest.mark.parametrize("example", ["leaderboard", "full-tilt", "dark-ages"])
def test_every_screen_of_an_example_in_play(tmp_path, example):
    file = tmp_path / "cup.yaml"
    shutil.copy(TOURNEYS / f"{example}.yaml", file)
    tab = Tab(tmp_path, file)
    assert "belongs to an example" in tab.text
    tab.press("Take a fresh seed").play().play()
    check_all(tab, tmp_path)
