"""The files of a very large site, held in one temporary file so that they do not fill memory."""

import os
import tempfile
import threading
import weakref
from collections.abc import Iterator, MutableMapping
from pathlib import Path

from joustpress import disk


class Spool(MutableMapping[str, bytes]):
    def __init__(self) -> None:
        self._folder = Path(tempfile.gettempdir())
        with disk.explained(self._folder, "write"):
            self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._reading = threading.Lock()
        # Where each starts, and its length.
        self._places: dict[str, tuple[int, int]] = {}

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
