"""A lost tourney file and ledger, made again from the published site."""

from pathlib import Path

from joustpress import disk
from joustpress.live.contradictions import opened_in, refuse_contradictions
from joustpress.live.ledger import Ledger, SentOrders, ledger_path, write_ledger
from joustpress.live.releasing import leave_sheet
from joustpress.problems import refuse
from joustpress.reading.restored import restored_text
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.whole import Record


def restore(record: Record, pictures: dict[str, bytes], file: Path, seed: str) -> None:
    """The record must have passed its audit. A tourney file that survived is kept."""
    if (path := ledger_path(file)).exists():
        remedy = "If it is damaged, rename it and run this again."
        raise refuse(str(path), "There is a ledger already, and it will not be replaced.", remedy)
    if not file.exists():
        _write_pictures(pictures, file.parent / "arms")
        disk.write_whole(file, restored_text(record, seed).encode())
    tourney = read_tourney(file)
    if tourney.seed != seed:
        remedy = "Give restore a new file name."
        raise refuse(tourney.place_of("seed"), "This file is another tourney's.", remedy)
    refuse_contradictions(tourney, record)
    used = opened_in(record.rounds[-1]) if record.rounds else {}
    write_ledger(file, Ledger(record, tuple(SentOrders(*row) for row in used.items())))
    leave_sheet(tourney, record)


def _write_pictures(pictures: dict[str, bytes], folder: Path) -> None:
    for name, picture in pictures.items():
        with disk.explained(folder, "write"):
            folder.mkdir(exist_ok=True)
        if not (folder / name).exists():
            disk.write_whole(folder / name, picture)
