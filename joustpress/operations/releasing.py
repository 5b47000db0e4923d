"""Storing a played round and publishing it, in an order that a crash cannot spoil."""

from dataclasses import replace
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import Ledger, write_ledger
from joustpress.output.publishing import manifest
from joustpress.output.publishing.files import Build
from joustpress.output.publishing.folder import SiteWriter
from joustpress.problems import refuse
from joustpress.reading.orders_sheet import sheet_path, sheet_text
from joustpress.record.whole import Record
from joustpress.tourney import Tourney
from joustpress.wording.titles import draw_title


def refuse_exposure(file: Path, out: Path) -> None:
    if file.resolve().is_relative_to(out.resolve()):
        cause = f"This folder is to be published, but it holds {file.name} and its secret seed."
        raise refuse(str(out), cause, "Give --out a folder of its own, such as site.")


def refuse_live_site(path: Path, secret: str) -> None:
    """Whatever is put inside a live event's site is uploaded with it."""
    for folder in path.resolve().parents:
        if (folder / manifest.NAME).is_file() and manifest.read_manifest(folder).live:
            cause = f"This is inside a site that is to be published, and would give away {secret}."
            raise refuse(str(path), cause, f"Choose a place outside {folder}.")


def release(tourney: Tourney, ledger: Ledger, edition: Build, out: Path) -> None:
    """The ledger first: a round that anyone may have seen is never forgotten."""
    assert tourney.path is not None
    delivery = SiteWriter(edition.record, edition.files, out, from_ledger=True)
    if ledger.unpublished:
        write_ledger(tourney.path, ledger)
    delivery.write()
    if ledger.unpublished:
        leave_sheet(tourney, edition.record)
        write_ledger(tourney.path, replace(ledger, unpublished=False))


def coming_sheet(tourney: Tourney, record: Record) -> Path | None:
    """None where the next round takes no orders."""
    draw = record.next_draw
    if draw is None or draw.stage == "tableaux" or tourney.path is None:
        return None
    return sheet_path(tourney.path, draw.round)


def leave_sheet(tourney: Tourney, record: Record) -> None:
    """One that the organiser has written in is never replaced."""
    path, draw = coming_sheet(tourney, record), record.next_draw
    if not (path and draw):
        return
    everyone = [entrant.name for entrant in record.field]
    blank = (
        sheet_text(tourney, draw.round, draw_title(draw, tourney.game), everyone)
        .encode()
        .splitlines()
    )
    with disk.explained(path, "read"):
        untouched = not path.exists() or set(path.read_bytes().splitlines()) <= set(blank)
    if untouched:
        sides = {side for pairing in draw.pairings if not pairing.absent for side in pairing.sides}
        names = [entrant.name for entrant in record.field if entrant.id in sides]
        disk.write_whole(
            path, sheet_text(tourney, draw.round, draw_title(draw, tourney.game), names).encode()
        )
