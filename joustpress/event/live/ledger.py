"""The ledger: the past of a live event, beside its tourney file."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from joustpress import disk
from joustpress.formats.catalog import refuse_unknown
from joustpress.frozen import frozen
from joustpress.problems import refuse
from joustpress.record.bouts import Data, Leaves
from joustpress.record.codec import fingerprint, to_data
from joustpress.record.parsing import Misshapen, parse, stated_version, too_new
from joustpress.record.whole import FORMAT, Record
from joustpress.tourney import Tourney

LEDGER_FORMAT = 1
# The commitment comes within this many bytes of a ledger's start.
_HEAD = 1000


@frozen
class SentOrders:
    id: int
    leaves: Leaves
    # Restored from the site, which never had the rest.
    used_only: bool = False


@frozen
class Ledger:
    record: Record
    # Sent for the last round, and private. `amend` falls back on them if the file has lost them.
    sent: tuple[SentOrders, ...] = ()
    # What the seal on the next round covers.
    sealed: Data | None = None
    # True from the moment a round is played until its site and sheet are written.
    unpublished: bool = False


@frozen
class _Stored:
    ledger_format: int
    checksum: str
    ledger: Ledger


def ledger_path(tourney_path: Path) -> Path:
    return tourney_path.with_name(tourney_path.stem + ".ledger.json")


def read_ledger(tourney: Tourney) -> Ledger | None:
    """The tourney's ledger; None before the first round or seal."""
    if tourney.path is None or not (path := ledger_path(tourney.path)).exists():
        return None
    return load_ledger(path)


def load_ledger(path: Path) -> Ledger:
    with disk.explained(path, "read"):
        raw = path.read_bytes()
    try:
        stored = parse(_Stored, raw)
        if (stored.ledger_format, stored.ledger.record.format) != (LEDGER_FORMAT, FORMAT):
            raise Misshapen("its format is unknown")
        if fingerprint(to_data(stored.ledger)) != stored.checksum:
            raise Misshapen("it no longer matches its checksum")
    except Misshapen as fault:
        if (version := stated_version(raw, "ledger_format") or 0) > LEDGER_FORMAT:
            raise too_new(str(path), version) from None
        cause = f"The ledger is damaged ({fault}). It has been left as it is."
        remedy = "Put your backup in its place, or make a new one with joustpress restore."
        raise refuse(str(path), cause, remedy) from None
    refuse_unknown(stored.ledger.record, str(path))
    return stored.ledger


def is_ledger(path: Path, commitment: str = "") -> bool:
    """Whether the file starts as a ledger does: that event's, if a commitment is given."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(_HEAD)
            return b'"ledger_format"' in head and commitment.encode() in head
    return False


def write_ledger(tourney_path: Path, ledger: Ledger) -> None:
    # What has happened between rounds is the file's to say, until a round records it.
    data = to_data(replace(ledger, record=ledger.record.as_played()))
    stored = {"ledger_format": LEDGER_FORMAT, "checksum": fingerprint(data), "ledger": data}
    text = json.dumps(stored, ensure_ascii=False, separators=(",", ":"))
    disk.write_whole(ledger_path(tourney_path), f"{text}\n".encode())
