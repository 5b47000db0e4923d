"""`run`, `next` and `--help`, as whole processes."""

import io
import shutil
import statistics
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.fields import write_field
from benchmarks.timing import JOUSTPRESS, ROOT, Line, Timing, megabytes, timed
from joustpress.operations.editing import renew_seed

_FIRST_RELEASE = "b38df02"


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
    yield _against_first_release(folder, 3 * repeats)


def _against_first_release(folder: Path, turns: int) -> Line:
    work, target = f"The same, against {_FIRST_RELEASE}", "at most 0.7 of its time"
    packed = subprocess.run(
        ["git", "archive", _FIRST_RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if packed.returncode:
        return Line(work, "this checkout lacks that commit", target, False)
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        archive.extractall(folder / "release", filter="data")
    out = folder / "site"
    command = [*JOUSTPRESS, "run", "tourneys/leaderboard.yaml", "--out", out]
    pairs = [
        [timed(command, 1, out, cwd).seconds for cwd in (ROOT, folder / "release")]
        for _ in range(turns + 1)
    ]
    ours, theirs = map(statistics.median, zip(*pairs[1:], strict=True))
    measured = f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f} of its time"
    return Line(work, measured, target, ours <= 0.7 * theirs)


def late_round(folder: Path, repeats: int) -> Iterator[Line]:
    (home := folder / "live").mkdir()
    (event := home / "event").mkdir()
    renew_seed(file := write_field(event, 64, league_rounds=20))
    own_cache = ["env", f"XDG_CACHE_HOME={home / 'cache'}"]
    command = [*own_cache, *JOUSTPRESS, "next", file, "--out", event / "site", "--yes"]

    def from_a_copy(number: int) -> float:
        shutil.rmtree(home)
        shutil.copytree(folder / f"before-{number}", home)
        return timed(command, 1).seconds

    for number in range(19):
        timed(command, 1)
        if number + 1 in (2, 19):
            shutil.copytree(home, folder / f"before-{number + 1}")
    # Or round 2 alone would pay for what is cached once for every event.
    made = Path("cache", "joustpress", "programs")
    shutil.copytree(home / made, folder / "before-2" / made, dirs_exist_ok=True)
    pairs = [(from_a_copy(2), from_a_copy(19)) for _ in range(3 * repeats)]
    early, late = map(statistics.median, zip(*pairs, strict=True))
    measured = f"{late:.2f} s against {early:.2f} s: {late / early:.2f} times"
    work = "`next` for round 19 against round 2, 64 knights"
    yield Line(work, measured, "at most 1.5 times", late <= 1.5 * early)


def help_text(folder: Path, repeats: int) -> Iterator[Line]:
    timed([*JOUSTPRESS, "--help"], 1)
    took = timed([*JOUSTPRESS, "--help"], repeats)
    yield Line("`--help`", str(took), "under 0.35 s", took.seconds < 0.35)


def scale(folder: Path, repeats: int) -> Iterator[Line]:
    for pairing, title in (("random", "random"), ("swiss", "Swiss")):
        files, out = [write_field(folder, size, pairing) for size in (200, 2000)], folder / "site"
        small, large = (run(file, out, repeats) for file in files)
        memory = megabytes([*JOUSTPRESS, "run", files[1], "--out", out], out)
        ratio = large.seconds / small.seconds
        bar = "a progress bar" if large.showed_bar else "no progress bar"
        yield Line(f"`run` on 200 knights, {title}", str(small))
        yield Line(
            f"`run` on 2,000 knights, {title}",
            f"{large}, {ratio:.1f} times as long, {memory:.0f} MB, {bar}",
            "at most 11 times, under 500 MB, a progress bar",
            ratio <= 11 and memory < 500 and large.showed_bar,
        )
