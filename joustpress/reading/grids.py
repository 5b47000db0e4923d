"""The cells of a sheet, whatever kind of file it came from."""

from dataclasses import dataclass, field

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.report import Report

# A row that is not empty: its number as a spreadsheet shows it, and its cells.
Line = tuple[int, list[str]]

SHEET_LIMIT = (
    f"This sheet is over the limit of {limits.SHEET_ROWS:,} rows,"
    f" {limits.SHEET_COLUMNS} columns or {limits.SHEET_CELLS:,} cells."
)
COPY_IT = "Copy the rows that you need into a new sheet."


@dataclass
class Grid:
    """One tab of a workbook, or a text file as cut at one separator."""

    lines: list[Line] = field(default_factory=list)
    # The tab's.
    name: str = ""
    # What stopped it from being read to the end: the row, the cause and the remedy.
    fault: tuple[int, str, str] | None = None

    def is_sound(self, headings: Place, width: int, report: Report) -> bool:
        if self.fault:
            report.error(Place(headings.file, self.fault[0]), *self.fault[1:])
        for number, cells in [] if self.name else self.lines:
            if number > (headings.line or 0) and any(cells[width:]):
                cause = "This row has more cells than there are headings, so they may have slipped."
                remedy = (
                    "Put quotes around a cell that holds a comma, or give each column a heading."
                )
                report.error(Place(headings.file, number), cause, remedy)
        return self.fault is None
