"""The tabs of an xlsx workbook. Its size is checked before any of it is laid out in memory."""

import datetime
import io
import re
import zipfile
import zlib
from collections import Counter
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.files import tidy
from joustpress.reading.grids import COPY_IT, SHEET_LIMIT, Grid
from joustpress.reading.report import Report

_PARTS = 1000
_TABS = 20
_UNPACKED_LIMIT = (
    f"Unpacked, this workbook is over the limit of {limits.WORKBOOK_UNPACKED_BYTES // 2**20} MB."
)


class _TooLarge(Exception):
    pass


def read_workbook(data: bytes, place: Place, report: Report) -> list[Grid]:
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [
            tab.name
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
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
            raise _TooLarge(_UNPACKED_LIMIT)
        if not any(part.filename.lower().endswith("workbook.xml") for part in parts):
            raise ValueError("not xlsx")
        extent = _Extent()
        for part in parts:
            # zipfile stops at the stated size, and fails the checksum of a part that lied.
            with archive.open(part) as file:
                content = file.read(most)
            if re.search(rb"<(?:\w+:)?(?:sheetData|sst)\b", content):
                extent.measure(content)
        if extent.text_in_cells() > most:
            raise _TooLarge(_UNPACKED_LIMIT)


class _Extent:
    """Adds up the area of each tab as far as its last value, and the text that cells share."""

    def __init__(self) -> None:
        self._area = self._elements = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()

    def measure(self, xml: bytes) -> None:
        self._row = self._column = self._rows = self._columns = 0
        self._tag, self._is_shared, self._in_table = "", False, False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.Parse(xml, True)
        self._area += self._rows * self._columns

    def text_in_cells(self) -> int:
        lengths = dict(enumerate(self._shared_lengths))
        return sum(lengths.get(index, 0) * uses for index, uses in self._shared_uses.items())

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag = tag.rpartition(":")[2]
        self._elements += 1
        if tag == "si":
            self._in_table = True
            self._shared_lengths.append(0)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._is_shared = attributes.get("t") == "s"
            place = attributes.get("r")
            self._row, self._column = _position(place) if place else (self._row, self._column + 1)
        elif tag in ("v", "is"):
            if self._row < 1:
                raise ValueError("not a row")
            self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        if (
            self._rows > limits.SHEET_ROWS
            or self._columns > limits.SHEET_COLUMNS
            or max(self._elements // 2, self._area + self._rows * self._columns)
            > limits.SHEET_CELLS
        ):
            raise _TooLarge(SHEET_LIMIT)

    def _text(self, text: str) -> None:
        if self._in_table:
            self._shared_lengths[-1] += len(text)
        elif self._tag == "v" and self._is_shared and text.strip():
            self._shared_uses[int(text)] += 1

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
