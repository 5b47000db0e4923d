"""What a site's folder says of itself: which files are ours, and how far its event has come."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import lru_cache
from pathlib import Path

from joustpress import disk
from joustpress.frozen import frozen
from joustpress.problems import BadInput, refuse
from joustpress.record.codec import from_data, to_data
from joustpress.record.parsing import parse_record
from joustpress.record.rounds import Seal
from joustpress.record.whole import Record

NAME = ".joustpress-manifest.json"
RECORD = "record.json"
# The remedy for a site that is ahead of its ledger.
NEWEST_LEDGER = (
    "Put the newest ledger back, or make it again with joustpress restore."
    " If that site was only a trial, delete it."
)

# No part starts with a dot or holds a backslash or colon, so none leaves the folder.
_OURS = re.compile(r"[^./\\:\0][^/\\:\0]*(?:/[^./\\:\0][^/\\:\0]*)*")


@frozen
class Manifest:
    # Each file with its checksum: two while it is being replaced, and none in an early release.
    files: dict[str, str] = field(default_factory=dict)
    commitment: str = ""
    rounds: int = 0
    # The site of an event that is still being played.
    live: bool = False
    # Of its last round.
    digest: str = ""
    # Those on the round to come.
    seals: tuple[Seal, ...] = ()
    # `run` could not have written it, so it is no trial. None if the manifest does not say.
    played: bool | None = None
    # How many former names have been erased.
    erased: int = 0

    @classmethod
    def of(cls, record: Record) -> "Manifest":
        digest = record.rounds[-1].digest if record.rounds else ""
        rounds, live = len(record.rounds), not record.finished
        played = any(one.seals or one.amendments for one in record.rounds)
        erased = sum(old.erased for one in record.entrants for old in one.former_names)
        return cls({}, record.commitment, rounds, live, digest, record.next_seals, played, erased)

    @property
    def begun(self) -> bool:
        """Whether it shows a round or a seal of a real event."""
        return bool((self.live or self.played) and (self.rounds or self.seals))

    def is_ahead_of(self, record: Record) -> bool:
        """Whether the record lacks one of its rounds, amendments, seals, fates or erasures."""
        versions = [v for one in record.rounds for v in (one, *(a.was for a in one.amendments))]
        known = {"", *(version.digest for version in versions), *_marks(record.next_seals)}
        known.update(mark for version in versions for mark in _marks(version.seals))
        lacking = {self.digest, *_marks(self.seals)} - known
        return bool(lacking) or self.erased > Manifest.of(record).erased

    def write(self, folder: Path) -> None:
        names = sorted(self.files)
        data = {"commitment": self.commitment, "rounds": self.rounds, "live": self.live}
        data |= {"digest": self.digest, "seals": to_data(self.seals), "played": self.played}
        data |= {
            "erased": self.erased,
            "files": names,
            "checksums": [self.files[name] for name in names],
        }
        disk.write_whole(folder / NAME, (json.dumps(data, indent=0) + "\n").encode())


def _marks(seals: Sequence[Seal]) -> Iterator[str]:
    for count, seal in enumerate(seals):
        yield from (f"{count} {seal.hash} {fate}" for fate in ("stands", seal.fate))


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def stays_inside(name: str) -> bool:
    return bool(_OURS.fullmatch(name))


def read_manifest(folder: Path) -> Manifest:
    """The folder's manifest. What it does not say, or all if it is gone, comes from the record."""
    listed = _listed(folder / NAME)
    if listed.played is not None or not (record := record_in(folder)):
        return listed
    shown = Manifest.of(record)
    if not listed.commitment:
        return shown
    return replace(listed, seals=listed.seals or shown.seals, played=shown.played)


def _listed(path: Path) -> Manifest:
    with disk.explained(path, "read"):
        if not path.exists():
            return Manifest()
        raw = path.read_bytes()
    try:
        return _decoded(raw)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        cause = "This list of the files that joustpress wrote is damaged."
        raise refuse(str(path), cause, "Choose a new folder for the site.") from None


@lru_cache(maxsize=1)
def _decoded(raw: bytes) -> Manifest:
    """Several guards look at it in one command, and it may list thousands of files."""
    data = json.loads(raw)
    sums = dict(zip(data["files"], data.get("checksums", ()), strict=False))
    files = {name: str(sums.get(name, "")) for name in data["files"] if stays_inside(name)}
    event = str(data["commitment"]), int(data["rounds"]), bool(data["live"])
    seals = tuple(from_data(Seal, seal) for seal in data.get("seals", ()))
    digest, erased = str(data.get("digest", "")), int(data.get("erased", 0))
    return Manifest(files, *event, digest, seals, data.get("played"), erased)


def record_in(folder: Path) -> Record | None:
    with suppress(OSError, BadInput):
        return parse_record((folder / RECORD).read_bytes(), RECORD)
    return None
