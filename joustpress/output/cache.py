"""The user's own folder for what can be made again. Losing any of it only costs time."""

import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path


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
