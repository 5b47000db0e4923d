"""Sign-ups and orders from a web form's sheet."""

import re
from pathlib import Path
from typing import NamedTuple

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.entries import holds_address
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.form_services import is_nobody
from joustpress.reading.headings import MAIL, Columns, find_columns
from joustpress.reading.keys import Given, too_many
from joustpress.reading.names import NameIndex
from joustpress.reading.nodes import Node, Pairs, Scalar
from joustpress.reading.report import Report
from joustpress.reading.sheet_files import read_grids
from joustpress.reading.spelling import EMAIL, fold_name, quoted
from joustpress.record.lines import MOMENTS

# A row's cells that are not empty, by key.
Row = dict[str, Node]

# What people type in a form's box that they were not allowed to leave empty.
_NO_ANSWER = re.compile(r"(?i)[-–—]+|n/a|none")


class Sent(NamedTuple):
    """What a round's sheet holds, by name."""

    orders: list[tuple[Scalar, Node]]
    lines: list[tuple[Scalar, Node]]


def signed_up(path: Path, layout: FileKeys, report: Report) -> list[Given]:
    latest: list[tuple[Place, Row]] = []
    by_name: dict[str, int] = {}
    by_sender: dict[str, int] = {}
    for place, row in _rows(path, layout, report, for_orders=False):
        if "name" not in row:
            cause = f"This row has no {layout.reader.entrant}'s name."
            report.error(place, cause, "Fill it in, or delete the row.")
            continue
        name, sender = _text(row, "name"), next(filter(None, _senders(row)), "")
        at = by_name.get(fold_name(name), by_sender.get(sender, len(latest)))
        if at == len(latest):
            latest.append((place, row))
        elif _replaces(row, place, *latest[at], report):
            by_name.pop(fold_name(_text(latest[at][1], "name")), None)
            latest[at] = place, row
        by_name[fold_name(name)] = at
        if sender:
            by_sender[sender] = at
    if too_many(len(latest), limits.ENTRANTS, "This sheet", Place(str(path)), report):
        return []
    entries = (
        Pairs([(Scalar(key, place), cell) for key, cell in row.items() if key != MAIL], place)
        for place, row in latest
    )
    read = (layout.entry.read(entry, "this row", report) for entry in entries)
    return [given for given in read if given is not None]


def _replaces(row: Row, place: Place, old_place: Place, old: Row, report: Report) -> bool:
    name, old_name = _text(row, "name"), _text(old, "name")
    senders = zip(_senders(row), _senders(old), strict=True)
    known = [now == then for now, then in senders if now and then]
    if known and not any(known):
        cause = f"Two players have entered {quoted(name)}: here and in row {old_place.line}."
        report.error(place, cause, "Change one of the names, or delete one of the rows.")
        return False
    if fold_name(name) == fold_name(old_name):
        cause = (
            f"{quoted(name)} was entered twice. This later row counts, not row {old_place.line}."
        )
        report.warn(place, cause)
        return True
    cause = (
        f"One player sent the form twice. This later row counts, so {quoted(name)} takes"
        f" the place of {quoted(old_name)} from row {old_place.line}."
    )
    report.warn(place, cause, "If both are to take part, add the other to the tourney file.")
    return True


def sent_orders(path: Path, layout: FileKeys, roll: NameIndex, report: Report) -> Sent:
    key = layout.reader.orders_key
    latest: dict[str, tuple[Scalar, Node]] = {}
    lines: dict[str, tuple[Scalar, Node]] = {}
    for place, row in _rows(path, layout, report, for_orders=True):
        said = [(Scalar(moment, place), row[moment]) for moment in MOMENTS if moment in row]
        if key not in row and not said:
            continue
        name, player = _text(row, "name"), _text(row, "player")
        own = roll.played_by(player)
        if not name and len(own) != 1:
            cause = f"This row does not say whose {key} these are."
            report.error(place, cause, f"Fill in the {layout.reader.entrant}'s name.")
            continue
        found = roll.read(Scalar(name or own[0], place), report)
        if found is None:
            continue
        if player and found.colour.player and found.name not in own:
            cause = f"{quoted(player)} sent this, but {found.colour.player} plays {found.name}."
            report.warn(place, cause, "Delete the row if it is not genuine.")
        if said:
            lines[found.name] = Scalar(found.name, place), Pairs(said, place)
        if key not in row:
            continue
        if found.name in latest:
            earlier = latest[found.name][0].place.line
            cause = f"{found.name} sent {key} twice. This later row counts, not row {earlier}."
            report.warn(place, cause)
        latest[found.name] = Scalar(found.name, place), row[key]
    return Sent(list(latest.values()), list(lines.values()))


def _text(row: Row, key: str) -> str:
    cell = row.get(key)
    return cell.text if isinstance(cell, Scalar) else ""


def _senders(row: Row) -> tuple[str, str]:
    """The forum name and the e-mail address, each where it tells one sender from another."""
    player, address = fold_name(_text(row, "player")), fold_name(_text(row, MAIL))
    return "" if is_nobody(player) else player, address if EMAIL.search(address) else ""


def _rows(
    path: Path, layout: FileKeys, report: Report, *, for_orders: bool
) -> list[tuple[Place, Row]]:
    grids = read_grids(path, report)
    columns = find_columns(grids, str(path), layout, report, for_orders) if grids else None
    if columns is None:
        return []
    rows = []
    for number, cells in columns.rows:
        place = Place(str(path), number)
        if row := _row(cells, place, columns, layout.reader.orders_key, report):
            rows.append((place, row))
    return rows


def _row(cells: list[str], place: Place, columns: Columns, orders_key: str, report: Report) -> Row:
    row: Row = {}
    passes: list[tuple[Scalar, Node]] = []
    for at, key in columns.keys.items():
        text = cells[at] if at < len(cells) else ""
        if key != MAIL and holds_address(str(key), text):
            row.setdefault(MAIL, Scalar(text, place))
            if key == "name":
                cause = "The name in this row holds an e-mail address, which is never published."
                report.error(place, cause, "Put the name there in its place.")
                return {}
            cause = f"The {key} in this row holds an e-mail address, so it is left out."
            report.warn(place, cause, "Take the address out of the cell.")
        elif isinstance(key, int):
            passes += [(Scalar(str(key), place), Scalar(text, place))] if text else []
        elif text and (key in ("name", "favour", "rerolls") or not _NO_ANSWER.fullmatch(text)):
            row[key] = Scalar(text, place)
    if passes and orders_key in row:
        cause = f"This row gives {orders_key} both as a list and pass by pass."
        report.error(place, cause, "Empty one or the other.")
    elif passes:
        row[orders_key] = Pairs(sorted(passes, key=lambda pair: pair[0].text), place)
    return row
