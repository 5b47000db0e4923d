"""The events that one folder holds, and starting a new one in a folder of its own."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from anyascii import anyascii

from joustpress import disk
from joustpress.bundled import TOURNEYS
from joustpress.dice.chain import Chain
from joustpress.event.live.seeds import fresh_seed
from joustpress.operations import creating
from joustpress.operations.opening import file_of
from joustpress.problems import BadInput, refuse
from joustpress.reading.editing import Set, edited
from joustpress.reading.files import read_text
from joustpress.reading.report import Report
from joustpress.record.manifest import read_manifest
from joustpress.registry import DEFAULT_RULE_SET, terms_of
from joustpress.tourney import Tourney

_HAS_SEED = re.compile(r"(?im)^\W{0,8}seed\W{0,2}:")
_RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]|site|rehearsal")


def tourney_files(home: Path, depth: int = 1) -> list[Path]:
    """Those in the folder, and in the folders just under it. One with mistakes counts too."""
    found = []
    with suppress(OSError):
        for path in sorted(home.iterdir()):
            if path.name.startswith(".") or path.is_symlink():
                continue
            if path.suffix.lower() in (".yaml", ".yml") and path.is_file():
                found += [path] if _HAS_SEED.search(read_text(path, Report()) or "") else []
            elif depth and path.is_dir():
                found += tourney_files(path, depth - 1)
    return found


def site_folder(tourney: Tourney) -> Path:
    """It is `site`, as for the commands, unless another event's site is there."""
    file = file_of(tourney)
    usual, own = file.with_name("site"), file.with_name(f"{file.stem}-site")
    theirs = read_manifest(usual).commitment not in ("", Chain(tourney.seed).commitment)
    return own if theirs or own.exists() else usual


def plain_name(title: str) -> str:
    """A name that is legal for a file on every system."""
    name = re.sub("[^a-z0-9]+", "-", anyascii(title).lower())[:40].strip("-") or "event"
    return f"{name}-event" if _RESERVED.fullmatch(name) else name


@contextmanager
def new_folder(home: Path, title: str) -> Iterator[Path]:
    """An empty folder named after the title, which is taken away again if filling it fails."""
    name = plain_name(title)
    folders = (home / (name if n == 1 else f"{name}-{n}") for n in count(1))
    folder = next(one for one in folders if not (one.exists() or one.is_symlink()))
    with disk.explained(folder, "write"):
        folder.mkdir(parents=True)
    try:
        yield folder
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def start(home: Path, title: str, rules: str | None = None, old: Tourney | None = None) -> Path:
    """A new event with no entrants yet, under that rule set or with an old event's settings."""
    if not title.strip():
        raise refuse("--title", "The event needs a name.", "You can change it later.")
    with new_folder(home, title) as folder:
        file = folder / f"{folder.name}.yaml"
        for kept in filter(None, (old.look.theme, old.look.phrases)) if old else ():
            assert old is not None
            under = kept.resolve().relative_to(file_of(old).parent.resolve())
            if under.parts:
                with disk.explained(kept, "read"):
                    shutil.copytree(kept, folder / under, symlinks=True, dirs_exist_ok=True)
        creating.new(file, rules, file_of(old) if old else None)
        entrants = terms_of(edited(file, []).tourney().game).entrants
        draft = edited(file, [Set(("title",), title.strip()), Set((entrants,), [])])
        try:
            draft.tourney()
        except BadInput as bad:
            raise refuse("--title", bad.problems[0].cause, bad.problems[0].remedy) from None
        draft.save()
    return file


def sample(home: Path) -> Path:
    """The first example, as a live event with a seed of its own."""
    with new_folder(home, "sample") as folder:
        file = folder / "sample.yaml"
        disk.write_whole(file, (TOURNEYS / f"{DEFAULT_RULE_SET}.yaml").read_bytes())
        edited(file, [Set(("seed",), fresh_seed()), Set(("live",), True)]).save()
    return file


def remove(home: Path, file: Path) -> None:
    """The event's folder is deleted for good, if it is the event's alone."""
    folder = file.parent
    if folder.parent != home or tourney_files(folder) != [file]:
        raise refuse("", "This event has no folder of its own, so nothing was removed.")
    with disk.explained(folder, "write"):
        shutil.rmtree(folder)
