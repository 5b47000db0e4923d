"""A lost tourney file and ledger, made again from the published site."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from joustpress import disk
from joustpress.event.audit.published import audit, published_pictures
from joustpress.event.audit.seals import malformed
from joustpress.event.live.contradictions import refuse_contradictions
from joustpress.event.live.ledger import Ledger, SentOrders, ledger_path, write_ledger
from joustpress.event.live.traces import note_site
from joustpress.operations.exposure import refuse_live_site
from joustpress.operations.guards import locked, one_line
from joustpress.operations.narrating import finder, keep_words, store_path
from joustpress.operations.paragraphs import own_paragraphs
from joustpress.operations.sheets import leave_sheet
from joustpress.operations.steps import Step, step
from joustpress.output.story.keeping.told import ToldRound
from joustpress.problems import BadInput, refuse
from joustpress.reading.editing import Set, edited
from joustpress.reading.restored import restored_text
from joustpress.reading.tourney_file import read_tourney
from joustpress.record import manifest
from joustpress.record.manifest import Manifest, read_manifest
from joustpress.record.pictures import PICTURE_ADDRESS
from joustpress.record.rounds import opened_in
from joustpress.record.whole import Record


class Restored(NamedTuple):
    record: Record
    ledger: Path
    # The tourney file had survived, and is as it was.
    kept: bool
    steps: tuple[Step, ...]


def restore(site: Path, file: Path, seed: str) -> Restored:
    """The site must pass its audit under that seed. Secret orders were never on it."""
    seed, kept = one_line("--seed", seed), file.exists()
    found = audit(site, seed)
    if found.mismatch:
        remedy = "Check the seed letter by letter, and that this is the site as you published it."
        raise refuse(str(site), found.mismatch, remedy)
    refuse_live_site(file, "the seed")
    folder = site if site.is_dir() else site.parent
    record = _with_latest_seals(found.record, folder)
    with disk.explained(file, "write"):
        file.parent.mkdir(parents=True, exist_ok=True)
    with locked(file):
        _write(record, published_pictures(record, site), file, seed)
        _take_back_words(record, folder, file, with_edits=not kept)
        if (folder / manifest.NAME).is_file():
            with suppress(BadInput):
                note_site(file, folder)
    return Restored(record, ledger_path(file), kept, (step("check", file),))


def _take_back_words(record: Record, folder: Path, file: Path, *, with_edits: bool) -> None:
    """The site's words are kept, and the organiser's own paragraphs go back into a new file."""
    find, edits = finder([store_path(file)], [folder]), []
    found = [(played, kept) for played in record.rounds if (kept := find(played))]
    keep_words(file, [ToldRound(*one) for one in found])
    for played, kept in found if with_edits else ():
        own = own_paragraphs(kept.script, played).items()
        edits += [Set(("rounds", played.number, "edits", label), text) for label, text in own]
    if edits:
        edited(file, edits).save()


def _with_latest_seals(record: Record, folder: Path) -> Record:
    """A seal that was made since the site was last written is only in its manifest."""
    with suppress(BadInput):
        shown = read_manifest(folder)
        sealed = replace(record, next_seals=shown.seals)
        lost = shown.is_ahead_of(sealed) or Manifest.of(record).is_ahead_of(sealed)
        if not (lost or any(malformed(shown.seals, len(record.rounds)))):
            return sealed
    return record


def _write(record: Record, pictures: dict[str, bytes], file: Path, seed: str) -> None:
    if (path := ledger_path(file)).exists():
        remedy = "If it is damaged or out of date, rename it and run this again."
        raise refuse(str(path), "There is a ledger already, and it will not be replaced.", remedy)
    if file.exists():
        tourney = read_tourney(file)
        if tourney.seed != seed:
            remedy = "Give restore a new file name."
            raise refuse(tourney.place_of("seed"), "This file is another tourney's.", remedy)
        refuse_contradictions(tourney, record.as_played())
    else:
        _write_pictures(pictures, file.parent)
        disk.write_whole(file, restored_text(record, seed).encode())
    used = opened_in(record.rounds[-1]) if record.rounds else {}
    sent = tuple(SentOrders(one, leaves, used_only=True) for one, leaves in used.items())
    write_ledger(file, Ledger(record, sent))
    # A sheet that survived may have a mistake. That is for `check` to tell, which comes next.
    with suppress(BadInput):
        leave_sheet(read_tourney(file), record)


def _write_pictures(pictures: dict[str, bytes], folder: Path) -> None:
    for name, picture in pictures.items():
        path = folder / name if PICTURE_ADDRESS.fullmatch(name) else folder / "arms" / name
        with disk.explained(path.parent, "write"):
            path.parent.mkdir(exist_ok=True)
        if not path.exists():
            disk.write_whole(path, picture)
