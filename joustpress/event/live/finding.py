"""Finding an event's past, so that no slip with its files can hide a public round or seal."""

from collections.abc import Iterator
from pathlib import Path

from joustpress.dice.chain import Chain
from joustpress.event.live import strays, traces
from joustpress.event.live.ledger import Ledger, ledger_path, read_ledger
from joustpress.event.playing.event import empty_record
from joustpress.problems import BadInput, Place, Problem, refuse
from joustpress.record.manifest import NEWEST_LEDGER, Manifest
from joustpress.record.whole import Record
from joustpress.tourney import Tourney


def open_ledger(tourney: Tourney, out: Path | None = None) -> Ledger:
    """The ledger, or an empty one. No site of the event, nor `out`, is ahead of it."""
    ledger = ledger_of(tourney)
    refuse_behind(tourney, ledger.record, out)
    return ledger


def ledger_of(tourney: Tourney) -> Ledger:
    """The ledger of this file and seed, which may be out of date. Most callers want open_ledger."""
    file, empty = tourney.path, empty_record(tourney)
    if file is None:
        return Ledger(empty)
    if (ledger := read_ledger(tourney)) is None:
        if found := list(traces.ledgers_in([file.parent], empty.commitment)):
            raise strays.parted(tourney, file, *max(found, key=_newest))
        return Ledger(empty)
    if ledger.record.commitment != empty.commitment:
        cause = "This is not the seed that the ledger beside this file began with."
        remedy = "Put the old seed back. For a new event, start a new file with joustpress new."
        raise refuse(tourney.place_of("seed"), cause, remedy)
    if not ledger.record.finished and (unread := [*strays.unread_sheets(tourney, file, ledger)]):
        raise BadInput(unread)
    return ledger


def _newest(found: tuple[Path, Ledger | None]) -> tuple[int, int, int, bool]:
    path, ledger = found
    if ledger is None:
        return -1, 0, 0, False
    rounds, seals = ledger.record.rounds, ledger.record.next_seals
    amendments = len(rounds[-1].amendments) if rounds else 0
    return len(rounds), amendments, len(seals), path.name.endswith(".ledger.json")


def refuse_behind(tourney: Tourney, record: Record, out: Path | None = None) -> None:
    """A record is refused if another ledger of its event, or a site, has more."""
    if (file := tourney.path) is None:
        return
    own, lacks = ledger_path(file), "rounds, seals or corrections that the ledger lacks"
    for path, other in traces.ledgers_in([file.parent], record.commitment, but=own):
        if other and Manifest.of(other.record).is_ahead_of(record):
            remedy = f'Put it in the place of "{own.name}". If it was only a trial, delete it.'
            raise refuse(str(path), f'The other ledger, "{path.name}", has {lacks}.', remedy)
    for folder, shown in traces.sites_of(file, record.commitment, out).items():
        if shown.is_ahead_of(record):
            cause = f'The site in "{folder.name}" has {lacks}.'
            if not own.exists():
                cause = f'The site shows that the event has begun, but there is no "{own.name}".'
            if not (own.exists() or shown.live):
                cause += " The event is over and its seed is public: a new one needs a fresh seed."
            raise refuse(str(folder), cause, NEWEST_LEDGER)


def is_live(tourney: Tourney) -> bool:
    """Whether its seed and orders must stay secret: it says so, or has begun and is not over."""
    if tourney.live or (file := tourney.path) is None:
        return tourney.live
    if own := read_ledger(tourney):
        return not own.record.finished
    folders, commitment = [file.parent, *traces.around(file)], Chain(tourney.seed).commitment
    over = [bool(one and one.record.finished) for _, one in traces.ledgers_in(folders, commitment)]
    over += [not shown.live for shown in traces.sites_of(file, commitment).values()]
    return bool(over) and not any(over)


def about_whereabouts(tourney: Tourney, ledger: Ledger) -> Iterator[Problem]:
    """Warnings of a file that may have been parted from its event, or could be."""
    if (file := tourney.path) is None:
        return
    if not ledger_path(file).exists():
        for path, other in traces.ledgers_in(traces.around(file), ledger.record.commitment):
            over = other and other.record.finished
            state = "is over" if over else "has begun"
            cause = f'An event with this seed {state}, and its ledger is "{path}".'
            remedy = "To go on with it, put that ledger and its sheets beside this file."
            remedy = "The seed is public, so use a fresh one." if over else remedy
            yield Problem(tourney.place_of("seed"), cause, remedy)
            return
    elif not (tourney.live or ledger.record.finished):
        cause = "This file is not marked as live, so a copy elsewhere could give its seed away."
        yield Problem(Place(str(file)), cause, "Write live: true in it.")
