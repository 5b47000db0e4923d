"""A site's new files, written beside it and then moved in, so that all can be taken back."""

import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from joustpress import disk

_NAME = ".joustpress-staging"


class Staging:
    """Files go by their paths in the site. Whatever is still staged at the end is deleted."""

    def __init__(self, site: Path) -> None:
        self._site, self._folder = site, site / _NAME
        # What is staged in each folder, by their paths. The top one is "".
        self._inside: dict[str, list[str]] = {"": []}
        self._moved: list[tuple[Path, Path]] = []

    def __enter__(self) -> Self:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(parents=True)
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def write(self, names: Sequence[str], files: Mapping[str, bytes]) -> None:
        for name in names:
            self._enter(name)
        disk.write_all_new(str(self._folder), names, files)

    def _enter(self, name: str) -> None:
        if (folder := name.rpartition("/")[0]) not in self._inside:
            self._enter(folder)
            (self._folder / folder).mkdir(exist_ok=True)
            self._inside[folder] = []
        self._inside[folder].append(name)

    def move_in(self, stale: Iterable[str], ours: Collection[str]) -> None:
        """The `stale` files go. Those of `ours` that are replaced are kept until the end."""
        for name in stale:
            self._put_aside(self._site / name)
        self._move_contents("", ours)

    def _move_contents(self, folder: str, ours: Collection[str]) -> None:
        for name in self._inside[folder]:
            staged, path = self._folder / name, self._site / name
            if name not in self._inside:
                if name in ours and path.exists():
                    self._put_aside(path)
                self._move(staged, path, path)
            elif path.exists() or not self._moved_whole(staged, path):
                path.mkdir(exist_ok=True)
                self._move_contents(name, ours)

    def _moved_whole(self, staged: Path, folder: Path) -> bool:
        # Windows refuses while a virus scanner has any file in it open.
        with suppress(PermissionError):
            staged.replace(folder)
            self._moved.append((staged, folder))
            return True
        return False

    def _put_aside(self, path: Path) -> None:
        # No file of a site has a name that starts with a dot.
        self._move(path, self._folder / f".{len(self._moved)}", path)

    def _move(self, source: Path, target: Path, blamed: Path) -> None:
        with disk.explained(blamed, "write"):
            disk.move(source, target)
        self._moved.append((source, target))

    def take_back(self) -> None:
        for was, now in reversed(self._moved):
            disk.move(now, was)
