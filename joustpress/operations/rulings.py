"""Making a public ruling. Each is written under the coming round, with its reason."""

from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import open_ledger
from joustpress.operations.editing import edit, values_of
from joustpress.operations.guards import one_line
from joustpress.operations.opening import file_of, open_tourney
from joustpress.problems import refuse
from joustpress.reading.editing import Append, Named, Remove, Set
from joustpress.reading.editing.paths import Edit
from joustpress.reading.names import find_entry
from joustpress.record.whole import Entrant
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording.rulings import ruling_notices


def announced(tourney: Tourney) -> list[str]:
    """The coming round's rulings, as the players will read them."""
    coming = ComingRound(tourney, ledger := open_ledger(tourney))
    return list(ruling_notices(ledger.record, coming.inputs.after_draw.rulings, coming.number))


def correct(tourney: Tourney, name: str, values: dict[str, str], reason: str) -> list[str]:
    """`values` are for the keys of his entry, as in {"virtue": "valour"}."""
    entry, terms, number = find_entry(tourney, name), terms_of(tourney.game), _coming(tourney)
    if not terms.correctable:
        raise refuse("--correct", f"A ruling cannot change a {terms.entrant}.")
    if not values:
        raise refuse(
            "--correct", "Nothing is given to correct.", "Give the right Virtue or origin."
        )
    listed = values_of(file_of(tourney)).entry(entry.name) is not None
    at = (terms.entrants, Named(entry.name))
    edits: list[Edit] = [] if listed else [Append((terms.entrants,), {"name": entry.name})]
    edits += [Set((*at, key), value) for key, value in values.items()]
    names = {one.name for one in tourney.plan(number).correct} | {entry.name}
    edits.append(Set(("rounds", number, "correct"), sorted(names)))
    return _rule(tourney, number, edits, reason, f"Corrected the entry of {entry.name}")


def replace_qualifier(tourney: Tourney, name: str, reason: str) -> list[str]:
    entry, number = find_entry(tourney, name), _coming(tourney)
    if any(one.name == entry.name and (one.withdrew or number) < number for one in _field(tourney)):
        raise refuse("--replace", f"{entry.name} left earlier, and has no place in the draw.")
    names = [one.name for one in tourney.plan(number).replace if one.name != entry.name]
    edits: list[Edit] = [Set(("rounds", number, "replace"), [*names, entry.name])]
    return _rule(tourney, number, edits, reason, f"Replaced {entry.name}")


def change_length(tourney: Tourney, rounds: int, reason: str) -> list[str]:
    number = _coming(tourney)
    flag = ("rounds", number, "new_length")
    # To go back to the length that the league has is to take the ruling back.
    is_back = rounds == open_ledger(tourney).record.rules.format.league_rounds
    edits: list[Edit] = [Set(("house_rules", "league_rounds"), rounds)]
    edits.append(Remove(flag) if is_back and tourney.plan(number).new_length else Set(flag, True))
    return _rule(tourney, number, edits, reason, f"Gave the league {rounds} rounds")


def _field(tourney: Tourney) -> list[Entrant]:
    return open_ledger(tourney).record.field


def _coming(tourney: Tourney) -> int:
    """The file may already have the edit that the ruling is for, so only the ledger is asked."""
    record = open_ledger(tourney).record
    if record.finished:
        raise refuse(str(tourney.path), "This tourney is over, so there is no round to rule on.")
    if not (number := len(record.rounds)):
        cause = "Nothing is public yet, so no ruling is needed."
        raise refuse(str(tourney.path), cause, "Just make the change.")
    return number


def _rule(tourney: Tourney, number: int, edits: list[Edit], reason: str, what: str) -> list[str]:
    note, reason = tourney.plan(number).note, one_line("--reason", reason)
    if reason not in note:
        edits.append(Set(("rounds", number, "note"), f"{note.rstrip()}\n\n{reason}".lstrip()))
    edit(file_of(tourney), edits, what)
    return announced(open_tourney(file_of(tourney)))
