"""The refusals that keep a private file out of a folder that is to be published."""

import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from joustpress.event.live.ledger import is_ledger
from joustpress.event.live.traces import sites_of
from joustpress.event.playing.erasing import Eraser
from joustpress.operations.opening import file_of
from joustpress.problems import BadInput, Place, Problem, refuse
from joustpress.reading.files import encoding_of
from joustpress.record import manifest
from joustpress.record.whole import Record
from joustpress.tourney import Tourney

_PRIVATE_NAME = re.compile(r"(?i).+\.(?:ledger\.json|messages\.txt|round-[0-9]+\.txt).*")
_FORM_SHEETS = (".csv", ".tsv", ".xlsx")
# Of a file that joustpress did not write, no more than this is searched.
_MOST_BYTES = 1 << 22
_MOST_NAMED = 5


def refuse_exposure(file: Path, out: Path) -> None:
    if file.resolve().is_relative_to(out.resolve()):
        cause = f"This folder is to be published, but it holds {file.name} and its secret seed."
        raise refuse(str(out), cause, "Choose a folder of its own for the site, such as site.")


def refuse_live_site(path: Path, secret: str, commitment: str | None = None) -> None:
    """Whatever is put inside a real event's site is uploaded with it.

    With a commitment, the secret is that event's alone, and is one only until the event is over.
    """
    for folder in path.resolve().parents:
        if not (folder / manifest.NAME).is_file():
            continue
        shown = manifest.read_manifest(folder)
        own = shown.live and shown.commitment == commitment
        if own if commitment else shown.live or shown.played:
            cause = f"This is inside a site that is to be published, and would give away {secret}."
            raise refuse(str(path), cause, f"Choose a place outside {folder}.")


def about_trial(record: Record, out: Path) -> Iterator[Problem]:
    """A warning before the first round, if the folder holds a whole tourney on the same seed."""
    shown = manifest.read_manifest(out)
    if not (record.rounds or shown.live) and shown.commitment == record.commitment:
        cause = "The site's folder holds a trial of the whole tourney, which shows the seed."
        yield Problem(Place(str(out)), cause, "If it was ever published, use a fresh seed.")


def refuse_secrets_inside(tourney: Tourney, record: Record, out: Path) -> None:
    """Whatever was put in the site's folder before now would be uploaded with it too."""
    refuse_exposure(file := file_of(tourney), out)
    seed = "" if record.finished else tourney.seed
    found: dict[Path, str] = {}
    for path in _foreign(out):
        if found.keys().isdisjoint(path.parents) and (secret := _secret(seed, file, path)):
            found[path] = secret
    remedy = "Move it out of the site's folder, or delete it."
    problems = [
        Problem(Place(str(path)), f'"{path.name}" would go out with the site, but {why}.', remedy)
        for path, why in found.items()
    ]
    if problems:
        raise BadInput(problems[:_MOST_NAMED])


def about_erased(tourney: Tourney, record: Record, out: Path) -> Iterator[Problem]:
    """Where an erased name still stands: in files that are not ours, or the event's other sites."""
    if not any(entry.erase for entry in tourney.entries):
        return
    eraser, sites = Eraser(tourney), sites_of(file_of(tourney), record.commitment, out)
    for path in [*_foreign(out), *(site / manifest.RECORD for site in sites if site != out)]:
        if eraser.finds(f"{path.name}\n{_text(path)}"):
            cause = f'An erased name is still in "{path.name}", which was not written just now.'
            yield Problem(Place(str(path)), cause, "Change or delete it, unless it is private.")


def _foreign(out: Path) -> Iterator[Path]:
    """The folders and files in `out` that are not of its site. A folder comes before its files."""
    ours = manifest.read_manifest(out).files
    for top, folders, names in os.walk(out):
        folders[:] = sorted(
            name for name in folders if not name.startswith((".git", ".joustpress"))
        )
        start = "".join(f"{part}/" for part in Path(top).relative_to(out).parts)
        if start and (manifest.RECORD in names or manifest.NAME in names):
            yield Path(top)
        yield from (Path(top, name) for name in sorted(names) if start + name not in ours)


def _secret(seed: str, file: Path, path: Path) -> str:
    """Why it must stay private; "" if nothing shows that it must."""
    if path.is_dir():
        inner = manifest.record_in(path)
        if inner and inner.rehearsal:
            return "it is a rehearsal, which shows secret orders"
        return "it is a trial, with the secret seed" if inner and inner.seed == seed else ""
    if _PRIVATE_NAME.fullmatch(path.name) or is_ledger(path):
        return "it is one of the event's own files, with secret orders"
    if path.suffix.lower() in _FORM_SHEETS and file.with_name(path.name).is_file():
        return "it is a copy of a sheet, which may hold addresses and secret orders"
    with suppress(OSError, zipfile.BadZipFile):
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as backup:
                names = [Path(name).name for name in backup.namelist()]
            if file.name in names or any(map(_PRIVATE_NAME.fullmatch, names)):
                return "it is a backup of the event, with its secrets"
    return "it holds the secret seed" if seed and seed in _text(path) else ""


def _text(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as opened:
                start = opened.read(_MOST_BYTES)
            return start.decode(encoding_of(start), errors="replace")
    return ""
