"""The tabs of an xlsx workbook. Its size is checked before any of it is laid out in memory."""

import datetime
import io
import re
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.files import tidy
from joustpress.reading.grids import COPY_IT, SHEET_LIMIT, Grid
from joustpress.reading.report import Report

_PARTS = 1000
_TABS = 20


class _TooLarge(Exception):
    pass


def read_workbook(data: bytes, place: Place, report: Report) -> list[Grid]:
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [
            tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible
        ]
        return [_grid(book, name) for name in shown[:_TABS]] or [Grid()]
    except _TooLarge as limit:
        report.error(place, str(limit), COPY_IT)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ):
        cause = "This file is damaged, or is not an xlsx workbook."
        report.error(place, cause, "Open it in a spreadsheet program, and save it as xlsx or CSV.")
    return []


def _grid(book: CalamineWorkbook, name: str) -> Grid:
    rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
    lines = ((number, [_cell(value) for value in row]) for number, row in enumerate(rows, 1))
    return Grid([line for line in lines if any(line[1])], name or "?")


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return tidy(str(value)).strip()


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        most = limits.WORKBOOK_UNPACKED_BYTES
        if len(parts) > _PARTS or sum(part.file_size for part in parts) > most:
            raise _TooLarge(f"Unpacked, this workbook is over the limit of {most // 2**20} MB.")
        if not any(part.filename.lower().endswith("workbook.xml") for part in parts):
            raise ValueError("not xlsx")
        extent = _Extent()
        for part in parts:
            # zipfile stops at the stated size, and fails the checksum of a part that lied.
            with archive.open(part) as file:
                content = file.read(most)
            if re.search(rb"<(?:\w+:)?(?:sheetData|sst)\b", content):
                extent.measure(content)


class _Extent:
    """Adds up the area of each tab, to its furthest value, and the text that its cells hold."""

    def __init__(self) -> None:
        self._area = self._cells = self._longest = self._length = 0

    def measure(self, xml: bytes) -> None:
        self._row = self._column = self._rows = self._columns = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.Parse(xml, True)
        self._area += self._rows * self._columns

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._column += 1
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif tag in ("v", "is"):
            self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
            if (
                self._rows > limits.SHEET_ROWS
                or self._columns > limits.SHEET_COLUMNS
                or self._area + self._rows * self._columns > limits.SHEET_CELLS
            ):
                raise _TooLarge(SHEET_LIMIT)

    def _refuse_doctype(self, *_: object) -> None:
        raise ValueError("a workbook has no doctype")


def _position(reference: str) -> tuple[int, int]:
    found = re.fullmatch(r"([A-Z]{1,4})([0-9]{1,9})", reference.upper())
    if found is None:
        raise ValueError("not a cell")
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]), column
