"""The ledger: the past of a live event, beside its tourney file."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import cast

from joustpress import disk
from joustpress.formats.catalog import refuse_unknown
from joustpress.frozen import frozen
from joustpress.problems import refuse
from joustpress.record.bouts import Data, Leaves
from joustpress.record.codec import canonical, compact, to_data
from joustpress.record.parsing import Misshapen, parse, stated_version, too_new
from joustpress.record.text import canonical_pieces, compact_pieces, with_pieces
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
        ledger = _checked(raw)
    except Misshapen as fault:
        if (version := stated_version(raw, "ledger_format") or 0) > LEDGER_FORMAT:
            raise too_new(str(path), version) from None
        cause = f"The ledger is damaged ({fault}). It has been left as it is."
        remedy = "Put your backup in its place, or make a new one with joustpress restore."
        raise refuse(str(path), cause, remedy) from None
    refuse_unknown(ledger.record, str(path))
    return ledger


@lru_cache(maxsize=1)
def _checked(raw: bytes) -> Ledger:
    """A command reads the ledger again after asking for consent, and so does each desk screen."""
    stored = parse(_Stored, raw)
    if (stored.ledger_format, stored.ledger.record.format) != (LEDGER_FORMAT, FORMAT):
        raise Misshapen("its format is unknown")
    if _checksum(stored.ledger) != stored.checksum:
        raise Misshapen("it no longer matches its checksum")
    return stored.ledger


def _checksum(ledger: Ledger) -> str:
    """The fingerprint of its data."""
    digest, record = sha256(), canonical_pieces(ledger.record)
    for piece in with_pieces(_outline(ledger), canonical, "record", record):
        digest.update(piece.encode())
    return digest.hexdigest()


def _outline(ledger: Ledger) -> Data:
    """Its data, but for the record's."""
    data: Data = to_data(replace(ledger, record=cast(Record, None)))
    return data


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
    ledger = replace(ledger, record=ledger.record.as_played())
    body = with_pieces(_outline(ledger), compact, "record", compact_pieces(ledger.record))
    stored = {"ledger_format": LEDGER_FORMAT, "checksum": _checksum(ledger), "ledger": None}
    pieces = [*with_pieces(stored, compact, "ledger", body), "\n"]
    disk.write_whole(ledger_path(tourney_path), b"".join(piece.encode() for piece in pieces))
