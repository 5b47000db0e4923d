"""Which copy of an event may be played, and whether its last backup is up to date."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import ledger_path
from joustpress.frozen import frozen
from joustpress.operations.history import copies_folder, digests
from joustpress.problems import Place, Problem


@frozen
class Custody:
    # Why another copy is the one to play, as a sentence; "" if this one is.
    given_away: str = ""
    # The digests of the files that went into the event's last zip.
    saved: dict[str, str] | None = None


def custody_of(file: Path) -> Custody:
    with suppress(OSError, ValueError, TypeError):
        return Custody(**json.loads(_path(file).read_bytes()))
    return Custody()


def note_saved(file: Path) -> None:
    _write(file, replace(custody_of(file), saved=digests(file)))


def is_saved(file: Path, *, rounds_only: bool = False) -> bool:
    """Whether the last zip holds all that the files do, or at least all that was played."""
    saved, now, ledger = custody_of(file).saved, digests(file), ledger_path(file).name
    return (saved or {}).get(ledger) == now.get(ledger) if rounds_only else saved == now


def give_away(file: Path, how: str) -> None:
    """`how` follows "This copy was", as in "handed over to Ann"."""
    today = date.today()
    why = f"This copy was {how} on {today.day} {today:%B %Y}."
    _write(file, replace(custody_of(file), given_away=why))


def take_back(file: Path) -> None:
    if (custody := custody_of(file)).given_away:
        _write(file, replace(custody, given_away=""))


def about_custody(file: Path) -> tuple[Problem, ...]:
    """The warning to give before a copy that was given away is played."""
    why = custody_of(file).given_away
    remedy = "Go on only if nothing has been played from the other copy."
    return (Problem(Place(str(file)), why, remedy),) if why else ()


def _path(file: Path) -> Path:
    return copies_folder(file) / "custody.json"


def _write(file: Path, custody: Custody) -> None:
    with disk.explained(copies_folder(file), "write"):
        copies_folder(file).mkdir(exist_ok=True)
    disk.write_whole(_path(file), json.dumps(asdict(custody)).encode())
