"""The coming round's sheet, kept in step with who meets whom."""

import re
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from joustpress.formats.catalog import stage_of
from joustpress.reading.editing import drafted
from joustpress.reading.orders_sheet import sheet_path, sheet_text, sheets_beside
from joustpress.record.draws import Draw
from joustpress.record.whole import Record
from joustpress.tourney import Tourney
from joustpress.wording.titles import draw_title, pairing_title

_HEADING = "# Who meets whom:"
_PAIRINGS = re.compile(rf"^{_HEADING}\r?\n(?:#   .*\n)*", re.MULTILINE)


def coming_sheet(tourney: Tourney, record: Record) -> Path | None:
    """The sheet for the next round, or None if that round takes no orders."""
    draw = record.next_draw
    if draw is None or not stage_of(draw).takes_orders or tourney.path is None:
        return None
    return sheet_path(tourney.path, draw.round)


def leave_sheet(tourney: Tourney, record: Record, *, create: bool = True) -> None:
    """The sheet gets the pairings, and a line for each who is in them. Nothing typed is lost."""
    path, draw = coming_sheet(tourney, record), record.coming_draw
    if not (path and draw and tourney.path):
        return
    path = path if path.exists() else dict(sheets_beside(tourney.path)).get(draw.round, path)
    if not (create or path.exists()):
        return
    sides = {side for pairing in draw.pairings if not pairing.absent for side in pairing.sides}
    riders = [entrant.name for entrant in record.field if entrant.id in sides]
    everyone, title = [entrant.name for entrant in record.field], draw_title(draw, tourney.game)
    draft = drafted(path)
    lines = _PAIRINGS.sub("", draft.text).splitlines(keepends=True)
    blank = sheet_text(tourney, draw.round, title, everyone).splitlines()
    if {line.rstrip("\r\n") for line in lines} <= set(blank):
        lines = sheet_text(tourney, draw.round, title, riders).splitlines(keepends=True)
    elif record.interim or _HEADING in draft.text:
        lines = _with_riders(lines, tourney, draw.round, riders, everyone)
    else:
        return
    top = len(list(takewhile(lambda line: line.startswith("# ") and line.endswith("\n"), lines)))
    text = "".join([*lines[:top], *_pairings(record, draw), *lines[top:]])
    if "\r\n" in draft.text:
        text = re.sub(r"\r?\n", "\r\n", text)
    replace(draft, text=text).save()


def _with_riders(
    lines: list[str], tourney: Tourney, number: int, riders: list[str], everyone: list[str]
) -> list[str]:
    """One who is no longer to ride loses his line only if nothing was sent for him."""
    plan = tourney.plan(number)
    sent = plan.orders.keys() | plan.lines.keys()
    idle = {f"{name}:" for name in set(everyone) - set(riders) - sent}
    kept = [line for line in lines if line.strip() not in idle]
    written = {line.strip().casefold() for line in kept}
    missing = [name for name in riders if name not in sent and f"{name}:".casefold() not in written]
    if missing and kept and not kept[-1].endswith("\n"):
        kept[-1] += "\n"
    return kept + [f"{name}: \n" for name in missing]


def _pairings(record: Record, draw: Draw) -> list[str]:
    lines = [f"{_HEADING}\n"]
    for pairing in draw.pairings:
        a, b = (
            record.by_id[side].name + " (withdrawn)" * (side in pairing.absent)
            for side in pairing.sides
        )
        lines.append(f"#   {pairing_title(draw, pairing, record.game)}: {a} v {b}\n")
    return lines
