"""Auditing a published tourney. `findings.findings_of` puts an audit into a player's words."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from joustpress import disk, limits
from joustpress.event.audit.published import Audit, audit, published_pictures
from joustpress.operations.guards import one_line
from joustpress.operations.zips import unpacked, write_all
from joustpress.problems import BadInput, Place, refuse
from joustpress.progress import Progress
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses

if TYPE_CHECKING:
    from joustpress.operations.releasing import Written


def verify(site: Path, seed: str | None = None, commitment: str | None = None) -> Audit:
    """The site's folder, its zip or its record.json is audited by playing it again."""
    with _opened(site) as path:
        return _audit(path, seed, commitment)


def verify_upload(
    data: bytes, name: str, seed: str | None = None, commitment: str | None = None
) -> Audit:
    """The same for a zip or a record that is not on disk. Problems with it are placed at `name`."""
    with _laid_out(data, name) as path:
        return _audit(path, seed, commitment)


def write_replay(
    found: Audit, site: Path, out: Path, progress: Progress | None = None
) -> "Written":
    """The audited record gets a site of its own, with the published pictures and words."""
    from joustpress.operations.releasing import render

    with _opened(site) as path:
        look = ThemeFiles(pictures=published_pictures(found.record, path))
        return render(found.record, out, look, progress, path if path.is_dir() else path.parent)


def _audit(path: Path, seed: str | None, commitment: str | None) -> Audit:
    found = audit(path, None if seed is None else one_line("--seed", seed), commitment)
    if found.mismatch or not path.is_dir():
        return found

    from joustpress.event.audit.pages import check_pages
    from joustpress.operations.audit_sheets import check_sheets

    pages = check_pages(found.record, path)
    found = replace(found, mismatch=pages.mismatch, pages=pages.pages)
    if found.mismatch:
        return found
    sheets = check_sheets(found.record, path)
    gaps = pages.gaps + sheets.gaps
    return replace(found, mismatch=sheets.mismatch, sheets=sheets.sheets, gaps=gaps)


@contextmanager
def _opened(site: Path) -> Iterator[Path]:
    if site.suffix.lower() != ".zip" or not site.is_file():
        yield site
        return
    with disk.explained(site, "read"), site.open("rb") as stream:
        data = stream.read(limits.UPLOAD_BYTES + 1)
    with _laid_out(data, str(site)) as path:
        yield path


@contextmanager
def _laid_out(data: bytes, name: str) -> Iterator[Path]:
    remedy = "Give a zip of the whole site, or the record.json saved from it."
    if len(data) > limits.UPLOAD_BYTES:
        raise refuse(name, f"This is larger than {limits.UPLOAD_BYTES // 2**20} MB.", remedy)
    is_zip = data.startswith(b"PK") or name.lower().endswith(".zip")
    files = unpacked(data, name) if is_zip else {addresses.RECORD: data}
    # A zip of a whole repository has its site in a folder.
    records = [file for file in files if file.rpartition("/")[2] == addresses.RECORD]
    if addresses.RECORD not in records and len(records) != 1:
        cause = "This zip holds several sites." if records else "This zip holds no record.json."
        raise refuse(name, cause, remedy)
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, addresses.RECORD if addresses.RECORD in records else records[0])
        try:
            write_all(Path(folder), files)
            yield record.parent if is_zip else record
        except BadInput as bad:
            raise BadInput(
                [
                    replace(one, place=Place(name)) if one.place.file.startswith(folder) else one
                    for one in bad.problems
                ]
            ) from None
