"""Results go to standard output, and all else to standard error. Neither has markup."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

# A name in someone else's record must not be able to redraw the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text), flush=True)


def say(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text), file=sys.stderr, flush=True)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        say(f"warning: {warning}")


def agreed(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline() if sys.stdin else b""
    if not (sys.stdin and sys.stdin.isatty()):
        say()
    return answer.strip().lower() in (b"y", b"yes")


def typed(path: Path | str) -> str:
    """A path as one would type it in a command."""
    return f'"{path}"' if re.search(r"[^\w./\\:-]", str(path)) else str(path)


@contextmanager
def progress(
    doing: str, total: int | None, *, worth_it: bool
) -> Iterator[Callable[[], None] | None]:
    """Gives a function to call at each step, if anyone is there to see a bar."""
    if not (worth_it and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda: bar.advance(task)
