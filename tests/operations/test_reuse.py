"""A site is the same whether its parts are made afresh, found in the cache, or made elsewhere."""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from joustpress import cache as cache_files
from joustpress import disk
from joustpress.operations import second_core
from joustpress.output import spool
from joustpress.output.posts.drafts import Drafter
from joustpress.output.publishing import round_cache
from joustpress.output.site import round_pages
from joustpress.output.story.keeping import stored
from joustpress.output.story.keeping.stored import stored_line, stored_rounds, stored_text
from joustpress.output.story.keeping.teller import Teller
from tests.support.commands import SEED, EventFolder, environment, files_in, succeeds
from tests.support.wording import WordedEvent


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
    assert_same(left, files_in(cup.site))


def assert_same(files, wanted):
    assert [name for name in files | wanted if files.get(name) != wanted.get(name)] == []


def do_as_without_cache(cup, *command):
    """Every file of the event, and all that is said, is as it would be with no cache."""
    folder = cup.file.parent
    before = shutil.copytree(folder, folder.with_name("before"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(round_cache, "cache_folder", lambda: None)
        said, wanted = cup.do(*command), cup.stored()
    shutil.rmtree(folder)
    before.rename(folder)
    assert cup.do(*command) == said
    assert_same(
        *({n: f for n, f in one.items() if ".copies/" not in n} for one in (cup.stored(), wanted))
    )
    return said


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
    monkeypatch.setattr(cache_files, "TEMPLATES", tmp_path)
    hashes = set()
    for text in ("old", "newer"):
        (tmp_path / "bout.html").write_text(text)
        hashes.add(cache_files.program.__wrapped__())
    assert len(hashes) == 2


def test_the_cache_serves_a_knockout_too(tmp_path, cache, made):
    cup = EventFolder(tmp_path / "cup", 9, rules="knockout")
    cup.play(3)
    assert made["bouts"].count(1) == 1
    assert_as_built(cup)


@pytest.mark.parametrize("game", ["joust", "skirmish"])
def test_next_tells_only_the_new_round_and_reads_only_the_last(tmp_path, cache, monkeypatch, game):
    cup = EventFolder(tmp_path / "cup", 4, house_rules={"league_rounds": 6})
    if game == "skirmish":
        bands = [{"name": one["name"], "model": "rank 3, sword"} for one in cup.data.pop("knights")]
        cup.data |= {"rules": "dark-ages", "warbands": bands}
        cup.data["house_rules"] |= {"format": "league", "most_models": 1}
        cup.save()
    cup.play(3)
    do_as_without_cache(cup, "next")
    told, read, tell, span = [], set(), Teller.next_script, stored._Reader.__init__
    monkeypatch.setattr(Teller, "next_script", lambda one: told.append(one.number) or tell(one))
    monkeypatch.setattr(
        stored._Reader, "__init__", lambda *args: read.add(args[1].number) or span(*args)
    )
    cup.play()
    assert (told, read) == ([4], {3})


def test_the_saved_chronicler_has_heard_the_organisers_words(tmp_path, cache):
    twin, cup = (WordedEvent(tmp_path / name / "cup", 4) for name in ("twin", "real"))
    twin.play(3)
    coming = max((text for label, text in twin.texts(2).items() if "opening" in label), key=len)
    cup.plan(1, edits={twin.label(1, "opening"): coming})
    cup.play(2)
    do_as_without_cache(cup, "next")
    assert coming not in cup.texts(2).values()


def test_words_that_are_not_read_again_keep_their_edits_and_warnings(tmp_path, cache):
    cup = WordedEvent(tmp_path / "cup", 4)
    cup.play()
    cup.plan(0, edits={cup.label(0, "opening"): "It rained.", "0-opening-1-gone": "It cleared."})
    cup.play(2)
    assert "this edit is left out" in do_as_without_cache(cup, "next").err


def test_a_round_changes_no_file_of_one_before_the_last(tmp_path, cache):
    cup = EventFolder(tmp_path / "cup", 4, house_rules={"league_rounds": 6})
    cup.play(3)
    before = files_in(cup.site)
    cup.play()
    cup.do("build")
    changed = {name for name, now in files_in(cup.site).items() if before.get(name, now) != now}
    of_rounds = {name for name in changed if re.search(r"(?<!entrants)/\d(?!0-call)", name)}
    assert of_rounds == {"rounds/2.html", "pairings/2.html", "leaderboard/2.html"}


def test_an_earlier_rounds_file_is_mended_however_it_was_changed(tmp_path, cache):
    cup = EventFolder(tmp_path / "cup", 4, house_rules={"league_rounds": 6})
    cup.play(4)
    page = cup.site / "bouts/1-1.html"
    written, edited = page.stat(), page.read_bytes().replace(b"Aubin", b"Robin").upper()
    page.write_bytes(edited)
    os.utime(page, ns=(written.st_atime_ns, written.st_mtime_ns))
    (cup.site / "rounds/1.html").unlink()
    assert '"bouts/1-1.html" was changed' in cup.do("next").err
    assert (cup.file.with_name("cup.edited") / "bouts/1-1.html").read_bytes() == edited
    assert_as_built(cup)
    page.rename(elsewhere := tmp_path / "page.html")
    page.symlink_to(elsewhere)
    assert "did not write this" in cup.refuses("next")


def test_the_cache_never_has_the_seed(tmp_path, cache):
    cup = WordedEvent(tmp_path / "cup", 4, house_rules={"league_rounds": 2})
    while True:
        over = cup.play()["seed"]
        notes = b"".join(map(cache_files.stored, cache.glob("*/*")))
        assert SEED.encode() not in notes and bool(notes) != bool(over)
        if over:
            break


@pytest.mark.parametrize("lot", range(4))
def test_next_leaves_what_build_gives(tmp_path, cache, monkeypatch, lot):
    cup = WordedEvent(tmp_path / "cup", 5, house_rules={"league_rounds": 10})
    theme = cup.file.with_name("theme")

    def themed(name, text):
        (theme / name).parent.mkdir(parents=True, exist_ok=True)
        (theme / name).write_text(text, encoding="utf-8")
        cup.data["theme"] = "theme"
        return theme / name

    def amend(number):
        cup.plan(number, adjust={"Eudes": 2}, note="For courtesy.")
        do_as_without_cache(cup, "amend", "--reason", "A slip", "--yes")

    def rule(number):
        cup.edit("Drogo", virtue="valour")
        cup.data["house_rules"]["league_rounds"] = 9
        cup.plan(number + 1, correct="Drogo", new_length=True, note="As agreed.")

    def damage(_):
        kept = list(cache.glob("*/*"))
        assert kept
        for file in kept:
            file.write_bytes(file.read_bytes()[:-9] + bytes(9))

    def reword(number):
        cup.plan(number, edits={cup.label(number, "opening"): "The crowd came early to the lists."})

    def change_the_store(_):
        rounds = list(stored_rounds(cup.store.read_bytes()))
        rounds[0]["parts"]["closing"] = [["They all went home."]]
        cup.store.write_bytes(stored_text(map(stored_line, rounds)))

    changes = [
        lambda _: cup.edit("Brun", name="Bruno", was="Brun"),
        lambda _: cup.edit("Clovis", arms="Or, a cross gules", pronouns="she"),
        lambda number: cup.plan(number, intro="It *rained*."),
        lambda _: cup.data.update(title="The Cup Again", forum={"name": "smf", "only": ["phpbb"]}),
        lambda _: themed("site/symbols/wound.svg", "<svg viewBox='0 0 1 1'></svg>"),
        lambda _: themed("site/bout.html", "{{ record.rounds | length }} rounds"),
        lambda _: themed("posts/round.j2", "A round of {{ billing.title }}"),
        lambda number: cup.plan(number + 1, withdraw=["Aubin"]),
        lambda number: cup.seal(number + 1) and None,
        lambda _: cup.add_phrases(),
        lambda _: monkeypatch.setattr(round_cache, "program", lambda: "upgraded"),
        lambda _: cup.store.unlink(),
        lambda _: reword(0),
        reword,
        change_the_store,
        amend,
        rule,
        damage,
    ]
    random.Random(1).shuffle(changes)
    cup.data["forum"] = {"name": "phpbb", "only": ["smf"]}
    cup.save()
    cup.play(3)
    for number, change in enumerate(changes[lot::4], 2):
        own_file = change(number)
        cup.save()
        do_as_without_cache(cup, "next")
        if own_file:
            own_file.unlink()
            own_file.parent.rmdir()
    cup.play()
    assert_as_built(cup)


DIES_AT_WORK = "from joustpress.output.site.site_parts import SiteParts; SiteParts.bouts = abs; "


@pytest.mark.parametrize(
    ("first", "left_over"),
    [("", []), ("raise SystemExit(1); ", ["posts", "bouts"]), (DIES_AT_WORK, ["posts", "bouts"])],
)
def test_a_second_process_changes_no_byte(tmp_path, made, monkeypatch, first, left_over):
    cup, give = EventFolder(tmp_path / "cup", 6, live=False), second_core._Process.give
    succeeds("run", cup.file, "--out", tmp_path / "one")
    cup_rounds = list((tmp_path / "one" / "rounds").iterdir())
    made.update(posts=[], bouts=[])

    def let_it_go_first(helper, *things):
        give(helper, *things)
        while helper._given == len(cup_rounds) + 1 and helper._process.poll() is None:
            if (helper._folder / "posts-0").exists():
                break
            time.sleep(0.01)

    monkeypatch.setattr(second_core._Process, "give", let_it_go_first)
    monkeypatch.setattr(second_core, "FEWEST_BOUTS", 0)
    monkeypatch.setattr(second_core, "_has_one", lambda: True)
    monkeypatch.setattr(second_core, "_START", second_core._START.replace("from", first + "from"))
    succeeds("run", cup.file, "--out", tmp_path / "two")
    assert [kind for kind in ("posts", "bouts") if made[kind]] == left_over
    assert files_in(tmp_path / "two") == files_in(tmp_path / "one")


@pytest.mark.skipif(os.name == "nt", reason="It closes the terminal with a signal.")
def test_a_rehearsal_that_is_cut_off_leaves_no_secret_in_the_temporary_folder(tmp_path):
    cup, script = EventFolder(tmp_path / "cup", 3), tmp_path / "script.py"
    script.write_text(
        "import os, signal, sys\n"
        "from joustpress import cli\n"
        "from joustpress.operations import releasing, second_core\n"
        "second_core.FEWEST_BOUTS, second_core._has_one = 0, lambda: True\n"
        "releasing.build_site = lambda *_: os.killpg(os.getpid(), signal.SIGHUP)\n"
        "cli.main()\n"
    )
    (scratch := tmp_path / "scratch").mkdir()
    line = [sys.executable, script, "run", cup.file, "--out", tmp_path / "out"]
    ran = subprocess.run(line, env=environment(TMPDIR=str(scratch)), start_new_session=True)
    assert ran.returncode == -signal.SIGHUP
    for _ in range(600):
        if not any(scratch.iterdir()):
            break
        time.sleep(0.1)
    assert not any(scratch.iterdir())


def test_a_site_too_large_for_memory_or_for_one_thread_is_the_same(tmp_path, monkeypatch):
    cup = EventFolder(tmp_path / "cup", 3, live=False)
    succeeds("run", cup.file, "--out", tmp_path / "held")
    monkeypatch.setattr(spool, "BOUTS_IN_MEMORY", 0)
    monkeypatch.setattr(disk, "_FILES_TO_A_THREAD", 1)
    monkeypatch.setattr(disk.Machine, "cores", lambda _: 3)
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
