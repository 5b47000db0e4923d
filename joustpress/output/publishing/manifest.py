"""The list, kept in an output folder, of the files that are ours to replace or delete."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from joustpress import disk
from joustpress.problems import refuse

NAME = ".joustpress-manifest.json"

# No part starts with a dot or holds a backslash or colon, so none leaves the folder.
_OURS = re.compile(r"[^./\\:\0][^/\\:\0]*(?:/[^./\\:\0][^/\\:\0]*)*")


@dataclass(frozen=True, slots=True)
class Manifest:
    files: frozenset[str]
    commitment: str = ""
    rounds: int = 0
    # The site of an event that is still being played.
    live: bool = False
    # Of its last round.
    digest: str = ""

    def text(self) -> bytes:
        data = {"commitment": self.commitment, "rounds": self.rounds, "live": self.live}
        data |= {"digest": self.digest, "files": sorted(self.files)}
        return (json.dumps(data, indent=0) + "\n").encode()


def stays_inside(name: str) -> bool:
    return bool(_OURS.fullmatch(name))


def read_manifest(folder: Path) -> Manifest:
    path = folder / NAME
    if not path.exists():
        return Manifest(frozenset())
    with disk.explained(path, "read"):
        raw = path.read_bytes()
    try:
        data = json.loads(raw)
        files = frozenset(filter(stays_inside, data["files"]))
        event = str(data["commitment"]), int(data["rounds"]), bool(data["live"])
        return Manifest(files, *event, str(data.get("digest", "")))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        cause = "This list of the files that joustpress wrote is damaged."
        raise refuse(str(path), cause, "Give --out a new folder.") from None
