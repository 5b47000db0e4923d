import itertools
import json
import os
import shutil
import subprocess

import pytest

from joustpress.operations.guards import locked
from tests.support.commands import EventFolder, command, environment, files_in, program


def die_at(step, cup):
    """Runs `next` in a child that is killed, with no chance to tidy up, at that write step."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    steps, swaps = itertools.count(), itertools.count()

    def mortal(function):
        def call(*args, **kwargs):
            # Pages are swapped in by the hundred, all alike: take the first two and a few more.
            alike = "staging" in str(args) and (swap := next(swaps)) > 1 and swap % 60
            if not alike and next(steps) == step:
                os._exit(9)
            return function(*args, **kwargs)

        return call

    os.replace, os.fsync = mortal(os.replace), mortal(os.fsync)
    try:
        os._exit(command(*cup.args("next")).code)
    finally:
        os._exit(70)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_next_can_be_killed_at_each_write_step(tmp_path):
    whole = EventFolder(tmp_path / "whole", 2)
    whole.play()
    shutil.copytree(tmp_path / "whole", tmp_path / "start")
    whole.play()
    for step in itertools.count():
        shutil.copytree(tmp_path / "start", tmp_path / str(step))
        cup = EventFolder(tmp_path / str(step), 2)
        code = die_at(step, cup)
        if code == 0:
            break
        assert code == 9
        ledger = json.loads(cup.ledger.read_bytes())["ledger"]
        if ledger.get("unpublished") or len(ledger["record"]["rounds"]) == 1:
            cup.play()
        assert cup.stored() == whole.stored(), step
    assert step >= 15


def test_two_at_once_leave_the_event_whole(tmp_path):
    cup, alone = EventFolder(tmp_path / "a", 4), EventFolder(tmp_path / "b", 4)
    line = [*program(), *map(str, cup.args("next"))]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    both = [subprocess.Popen(line, env=environment(), **quiet) for _ in range(2)]
    codes = sorted(process.wait() for process in both)
    assert codes in ([0, 0], [0, 2])
    alone.play(codes.count(0))
    assert cup.stored() == alone.stored()


def test_a_second_command_does_nothing_while_the_first_holds_the_lock(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    with locked(cup.file):
        for name in ("next", "seal", "build"):
            assert "Another joustpress" in cup.refuses(name)
    cup.play()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda raw: raw[: len(raw) // 2], "damaged"),
        (lambda raw: b"", "damaged"),
        (lambda raw: b"\0" * len(raw), "damaged"),
        (lambda raw: b"[]", "damaged"),
        (lambda raw: raw.replace(b'"need":4', b'"need":3', 1), "checksum"),
        (lambda raw: raw.replace(b'"ledger_format":1', b'"ledger_format":2'), "newer joustpress"),
        (lambda raw: b'{"ledger_format": 7, "other": []}', "newer joustpress"),
    ],
)
def test_a_damaged_or_newer_ledger_is_explained_and_left_untouched(spoil, words, tmp_path):
    cup = EventFolder(tmp_path, 2, live=False)
    cup.play()
    cup.ledger.write_bytes(spoil(cup.ledger.read_bytes()))
    for args in (["next"], ["build"], ["seal"], ["check"], ["run", "--out", tmp_path / "out"]):
        assert words in cup.refuses(*args)


def test_a_full_disk_leaves_the_ledger_and_the_site_as_they_were(tmp_path, monkeypatch):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    site = files_in(cup.site)

    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in cup.refuses("next")
    assert files_in(cup.site) == site
