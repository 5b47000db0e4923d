"""The Python side of the desk with nothing installed, and its build's limit."""

import random

import pytest

from browser_desk import building
from joustpress.desk.in_browser.host import Host
from joustpress.desk.in_browser.stored import StoredFolder
from joustpress.operations import folders
from joustpress.problems import BadInput
from tests.support.desks import Tab

FORM = "application/x-www-form-urlencoded"


def ask(host, path, body=None, storage="usual"):
    method = "GET" if body is None else "POST"
    return host.answer(method, "https://example.org/a%20b/~1", path, "", FORM, body or b"", storage)


def test_what_is_stored_leaves_out_the_site_and_is_enough_to_go_on(tmp_path):
    first, second = StoredFolder(tmp_path / "first"), StoredFolder(tmp_path / "second")
    Tab(tmp_path / "first").start("knockout", "Sir Odo", "Sir Kay").play()
    stored = dict(first.changes())
    assert (tmp_path / "first/the-cup/site/index.html").is_file()
    assert "the-cup/the-cup.ledger.json" in stored and not any("/site/" in one for one in stored)
    second.fill(stored.items())
    assert second.changes() == []
    assert "Tell the players" in Tab(tmp_path / "second").follow("The Cup").play().text


def test_changes_that_were_not_stored_are_put_back(tmp_path):
    folder = StoredFolder(tmp_path / "home")
    folder.fill([("a/kept", b"1"), ("a/gone", b"2"), ("a/changed", b"3")])
    (tmp_path / "home/a/gone").unlink()
    (tmp_path / "home/a/changed").write_bytes(b"4")
    (tmp_path / "home/a/new").write_bytes(b"")
    assert dict(folder.changes()) == {"a/gone": None, "a/changed": b"4", "a/new": b""}
    folder.put_back()
    assert folder.changes() == []


def test_the_desk_says_how_safe_the_store_is_and_removes_only_when_sure(tmp_path):
    host = Host(str(tmp_path))
    made = ask(host, "/new", b"title=Cup&rules=knockout")
    assert dict(made.headers)["Location"] == "/a%20b/~1/events/cup~cup/"
    for storage, words in (("usual", b"not promised"), ("lasting", b"has agreed")):
        assert words in ask(host, "/events/cup~cup/keep", storage=storage).body
    ask(host, "/events/cup~cup/remove", b"")
    assert (tmp_path / "cup").exists()
    ask(host, "/events/cup~cup/remove", b"sure=yes")
    assert list(tmp_path.iterdir()) == []


def test_no_event_is_removed_from_a_disk_or_with_another(tmp_path):
    tab = Tab(tmp_path).start("knockout")
    assert "Remove the event" not in tab.follow("Keep").text
    file = tmp_path / "the-cup" / "the-cup.yaml"
    file.with_name("other.yaml").write_bytes(file.read_bytes())
    with pytest.raises(BadInput, match="nothing was removed"):
        folders.remove(tmp_path, file)


def test_a_build_that_is_too_large_is_not_written(tmp_path):
    large = random.Random(1).randbytes(15_000_001)
    with pytest.raises(SystemExit, match="The limit is 15,000,000"):
        building.write({"index.html": b"", "service-worker.js": b"", "a": large}, tmp_path)
    assert list(tmp_path.iterdir()) == []
