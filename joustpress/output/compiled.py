"""Keeps our own templates compiled between runs, which saves a sixth of a small tourney's time."""

import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from joustpress.version import __version__


def cache_folder() -> Path:
    """Where this system has its users keep what can be made again."""
    name, usual = "XDG_CACHE_HOME", "Library/Caches" if sys.platform == "darwin" else ".cache"
    if os.name == "nt":
        name, usual = "LOCALAPPDATA", "AppData/Local"
    given = Path(os.environ.get(name, ""))
    return (given if given.is_absolute() else Path.home() / usual) / "joustpress"


class _CheckedCache(jinja2.BytecodeCache):
    """A file that is damaged or cannot be written only makes the run slower."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, bucket: Bucket) -> Path:
        # Jinja notices a changed template, but not new options.
        return self._folder / f"{__version__}-{jinja2.__version__}-{bucket.key}.cache"

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            stored = self._path(bucket).read_bytes()
            if stored[:4] == _check(stored[4:]):
                bucket.bytecode_from_string(stored[4:])

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = bucket.bytecode_to_string()
        with suppress(OSError):
            self._path(bucket).write_bytes(_check(code) + code)


def _check(code: bytes) -> bytes:
    return zlib.crc32(code).to_bytes(4)


def compiled_templates() -> jinja2.BytecodeCache | None:
    """The cache holds code, so there is none unless its folder is this user's alone."""
    try:
        folder = cache_folder()
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if sys.platform != "win32":
            found = folder.stat()
            if found.st_uid != os.getuid() or found.st_mode & 0o022:
                return None
    except (OSError, RuntimeError):
        return None
    return _CheckedCache(folder)
