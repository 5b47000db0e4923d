"""Timing a whole process, as a user would wait for it. It needs Linux or macOS."""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
JOUSTPRESS = (sys.executable, "-m", "joustpress")


class Line(NamedTuple):
    """One line of the table. `met` is None where there is no target."""

    work: str
    measured: str
    target: str = ""
    met: bool | None = None


class Timing(NamedTuple):
    seconds: float
    # Of the process and its workers together.
    cpu: float
    megabytes: float
    showed_bar: bool

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s (CPU {self.cpu:.2f} s)"


def timed(
    command: Sequence[object], repeats: int, out: Path | None = None, cwd: Path = ROOT
) -> Timing:
    """The median time and the highest peak of memory. `out` is removed before each run."""
    runs = []
    for _ in range(repeats):
        if out:
            shutil.rmtree(out, ignore_errors=True)
        runs.append(_once([str(word) for word in command], cwd))
    seconds, cpu, megabytes, bars = zip(*runs, strict=True)
    return Timing(statistics.median(seconds), statistics.median(cpu), max(megabytes), all(bars))


def _once(command: list[str], cwd: Path) -> Timing:
    # Standard error is a terminal, so that progress bars are drawn and paid for.
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
    # An installed package has its modules compiled.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.perf_counter()
    child = subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.DEVNULL, stderr=terminal
    )
    os.close(terminal)
    said = b""
    # Linux ends a terminal's output with an error.
    with contextlib.suppress(OSError):
        while more := os.read(screen, 1 << 16):
            said += more
    _, status, used = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - began
    os.close(screen)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{said[-2000:].decode(errors='replace')}")
    peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Timing(seconds, used.ru_utime + used.ru_stime, peak, b"[###" in said)
