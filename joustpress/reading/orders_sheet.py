"""The plain text sheet into which the organiser pastes a round's orders."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from joustpress import limits
from joustpress.problems import NOWHERE, Place
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import read_text, tidy
from joustpress.reading.form_sheets import Sent, sent_orders
from joustpress.reading.game_reader import GameReader, reader_for
from joustpress.reading.lines import moment_named
from joustpress.reading.names import NameIndex
from joustpress.reading.nodes import Items, Node, Pairs, Scalar
from joustpress.reading.report import Report
from joustpress.tourney import Entry, Tourney

_HASH_AND_NUMBER = re.compile(r"#([0-9]{1,2})(?![0-9])[ .):-]*(.+)")


def sheet_path(tourney_path: Path, number: int) -> Path:
    return tourney_path.with_name(f"{tourney_path.stem}.round-{number}.txt")


def sheet_text(tourney: Tourney, number: int, title: str, names: Iterable[str]) -> str:
    reader = reader_for(tourney.game, tourney.rules.game)
    orders = reader.orders_key
    heading = (
        f"Secret {orders} for round {number} of {tourney.billing.title}"
        + ("" if title.casefold() == f"round {number}" else f" ({title})"),
        f"Paste each {reader.entrant}'s {orders} after the colon. Keep this file private.",
        *reader.sheet_help,
        "Lines for the story go under the name, after entrance:, taunt:, victory: or defeat:",
        f"Where none were sent, leave the line as it is, and any standing {orders} are used.",
    )
    return "".join(f"# {line}\n" for line in heading) + "\n" + "".join(f"{n}: \n" for n in names)


def sheets_beside(tourney_path: Path) -> list[tuple[int, Path]]:
    # Notepad may add a second .txt.
    stem = re.escape(tidy(tourney_path.stem))
    name = re.compile(rf"(?i){stem}\.round-([0-9]{{1,4}})(?:\.txt){{1,2}}")
    try:
        found = [(name.fullmatch(tidy(p.name)), p) for p in tourney_path.parent.iterdir()]
    except OSError:
        return []
    return sorted((int(match[1]), path) for match, path in found if match)


@dataclass
class _Block:
    name: Scalar
    lines: list[Node] = field(default_factory=list)
    said: list[tuple[Scalar, Node]] = field(default_factory=list)


def read_sheet(path: Path, layout: FileKeys, roll: NameIndex, report: Report) -> Sent:
    """Each name that has orders or lines, from a text sheet or from a form's."""
    if path.suffix.lower() != ".txt":
        return sent_orders(path, layout, roll, report)
    lines = (read_text(path, report) or "").split("\n", limits.VALUES)
    if len(lines) > limits.VALUES:
        cause = f"This sheet is over the limit of {limits.VALUES:,} lines."
        report.error(Place(str(path)), cause, "Check that it is the right file.")
        return Sent([], [])
    blocks: list[_Block] = []
    for number, line in enumerate(lines, 1):
        place, line = Place(str(path), number), line.strip()
        name, rest = _split(line, roll)
        if (
            name is None
            and blocks
            and (numbered := _numbered(line, blocks[-1], roll, layout.reader))
        ):
            line = rest = numbered
        if name is None and (not line or line.startswith("#")):
            continue
        heading, colon, after = line.partition(":")
        unknown = name is None and colon and not moment_named(heading)
        if unknown and not layout.reader.continues_orders(heading):
            name, rest = heading, after
        if name is not None:
            blocks.append(_Block(Scalar(name, place)))
        elif not blocks:
            remedy = "Start it with a name and a colon, or with # if it is a comment."
            report.error(place, "This line comes before any name.", remedy)
            continue
        heading, colon, after = rest.partition(":")
        if colon and (moment := moment_named(heading)):
            blocks[-1].said.append((Scalar(moment, place), Scalar(after, place)))
        elif rest := re.split(r"(?:^|\s)#(?:\s|$)", rest, maxsplit=1)[0].strip():
            blocks[-1].lines.append(Scalar(rest, place))
    return Sent(
        [(one.name, Items(one.lines, one.name.place)) for one in blocks if one.lines],
        [(one.name, Pairs(one.said, one.name.place)) for one in blocks if one.said],
    )


def _numbered(line: str, block: _Block, roll: NameIndex, reader: GameReader) -> str:
    """A line such as "#2 swipe" as an order, or "" if it is a comment like any other."""
    found, entry = _HASH_AND_NUMBER.fullmatch(line), roll.find(block.name.text)
    if not (found and entry and reader.orders(Scalar(found[2], NOWHERE), entry.profile, Report())):
        return ""
    return f"{found[1]}: {found[2]}"


def with_orders(
    text: str, entry: Entry, orders: str, reader: GameReader, roll: NameIndex, **said: str
) -> str:
    """A sheet's text with one entrant's orders, and the lines in `said`, in place of his old."""
    new = [f"{entry.name}: {orders}", *(f"{moment}: {words}" for moment, words in said.items())]
    kept: list[str] = []
    his = False
    for raw in re.split("\r\n|\r|\n", text.rstrip("\r\n")):
        name, rest = _split(line := tidy(raw).strip(), roll)
        heading, colon, _ = rest.partition(":")
        moment = moment_named(heading) if colon else None
        if name is not None and (his := roll.find(name) is entry):
            kept, new, raw = kept + new, [], rest.strip()
        elif name is None and (not line or (line[0] == "#" and not _HASH_AND_NUMBER.match(line))):
            kept.append(raw)
            continue
        elif colon and not (moment or line[0] == "#" or reader.continues_orders(heading)):
            # The empty line of someone who is no longer in the file.
            his = False
        if not his or (moment and moment not in said):
            kept.append(raw)
    return ("\r\n" if "\r\n" in text else "\n").join([*kept, *new, ""])


def _split(line: str, roll: NameIndex) -> tuple[str | None, str]:
    """The longest name that the line starts with, since a name may hold colons itself."""
    head = line[: 2 * limits.NAME_LENGTH]
    ends = [found.start() for found in re.finditer("[:\t]", head)] + [len(head)]
    for end in reversed(ends):
        if roll.find(line[:end]):
            return line[:end], line[end + 1 :]
    return None, line
