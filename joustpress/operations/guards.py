"""The lock, and the refusals that keep a secret in or a played round safe."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import ledger_path, read_ledger
from joustpress.event.live.seeds import seed_problem
from joustpress.output.publishing import manifest
from joustpress.problems import BadInput, refuse
from joustpress.record.whole import Record
from joustpress.tourney import Tourney


@contextmanager
def locked(tourney_path: Path) -> Iterator[None]:
    """The system lets go of this lock when its holder dies, so a crash never leaves it stuck."""
    from filelock import FileLock, Timeout

    path = ledger_path(tourney_path).with_suffix(".lock")
    lock = FileLock(path)
    with disk.explained(path, "write"):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            cause = "Another joustpress is at work on this tourney, so this one did nothing."
            raise refuse(str(tourney_path), cause, "Let it finish, or answer it.") from None
    try:
        yield
    finally:
        lock.release()


def one_line(option: str, given: str) -> str:
    """Typed text as the file would hold it, with no spaces at its ends."""
    text = unicodedata.normalize("NFC", given)
    if not text.strip() or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise refuse(option, "This needs one line of plain text.", "Put it in double quotes.")
    return text.strip()


def refuse_weak_seed(tourney: Tourney, record: Record) -> None:
    """The seed can be changed until the first round is played."""
    if not record.rounds and (problem := seed_problem(tourney)):
        raise BadInput([problem])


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


def refuse_rewriting(tourney: Tourney, record: Record, out: Path) -> None:
    shown = manifest.read_manifest(out).digest
    if shown == "" or record.rehearsal or (record.rounds and shown == record.rounds[-1].digest):
        return
    ledger = read_ledger(tourney)
    if ledger and ledger.record.rounds and ledger.record.rounds[-1].digest == shown:
        cause = "This folder holds the event as it was really played, and run gives other results."
        raise refuse(str(out), cause, "Use joustpress build, or give --out another folder.")
