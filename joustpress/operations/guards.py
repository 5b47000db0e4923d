"""The lock, and the refusals that keep a seed or a played event safe."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import ledger_path
from joustpress.event.live.seeds import seed_problem
from joustpress.event.live.traces import ledgers_in
from joustpress.problems import BadInput, refuse
from joustpress.record.manifest import read_manifest
from joustpress.record.whole import Record
from joustpress.tourney import Tourney


@contextmanager
def locked(tourney_path: Path) -> Iterator[None]:
    """The system lets go of this lock when its holder dies, so a crash never leaves it stuck."""
    with disk.explained(path := ledger_path(tourney_path).with_suffix(".lock"), "write"):
        release = disk.machine.lock(path)
    if release is None:
        cause = "Another joustpress is at work on this tourney, so this one did nothing."
        raise refuse(str(tourney_path), cause, "Let it finish, then try again.")
    try:
        yield
    finally:
        release()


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


def refuse_replacing(record: Record, out: Path, file: Path | None) -> None:
    """The site of a finished event gives way only to that event, as it was really played."""
    shown = read_manifest(out)
    if shown.live or (shown.commitment == record.commitment and not shown.is_ahead_of(record)):
        return
    played = shown.played
    if shown.digest and not played:
        # The manifest does not say so in an early release, or for a file without `live: true`.
        near = [out.resolve().parent, Path(), *([file.parent] if file else [])]
        ledgers = (one for _, one in ledgers_in(near, shown.commitment) if one)
        played = any(not shown.is_ahead_of(one.record) for one in ledgers)
    if played:
        what = "this" if shown.commitment == record.commitment else "another"
        cause = f"The folder {out} holds {what} event as it was really played, and that is kept."
        remedy = "Choose another folder for the site, or move that one away."
        raise refuse("--out", cause, remedy)
