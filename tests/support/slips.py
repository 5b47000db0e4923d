"""What an organiser, or his disk, does to an event's files by accident."""

import itertools
import json
import os
import random
import re
import shutil
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest import mock

from joustpress import disk
from joustpress.dice.chain import Chain
from joustpress.output.posts.compose import Post
from joustpress.output.publishing.files import Build
from joustpress.record.text import record_text
from tests.support.commands import SEED, command, files_in

KEYS = [Chain(SEED).key(number) for number in range(12)]
BEACON = ("--beacon", "ab" * 32)


def record_alone(record, *how):
    """In place of the whole site, which takes most of a command's time."""
    post = Post(stem="post", title="", round=len(record.rounds) - 1, parts=("",))
    return Build(record, {"record.json": record_text(record).encode()}, [post])


@contextmanager
def failing_write(step):
    """The disk is full at that one step of writing. The list that is given tells if it came."""
    steps, failed = itertools.count(), []

    def fallible(function):
        def call(*args, **kwargs):
            if next(steps) == step:
                failed.append(args)
                raise OSError(28, "No space left on device")
            return function(*args, **kwargs)

        return call

    with (
        mock.patch.object(os, "replace", fallible(os.replace)),
        mock.patch.object(os, "fsync", fallible(os.fsync)),
        mock.patch.object(Path, "write_bytes", fallible(Path.write_bytes)),
        mock.patch.object(disk, "write_new", fallible(disk.write_new)),
        mock.patch.object(Path, "mkdir", fallible(Path.mkdir)),
    ):
        yield failed


def facts_in(record):
    """Each version of a round, each seal, and each seal's fate that a record tells of."""
    rounds = record["rounds"]
    versions = [*rounds, *(made["was"] for one in rounds for made in one.get("amendments", ()))]
    seals = [*record.get("next_seals", ()), *(s for one in versions for s in one.get("seals", ()))]
    fates = {(seal["hash"], fate) for seal in seals for fate in (None, seal.get("fate"))}
    return {one["digest"] for one in versions} | fates


def record_in(ledger):
    return json.loads(ledger)["ledger"]["record"]


class Slips:
    """It runs a muddler's commands, makes slips between them, and checks what must always hold."""

    def __init__(self, top, cup, seed, log):
        self.top, self.cup, self.log = top, cup, log
        self.dice = random.Random(f"slips {seed}")
        self.sites = [cup.site, top / "desktop" / "site", top / "far" / "away" / "site"]
        for site in self.sites:
            site.parent.mkdir(parents=True, exist_ok=True)
        # All that a site has shown or a seal's post has said, and every ledger there has been.
        self.public = set()
        self.backups = []
        # An amendment can reopen a finished event, but cannot make its seed secret again.
        self.has_finished = False

    def run(self, name, *more):
        """What the command said, and whether a failed write had it run twice."""
        failed = []
        if name != "check" and self.dice.random() < 0.3:
            with failing_write(self.dice.randrange(14)) as failed:
                said = self.command(self.cup.file, name, *more)
            self.log.append(f"failed writes: {failed}")
        else:
            said = self.command(self.cup.file, name, *more)
        if interrupted := bool(failed and said.code):
            assert "No space left" in said.err
            said = self.command(self.cup.file, name, *more)
        if said.code == 0 and self.cup.ledger.exists():
            self.backups.append(self.cup.ledger.read_bytes())
            if name == "seal" and not failed and self.shown():
                self.public |= facts_in(record_in(self.backups[-1]))
        return said, interrupted

    def command(self, file, name, *more):
        """It is typed in the folder that holds the site, which it therefore need not name."""
        with chdir(self.cup.site.parent):
            said = command(name, os.path.relpath(file), *["--yes"] * (name == "next"), *more)
        assert said.code in (0, 2)
        ledger = file.with_suffix(".ledger.json")
        shown = self.shown()
        self.public.update(*map(facts_in, shown))
        if said.code == 0 and name != "run" and self.public:
            assert self.public <= facts_in(record_in(ledger.read_bytes())), "something was undone"
        ledgers = [record_in(path.read_bytes()) for path in self.top.rglob("*.ledger.json")]
        self.has_finished |= any(record["seed"] for record in ledgers)
        if not self.has_finished:
            played = max((len(record["rounds"]) for record in (*ledgers, *shown)), default=0)
            files = [text for site in (*self.sites, self.top / "trial") for text in _texts(site)]
            text = "".join([said.out, said.err, *files])
            assert not [one for one in (SEED, *KEYS[played:]) if one in text], "a secret is out"
        return said

    def shown(self):
        records = (site / "record.json" for site in self.sites)
        return [json.loads(path.read_bytes()) for path in records if path.exists()]

    def try_some(self, file):
        """Two commands on that file, and what each said."""
        lines = [["next"], ["next", *BEACON], ["seal"], ["build"], ["post"], ["check"]]
        lines += [["amend", "--reason", "A slip."], ["forecast", "--runs", "1"]]
        for line in self.dice.sample(lines, 2):
            self.log.append(f"  {line} on {file.name}")
            yield self.command(file, *line)

    def make_one(self):
        """A slip is made, tried and put right."""
        if self.cup.ledger.exists():
            slip = self.dice.choice([self.rename, self.copy, self.go_back, self.go_back, self.move])
            self.log.append(slip.__name__)
            slip()

    def rename(self):
        """He goes on under the new name, having renamed only what he is told to."""
        cup, old = self.cup, self.cup.ledger
        orders = self.command(cup.file, "check", "--receipts").out
        cup.file = cup.file.rename(cup.file.with_name(f"cup{len(self.log)}.yaml"))
        cup.ledger = cup.file.with_suffix(".ledger.json")
        if self.dice.random() < 0.5:
            old.rename(cup.ledger)
        else:
            assert all(said.code for said in self.try_some(cup.file)), "the ledger was not missed"
        err = self.command(cup.file, "check").err
        told = re.findall(r'"(\S+)"(?: [^"].* Rename it)? to "(\S+)"', err)
        for was, now in told:
            cup.file.with_name(was).rename(cup.file.with_name(now))
        assert self.command(cup.file, "check", "--receipts").out == orders, "orders were lost"
        for unread in [*old.parent.glob(old.name.replace("ledger.json", "round-*"))]:
            unread.rename(cup.file.with_name(f"{cup.file.stem}.{unread.name.partition('.')[2]}"))

    def copy(self):
        file = self.cup.file.with_name("copy.yaml")
        file.write_text(self.cup.file.read_text("utf-8").replace("live: true\n", ""), "utf-8")
        assert all(said.code for said in self.try_some(file)), "the copy went its own way"
        self.command(file, "run", "--out", self.top / "trial")
        shutil.rmtree(self.top / "trial", ignore_errors=True)
        file.unlink()

    def go_back(self):
        """An old ledger is put back, or none, and the site may be written to another folder."""
        ledger, newest = self.cup.ledger, self.cup.ledger.read_bytes()
        stale = [old for old in self.backups if not self.public <= facts_in(record_in(old))]
        if not stale:
            return
        self.move() if self.dice.random() < 0.5 else None
        old = self.dice.choice([*stale[-3:], None])
        ledger.write_bytes(old) if old else ledger.unlink()
        # The round that it lacks may come out the same again, and that undoes nothing.
        for said in self.try_some(self.cup.file):
            if said.code == 0:
                break
        ledger.write_bytes(newest)

    def move(self):
        """He works from another folder from now on."""
        self.cup.site = self.dice.choice(self.sites)


def _texts(folder):
    return [content.decode() for content in files_in(folder).values()]
