"""A second process, which makes a large tourney's bouts' pages while this one makes the rest.

It is started as a plain command, since multiprocessing would run a caller's own script again.
Should it fail in any way, its pages are made here, and any fault in them is met here too.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from joustpress.output.reuse import Kind, Part, Reuse, T
from joustpress.output.site.site import bout_pages_by_round
from joustpress.output.story.prose import Story
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles

# With fewer bouts, starting the process costs about as much as it saves.
FEWEST_BOUTS = 150
_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import work; work(sys.argv[1])"


class SecondCore(Reuse):
    """This one has no process, and so leaves everything to be made here."""

    def give(self, story: Story) -> None:
        """The story comes later than the record, since the odds can be worked out without it."""


@contextmanager
def second_core(record: Record, look: ThemeFiles) -> Iterator[SecondCore]:
    with ExitStack() as stack:
        helper = SecondCore()
        if sum(len(played.bouts) for played in record.rounds) >= FEWEST_BOUTS and _has_one():
            with suppress(OSError):
                scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                helper = _Process(Path(stack.enter_context(scratch)), record, look)
                stack.callback(helper.stop)
        yield helper


def _has_one() -> bool:
    # In a browser, or inside another program, there is no Python to start.
    if sys.platform == "emscripten" or not Path(sys.executable or "").name.startswith("python"):
        return False
    from joustpress.event.forecast.estimates import cores

    return cores() > 1


class _Process(SecondCore):
    """All goes by way of files, so that neither process waits for the other to read."""

    def __init__(self, folder: Path, record: Record, look: ThemeFiles) -> None:
        self._folder = folder
        (folder / "record").write_bytes(pickle.dumps((record, look)))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, folder, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def give(self, story: Story) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin:
            (self._folder / "story").write_bytes(pickle.dumps(story))

    def part(self, kind: Kind, number: int, make: Callable[[], Part[T]]) -> Part[T]:
        if kind == "bouts" and self._process.wait() == 0:
            with suppress(OSError):
                made: Part[T] = pickle.loads((self._folder / str(number)).read_bytes())
                return made
        return make()

    def stop(self) -> None:
        with self._process:
            self._process.kill()


def work(given: str) -> None:
    """The second process's whole life."""
    # As in the command line, the collector would keep walking a record that has no cycles.
    gc.set_threshold(200_000, 50, 100)
    folder = Path(given)

    def story() -> Story:
        # Its input is closed once the story is written.
        sys.stdin.buffer.read()
        told: Story = pickle.loads((folder / "story").read_bytes())
        return told

    record, look = pickle.loads((folder / "record").read_bytes())
    for number, pages in enumerate(bout_pages_by_round(record, look, story)):
        (folder / str(number)).write_bytes(pickle.dumps(pages))
    # Or it would take a while to free all that it has made.
    os._exit(0)
