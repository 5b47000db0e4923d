"""Private files in the site's folder, edits by hand, and writes that fail."""

import itertools
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from joustpress.operations import releasing
from tests.event.live.test_moved_files import as_released
from tests.support.commands import (
    SEED,
    EventFolder,
    command,
    environment,
    files_in,
    program,
    refused,
)
from tests.support.slips import failing_write, record_alone


@pytest.mark.parametrize("live", [True, False])
def test_a_trial_that_was_put_inside_the_site_before_the_parade_is_named(live, tmp_path):
    cup = EventFolder(tmp_path, 2, rules="knockout", live=live)
    cup.do("run", "--out", cup.site / "test")
    (error,) = cup.refuses("next").splitlines()
    assert '"test" would go out with the site' in error
    shutil.rmtree(cup.site / "test")
    cup.play()


def test_a_seed_that_a_trial_has_shown_is_warned_of_and_never_goes_into_the_live_site(tmp_path):
    cup = EventFolder(tmp_path / "event", 2, rules="knockout", live=False)
    cup.do("run", "--out", cup.site)
    assert "If it was ever published" in cup.do("next").err
    far = EventFolder(tmp_path / "far", 2, rules="knockout", live=False)
    assert "would give away the seed" in refused("run", far.file, "--out", cup.site / "test")


def test_no_copy_of_a_private_file_is_uploaded_with_the_site(tmp_path):
    (tmp_path / "entries.csv").write_text("Email,Knight's name\nsecret@example.org,Zed\n")
    cup = EventFolder(tmp_path, 2, signups="entries.csv")
    cup.play()
    with zipfile.ZipFile(tmp_path / "backup.zip", "w", zipfile.ZIP_DEFLATED) as backup:
        backup.write(cup.file, "cup.yaml")
    copies = {
        "posts/old.txt": cup.file.read_text().encode("utf-16"),
        "copy.json": cup.ledger.read_bytes(),
        "cup.round-1.txt": b"Aubin: helm",
        "cup.messages.txt": b"From Aubin: helm",
        "entries.csv": (tmp_path / "entries.csv").read_bytes(),
        "backup.zip": (tmp_path / "backup.zip").read_bytes(),
    }
    for name, content in copies.items():
        (cup.site / name).write_bytes(content)
        assert f'"{Path(name).name}" would go out' in cup.refuses("build")
        (cup.site / name).unlink()
    assert "the seed" in refused("new", cup.site / "new.yaml")


@pytest.mark.parametrize("released", [False, True])
def test_an_edit_in_the_site_is_kept_with_a_warning(released, tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    post = cup.site / "posts" / "00-call.txt"
    written = post.read_bytes()
    as_released(cup.site) if released else None
    for text, copy in (("Mine.", "00-call.txt"), ("Mine too.", "00-call-2.txt")):
        post.write_text(text)
        os.utime(post, (2e9, 2e9))
        kept = tmp_path / "cup.edited" / "posts" / copy
        assert f'Your version is now "{kept}"' in cup.do("build").err
        assert (kept.read_text(), post.read_bytes()) == (text, written)
    post.write_bytes(written.replace(b"\n", b"\r\n"))
    assert "Your version" not in cup.do("next").err


def test_an_amendment_asks_for_only_the_new_posts(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play(2)
    cup.do("seal")
    pasted = []
    for ploy in ("crest", "swipe"):
        cup.plan(1, ploys={"Brun": [ploy]})
        err = cup.do("amend", "--reason", "A slip.").err
        pasted.append([Path(word.strip(",")).name for word in err.split() if "posts" in word])
    assert pasted == [["01-round-1.txt", "02-orders-01-unsealed.txt"], ["01-round-1.txt"]]


@pytest.mark.parametrize(
    "at", ["1 month", "2 mo", "3 decades", "9999-12-31 23:59:59", "0001-01-01"]
)
def test_a_time_that_makes_no_sense_is_refused(at, tmp_path):
    assert "error: --at: " in EventFolder(tmp_path, 2).refuses("seal", "--at", at)


@pytest.mark.parametrize(
    "args", [["next"], ["amend", "--reason", "A slip."], ["seal", "--at", "2099-01-01"], ["build"]]
)
def test_a_write_that_fails_at_any_step_is_mended_by_doing_the_same_again(
    args, tmp_path, monkeypatch
):
    monkeypatch.setattr(releasing, "build_site", record_alone)
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    cup = EventFolder(tmp_path / "event", 2)
    cup.play(2)
    cup.plan(1, intro="Rain.", **({"ploys": {"Brun": ["crest"]}} if "amend" in args else {}))
    start = shutil.copytree(tmp_path / "event", tmp_path / "start")
    cup.do(*args)
    whole = cup.stored()
    for step in itertools.count():
        shutil.rmtree(tmp_path / "event")
        shutil.copytree(start, tmp_path / "event")
        with failing_write(step) as failed:
            said = command(*cup.args(*args))
        if not failed:
            break
        if said.code:
            assert said.code == 2 and "No space left" in said.err
            cup.do(*args)
        elif "seal" in args:
            # Only the note in the site's manifest was lost.
            cup.do("seal")
        elif "cup.story.json: Cannot write" in said.err:
            cup.do("build")
        assert cup.stored() == whole, step
    assert step >= 2


def test_a_round_that_nobody_has_seen_is_written_out_before_the_next_is_sealed(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.site.mkdir()
    (cup.site / ".joustpress-staging").touch()
    assert "The round is safe in the ledger" in refused(*cup.args("next"))
    assert "not written out" in cup.refuses("seal")


def test_every_command_outlives_a_full_standard_output(tmp_path, monkeypatch):
    cup = EventFolder(tmp_path, 2)
    cup.play()

    def full(text):
        raise OSError(28, "No space left on device")

    two = ("Aubin", "Brun")
    lines = [["check"], ["post"], ["joust", *two], ["odds", *two], ["forecast", "--runs", "2"]]
    lines += [["run", "--out", tmp_path / "trial"], ["next"], ["seal"]]
    for args in [*(cup.args(*line) for line in lines), ["verify", cup.site], ["--help"]]:
        said = command(*args, write=full)
        assert said.code == 2 and "Cannot write to standard output: No space" in said.err, args
    assert len(cup.record["rounds"]) == 2
    assert "Nothing has changed since the seal" in cup.do("seal").err
    assert command("verify", cup.site, "--seed", "wrong", write=full).code == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-", "2>&-", "2>/dev/full"])
def test_a_real_stream_that_is_full_or_closed(redirection, tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    line = ["sh", "-c", f'"$@" {redirection}', "sh", *program(), *map(str, cup.args("next"))]
    done = subprocess.run(line, env=environment(), capture_output=True, text=True, check=False)
    assert len(cup.record["rounds"]) == 2
    if redirection.startswith("2"):
        # The orders that are read back must not stray among the results.
        assert done.returncode == 0 and "standing orders" not in done.stdout
    else:
        assert done.returncode == 2 and done.stderr.endswith("and joustpress seal a seal's.\n")
    assert not any(SEED.encode() in text for text in files_in(cup.site).values())
