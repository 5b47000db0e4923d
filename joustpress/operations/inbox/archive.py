"""The private file of players' messages as they came, for when a reading is disputed."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from joustpress import disk
from joustpress.reading.editing import FileDraft

_HEADING = (
    "Players' messages, oldest first. Keep this file private: it holds their secret orders.\n"
)
_KEPT = re.compile(
    r"^Time: (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\+00:00)\nFrom: ?(.*)\nKind: (\w+)\nRead as:"
    r" ?(.*)\n((?:>.*\n)*)",
    re.MULTILINE,
)


class KeptMessage(NamedTuple):
    time: datetime
    sender: str
    kind: str
    read_as: str
    text: str


def archive_path(tourney_path: Path) -> Path:
    return tourney_path.with_name(f"{tourney_path.stem}.messages.txt")


def _opened(tourney_path: Path) -> FileDraft:
    path = archive_path(tourney_path)
    with disk.explained(path, "read"):
        before = path.read_bytes() if path.exists() else None
    # Latin-1 gives back every byte, whatever an editor has done to the file.
    return FileDraft(path, before, (before or _HEADING.encode()).decode("latin-1"), "latin-1")


def kept_messages(tourney_path: Path) -> list[KeptMessage]:
    text = _opened(tourney_path).after.decode(errors="replace").replace("\r\n", "\n")
    return [
        KeptMessage(
            datetime.fromisoformat(time), sender, kind, read_as, re.sub("(?m)^> ?", "", said)[:-1]
        )
        for time, sender, kind, read_as, said in _KEPT.findall(text)
    ]


def keep(tourney_path: Path, message: KeptMessage) -> None:
    """Each line of the original is marked, so that none can pass for a heading."""
    lines = [
        f"Time: {message.time}",
        f"From: {' '.join(message.sender.split())}",
        f"Kind: {message.kind}",
        f"Read as: {' '.join(message.read_as.split())}",
        *(f"> {line}" for line in re.split("\r\n|\r|\n", message.text.rstrip("\r\n"))),
    ]
    added = ("\n" + "\n".join(lines) + "\n").encode(errors="replace").decode("latin-1")
    draft = _opened(tourney_path)
    replace(draft, text=draft.text + added).save()
