"""A copy of an event's files from before each change, and undoing the last change."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import ledger_path
from joustpress.frozen import frozen
from joustpress.operations.guards import locked
from joustpress.problems import refuse
from joustpress.reading.orders_sheet import sheets_beside

MOST_COPIES = 200
_NOTE = re.compile(r"[0-9]{6}\.json")


@frozen
class Change:
    number: int
    # As in "Added Sir Kay".
    what: str
    time: str
    # It changed the ledger, so players may have seen it.
    public: bool
    # The digest of each of the event's files, as the change left them.
    after: dict[str, str]


def copies_folder(file: Path) -> Path:
    return file.with_name(f"{file.stem}.copies")


def copy_path(file: Path, number: int) -> Path:
    """The zip of the files as they were before that change."""
    return copies_folder(file) / f"{number:06}.zip"


def own_files(file: Path) -> list[Path]:
    """The tourney file, its rounds' sheets and its ledger, as far as they exist."""
    paths = [file, *(sheet for _, sheet in sheets_beside(file)), ledger_path(file)]
    return [path for path in paths if path.is_file()]


def digests(file: Path) -> dict[str, str]:
    return _digests(_contents(file))


def zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, datetime.now().timetuple()[:6])
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 3)
    return packed.getvalue()


@contextmanager
def remembered(file: Path, what: str) -> Iterator[None]:
    """The files are copied first. The copy is dropped if nothing then changes. It takes no lock."""
    before, notes = _contents(file), _notes(file)
    number = int(notes[0].stem) + 1 if notes else 1
    copy = copy_path(file, number)
    with disk.explained(copy.parent, "write"):
        copy.parent.mkdir(exist_ok=True)
    disk.write_whole(copy, zipped(before))
    try:
        yield
    finally:
        was, now, ledger = _digests(before), digests(file), ledger_path(file).name
        if was == now:
            _forget(copy)
        else:
            time = datetime.now(UTC).isoformat(timespec="seconds")
            change = Change(number, what, time, was.get(ledger) != now.get(ledger), now)
            disk.write_whole(copy.with_suffix(".json"), json.dumps(asdict(change)).encode())
            for old in notes[MOST_COPIES - 1 :]:
                _forget(old)


def changes(file: Path, most: int = MOST_COPIES) -> list[Change]:
    """The latest first. A note that is damaged is passed over."""
    found = []
    for note in _notes(file)[:most]:
        with suppress(OSError, ValueError, TypeError):
            found.append(Change(**json.loads(note.read_bytes())))
    return found


def last_change(file: Path) -> Change | None:
    return next(iter(changes(file, 1)), None)


def changed_outside(file: Path) -> bool:
    """Whether the files are no longer as the last remembered change left them."""
    last = last_change(file)
    return last is not None and last.after != digests(file)


def can_undo(file: Path, change: Change) -> bool:
    return not change.public and change == last_change(file) and change.after == digests(file)


def undo(file: Path, number: int) -> None:
    """Only the last change is undone, and only if nothing has been played or changed since."""
    with locked(file):
        last = last_change(file)
        if last is None or last.number != number:
            raise refuse("", "That is no longer the last change, so nothing was undone.")
        if last.public:
            raise refuse("", "That is public, so it cannot be undone.", "Use joustpress amend.")
        if last.after != digests(file):
            cause = "The event has been changed by something else since, so nothing was undone."
            raise refuse("", cause, "Make the change by hand instead.")
        copy = copy_path(file, number)
        try:
            with disk.explained(copy, "read"), zipfile.ZipFile(copy) as archive:
                before = {name: archive.read(name) for name in archive.namelist()}
        except zipfile.BadZipFile:
            raise refuse(str(copy), "The copy is damaged, so nothing was undone.") from None
        for path in own_files(file):
            if path.name not in before:
                with disk.explained(path, "write"):
                    path.unlink()
            elif _digests(before)[path.name] != last.after[path.name]:
                disk.write_whole(path, before[path.name])
        _forget(copy)


def _contents(file: Path) -> dict[str, bytes]:
    with disk.explained(file, "read"):
        return {path.name: path.read_bytes() for path in own_files(file)}


def _digests(contents: dict[str, bytes]) -> dict[str, str]:
    return {name: sha256(content).hexdigest() for name, content in contents.items()}


def _notes(file: Path) -> list[Path]:
    notes = (path for path in copies_folder(file).glob("*.json") if _NOTE.fullmatch(path.name))
    return sorted(notes, reverse=True)


def _forget(copy: Path) -> None:
    for ending in (".json", ".zip"):
        with suppress(OSError):
            copy.with_suffix(ending).unlink()
