"""Files of a site, held in one temporary file so that they do not fill memory."""

import os
import tempfile
import threading
import weakref
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import IO

from joustpress import disk
from joustpress.record.whole import Record

# A site with so many bouts takes about 100 MB.
BOUTS_IN_MEMORY = 1200

Files = MutableMapping[str, bytes]
# Where each starts, and its length.
_Places = dict[str, tuple[int, int]]


def is_large(record: Record) -> bool:
    return sum(len(played.bouts) for played in record.rounds) > BOUTS_IN_MEMORY


def room_for(record: Record) -> Files:
    """For the files of its site, or for some of them."""
    return Spool() if is_large(record) else {}


class Spool(Files):
    """One that is given a path can be pickled, for another process to read. Its file stays."""

    def __init__(self, path: Path | None = None, places: _Places | None = None) -> None:
        self._path, self._places = path, places or {}
        self._folder = path.parent if path else Path(tempfile.gettempdir())
        mode = "w+b" if places is None else "rb"
        with disk.explained(self._folder, "write"):
            self._file: IO[bytes] = path.open(mode) if path else tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._reading = threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        assert self._path
        return Spool, (self._path, self._places)

    def __setitem__(self, name: str, content: bytes) -> None:
        with disk.explained(self._folder, "write"):
            self._places[name] = self._file.seek(0, os.SEEK_END), self._file.write(content)
            self._file.flush()

    def __getitem__(self, name: str) -> bytes:
        start, length = self._places[name]
        with self._reading:
            self._file.seek(start)
            return self._file.read(length)

    def __delitem__(self, name: str) -> None:
        del self._places[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
