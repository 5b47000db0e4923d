"""What to do next, as data: a command words a step as a command line, and the desk as a button."""

from pathlib import Path
from typing import Literal, NamedTuple

StepKind = Literal[
    # The path of these is the tourney file.
    "edit",
    "call",
    "paste_call",
    "check",
    "run",
    "begin",
    "next",
    "check_then_next",
    "paste_then_next",
    "next_with_beacon",
    "build",
    "publish_call",
    "publish_changes",
    "publish_seal",
    # The path of these is the site's folder.
    "publish",
    "upload",
    # These have the posts' files; the files to back up; the round's sheet, and `orders`.
    "paste_files",
    "back_up",
    "collect",
    # These have no path. The first has `when` and `local_time`, and the second an `address`.
    "paste_before",
    "copy_beacon",
    "copy_numbers",
    "paste",
]


class Step(NamedTuple):
    kind: StepKind
    paths: tuple[Path, ...]
    values: dict[str, str]


def step(kind: StepKind, *paths: Path, **values: str) -> Step:
    return Step(kind, paths, values)
