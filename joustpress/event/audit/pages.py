"""Compares what a published site's pages show with its record.

It reads only marks and their text, and renders nothing. So it must go on accepting the pages of
every earlier release, under any theme: add to what it knows, and take nothing away.
"""

from collections.abc import Iterator
from pathlib import Path

from joustpress import disk
from joustpress.event.audit import places
from joustpress.event.audit.expected import expected_marks
from joustpress.event.audit.facts import Facts, short
from joustpress.event.audit.marks import Mark, marks_in
from joustpress.event.audit.published import Gap
from joustpress.frozen import frozen
from joustpress.record.bouts import Bout
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.wording import addresses

# Several times the largest page of the largest field.
PAGE_BYTES = 32 * 2**20

# Other folders hold files that are the organiser's own.
_FOLDERS = ("rounds", "pairings", "leaderboard", "entrants", "bouts", "")
_POSTS = "copy"
_PAGES = (".html", ".htm", ".xhtml")


@frozen
class PagesChecked:
    # Those that had a mark.
    pages: int
    dice: int
    # In words, where the first one is.
    mismatch: str | None
    gaps: tuple[Gap, ...] = ()


def check_pages(record: Record, folder: Path) -> PagesChecked:
    ours, others = _pages_in(folder)
    if not (ours or others):
        return PagesChecked(0, 0, None)
    facts, expected = Facts(record), expected_marks(record)
    bouts = {
        addresses.bout_page(played.number, bout): (played, bout)
        for played in record.rounds
        for bout in played.bouts
    }
    pages, dice, gaps = 0, set[str](), dict[str, list[str]]()
    for address in dict.fromkeys([*bouts, *ours, *expected]):
        try:
            marks = _read(folder / address)
        except FileNotFoundError:
            if address not in bouts:
                gaps.setdefault("Pages that are missing", []).append(address)
                continue
            whose = facts.title(*bouts[address])
            return PagesChecked(pages, len(dice), f"{address}, the page of {whose}, is missing.")
        except ValueError as error:
            return PagesChecked(pages, len(dice), f"{address} cannot be checked: {error}.")
        fault = next(filter(None, map(facts.fault_in, marks)), None)
        marks = [mark for mark in marks if mark.kind != "die"]
        if not fault and address in bouts:
            fault = _missing(*bouts[address], marks)
            fault = fault or next(places.dice_astray(*bouts[address], marks), None)
        if fault := fault or next(places.figures_astray(marks), None):
            return PagesChecked(pages, len(dice), f"{address} {fault}")
        for words in _gaps(marks, expected.get(address, {})):
            gaps.setdefault(words, []).append(address)
        pages += bool(marks)
        dice.update(mark.key for mark in marks if mark.kind == "roll")
    gaps["Pages in folders of the organiser's own, which were not read"] = others
    found = tuple(Gap(words, tuple(map(short, files))) for words, files in gaps.items() if files)
    return PagesChecked(pages, len(dice), None, found)


def _pages_in(folder: Path) -> tuple[list[str], list[str]]:
    """The pages in the site's own folders, and those in others. Copies of posts are in neither."""
    with disk.explained(folder, "read"):
        paths = [path for path in folder.rglob("*") if path.suffix.lower() in _PAGES]
    within: dict[str, list[str]] = {name: [] for name in (*_FOLDERS, _POSTS)}
    others: list[str] = []
    for address in sorted(path.relative_to(folder).as_posix() for path in paths):
        within.get(address.rpartition("/")[0], others).append(address)
    return [address for name in _FOLDERS for address in within[name]], others


def _read(path: Path) -> list[Mark]:
    if not path.is_file():
        raise FileNotFoundError(path)
    with disk.explained(path, "read"), path.open("rb") as stream:
        data = stream.read(PAGE_BYTES + 1)
    if len(data) > PAGE_BYTES:
        raise ValueError(f"it is larger than {PAGE_BYTES // 2**20} MB")
    return marks_in(data.decode(errors="replace"))


def _missing(played: Round, bout: Bout, marks: list[Mark]) -> str | None:
    shown = {(mark.kind, key) for mark in marks for key in mark.key.split()}
    for roll in bout.rolls:
        key = f"{played.number}/{roll.label}"
        if ("roll", key) not in shown:
            return f"does not show the die {roll.label}, which was {roll.value}."
        if roll.need and not roll.reroll and ("need", key) not in shown:
            return f"does not show the need of the die {roll.label}, which was {roll.need}+."
    return None


def _gaps(marks: list[Mark], expected: dict[str, list[str]]) -> Iterator[str]:
    """A theme may leave these marks out, and so may a forger: the reader is told either way."""
    shown = {mark.key for mark in marks}
    for what, keys in expected.items():
        if not shown.issuperset(keys):
            yield f"Pages on which {what} could not be checked"
    if not marks:
        yield "Pages with nothing on them that could be checked"
    if any("unseen" in mark.within for mark in marks):
        yield "Pages that keep some of what was checked out of sight"
