"""Auditing a published site, or its record.json, with nothing else at hand."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from joustpress import disk, limits
from joustpress.dice.chain import Chain
from joustpress.problems import refuse
from joustpress.protocol.revisions import refuse_newer
from joustpress.record.parsing import parse_record
from joustpress.record.pictures import pictures_in_prose
from joustpress.record.whole import Record
from joustpress.wording import addresses


class Gap(NamedTuple):
    """What could not be checked, and the addresses of the files that it is true of."""

    words: str
    files: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Audit:
    """What `verify` found. `mismatch` says in words where the first one is."""

    record: Record = field(repr=False)
    mismatch: str | None
    # The pages that had something to compare with the record: none when it was given alone.
    pages: int = 0
    # The CSV files that were compared with it.
    sheets: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()
    seed_given: bool = False
    commitment_given: bool = False

    @property
    def ok(self) -> bool:
        return self.mismatch is None


def read_record(path: Path) -> Record:
    from joustpress.formats.catalog import refuse_unknown

    file = path / addresses.RECORD if path.is_dir() else path
    remedy = "Give the folder of the published site, or a record.json saved from it."
    if str(path).lower().startswith(("http:", "https:")):
        remedy = "Open record.json at that address in a browser, save it, and give that file."
        raise refuse("", "joustpress opens no network connection.", remedy)
    if file.name.lower().endswith((".html", ".yaml", ".yml", ".zip", ".ledger.json")):
        unpack = " Unpack it first." if file.suffix.lower() == ".zip" else ""
        raise refuse(str(file), f"This is neither a site's folder nor its record.{unpack}", remedy)
    if not file.is_file():
        raise refuse(str(file), "There is no such file.", remedy)
    with disk.explained(file, "read"), file.open("rb") as stream:
        record = parse_record(stream.read(limits.RECORD_BYTES + 1), str(file))
    refuse_unknown(record, str(file))
    return record


def audit(path: Path, seed: str | None = None, commitment: str | None = None) -> Audit:
    """The site's record is played again. No other file of the site is read."""
    from joustpress.event.audit.replay import first_mismatch

    record = read_record(path)
    refuse_newer(record, str(path))
    if commitment is not None and commitment.strip().lower() != record.commitment:
        return Audit(record, f"The record's commitment is {record.commitment}, not the one given.")
    if seed is not None and Chain(seed).commitment != record.commitment:
        return Audit(record, "That seed does not give the record's commitment.")
    given = {"seed_given": seed is not None, "commitment_given": commitment is not None}
    return Audit(record, first_mismatch(record), 0, (), (), **given)


def published_pictures(record: Record, path: Path) -> dict[str, bytes]:
    """Those of the entrants' pictures, and of those in the organiser's prose, that the site has."""
    root = path if path.is_dir() else path.parent
    in_prose = {address.removeprefix("pictures/") for address in pictures_in_prose(record)}
    shown = _pictures_in(root / "pictures", in_prose)
    wanted = {entrant.colour.picture for entrant in record.entrants}
    return _pictures_in(root / "arms", wanted) | {f"pictures/{n}": one for n, one in shown.items()}


def _pictures_in(folder: Path, wanted: set[str]) -> dict[str, bytes]:
    with disk.explained(folder, "read"):
        return {
            file.name: file.read_bytes()
            for file in (sorted(folder.iterdir()) if folder.is_dir() else ())
            if file.name in wanted and file.is_file() and not file.is_symlink()
        }
