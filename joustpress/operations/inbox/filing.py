"""The changes to the organiser's files that a reading calls for, and what may stop them."""

from dataclasses import replace
from typing import Any

from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.roster import recognise
from joustpress.operations.inbox.occasion import occasion_of
from joustpress.operations.opening import file_of
from joustpress.operations.state import event_state
from joustpress.problems import BadInput, Problem, refuse
from joustpress.reading.editing import Append, Edit, FileDraft, Named, Remove, Set, drafted, edited
from joustpress.reading.game_reader import reader_for
from joustpress.reading.messages.answers import node_of
from joustpress.reading.messages.readings import Reading
from joustpress.reading.names import NameIndex
from joustpress.reading.orders_sheet import sheet_path, sheet_text, sheets_beside, with_orders
from joustpress.reading.report import Report
from joustpress.record.lines import MOMENTS
from joustpress.record.rounds import standing_seal
from joustpress.tourney import Entry, Tourney
from joustpress.wording.titles import in_sentence


class Filing:
    """Nothing is written: `drafts` are the files as they would be, but for an `obstacle`."""

    def __init__(self, tourney: Tourney, ledger: Ledger, reading: Reading) -> None:
        self.reading = reading
        self.reader = reader_for(tourney.game, tourney.rules.game)
        self.tourney = tourney
        self._record = ledger.record
        self._file = file_of(tourney)
        self._roll = NameIndex(tourney.entries, self.reader.entrant)
        self._entry = self._roll.find(reading.name or "")
        occasion = occasion_of(tourney, ledger)
        self._round, self._title = occasion.round, occasion.round_title
        self.round_in_words = in_sentence(self._title)
        # The orders as they are read back.
        self.orders = reading.orders
        self.notes: list[str] = []
        self.drafts: list[FileDraft] = []
        self.obstacle: Problem | None = None
        try:
            if reading.kind not in ("unclear", "none"):
                self._draft()
        except BadInput as bad:
            self.obstacle, self.drafts = bad.problems[0], []

    def _refusal(self, cause: str, remedy: str = "") -> BadInput:
        return refuse(str(self._file), cause, remedy)

    def _draft(self) -> None:
        reading, entry = self.reading, self._entry
        if self._record.finished:
            raise self._refusal("This tourney is over.")
        if entry is None and (reading.name or reading.kind != "entry"):
            raise self._refusal(*self._roll.unknown(reading.name or ""))
        # Lines that come with orders are for that round alone.
        said = {
            str(k): v for k, v in reading.entry.items() if k in MOMENTS and reading.kind == "ploys"
        }
        details = {key: value for key, value in reading.entry.items() if key not in said}
        edits = self._entry_edits(details) if details or reading.kind == "entry" else []
        if entry and reading.kind != "entry":
            self._refuse_if_out(entry)
            if self._record.rounds and standing_seal(self._record.next_seals):
                cause = (
                    f"The {self.reader.orders_key} for {self.round_in_words} are sealed, and"
                    " nothing can change until it is played."
                )
                raise self._refusal(cause, "To take this all the same, abandon the seal in public.")
            edits += (
                self._withdrawal(entry)
                if reading.kind == "withdrawal"
                else self._orders(entry, said)
            )
        if edits:
            draft = edited(self._file, edits)
            self._refuse_if_unplayable(draft.tourney())
            self.drafts.append(draft)

    def _refuse_if_out(self, entry: Entry) -> None:
        plans = self.tourney.plans.items()
        left = [n for n, plan in plans if any(one.name == entry.name for one in plan.withdraw)]
        known = recognise(self.tourney, self._record).get(entry.name)
        gone = known is not None and self._record.by_id[known].withdrew is not None
        if gone or (left and min(left) <= self._round):
            raise self._refusal(f"{entry.name} has withdrawn already.")
        draw = self._record.next_draw if self._record.rounds else None
        if self.reading.kind != "ploys" or draw is None:
            return
        if draw.stage == "tableaux":
            raise self._refusal(
                f"No {self.reader.orders_key} are needed for {self.round_in_words}."
            )
        if known is not None and all(known not in pairing.sides for pairing in draw.pairings):
            raise self._refusal(f"{entry.name} has no foe in {self.round_in_words}.")

    def _refuse_if_unplayable(self, after: Tourney) -> None:
        """A fault that the event has already is not this message's, and does not stop it."""
        try:
            event_state(after)
        except BadInput as bad:
            try:
                event_state(self.tourney)
            except BadInput as before:
                old = {problem.cause for problem in before.problems}
                if all(problem.cause in old for problem in bad.problems):
                    return
            raise bad from None

    def _orders(self, entry: Entry, said: dict[str, str]) -> list[Edit]:
        key, report = self.reader.orders_key, Report()
        orders = self.reader.orders(node_of(self.reading.orders), entry.profile, report)
        if report.errors or orders is None:
            raise report.refusal() if report.errors else self._refusal(f"There are no {key} here.")
        self.orders = orders.words
        self.notes += [str(warning) for warning in report.warnings]
        line = self.reader.messages().written(orders.leaves, entry.profile)
        sheets = [path for number, path in sheets_beside(self._file) if number == self._round]
        for path in sheets or [sheet_path(self._file, self._round)]:
            draft = drafted(path)
            names = [one.name for one in self.tourney.entries]
            text = draft.text or sheet_text(self.tourney, self._round, self._title, names)
            text = with_orders(text, entry, line, self.reader, self._roll, **said)
            self.drafts.append(replace(draft, text=text))
        earlier = self.tourney.plan(self._round).orders.get(entry.name)
        if earlier and earlier.leaves != orders.leaves:
            self.notes.append(f"These take the place of: {earlier.words}.")
        if earlier is None or earlier.place.file in map(str, sheets):
            return []
        if earlier.place.file != str(self._file):
            cause = f"{entry.name} has {key} for this round in a form's answers, and those count."
            raise refuse(earlier.place, cause, "Delete that row, and paste the message again.")
        return [Remove(("rounds", self._round, key, name)) for name in (entry.name, *entry.was)]

    def _withdrawal(self, entry: Entry) -> list[Edit]:
        names = [one.name for one in self.tourney.plan(self._round).withdraw]
        return [Set(("rounds", self._round, "withdraw"), [*names, entry.name])]

    def _entry_edits(self, values: dict[str, Any]) -> list[Edit]:
        entry = self._entry
        if entry is None:
            entry = self._earlier_entry(values)
        if entry is None:
            return [Append((self.reader.entrants,), values)]
        place, name = (self.reader.entrants, Named(entry.name)), values.pop("name", entry.name)
        if entry is not self._entry:
            self.notes.append(f"This takes the place of the same player's {entry.name}.")
            return [Set(place, {"name": name, "was": [*entry.was, entry.name], **values})]
        edits: list[Edit] = [Set((*place, key), value) for key, value in values.items()]
        if self._roll.find(name) is not entry:
            edits += [Set((*place, "was"), [*entry.was, entry.name]), Set((*place, "name"), name)]
        return edits

    def _earlier_entry(self, values: dict[str, object]) -> Entry | None:
        """Until the Parade, a player's later entry replaces his earlier one."""
        own = self._roll.played_by(str(values.get("player", "")))
        if own and (self._record.rounds or len(own) > 1):
            self.notes.append(f"This player has {own[0]} already, who stays in.")
            return None
        return self._roll.find(own[0]) if own else None
