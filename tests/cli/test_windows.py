"""What Windows does to a command, as far as another system can stand in for it."""

import errno
import ntpath
import os
import re
import types
from pathlib import Path

import click.core
import pytest

from tests.support.commands import SEED, EventFolder, refused, succeeds


def test_a_seed_is_taken_as_typed(tmp_path, monkeypatch):
    cup = EventFolder(tmp_path, 2, rules="knockout", live=False)
    monkeypatch.setattr(click.core, "os", types.SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(os.path, "expandvars", ntpath.expandvars)
    succeeds("run", cup.file, "--out", cup.site, "--seed", "100%% of $$5")
    assert cup.record["seed"] == "100%% of $$5"


def test_a_file_that_is_held_open_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    cup, move, held = EventFolder(tmp_path, 2), os.replace, {"cup.ledger.json", "record.json"}

    def scanned(source, target):
        if (name := Path(target).name) in held:
            held.remove(name)
            raise PermissionError(13, "Access is denied")
        move(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    cup.play()
    assert not held


@pytest.mark.parametrize("name", ["new", "check", "verify", "next", "restore"])
def test_a_path_that_the_system_will_not_have_is_bad_input(name, tmp_path):
    cup, path = EventFolder(tmp_path, 2), tmp_path / ("long" * 100)
    before = {"next": [cup.file, "--yes", "--out"], "restore": [cup.site, "--seed", SEED]}
    if name == "restore":
        cup.play()
    stored = cup.stored()
    (said,) = re.findall("^error: (.*)", refused(name, *before.get(name, ()), path), re.M)
    assert said.startswith(str(path))
    assert re.search(rf"{os.strerror(errno.ENAMETOOLONG)}\. .*[Cc]heck (the|its) name", said)
    assert cup.stored() == stored
