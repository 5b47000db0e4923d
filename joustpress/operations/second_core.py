"""A second process, which makes some parts of a tourney's site while this one makes others.

It is started as a plain command, since multiprocessing would run a caller's own script again.
Whichever first comes to a part makes it. Should the second process fail in any way, its parts are
made here, and any fault in them is met here too.
"""

import gc
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from joustpress import disk
from joustpress.output.reuse import Kind, Part, Reuse, T
from joustpress.output.spool import Spool

# With fewer bouts, starting the process costs about as much as it saves.
FEWEST_BOUTS = 40
_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import work; work(sys.argv[1])"


class SecondCore(Reuse):
    """This one has no process, and so leaves everything to be made here."""

    def give(self, *things: object) -> None:
        """First the record and its look, then each round's story as it is told."""

    def stop(self) -> None:
        """Its memory is freed. It is stopped in any case at the end of `second_core`."""


@contextmanager
def second_core(bouts: int) -> Iterator[SecondCore]:
    """The process takes a while to start, so it is best asked for before the bouts are played."""
    with ExitStack() as stack:
        helper = SecondCore()
        if bouts >= FEWEST_BOUTS and _has_one():
            with suppress(OSError):
                scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                helper = _Process(Path(stack.enter_context(scratch)))
                stack.callback(helper.stop)
        yield helper


def _has_one() -> bool:
    # Inside another program, there is no Python to start.
    return Path(sys.executable or "").name.startswith("python") and disk.machine.cores() > 1


def _claim(path: Path) -> bool:
    """True for the first process to ask."""
    try:
        path.with_suffix(".claimed").touch(exist_ok=False)
    except OSError:
        return False
    return True


class _Process(SecondCore):
    """All goes by way of files, so that neither process waits for the other to read."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._given = folder, 0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, folder, *sys.path],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # It must outlive a terminal that is closed, to clear up.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def give(self, *things: object) -> None:
        assert self._process.stdin
        self._given += 1
        try:
            (self._folder / f"given-{self._given}").write_bytes(pickle.dumps(things))
            self._process.stdin.write(b"%d\n" % self._given)
        except OSError:
            self._process.kill()

    def part(self, kind: Kind, number: int, make: Callable[[], Part[T]]) -> Part[T]:
        if not _claim(path := self._folder / f"{kind}-{number}"):
            while not path.exists() and self._process.poll() is None:
                time.sleep(0.002)
            with suppress(OSError):
                made: Part[T] = pickle.loads(path.read_bytes())
                return made
        return make()

    def stop(self) -> None:
        with self._process:
            self._process.kill()


def work(given: str) -> None:
    """The second process's whole life, unless the first ends it sooner, as it usually does."""
    with suppress(EOFError):
        _make_parts(Path(given))
        sys.stdin.read()
    # The first has been killed, and a rehearsal's files show secret orders.
    shutil.rmtree(given, ignore_errors=True)


def _make_parts(folder: Path) -> None:
    # As in the command line, the collector would keep walking a record that has no cycles.
    gc.set_threshold(2_000_000, 50, 100)
    from joustpress.output.site.site_parts import SiteParts

    def offer(kind: Kind, number: int, make: Callable[[], Part[Any]]) -> None:
        if _claim(path := folder / f"{kind}-{number}"):
            (folder / "half").write_bytes(pickle.dumps(make()))
            (folder / "half").replace(path)

    def taken() -> Any:
        return pickle.loads((folder / f"given-{input()}").read_bytes())

    record, look = taken()
    parts, numbers = SiteParts(record, look), range(len(record.rounds))
    spools = (Spool(folder / f"files-{n}") for n in count())
    parts.new_files = lambda: next(spools)
    offer("event", 0, parts.event)
    parts.work_out_odds()
    story: list[Any] = []
    for n in numbers:
        story += taken()
        offer("bouts", n, partial(parts.bouts, n, story))
        offer("pages", n, partial(parts.pages, n, story, parts.upset(n)))
    for n in reversed(numbers):
        offer("posts", n, partial(parts.posts, n, story))
