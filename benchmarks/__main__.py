"""Measures every speed target side by side. docs/speed.md has the method."""

import argparse
import importlib
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import desk, odds, peers, runs, static_desk
from joustpress.disk import machine

TARGETS = {
    "run": runs.first_example,
    "next": runs.late_round,
    "help": runs.help_text,
    "peers": peers.against_site_generators,
    "scale": runs.scale,
    "icepool": odds.against_icepool,
    "best": odds.best,
    "forecast": odds.forecast,
    "desk": desk.screens,
    "browser": static_desk.in_chromium,
}
# Modules with a main() that prints its own figures.
STUDIES = [
    name for name in ("story", "skirmish") if Path(__file__).with_name(f"{name}.py").exists()
]


def main() -> None:
    rows = [*TARGETS, *STUDIES]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(rows)}; or all")
    parser.add_argument("--repeats", type=int, default=3, help="take the median of this many")
    asked = parser.parse_args()
    if unknown := [name for name in asked.rows if name not in rows]:
        parser.error(f"there is no row called {unknown[0]}; use {', '.join(rows)}")
    if asked.repeats < 1:
        parser.error("--repeats must be 1 or more")
    chosen, missed = asked.rows or rows, False
    system = f"{platform.system()} {platform.machine()}, {machine.cores()} cores"
    print(f"Python {platform.python_version()}, {system}; median of {asked.repeats}.")
    if targets := [name for name in chosen if name in TARGETS]:
        print("\n| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in targets:
        with tempfile.TemporaryDirectory() as folder:
            for line in TARGETS[name](Path(folder), asked.repeats):
                verdict = {None: "", True: "yes", False: "no"}[line.met]
                print(f"| {line.work} | {line.measured} | {line.target} | {verdict} |", flush=True)
                missed |= line.met is False
    for name in chosen:
        if name in STUDIES:
            print(f"\n{name}:")
            importlib.import_module(f"benchmarks.{name}").main()
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
