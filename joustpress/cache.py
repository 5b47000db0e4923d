"""The user's own folder for what can be made again. Losing any of it only costs time."""

import os
import pickle
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from joustpress.bundled import PACKAGE, TEMPLATES
from joustpress.version import __version__

T = TypeVar("T")

_PROGRAMS_KEPT = 4


def cache_folder() -> Path | None:
    """What is kept there is loaded as code, so there is none unless it is this user's alone."""
    name, usual = "XDG_CACHE_HOME", "Library/Caches" if sys.platform == "darwin" else ".cache"
    if os.name == "nt":
        name, usual = "LOCALAPPDATA", "AppData/Local"
    given = Path(os.environ.get(name, ""))
    try:
        folder = (given if given.is_absolute() else Path.home() / usual) / "joustpress"
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if sys.platform != "win32":
            found = folder.stat()
            if found.st_uid != os.getuid() or found.st_mode & 0o022:
                return None
    except (OSError, RuntimeError):
        return None
    return folder


def store(path: Path, content: bytes) -> None:
    with suppress(OSError):
        path.write_bytes(zlib.compress(content, 1))


def stored(path: Path) -> bytes | None:
    """None if the file is missing, or fails the checksum that its compression gave it."""
    with suppress(OSError, zlib.error):
        return zlib.decompress(path.read_bytes())
    return None


def cached(name: str, make: Callable[[], T]) -> T:
    """What `make` gives, now or in an earlier run. Only the name and the program may decide it."""
    if (folder := program_folder()) is None:
        return make()
    if content := stored(path := folder / _short_hash(name)):
        known: T = pickle.loads(content)
        return known
    made = make()
    store(path, pickle.dumps(made))
    return made


def program_folder() -> Path | None:
    """For what is made from the program alone. An upgrade starts a new one."""
    if (home := cache_folder()) is None:
        return None
    folder = home / "programs" / program()
    with suppress(OSError):
        folder.mkdir(parents=True)
        keep_latest(folder.parent, _PROGRAMS_KEPT)
    return folder


def keep_latest(parent: Path, count: int) -> None:
    """Deletes its other folders."""
    for oldest in sorted(parent.iterdir(), key=lambda one: one.stat().st_mtime_ns)[:-count]:
        shutil.rmtree(oldest, ignore_errors=True)


@cache
def program() -> str:
    """A hash that changes with any upgrade, even one that keeps the version's number."""
    if sys.platform == "emscripten":
        # In a browser the cache comes with the program, and goes with it.
        return "bundled"
    # Installing a library changes the folder that holds them all.
    library = find_spec("jinja2")
    assert library and library.origin
    libraries = Path(library.origin).parents[1].stat().st_mtime_ns
    files = sorted([*_files_under(PACKAGE), *_files_under(TEMPLATES)])
    return _short_hash(repr([__version__, sys.version, libraries, files]))


def _files_under(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                with suppress(OSError):
                    yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.name != "__pycache__":
                yield from _files_under(entry.path)


def _short_hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]
