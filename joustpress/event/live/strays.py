"""Ledgers and sheets that were left under an old name when a tourney file was renamed or copied."""

import re
from collections.abc import Iterator
from pathlib import Path

from joustpress.event.live.ledger import Ledger, is_ledger, ledger_path
from joustpress.event.live.traces import contents
from joustpress.problems import BadInput, Place, Problem
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import read_text
from joustpress.reading.names import NameIndex
from joustpress.reading.orders_sheet import read_sheet, sheet_path, sheets_beside
from joustpress.reading.report import Report
from joustpress.tourney import Tourney

_SHEET = re.compile(r"(?i)(.+)\.round-([0-9]{1,4})(?:\.txt){1,2}")
# The published wording, the players' messages, and the desk's copies.
_COMPANIONS = (".story.json", ".messages.txt", ".copies")


def parted(tourney: Tourney, file: Path, found: Path, ledger: Ledger | None) -> BadInput:
    """The error for a file with no ledger of its own, whose event has the one that was found."""
    stem = found.name.removesuffix(".ledger.json")
    original = _tourney_file(file.with_name(f"{stem}.yaml"))
    cause = f'This event has begun under another name: its ledger is "{found.name}".'
    mend = f'rename "{found.name}" to "{ledger_path(file).name}".'
    if original:
        mend = f'go on with "{original.name}", or delete that and {mend}'
    if ledger and ledger.record.finished:
        cause = f'This is the seed of the finished event in "{found.name}", so it is public.'
        remedy = f"Start a new event with joustpress new. For the old event, {mend}"
        return BadInput([Problem(tourney.place_of("seed"), cause, remedy)])
    problem = Problem(Place(str(file)), cause, mend[0].upper() + mend[1:])
    return BadInput([problem, *(() if original else _left_under(stem, file))])


def _left_under(stem: str, file: Path) -> Iterator[Problem]:
    """The sheets, and all else but the ledger, that are still named after the old tourney file."""
    yield from (_misnamed(file, path, n) for path, old, n in _other_sheets(file) if old == stem)
    for path in contents(file.parent):
        if path.name.startswith(f"{stem}.") and (end := path.name[len(stem) :]) in _COMPANIONS:
            cause = f'"{path.name}" goes with the event too.'
            yield Problem(Place(str(path)), cause, f'Rename it to "{file.stem}{end}".')


def unread_sheets(tourney: Tourney, file: Path, ledger: Ledger) -> Iterator[Problem]:
    """The event's sheets, for rounds to come, whose orders would be lost through their names."""
    for path, stem, number in _other_sheets(file):
        namesake = file.with_name(f"{stem}.yaml")
        if ledger_path(namesake).exists():
            ours = is_ledger(ledger_path(namesake), ledger.record.commitment)
        else:
            original = _tourney_file(namesake)
            ours = not original or tourney.seed in (read_text(original, Report()) or "")
        due = ours and number >= len(ledger.record.rounds)
        if due and _senders(tourney, path) - tourney.plan(number).orders.keys():
            yield _misnamed(file, path, number)


def _other_sheets(file: Path) -> Iterator[tuple[Path, str, int]]:
    own = {path for _, path in sheets_beside(file)}
    for path in contents(file.parent):
        if (name := _SHEET.fullmatch(path.name)) and path not in own:
            yield path, name[1], int(name[2])


def _tourney_file(namesake: Path) -> Path | None:
    """The tourney file with that stem, if there is one."""
    files = (namesake.with_suffix(end) for end in (".yaml", ".yml", ".txt"))
    return next(filter(Path.is_file, files), None)


def _senders(tourney: Tourney, sheet: Path) -> set[str]:
    """The entrants who have something written for them in that sheet."""
    layout = FileKeys(tourney.rules.name)
    roll = NameIndex(tourney.entries, layout.reader.entrant)
    rows = read_sheet(sheet, layout, roll, Report()).orders
    return {entry.name for name, _ in rows if (entry := roll.find(name.text))}


def _misnamed(file: Path, sheet: Path, number: int) -> Problem:
    right = sheet_path(file, number)
    remedy = f'{"Move its lines into" if right.exists() else "Rename it to"} "{right.name}"'
    cause = f'The sheet "{sheet.name}" is not read, since it is not named after "{file.name}".'
    return Problem(Place(str(sheet)), cause, f"{remedy}, or take it out of this folder.")
