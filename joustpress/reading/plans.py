"""What the file, and the sheets beside it, say of each round."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from joustpress import limits
from joustpress.dice import beacons
from joustpress.formats.catalog import format_of
from joustpress.problems import Place
from joustpress.reading import orders_sheet
from joustpress.reading.by_hand import read_dice, read_results
from joustpress.reading.edits import edits_in
from joustpress.reading.entries import round_number
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import existing
from joustpress.reading.form_sheets import Sent
from joustpress.reading.keys import Given, KeyTable, joined, twice
from joustpress.reading.kinds import Later
from joustpress.reading.lines import LINES, lines_in
from joustpress.reading.names import NameIndex
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, all_text
from joustpress.reading.pairings import read_pairings
from joustpress.reading.report import Report
from joustpress.reading.spelling import means_none, quoted
from joustpress.record.bouts import STAND_IN
from joustpress.record.rules import Rules
from joustpress.registry import open_game, terms_of
from joustpress.tourney import (
    Entry,
    GivenAdjustment,
    GivenByHand,
    GivenPairing,
    Lines,
    Named,
    Orders,
    Plan,
)

T = TypeVar("T")

_BY_NAME = KeyTable(Later({}), limits.ENTRANTS)
_NO_BEACON = beacons.Beacon("")
_SHEET_NAME = re.compile(r"(?i).*\.\w{3,4}")


def _together(first: dict[str, Lines], overriding: dict[str, Lines]) -> dict[str, Lines]:
    return {name: first.get(name, {}) | overriding.get(name, {}) for name in first | overriding}


class Planner:
    def __init__(
        self, path: Path, layout: FileKeys, rules: Rules, roll: NameIndex, report: Report
    ) -> None:
        self._path = path
        self._layout = layout
        self._reader = layout.reader
        self._format = rules.format
        self._roll = roll
        self._report = report
        # The last round from which a ruling corrects each entry.
        self._corrected: dict[str, int] = {}
        self._game = open_game(layout.game, rules.game)
        self._stand_in = self._game.stand_in(STAND_IN).name

    def plans(self, rounds: Node | None, *, field_is_whole: bool) -> dict[int, Plan]:
        """While entries may still come, a round is allowed if a larger field would reach it."""
        size = len(self._roll.entries) if field_is_whole else limits.ENTRANTS
        format_ = format_of(self._format)
        self._format = format_.for_field(self._format, size)
        last = format_.last_round(self._format, size)
        written: dict[int, tuple[Given, Place]] = {}
        for key, node in self._numbered(rounds):
            number = round_number(key.text)
            if number is None or number > last:
                self._no_such_round(key, last)
            elif number in written:
                twice(f"round {number}", written[number][1], key.place, self._report)
            else:
                given = self._layout.round.read(node, f"round {number}", self._report)
                written[number] = given or Given(key.place), key.place
        for number, (keys, _) in sorted(written.items()):
            self._corrected |= {
                one.name: number for one in self._named(keys.get("correct"), Report())
            }
        plans = {number: self._plan(number, *one) for number, one in written.items()}
        for number, sent in self._from_sheets().items():
            place = sent.place
            if not 1 <= number <= last:
                self._no_such_round(Scalar(str(number), place), last)
            else:
                plan = plans.get(number) or Plan(place=place)
                plans[number] = replace(
                    plan,
                    orders=self._overridden(sent.orders, plan.orders),
                    lines=_together(sent.lines, plan.lines),
                )
        self._check_stand_in(plans)
        return dict(sorted(plans.items()))

    def _from_sheets(self) -> dict[int, Plan]:
        rounds: dict[int, Plan] = {}
        for number, sheet in orders_sheet.sheets_beside(self._path):
            rows = orders_sheet.read_sheet(sheet, self._layout, self._roll, self._report)
            plan = rounds.setdefault(number, Plan(place=Place(str(sheet))))
            plan.lines.update(_together(self._lines(rows), plan.lines))
            for name, orders in self._orders(number, rows.orders).items():
                first = plan.orders.setdefault(name, orders)
                if first.leaves != orders.leaves:
                    cause = f"This round has two sheets, and {first.place} differs from this line."
                    self._report.error(orders.place, cause, "Keep one of the two files.")
        return {number: plan for number, plan in rounds.items() if plan.orders or plan.lines}

    def _check_stand_in(self, plans: dict[int, Plan]) -> None:
        gone: set[str] = set()
        for number, plan in sorted(plans.items()):
            gone.update(leaver.name for leaver in plan.withdraw)
            for pairing in (p for p in plan.pairings if self._stand_in in p.names):
                present = [e.name for e in self._roll.entries if (e.joins or 0) <= number]
                if len(set(present) - gone) % 2 == 0:
                    cause = f"The field is even in round {number}, so {self._stand_in} sits it out."
                    self._report.warn(pairing.place, cause, "This pairing counts for nothing.")

    def _numbered(self, rounds: Node | None) -> list[tuple[Scalar, Node]]:
        if isinstance(rounds, Scalar) and rounds.text.isdigit():
            remedy = "To set their number, write league_rounds: under house_rules:."
            self._report.error(rounds.place, "rounds: holds what is said of each round.", remedy)
            return []
        if isinstance(rounds, Pairs):
            rounds = Pairs(joined(rounds.pairs, round_number), rounds.place)
        table = KeyTable(Later({}), limits.ROUNDS + 1)
        return [] if rounds is None else table.read(rounds, "rounds:", self._report) or []

    def _no_such_round(self, key: Scalar, last: int) -> None:
        remedy = f"Rounds go by number, from 0, when the field is presented, to {last}."
        if self._layout.round.find(key.text):
            remedy = "Put it under a round's number, and indent it further than that."
        self._report.error(key.place, f"This tourney has no round {quoted(key.text)}.", remedy)

    def _overridden(self, sent: dict[str, Orders], own: dict[str, Orders]) -> dict[str, Orders]:
        for name, orders in sent.items():
            if name in own and own[name].leaves != orders.leaves:
                cause = (
                    f"{name} has other {self._reader.orders_key} for this round"
                    f" at {own[name].place}, and those count."
                )
                self._report.warn(orders.place, cause, "To use these, take the others out.")
        return sent | own

    def _plan(self, number: int, given: Given, place: Place) -> Plan:
        for key in (
            self._reader.orders_key,
            "pairings",
            "before",
            "after",
            "lines",
            "dice",
            "results",
        ):
            if number == 0 and given.pop(key, None):
                cause = f"Nobody meets a foe in round 0, so it takes no {key}:."
                self._report.error(given.at(key), cause, "Move it to round 1.")
        sent = self._sent(given.get(self._reader.orders_key))
        own = {e.name: lines_in(said) for e, _, said in self._by_entry(given.get("lines", []))}
        struck = self._by_entry(given.get("strike_out", []))
        beacon = self._beacon(given)
        withdraw, correct, replaced = (
            self._named(given.get(key), self._report) for key in ("withdraw", "correct", "replace")
        )
        rulings = {"correct": correct, "replace": replaced, "new_length": given.get("new_length")}
        for key in (key for key, made in rulings.items() if made and "note" not in given):
            cause = "A ruling is made here, and no reason is given."
            self._report.error(given.at(key), cause, "Add a note: to this round. It is public.")
        return Plan(
            intro=given.get("intro", ""),
            note=given.get("note", ""),
            deadline=given.get("deadline", ""),
            orders=self._orders(number, sent.orders),
            pairings=self._pairings(number, given),
            withdraw=tuple({one.name: one for one in withdraw + replaced}.values()),
            correct=tuple({one.name: one for one in correct}.values()),
            replace=tuple({one.name: one for one in replaced}.values()),
            new_length=given.at("new_length") if given.get("new_length") else None,
            adjust=self._adjust(number, given),
            before={e.name: text for e, _, text in self._by_entry(given.get("before", [])) if text},
            after={e.name: text for e, _, text in self._by_entry(given.get("after", [])) if text},
            beacon=beacon.value,
            beacon_round=beacon.round,
            beacon_place=given.places.get("beacon", place),
            place=place,
            lines=_together(self._lines(sent), own),
            edits=edits_in(given),
            by_hand=self._by_hand(given),
            struck=tuple((e.name, moment) for e, _, moments in struck for moment in moments),
        )

    def _by_entry(self, rows: list[tuple[Scalar, T]]) -> list[tuple[Entry, Place, T]]:
        found: dict[str, tuple[Entry, Place, T]] = {}
        for name, value in rows:
            entry = self._roll.read(name, self._report)
            if entry is not None and entry.name in found:
                twice(entry.name, found[entry.name][1], name.place, self._report)
            elif entry is not None:
                found[entry.name] = entry, name.place, value
        return list(found.values())

    def _by_hand(self, given: Given) -> dict[str, GivenByHand]:
        found, terms = {}, terms_of(self._layout.game)
        for entry, place, node in self._by_entry(given.get("dice", [])):
            if dice := read_dice(node, self._report):
                found[entry.name] = GivenByHand(dice, place=place)
        for entry, place, node in self._by_entry(given.get("results", [])):
            results = read_results(node, self._game, terms, self._report)
            if results and entry.name in found:
                cause = f"{entry.name} has both dice and a result in this round."
                self._report.error(place, cause, "Keep one of the two.")
            elif results:
                found[entry.name] = GivenByHand(results=results, place=place)
        return found

    def _sent(self, node: Node | None) -> Sent:
        if isinstance(node, Scalar) and _SHEET_NAME.fullmatch(node.text):
            sheet = existing(self._path.parent, node, self._report)
            if sheet is None:
                return Sent([], [])
            return orders_sheet.read_sheet(sheet, self._layout, self._roll, self._report)
        what = f"{self._reader.orders_key} by name"
        return Sent([] if node is None else _BY_NAME.read(node, what, self._report) or [], [])

    def _lines(self, sent: Sent) -> dict[str, Lines]:
        return {
            entry.name: lines_in(said)
            for entry, _, node in self._by_entry(sent.lines)
            if (said := LINES.read(node, f"{entry.name}'s lines", self._report))
        }

    def _orders(self, number: int, rows: list[tuple[Scalar, Node]]) -> dict[str, Orders]:
        found = {}
        for entry, _, node in self._by_entry(rows):
            # What he sent before his entry was corrected need not suit the entry as it is now.
            outdated = number < self._corrected.get(entry.name, 0)
            report = Report() if outdated else self._report
            orders = self._reader.orders(node, entry.profile, report)
            if orders and not (outdated and report.errors):
                found[entry.name] = orders
        return found

    def _pairings(self, number: int, given: Given) -> tuple[GivenPairing, ...]:
        if "pairings" not in given:
            return ()
        format_ = format_of(self._format)
        # Between teams he meets only whoever is left over.
        stand_in = (
            self._stand_in if STAND_IN in format_.stand_ins and not format_.has_teams else None
        )
        pairings = read_pairings(given["pairings"], self._roll, stand_in, self._report)
        stage = format_.stage_at(self._format, number)
        if pairings and stage and (source := stage.paired_by):
            cause = f"Round {number} cannot be given pairings: they follow from {source}."
            remedy = "Take them out. To replace a qualifier who has left, use joustpress rule."
            self._report.error(given.at("pairings"), cause, remedy)
        return pairings

    def _named(self, node: Node | None, report: Report) -> tuple[Named, ...]:
        names: list[Node] = (
            node.items if isinstance(node, Items) else [] if node is None else [node]
        )
        if isinstance(node, Scalar) and self._roll.find(node.text) is None:
            parts = [] if means_none(node.text) else re.split("[,;\n]", node.text)
            names = [Scalar(part, node.place) for part in parts if part.strip()]
        found = ((self._roll.read(name, report), name.place) for name in names)
        return tuple(Named(entry.name, place) for entry, place in found if entry)

    def _adjust(self, number: int, given: Given) -> tuple[GivenAdjustment, ...]:
        rows = self._by_entry(given.get("adjust", []))
        if rows and not format_of(self._format).scores_in(self._format, number):
            cause = f"Round {number} is not a league round, so points cannot be adjusted in it."
            self._report.error(given.at("adjust"), cause, "Keep the note, and take out adjust:.")
        elif rows and "note" not in given:
            cause = "Points are adjusted here, and no reason is given."
            self._report.error(
                given.at("adjust"), cause, "Add a note: to this round. It is public."
            )
        return tuple(GivenAdjustment(entry.name, points, place) for entry, place, points in rows)

    def _beacon(self, given: Given) -> beacons.Beacon:
        # To YAML, drand's reply is a mapping.
        beacon = beacons.read(all_text(given["beacon"])) if "beacon" in given else _NO_BEACON
        if beacon is None:
            cause = "beacon: is neither a value from drand nor the numbers of a lottery draw."
            remedy = "Paste the whole of drand's reply, or the numbers with spaces."
            self._report.error(given.at("beacon"), cause, remedy)
        return beacon or _NO_BEACON
