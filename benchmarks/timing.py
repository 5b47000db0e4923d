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
    showed_bar: bool

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s (CPU {self.cpu:.2f} s)"


def timed(
    command: Sequence[object], repeats: int, out: Path | None = None, cwd: Path = ROOT
) -> Timing:
    """The median time. `out` is removed before each run."""
    runs = []
    for _ in range(repeats):
        if out:
            shutil.rmtree(out, ignore_errors=True)
        runs.append(_once([str(word) for word in command], cwd))
    seconds, cpu, bars = zip(*runs, strict=True)
    return Timing(statistics.median(seconds), statistics.median(cpu), all(bars))


def megabytes(command: Sequence[object], out: Path) -> float:
    """The most that the process and its workers hold at once. Looking slows them down."""
    import psutil

    shutil.rmtree(out, ignore_errors=True)
    quiet, most = subprocess.DEVNULL, 0
    child = psutil.Popen([str(word) for word in command], cwd=ROOT, stdout=quiet, stderr=quiet)
    while child.poll() is None:
        with contextlib.suppress(psutil.Error):
            family = [child, *child.children(recursive=True)]
            most = max(most, sum(one.memory_info().rss for one in family))
        time.sleep(0.02)
    if child.returncode:
        raise SystemExit(f"{command} failed.")
    return most / 1e6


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
    return Timing(seconds, used.ru_utime + used.ru_stime, b"[###" in said)
