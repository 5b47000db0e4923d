"""`run` and `--help`, as whole processes."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.fields import write_field
from benchmarks.timing import JOUSTPRESS, ROOT, Line, Timing, timed


def run(file: Path, out: Path, repeats: int) -> Timing:
    return timed([*JOUSTPRESS, "run", file, "--out", out], repeats, out)


def first_example(folder: Path, repeats: int) -> Iterator[Line]:
    file = ROOT / "tourneys" / "leaderboard.yaml"
    # The first run compiles the modules, which an installer does once.
    run(file, folder / "site", 1)
    took = run(file, folder / "site", repeats)
    yield Line("`run` on the first example", str(took), "under 1.5 s", took.seconds < 1.5)
    # With a cache folder that is emptied each time, no compiled template is found.
    bare = folder / "bare"
    fresh = 'mkdir "$0" && XDG_CACHE_HOME="$0" exec "$@"'
    command = ["sh", "-c", fresh, bare, *JOUSTPRESS, "run", file, "--out", bare / "site"]
    yield Line("The same, the first time on a machine", str(timed(command, repeats, bare)))


def help_text(folder: Path, repeats: int) -> Iterator[Line]:
    timed([*JOUSTPRESS, "--help"], 1)
    took = timed([*JOUSTPRESS, "--help"], repeats)
    yield Line("`--help`", str(took), "under 0.35 s", took.seconds < 0.35)


def scale(folder: Path, repeats: int) -> Iterator[Line]:
    for pairing, title in (("random", "random"), ("swiss", "Swiss")):
        small, large = (
            run(write_field(folder, size, pairing), folder / "site", repeats)
            for size in (200, 2000)
        )
        ratio = large.seconds / small.seconds
        bar = "a progress bar" if large.showed_bar else "no progress bar"
        yield Line(f"`run` on 200 knights, {title}", f"{small}, {small.megabytes:.0f} MB")
        yield Line(
            f"`run` on 2,000 knights, {title}",
            f"{large}, {ratio:.1f} times as long, {large.megabytes:.0f} MB, {bar}",
            "at most 13 times, under 1 GB, a progress bar",
            ratio <= 13 and large.megabytes < 1000 and large.showed_bar,
        )
