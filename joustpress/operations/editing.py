"""Changing the tourney file. An edit is checked first, and what it replaces is kept."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from joustpress import disk, limits
from joustpress.event.live.contradictions import refuse_contradictions
from joustpress.event.live.finding import open_ledger
from joustpress.event.live.ledger import read_ledger
from joustpress.event.live.seeds import fresh_seed
from joustpress.operations.guards import locked
from joustpress.operations.history import remembered
from joustpress.operations.inbox import orders_meant
from joustpress.operations.opening import file_of, open_tourney
from joustpress.operations.state import event_state
from joustpress.problems import NOWHERE, BadInput, Problem, refuse
from joustpress.reading.editing import Append, Named, Remove, Set, drafted, edited
from joustpress.reading.editing.drafts import FileDraft
from joustpress.reading.editing.paths import Edit
from joustpress.reading.file_values import FileValues
from joustpress.reading.game_reader import reader_for
from joustpress.reading.names import NameIndex, find_entry
from joustpress.reading.nodes import Scalar
from joustpress.reading.orders_sheet import sheets_beside, with_orders
from joustpress.reading.report import Report
from joustpress.registry import terms_of
from joustpress.tourney import Entry, Tourney

PICTURES = (".png", ".jpg", ".jpeg", ".gif")
SHEETS = (".csv", ".tsv", ".xlsx", ".zip")


class EditRefused(BadInput):
    """The edit was not saved. Its problems' lines are those of `values`."""

    def __init__(self, problems: Iterable[Problem], values: FileValues, amendable: bool) -> None:
        super().__init__(problems)
        self.values = values
        # It only contradicts the last round, so it can be saved as a correction of that round.
        self.amendable = amendable


def values_of(file: Path) -> FileValues:
    return FileValues(drafted(file).text)


def edit(file: Path, edits: Sequence[Edit], what: str, *, correcting: bool = False) -> None:
    """An edit may leave a problem that was there, but add none. A correction awaits `amend`."""
    with locked(file):
        draft = _checked(file, edits, correcting)
        with remembered(file, what):
            draft.save()


def _checked(file: Path, edits: Sequence[Edit], correcting: bool = False) -> FileDraft:
    draft = edited(file, edits)
    if found := _problems(draft, correcting):
        known = {problem.cause for problem in _problems(drafted(file), correcting)}
        if new := [problem for problem in found if problem.cause not in known]:
            amendable = not correcting and _only_against_last_round(draft)
            raise EditRefused(new, FileValues(draft.text), amendable)
    return draft


def _problems(draft: FileDraft, correcting: bool) -> tuple[Problem, ...]:
    try:
        tourney = draft.tourney()
        if correcting:
            refuse_contradictions(tourney, open_ledger(tourney).record, amending=True)
        else:
            # A field that is still too small is no mistake.
            event_state(replace(tourney, live=True))
    except BadInput as bad:
        return bad.problems
    return ()


def _only_against_last_round(draft: FileDraft) -> bool:
    found = _problems(draft, False)
    return not _problems(draft, True) and any("joustpress amend" in p.remedy for p in found)


def remove_entry(tourney: Tourney, name: str) -> None:
    """His orders go too. One who has been presented can only withdraw."""
    file, reader = file_of(tourney), reader_for(tourney.game, tourney.rules.game)
    values, entry = values_of(file), find_entry(tourney, name)
    if values.entry(name) is None:
        cause = f"{name} comes from the sign-up sheet."
        raise refuse("", cause, "Take that row out of the sheet, and upload it again.")
    edits: list[Edit] = [Remove((reader.entrants, Named(name)))]
    for number, plan in tourney.plans.items():
        if isinstance(values.round(number).get(reader.orders_key), dict):
            edits += [Remove(("rounds", number, reader.orders_key, n)) for n in (name, *entry.was)]
        if name in (leaving := [one.name for one in plan.withdraw]):
            edits.append(Set(("rounds", number, "withdraw"), [n for n in leaving if n != name]))
    names = NameIndex(tourney.entries, reader.entrant)
    with locked(file), remembered(file, f"Removed {name}"), ExitStack() as undoing:
        # The file is checked along with its sheets, so they have to change first.
        for number, path in sheets_beside(file):
            if name in tourney.plan(number).orders and (sheet := drafted(path)).before:
                undoing.callback(disk.write_whole, path, sheet.before)
                replace(sheet, text=with_orders(sheet.text, entry, "", reader, names)).save()
        _checked(file, edits).save()
        undoing.pop_all()


def add_entry(tourney: Tourney, entry: dict[str, object]) -> Edit:
    return Append((terms_of(tourney.game).entrants,), entry)


def renaming(tourney: Tourney, entry: Entry, name: str, public: bool) -> list[Edit]:
    """The old name is kept as `was:` if the ledger, a round or a sheet may know him by it."""
    at = (terms_of(tourney.game).entrants, Named(entry.name))
    known = public or tourney.plans or "signups" in tourney.places
    former = [old for old in (*entry.was, entry.name) if old != name]
    return [*([Set((*at, "was"), former)] if known else []), Set((*at, "name"), name)]


def correct_orders(tourney: Tourney, number: int, name: str, words: str) -> str:
    """What he really sent for the last round replaces the wrong orders. It gives them as read."""
    file, reader = file_of(tourney), reader_for(tourney.game, tourney.rules.game)
    entry, report = find_entry(tourney, name), Report()
    orders = reader.orders(Scalar(words, NOWHERE), entry.profile, report)
    if report.errors and (meant := orders_meant(tourney, number, entry.name, words)):
        words, report = meant, Report()
        orders = reader.orders(Scalar(words, NOWHERE), entry.profile, report)
    if report.errors:
        raise report.refusal()
    if orders is None:
        raise refuse("", f"There are no {reader.orders_key} in this.")
    what, wrong = (
        f"Corrected the {reader.orders_key} of {name}",
        tourney.plan(number).orders.get(name),
    )
    sheets = [path for of_round, path in sheets_beside(file) if of_round == number]
    if wrong is None or wrong.place.file not in map(str, sheets):
        path = ("rounds", number, reader.orders_key, name)
        edit(file, [Set(path, words)], what, correcting=True)
        return orders.words
    line = reader.messages().written(orders.leaves, entry.profile)
    names = NameIndex(tourney.entries, reader.entrant)
    with locked(file), remembered(file, what):
        for draft in map(drafted, sheets):
            replace(draft, text=with_orders(draft.text, entry, line, reader, names)).save()
    return orders.words


def set_withdrawn(tourney: Tourney, name: str, leaving: bool) -> None:
    """He leaves before the coming round or, while that is not yet public, stays after all."""
    number = len(open_ledger(tourney).record.rounds)
    names = [one.name for one in tourney.plan(number).withdraw if one.name != name]
    path, names = ("rounds", number, "withdraw"), names + [name] * leaving
    what = f"Withdrew {name}" if leaving else f"Kept {name} in"
    edit(file_of(tourney), [Set(path, names) if names else Remove(path)], what)


def renew_seed(file: Path) -> None:
    if read_ledger(open_tourney(file)) is not None:
        raise refuse(str(file), "The event has begun, so its seed can no longer change.")
    edit(file, [Set(("seed",), fresh_seed()), Set(("live",), True)], "Took a fresh seed")


def store_upload(file: Path, name: str, data: bytes, endings: Sequence[str]) -> str:
    """The upload's path from the event's folder. Named by its content, it replaces nothing."""
    ending = Path(name.lower()).suffix
    most = limits.PICTURE_BYTES if ending in PICTURES else limits.FILE_BYTES
    if ending not in endings:
        kinds = ", ".join(one[1:].upper() for one in endings)
        raise refuse(
            "--upload", "This kind of file cannot be used here.", f"Choose one of: {kinds}."
        )
    if len(data) > most:
        cause = f"This upload is over the limit of {most // 2**20} MB."
        raise refuse("--upload", cause, "Make it smaller.")
    path = file.parent / "uploads" / f"{sha256(data).hexdigest()[:12]}{ending}"
    with disk.explained(path, "write"):
        path.parent.mkdir(exist_ok=True)
    disk.write_whole(path, data)
    return f"uploads/{path.name}"


def text_of(path: Path) -> tuple[str, str]:
    """One of the event's text files, and the stamp that `replace_text` asks for."""
    draft = drafted(path)
    return draft.text, sha256(draft.before or b"").hexdigest()


def replace_text(file: Path, path: Path, text: str, stamp: str) -> None:
    """It is saved even with mistakes, since it may be one of several steps to mend the event."""
    with locked(file):
        draft = drafted(path)
        if text_of(path)[1] != stamp:
            cause = "This has been changed by something else since you opened it."
            raise refuse("", cause, "Save again to put your text in its place.")
        text = text.replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in draft.text else "\n")
        with remembered(file, f"Edited {path.name} as text"):
            replace(draft, text=text).save()
