"""Compares a site's CSV files with those that its record gives, column by column."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from joustpress import disk
from joustpress.event.audit.facts import short
from joustpress.event.audit.pages import PAGE_BYTES
from joustpress.event.audit.published import Gap
from joustpress.output.site import exports
from joustpress.output.site.fates import fates
from joustpress.output.site.record_index import RecordIndex
from joustpress.record.whole import Record
from joustpress.wording import addresses

Row = dict[str, str]

# Releases word the column "standing" differently, but all agree on who has these.
_PLACES = ("champion", "runner", "third place", "fourth place")


class SheetsChecked(NamedTuple):
    sheets: tuple[str, ...]
    mismatch: str | None
    gaps: tuple[Gap, ...]


def check_sheets(record: Record, folder: Path) -> SheetsChecked:
    annals = RecordIndex(record)
    due = {
        addresses.STANDINGS_CSV: (exports.standings_csv(annals, fates(annals)), ("name",)),
        addresses.RESULTS_CSV: (exports.results_csv(annals), ("round", "pairing", "ride")),
    }
    there = tuple(address for address in due if (folder / address).is_file())
    missing = tuple(address for address in due if address not in there)
    gaps = [Gap("Files that are missing", missing)] if missing else []
    for address in there:
        sheet = _Comparison(annals, *due[address])
        try:
            fault = next(sheet.faults(_rows(_read(folder / address))), None)
        except (ValueError, csv.Error) as error:
            fault = f"cannot be checked: {error}."
        if fault:
            return SheetsChecked((), f"{address} {fault}", ())
        gaps += [
            Gap(f'The column "{short(name)}", which is not as this release writes it', (address,))
            for name in sheet.unchecked
        ]
    return SheetsChecked(there, None, tuple(gaps))


def _read(path: Path) -> bytes:
    with disk.explained(path, "read"), path.open("rb") as stream:
        data = stream.read(PAGE_BYTES + 1)
    if len(data) > PAGE_BYTES:
        raise ValueError(f"it is larger than {PAGE_BYTES // 2**20} MB")
    return data


def _rows(data: bytes) -> list[Row]:
    text = io.StringIO(data.decode("utf-8-sig", errors="replace"), newline="")
    head, *rows = list(filter(None, csv.reader(text))) or [[]]
    if len(set(head)) < len(head) or any(len(row) != len(head) for row in rows):
        raise ValueError("it does not have one heading for each column")
    return [dict(zip(head, row, strict=True)) for row in rows]


class _Comparison:
    """`keys` are the columns that tell one row from another."""

    def __init__(self, annals: RecordIndex, due: bytes, keys: tuple[str, ...]) -> None:
        self._careers = {exports.as_text(career.name): career for career in annals.field}
        self._keys = keys
        self._due = {self._whose(row): row for row in _rows(due)}
        self.unchecked: dict[str, None] = {}

    def _whose(self, row: Row) -> str:
        cells = (f"{key} {row.get(key, '')}".removeprefix("name ") for key in self._keys)
        return ", ".join(cells)

    def faults(self, rows: list[Row]) -> Iterator[str]:
        left = dict(self._due)
        for row in rows:
            whose = self._whose(row)
            if (due := left.pop(whose, None)) is None:
                yield f"has a row too many, for {short(whose) or 'nobody'}."
                continue
            for column, cell in row.items():
                if cell == due.get(column) or cell == self._with_walkovers(row, column):
                    continue
                if column not in due or _reworded(column, cell, due[column]):
                    self.unchecked[column] = None
                else:
                    ours, his = due[column] or "nothing", short(cell) or "nothing"
                    yield f'has {his} under "{column}" for {whose}, but the record gives {ours}.'
        for whose in left:
            yield f"has no row for {whose}."

    def _with_walkovers(self, row: Row, column: str) -> str | None:
        """The first release, whose placings had no rank, counted them as won and lost."""
        if "rank" in row or "name" not in self._keys or column not in ("wins", "losses"):
            return None
        career, role = self._careers[row["name"]], "winner" if column == "wins" else "loser"
        sides = (side for meeting in career.meetings for side in meeting.sides)
        return str(sum(side.who is career and side.role == role for side in sides))


def _reworded(column: str, shown: str, due: str) -> bool:
    his, ours = shown.casefold(), due.casefold()
    return column == "standing" and not (his.startswith(_PLACES) or ours.startswith(_PLACES))
