"""A site is the same whether its parts are made afresh, found in the cache, or made elsewhere."""

import random
import subprocess
import sys

import pytest

from joustpress.operations import second_core
from joustpress.output.posts.drafts import Drafter
from joustpress.output.publishing import files, round_cache
from joustpress.output.site import round_pages
from tests.support.commands import EventFolder, environment, files_in, succeeds


@pytest.fixture
def cache(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "cache"))
    return tmp_path / "cache" / "joustpress" / "rounds"


@pytest.fixture
def made(monkeypatch):
    """The numbers of the rounds whose posts, and whose bouts' pages, this process has made."""
    numbers, draft, pages = {"posts": [], "bouts": []}, Drafter.round, round_pages.print_bouts

    def drafted(drafter, story, number, *more):
        numbers["posts"].append(number)
        return draft(drafter, story, number, *more)

    def paged(press, annals, played, story):
        numbers["bouts"].append(played.number)
        return pages(press, annals, played, story)

    monkeypatch.setattr(Drafter, "round", drafted)
    monkeypatch.setattr(round_pages, "print_bouts", paged)
    return numbers


def assert_as_built(cup):
    left = files_in(cup.site)
    cup.do("build")
    assert [name for name, built in files_in(cup.site).items() if left.pop(name) != built] == []
    assert not left


def test_next_makes_only_the_new_round_until_the_program_changes(
    tmp_path, cache, made, monkeypatch
):
    cup = EventFolder(tmp_path / "cup", 4, house_rules={"league_rounds": 6})
    cup.play(3)
    # The Parade's pages gain a switch with the first result.
    assert made == {"posts": [0, 0, 1, 2], "bouts": [0, 0, 1, 2]}
    monkeypatch.setattr(round_cache, "program", lambda: "upgraded")
    cup.play()
    assert made["posts"][4:] == made["bouts"][4:] == [0, 1, 2, 3]
    cup.do("build")
    assert made["posts"][8:] == made["bouts"][8:] == [0, 1, 2, 3]


def test_the_programs_hash_changes_with_any_of_its_files(tmp_path, monkeypatch):
    monkeypatch.setattr(round_cache, "TEMPLATES", tmp_path)
    hashes = set()
    for text in ("old", "newer"):
        (tmp_path / "bout.html").write_text(text)
        hashes.add(round_cache.program.__wrapped__())
    assert len(hashes) == 2


def test_the_cache_serves_a_knockout_too(tmp_path, cache, made):
    cup = EventFolder(tmp_path / "cup", 9, rules="knockout")
    cup.play(3)
    assert made["bouts"].count(1) == 1
    assert_as_built(cup)


def test_next_leaves_what_build_gives(tmp_path, cache):
    cup = EventFolder(tmp_path / "cup", 5, house_rules={"league_rounds": 14})
    theme = cup.file.with_name("theme")

    def themed(name, text):
        (theme / name).parent.mkdir(parents=True, exist_ok=True)
        (theme / name).write_text(text, encoding="utf-8")
        cup.data["theme"] = "theme"
        return theme / name

    def amend(number):
        cup.plan(number, adjust={"Eudes": 2}, note="For courtesy.")
        cup.do("amend", "--reason", "A slip", "--yes")
        assert_as_built(cup)

    def rule(number):
        cup.edit("Drogo", virtue="valour")
        cup.data["house_rules"]["league_rounds"] = 13
        cup.plan(number + 1, correct="Drogo", new_length=True, note="As agreed.")

    def damage(_):
        kept = list(cache.glob("*/*"))
        assert kept
        for file in kept:
            file.write_bytes(file.read_bytes()[:-9] + bytes(9))

    changes = [
        lambda _: None,
        lambda _: cup.edit("Brun", name="Bruno", was="Brun"),
        lambda _: cup.edit("Clovis", arms="Or, a cross gules", pronouns="she"),
        lambda number: cup.plan(number, intro="It *rained*."),
        lambda _: cup.data.update(title="The Cup Again", forum="smf"),
        lambda _: themed("site/symbols/wound.svg", "<svg viewBox='0 0 1 1'></svg>"),
        lambda _: themed("site/bout.html", "{{ record.rounds | length }} rounds"),
        lambda _: themed("posts/round.j2", "A round of {{ billing.title }}"),
        amend,
        rule,
        damage,
    ]
    random.Random(1).shuffle(changes)
    cup.play(2)
    for number, change in enumerate(changes, 1):
        own_file = change(number)
        cup.save()
        cup.play()
        assert_as_built(cup)
        if own_file:
            own_file.unlink()
            own_file.parent.rmdir()


DIES_AT_WORK = "from joustpress.output.site.site_parts import SiteParts; SiteParts.bouts = abs; "


@pytest.mark.parametrize(
    ("first", "left_over"),
    [("", []), ("raise SystemExit(1); ", ["posts", "bouts"]), (DIES_AT_WORK, ["posts", "bouts"])],
)
def test_a_second_process_changes_no_byte(tmp_path, made, monkeypatch, first, left_over):
    cup, give = EventFolder(tmp_path / "cup", 6, live=False), second_core._Process.give
    succeeds("run", cup.file, "--out", tmp_path / "one")
    made.update(posts=[], bouts=[])

    def let_it_go_first(helper, story):
        give(helper, story)
        helper._process.wait()

    monkeypatch.setattr(second_core._Process, "give", let_it_go_first)
    monkeypatch.setattr(second_core, "FEWEST_BOUTS", 0)
    monkeypatch.setattr(second_core, "_has_one", lambda: True)
    monkeypatch.setattr(second_core, "_START", second_core._START.replace("from", first + "from"))
    succeeds("run", cup.file, "--out", tmp_path / "two")
    assert [kind for kind in ("posts", "bouts") if made[kind]] == left_over
    assert files_in(tmp_path / "two") == files_in(tmp_path / "one")


def test_a_site_too_large_for_memory_is_the_same(tmp_path, monkeypatch):
    cup = EventFolder(tmp_path / "cup", 3, live=False)
    succeeds("run", cup.file, "--out", tmp_path / "held")
    monkeypatch.setattr(files, "BOUTS_IN_MEMORY", 0)
    succeeds("run", cup.file, "--out", tmp_path / "spooled")
    assert files_in(tmp_path / "spooled") == files_in(tmp_path / "held")


def test_a_callers_script_with_no_main_guard_runs_once(tmp_path):
    cup, script = EventFolder(tmp_path, 2, live=False), tmp_path / "script.py"
    script.write_text(
        "import joustpress, joustpress.operations.second_core as second\n"
        "second.FEWEST_BOUTS = 0\n"
        "open('runs', 'a').write('once')\n"
        "joustpress.render(joustpress.play(joustpress.load('cup.yaml')), 'site')\n"
    )
    subprocess.run([sys.executable, script], cwd=tmp_path, env=environment(), check=True)
    assert (tmp_path / "runs").read_text() == "once"
    assert list(cup.site.glob("bouts/*.html"))
