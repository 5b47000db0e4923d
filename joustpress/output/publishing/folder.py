"""Putting a site into a folder, without harm to anything that we did not write."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path

from joustpress import disk
from joustpress.output.publishing.staging import Staging
from joustpress.problems import BadInput, Place, Problem, refuse
from joustpress.record import manifest
from joustpress.record.manifest import Manifest, checksum, read_manifest
from joustpress.record.whole import Record

_MOST_NAMED = 5


def are_unchanged(folder: Path, sums: Mapping[str, str]) -> bool:
    """Whether the folder has each of these as an ordinary file, with that checksum."""
    with suppress(OSError):
        for name, known in sums.items():
            if (content := _content(f"{folder}/{name}")) is None or checksum(content) != known:
                return False
        return True
    return False


def _content(path: str) -> bytes | None:
    """None unless it is an ordinary file. A site has thousands, for which pathlib is slow."""
    try:
        if not stat.S_ISREG(os.lstat(path).st_mode):
            return None
    except (FileNotFoundError, NotADirectoryError):
        return None
    with FileIO(path) as file:
        return file.readall()


class SiteWriter:
    """A site that is checked against its folder, and ready to write."""

    def __init__(
        self,
        record: Record,
        files: Mapping[str, bytes],
        folder: Path,
        *,
        from_ledger: bool = False,
        played: bool = False,
        standing: Mapping[str, str] | None = None,
    ) -> None:
        """`played` marks the site as that of a live event, which no trial may replace.

        `standing` has the checksums of its other files, which have just been found in the folder.
        """
        self._folder, self._files = folder, files
        with disk.explained(folder, "write"):
            if folder.exists() and not folder.is_dir():
                raise refuse(
                    str(folder), "This is a file, not a folder.", "Choose a folder for the site."
                )
            self._old = read_manifest(folder)
            old, new = self._old, Manifest.of(record)
            self._new = replace(
                new,
                files={**(standing or {}), **{name: checksum(one) for name, one in files.items()}},
                played=bool(played or new.played or (old.played and old.digest == new.digest)),
            )
            self._guard_live_site(from_ledger)
            self._guard_played_rounds(record, from_ledger)
            self._fresh = self._sift(files)

    def _guard_live_site(self, from_ledger: bool) -> None:
        old, new, place = self._old, self._new, str(self._folder)
        if old.live and (old.commitment != new.commitment or not (from_ledger or new.live)):
            cause = "This folder holds the site of a live event, which this would replace."
            raise refuse(place, cause, "Choose another folder for the site.")

    def _guard_played_rounds(self, record: Record, from_ledger: bool) -> None:
        """An old copy of the ledger, or none, must not play a public round a second time."""
        old = self._old
        # A finished site may be a trial by `run`, which the real event's Parade replaces.
        goes_on = old.begun or (from_ledger and len(record.rounds) > 1)
        if goes_on and old.commitment == record.commitment and old.is_ahead_of(record):
            cause = (
                "The site in this folder has rounds, seals or corrections that the ledger lacks."
            )
            raise refuse(str(self._folder), cause, manifest.NEWEST_LEDGER)

    def _sift(self, files: Mapping[str, bytes]) -> list[str]:
        """The files that are not there already. Refuses if someone else's are in the way."""
        if strays := [name for name in files if not manifest.stays_inside(name)]:
            raise refuse(str(self._folder), f"{strays[0]!r} cannot be a file of the site.")
        if not self._folder.exists():
            return sorted(files)
        nearest = {name.rpartition("/")[0]: name for name in self._new.files}.values()
        folders = {self._folder / up for name in nearest for up in Path(name).parents[:-1]}
        in_the_way = [
            p for p in sorted(folders) if p.is_symlink() or (p.exists() and not p.is_dir())
        ]
        fresh = []
        for name in sorted(files):
            if (there := _content(path := f"{self._folder}/{name}")) == files[name]:
                continue
            if (there is None or name not in self._old.files) and os.path.lexists(path):
                in_the_way.append(self._folder / name)
            fresh.append(name)
        cause = "joustpress did not write this, and will not replace it."
        remedy = "Move it, or choose another folder for the site."
        if in_the_way:
            raise BadInput(Problem(Place(str(p)), cause, remedy) for p in in_the_way[:_MOST_NAMED])
        return fresh

    def edited(self) -> dict[str, bytes]:
        """Our files that someone has changed since, and that `write` would replace or delete."""
        found = {}
        with disk.explained(self._folder, "read"):
            for name in [*self._fresh, *self._stale()]:
                if name in self._old.files and (path := self._folder / name).is_file():
                    content = path.read_bytes()
                    if self._is_edited(name, content):
                        found[name] = content
        return found

    def _is_edited(self, name: str, content: bytes) -> bool:
        if sums := self._old.files[name].split():
            # Git on Windows changes the ends of lines.
            return all(checksum(c) not in sums for c in (content, content.replace(b"\r\n", b"\n")))
        # An early release kept no checksums, but wrote these after its posts, as a copy does.
        later = [self._folder / one for one in (manifest.NAME, manifest.RECORD)]
        written = max(path.stat().st_mtime_ns for path in later if path.exists())
        return name.startswith("posts/") and (self._folder / name).stat().st_mtime_ns > written

    def _stale(self) -> list[str]:
        return sorted(filter(self._is_plain, self._old.files.keys() - self._new.files.keys()))

    def write(self) -> None:
        """All of it or, if the system refuses any of it, none."""
        stale, old = self._stale(), self._old.files
        either = {
            name: f"{old[name]} {new}" if old.get(name) else old.get(name, new)
            for name, new in self._new.files.items()
        }
        with disk.explained(self._folder, "write"):
            with Staging(self._folder) as staging:
                staging.write(self._fresh, self._files)
                # Claim the new files first, so that a run after a crash may replace them.
                self._list(replace(self._new, files=old | either))
                try:
                    staging.move_in(stale, old)
                except (OSError, BadInput):
                    staging.take_back()
                    self._list(self._old)
                    raise
            self._list(self._new)
        for emptied in sorted(
            {up for name in stale for up in Path(name).parents[:-1]}, reverse=True
        ):
            with suppress(OSError):
                (self._folder / emptied).rmdir()

    def _is_plain(self, name: str) -> bool:
        path = self._folder / name
        return path.is_file() and path.resolve() == self._folder.resolve() / name

    def _list(self, listing: Manifest) -> None:
        listing.write(self._folder)
