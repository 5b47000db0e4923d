"""The events' folder, which is in memory, and how it differs from the browser's store."""

import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from joustpress.record import manifest

# A file's name under the folder, and its content; None if the file is gone.
Change = tuple[str, bytes | None]


class StoredFolder:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._stored: dict[str, bytes] = {}
        self._found: dict[str, bytes] = {}
        home.mkdir(parents=True, exist_ok=True)

    def fill(self, files: Iterable[tuple[str, bytes]]) -> None:
        """The folder comes to hold what the store does, and nothing else."""
        self._stored = {name: bytes(content) for name, content in files}
        self.put_back()

    def put_back(self) -> None:
        """Whatever has not been stored is undone."""
        shutil.rmtree(self._home)
        self._home.mkdir()
        for name, content in self._stored.items():
            (self._home / name).parent.mkdir(parents=True, exist_ok=True)
            (self._home / name).write_bytes(content)

    def changes(self) -> list[Change]:
        now = {path.relative_to(self._home).as_posix(): path.read_bytes() for path in self._files()}
        self._found = now
        gone: list[Change] = [(name, None) for name in self._stored if name not in now]
        return gone + [(name, one) for name, one in now.items() if one != self._stored.get(name)]

    def note_stored(self) -> None:
        """The store has taken the last changes."""
        self._stored = self._found

    def all_stored(self) -> list[Change]:
        return list(self._stored.items())

    def _files(self) -> Iterator[Path]:
        """An event's site is left out: it is most of the bytes, and is made again when needed."""
        for root, folders, names in os.walk(self._home):
            here = Path(root)
            if here.parent == self._home and (here / "site" / manifest.NAME).is_file():
                folders.remove("site")
            yield from (here / name for name in names)
