"""Zips: of a whole event, to keep or hand over, and of its site, to upload."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from joustpress import disk
from joustpress.event.audit.published import read_record
from joustpress.event.live.ledger import read_ledger
from joustpress.event.playing.event import empty_record
from joustpress.operations import custody, folders, releasing, restoring
from joustpress.operations.guards import locked, one_line
from joustpress.operations.history import copies_folder, zipped
from joustpress.operations.opening import open_tourney
from joustpress.operations.zips import unpacked, write_all
from joustpress.problems import BadInput, refuse
from joustpress.reading.file_values import files_named
from joustpress.record.manifest import read_manifest
from joustpress.record.whole import Record
from joustpress.tourney import Tourney
from joustpress.wording import addresses

_NOT_KEPT = (".lock", ".part")


def site_zip(tourney: Tourney, out: Path) -> bytes:
    """The site is brought up to date first. Nothing else in its folder goes into the zip."""
    releasing.build(tourney, out)
    with disk.explained(out, "read"):
        return zipped(
            {name: (out / name).read_bytes() for name in sorted(read_manifest(out).files)}
        )


def event_zip(file: Path) -> bytes:
    """Every file that the event needs, secrets included. The site can be made again from them."""
    with locked(file), disk.explained(file, "read"):
        files = {p.relative_to(file.parent).as_posix(): p.read_bytes() for p in _needed(file)}
        custody.note_saved(file)
    return zipped(files)


def hand_over(file: Path, to: str) -> bytes:
    """The event's zip. From now on this copy warns before it is played."""
    name, packed = one_line("--to", to), event_zip(file)
    custody.give_away(file, f"handed over to {name}")
    return packed


def _needed(file: Path) -> list[Path]:
    home = file.parent
    siblings = tuple(f"{one.stem}." for one in folders.tourney_files(home, 0) if one != file)
    longer = tuple(stem for stem in siblings if len(stem) > len(file.stem) + 1)
    own = [p for p in home.iterdir() if p.name.lower().startswith(f"{file.stem}.".lower())]
    wanted = [p for p in own if p != copies_folder(file) and not p.name.startswith(longer)]
    named = list(files_named(file))
    wanted += [*named, *_pictures(file)]
    found = {one for path in wanted for one in (path.rglob("*") if path.is_dir() else [path])}
    return sorted(
        path
        for path in found
        if path.is_file()
        and path.suffix not in _NOT_KEPT
        # Any other zip than a sheet's is an earlier backup.
        and (path.suffix != ".zip" or path in named)
        and path.resolve().is_relative_to(home.resolve())
    )


def _pictures(file: Path) -> Iterator[Path]:
    """A sign-up sheet can name pictures too, so they are found by what they hold."""
    with suppress(BadInput):
        used = set(open_tourney(file).look.pictures.values())
        sizes = set(map(len, used))
        for path in (*file.parent.glob("*"), *file.parent.glob("*/*")) if used else ():
            if path.is_file() and path.stat().st_size in sizes and path.read_bytes() in used:
                yield path


def open_zip(home: Path, data: bytes) -> Path:
    """The event goes into a new folder. Of two copies of one event, the one behind is marked."""
    files = unpacked(data, "--zip")
    others = folders.tourney_files(home)
    names = [Path(name).stem for name in files if re.fullmatch(r"(?i)[^/]+\.ya?ml", name)]
    with folders.new_folder(home, next(iter(names), "")) as folder:
        write_all(folder, files)
        found = folders.tourney_files(folder, 0)
        if len(found) != 1:
            cause = f"This zip holds {'more than one' if found else 'no'} event."
            site = "It is a site's zip: use it to restore the event."
            remedy = site if addresses.RECORD in files else "Choose a zip that the desk saved."
            raise refuse("--zip", cause, remedy)
    custody.take_back(found[0])
    custody.note_saved(found[0])
    _mark_older(found[0], others)
    return found[0]


def restore_upload(home: Path, data: bytes, seed: str) -> Path:
    """The event is made again in a new folder, from its site's zip or its record.json."""
    files = unpacked(data, "--zip") if data.startswith(b"PK") else {addresses.RECORD: data}
    if addresses.RECORD not in files:
        cause = "This zip holds no record of an event."
        raise refuse("--zip", cause, "Choose the site's zip, or the record saved from the site.")
    others = folders.tourney_files(home)
    with tempfile.TemporaryDirectory() as site:
        write_all(Path(site), files)
        with folders.new_folder(home, read_record(Path(site)).billing.title) as folder:
            file = folder / f"{folder.name}.yaml"
            restoring.restore(Path(site), file, seed)
    _mark_older(file, others)
    return file


def _mark_older(new: Path, others: list[Path]) -> None:
    ours = _record(new)
    for other in others if ours else ():
        theirs = _record(other)
        if not (ours and theirs and theirs.commitment == ours.commitment):
            continue
        if _progress(theirs) > _progress(ours):
            custody.give_away(new, "already behind another copy here when it was opened")
        else:
            custody.give_away(other, "replaced by a newer one")


def _record(file: Path) -> Record | None:
    with suppress(BadInput):
        tourney = open_tourney(file)
        ledger = read_ledger(tourney)
        return ledger.record if ledger else empty_record(tourney)
    return None


def _progress(record: Record) -> tuple[int, int, int]:
    amended = sum(len(played.amendments) for played in record.rounds)
    seals = sum(1 + (seal.fate != "stands") for seal in record.next_seals)
    return len(record.rounds), amended, seals
