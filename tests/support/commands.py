"""Running joustpress as an organiser would."""

import contextlib
import io
import json
import os
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import yaml

from joustpress.cli import main

ROOT = Path(__file__).resolve().parents[2]
SEED = "5d1c7be09a3f46e2b8d04a71c6f39e58"
NAMES = ["Aubin", "Brun", "Clovis", "Drogo", "Eudes", "Foulques", "Gilles", "Hugues", "Ivo", "Joce"]


@dataclass
class Said:
    code: int
    out: str
    err: str


def command(*args, stdin="", write=None):
    """In this process, which is quicker than a new one. `write` replaces standard output's."""
    out, err = io.StringIO(), io.StringIO()
    out.write = write or out.write
    with (
        mock.patch.object(sys, "argv", ["joustpress", *map(str, args)]),
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            return Said(stop.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")


def succeeds(*args, **kwargs):
    said = command(*args, **kwargs)
    assert said.code == 0, said.err + said.out
    return said


def refused(*args, **kwargs):
    said = command(*args, **kwargs)
    assert said.code == 2, said.err + said.out
    return said.err


def program():
    """The installed command; in a checkout that is not installed, the package."""
    installed = Path(sysconfig.get_path("scripts")) / "joustpress"
    return [str(installed)] if installed.exists() else [sys.executable, "-m", "joustpress"]


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), **more}


def process(*args, cwd=None, **env):
    line = [*program(), *map(str, args)]
    return subprocess.run(line, cwd=cwd, env=environment(**env), capture_output=True, check=False)


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class EventFolder:
    """A tourney file in a folder of its own, and its site."""

    def __init__(self, folder, knights=5, **settings):
        names = [NAMES[n % 10] + " II" * (n // 10) for n in range(knights)]
        folder.mkdir(parents=True, exist_ok=True)
        self.file = folder / "cup.yaml"
        self.ledger = folder / "cup.ledger.json"
        self.site = folder / "site"
        entries = [{"name": name, "ploys": ["helm"]} for name in names]
        self.data = {"title": "The Cup", "seed": SEED, "live": True, "knights": entries, **settings}
        self.save()

    def save(self):
        text = yaml.safe_dump(self.data, sort_keys=False, allow_unicode=True)
        self.file.write_text(text, encoding="utf-8")

    def load(self):
        return yaml.safe_load(self.file.read_text(encoding="utf-8"))

    def plan(self, number, **keys):
        self.data.setdefault("rounds", {}).setdefault(number, {}).update(keys)
        self.save()

    def enter(self, name, **keys):
        self.data["knights"].append({"name": name, **keys})
        self.save()

    def edit(self, knight, /, **keys):
        next(one for one in self.data["knights"] if one["name"] == knight).update(keys)
        self.save()

    def args(self, name, *more):
        out = ("--out", self.site) if name in ("next", "amend", "build") else ()
        return name, self.file, *out, *(("--yes",) if name == "next" else ()), *more

    def do(self, name, *more):
        return succeeds(*self.args(name, *more))

    def refuses(self, name, *more):
        """And writes nothing."""
        before = self.stored()
        err = refused(*self.args(name, *more))
        assert self.stored() == before
        return err

    def stored(self):
        found = files_in(self.file.parent)
        return {name: content for name, content in found.items() if not name.endswith(".lock")}

    def play(self, rounds=1):
        for _ in range(rounds):
            self.do("next")
        return self.record

    def finish(self):
        while self.play()["seed"] is None:
            pass
        return self.record

    def seal(self, number, beacon="ab" * 32):
        said = self.do("seal")
        self.plan(number, beacon=beacon)
        return said

    def verify(self):
        return succeeds("verify", self.site).out

    @property
    def record(self):
        return json.loads((self.site / "record.json").read_text(encoding="utf-8"))

    def pairs(self, meetings):
        names = {entrant["id"]: entrant["name"] for entrant in self.record["entrants"]}
        return [tuple(names[side] for side in meeting["sides"]) for meeting in meetings]

    def drawn(self):
        return self.pairs(self.record["rounds"][-1]["next_draw"]["pairings"])

    def ridden(self):
        return self.pairs(self.record["rounds"][-1]["bouts"])

    def last_post(self):
        return self.do("post").out

    def sheet(self, number):
        return self.file.with_name(f"{self.file.stem}.round-{number}.txt")
