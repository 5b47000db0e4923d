"""The cells of a CSV, TSV or xlsx file, which may be zipped."""

import csv
import io
import re
import zlib
from pathlib import Path

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.files import decode, read_bytes
from joustpress.reading.grids import COPY_IT, SHEET_LIMIT, Grid
from joustpress.reading.report import Report


def read_grids(path: Path, report: Report) -> list[Grid]:
    """A grid for each way in which the file might be read; none after an error."""
    data = read_bytes(path, report)
    if data is not None and data.startswith(b"PK\x03\x04"):
        data = _unzipped(data, Place(str(path)), report)
    if data is None:
        return []
    if data.startswith(b"PK\x03\x04"):
        from joustpress.reading.workbooks import read_workbook

        return read_workbook(data, Place(str(path)), report)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "This is an old Excel workbook, or one with a password."
        report.error(Place(str(path)), cause, "Save it as xlsx with no password, or as CSV.")
        return []
    text = decode(data, str(path), report)
    if text is None:
        return []
    grids = [_cut(text, mark) for mark in ",;\t|" if mark == "," or mark in text]
    if all(grid.fault and grid.fault[1] == SHEET_LIMIT for grid in grids):
        report.error(Place(str(path)), SHEET_LIMIT, COPY_IT)
        return []
    return sorted(grids, key=lambda grid: grid.fault is not None)


def _unzipped(data: bytes, place: Place, report: Report) -> bytes | None:
    """The one sheet in a zip, as Google Forms sends it. Any other zip is left as it is."""
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            sheets = [name for name in names if name.lower().endswith((".csv", ".tsv", ".xlsx"))]
            if not sheets or "[Content_Types].xml" in names:
                return data
            with archive.open(sheets[0]) as file:
                sheet = file.read(limits.FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        return data
    if len(sheets) > 1:
        report.error(place, f"This zip holds {len(sheets)} sheets.", "Unpack it, and name one.")
    elif len(sheet) > limits.FILE_BYTES:
        cause = f"Unpacked, this sheet is over the limit of {limits.FILE_BYTES // 2**20} MB."
        report.error(place, cause, COPY_IT)
    else:
        return sheet
    return None


def _cut(text: str, separator: str) -> Grid:
    grid, cells_so_far, number = Grid(), 0, 0
    # Spaces between a closing quote and the separator are no reason to give up.
    text = re.sub(rf'(?m)(?<=[^"\s,;]") +(?={re.escape(separator)}|$)', "", text)
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, row in enumerate(rows, 1):
            cells_so_far += len(row) or 1
            filled = any(map(str.strip, row))
            if (
                (filled and number > limits.SHEET_ROWS)
                or any(row[limits.SHEET_COLUMNS :])
                or cells_so_far > limits.SHEET_CELLS
            ):
                grid.fault = number, SHEET_LIMIT, COPY_IT
                break
            if filled:
                grid.lines.append((number, [_cell(cell) for cell in row[: limits.SHEET_COLUMNS]]))
    except csv.Error:
        cause = "A quote in this row is not closed, or ends before its cell does."
        grid.fault = number + 1, cause, 'Put the whole cell in quotes, and double each " inside it.'
    return grid


def _cell(text: str) -> str:
    """The cell without the marks that keep a spreadsheet from taking it for a formula or number."""
    text = text.strip()
    if found := re.fullmatch(r'="([^"]*)"|\'([=+@-].*)', text):
        return found[1] or found[2] or ""
    return text
