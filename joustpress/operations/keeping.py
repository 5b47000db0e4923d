"""Saving what an organiser changed in the site's folder, before it is written over."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from joustpress import disk
from joustpress.problems import Place, Problem

_MOST_NAMED = 5


def keep_edits(edited: Mapping[str, bytes], out: Path, file: Path | None) -> list[Problem]:
    """The copies go beside the tourney file, where they are not published, if there is one."""
    home = file.with_name(f"{file.stem}.edited") if file else out / "edited"
    remedy = "A change lasts only if it is made in the tourney file, or in a theme."
    warnings = []
    for name, content in edited.items():
        with disk.explained(home, "write"):
            copy = _place_for(home / name, content)
            copy.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(copy, content)
        cause = f'"{name}" was changed after it was written. Your version is now "{copy}".'
        warnings.append(Problem(Place(str(out / name)), cause, remedy))
    if (more := len(warnings) - _MOST_NAMED) > 0:
        cause = f"Your versions of the other changed files, {more} in all, are kept too."
        warnings[_MOST_NAMED:] = [Problem(Place(str(home)), cause)]
    return warnings


def _place_for(path: Path, content: bytes) -> Path:
    """An earlier edit of the same file is kept too."""
    places = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(one for one in places if not one.exists() or one.read_bytes() == content)
