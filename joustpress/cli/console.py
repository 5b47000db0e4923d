"""Results go to standard output, and all else to standard error. Neither has markup."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from joustpress.progress import Progress

# A name in someone else's record must not be able to redraw the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text), flush=True)


def say(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text), file=sys.stderr, flush=True)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        say(f"warning: {warning}")


def asked(question: str) -> str | None:
    """The answer, in lower case; None if there is no more input."""
    print(_CONTROL.sub("\ufffd", question), end=" ", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline() if sys.stdin else b""
    if not (sys.stdin and sys.stdin.isatty()):
        say()
    return answer.decode(errors="replace").strip().lower() if answer else None


def agreed(question: str) -> bool:
    return asked(f"{question} [y/N]") in ("y", "yes")


def typed(path: Path | str) -> str:
    """A path as one would type it in a command."""
    return f'"{path}"' if re.search(r"[^\w./\\:-]", str(path)) else str(path)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """A callback that draws a bar, if anyone is there to see one."""
    with ExitStack() as shown:
        bars: list[Callable[[int], None]] = []

        def draw(doing: str, done: int, total: int | None) -> None:
            if done:
                bars[-1](done)
                return
            shown.close()
            if total is None:
                say(f"{doing}...")
            else:
                bars.append(shown.enter_context(_bar(doing, total)))

        yield draw if sys.stderr.isatty() else None


@contextmanager
def _bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """It gives a function that takes the steps done so far."""
    with click.progressbar(length=100, label=doing, file=sys.stderr, width=0) as bar:

        def move_to(done: int) -> None:
            if (more := min(100, 100 * done // max(total, 1)) - bar.pos) > 0:
                bar.update(more)

        yield move_to
        # The total may have been an estimate.
        move_to(total)
