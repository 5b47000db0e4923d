"""The organiser's own favours, and the table on which they are rolled."""

import re
from dataclasses import replace

from joustpress import limits
from joustpress.games.joust.reading.effects import EFFECTS, among_effects
from joustpress.games.joust.reading.profiles import new_name
from joustpress.games.joust.rules.settings import FavourTable, JoustRules
from joustpress.reading.keys import Given, Key, KeySection, KeyTable, ListOf
from joustpress.reading.kinds import LINE, TEXT, Schema, Whole, text_of
from joustpress.reading.nodes import Node, Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import means_none, quoted

COUNT = Whole(0, 100)
_USUAL_SIDES, _MOST_SIDES, _MOST_SIDES_OF_TWO = 6, 100, 12


class _Die:
    """D10, 10 or 2D6. Gives a table with no rows yet."""

    def read(self, node: Node, what: str, report: Report) -> FavourTable | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        if found := re.fullmatch(r"(?i)(?:([12])? ?d ?)?([1-9][0-9]{0,2})", text):
            dice, sides = int(found[1] or 1), int(found[2])
            if sides <= (_MOST_SIDES if dice == 1 else _MOST_SIDES_OF_TWO):
                return FavourTable(sides, (), dice)
        remedy = (
            f"Write one die, such as D10, up to D{_MOST_SIDES};"
            f" or two to add up, such as 2D6, up to 2D{_MOST_SIDES_OF_TWO}."
        )
        report.error(node.place, f"{what} cannot be {quoted(text)}.", remedy)
        return None

    def schema(self) -> Schema:
        return TEXT


class _Range:
    """3, 1-2 or 5+. Gives its ends, of which the second is None for the die's highest."""

    def read(self, node: Node, what: str, report: Report) -> tuple[int, int | None] | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        if found := re.fullmatch(r"([0-9]{1,3})(?: ?(\+)| ?(?:[-–]|to) ?([0-9]{1,3}))?", text):
            first, last = int(found[1]), int(found[3] or found[1])
            if first <= last:
                return first, None if found[2] else last
        remedy = "Write a number or a range, as in 3, 1-2 or 5+, or none if it is never rolled."
        report.error(node.place, f"{what} cannot be {quoted(text)}.", remedy)
        return None

    def schema(self) -> Schema:
        return TEXT


DIE = _Die()
DESCRIPTION = Key("description", LINE, "Your own words on it, shown before its rules.")
FAVOUR = KeySection(
    (
        Key(
            "roll",
            ListOf(_Range(), _MOST_SIDES),
            "What the die must show: `3`, `1-2`, `5+`, or `none` if it is only ever given.",
            ("rolls", "face", "faces"),
        ),
        Key("rerolls", COUNT, "Its re-rolls, which must last the event.", ("re-rolls",)),
        DESCRIPTION,
        Key("effects", EFFECTS, "What it does in every joust, as for a Virtue.", ("effect",)),
    ),
    short="rerolls",
    elsewhere=among_effects,
)


class _Row:
    """A bare number is kept apart, since a table of nothing else is in order of re-rolls."""

    def read(self, node: Node, what: str, report: Report) -> int | Given | None:
        if isinstance(node, Scalar):
            return COUNT.read(node, what, report)
        return replace(FAVOUR, short="").read(node, what, report)

    def schema(self) -> Schema:
        return FAVOUR.schema()


FAVOURS = KeyTable(_Row(), limits.HOUSE_ITEMS)


def favour_rows(given: Given, report: Report) -> dict[str, Given]:
    """Each favour that is listed, by name, as if it had been written in full."""
    rows = {}
    for key, row in given.get("favours", ()):
        if means_none(key.text):
            cause = f"{quoted(key.text)} cannot be the name of a favour."
            report.error(key.place, cause, "Take it out: a roll that no favour has gives none.")
        elif name := new_name(key, "a favour", report):
            rows[name.lower()] = row if isinstance(row, Given) else _in_full(row, key)
    return rows


def _in_full(rerolls: int, key: Scalar) -> Given:
    row = Given(key.place)
    row["rerolls"] = rerolls
    return row


def with_favours(
    rules: JoustRules, rows: dict[str, Given], given: Given, report: Report
) -> JoustRules:
    """Their names, re-rolls and table. One of ours that is only named keeps its re-rolls."""
    if "favours" in given or "favours" in given.get("only_listed", ()):
        worths = {
            name: row.get("rerolls", 0 if "effects" in row else rules.favours.get(name, 0))
            for name, row in rows.items()
        }
        rules = replace(rules, favours=worths)
    in_full = any(isinstance(row, Given) for _, row in given.get("favours", ()))
    if not rules.favours or not (in_full or "favour_die" in given):
        return rules
    if any("roll" in row.places.keys() - row.blank for row in rows.values()):
        table = _by_rolls(rows, given.get("favour_die"), report)
    else:
        table = _in_order(list(rules.favours), given, report)
    return replace(rules, favour_table=table)


def _in_order(names: list[str], given: Given, report: Report) -> FavourTable:
    die: FavourTable = given.get("favour_die", FavourTable(len(names), ()))
    if len(names) > len(die.totals):
        cause = f"There are {len(names)} favours, and a {die.die} has room for {len(die.totals)}."
        remedy = "Use a larger die, or give each favour a roll:, with none for those left over."
        report.error(given.at("favour_die"), cause, remedy)
    pairs = zip(names, die.totals, strict=False)
    return replace(die, rows=tuple((name, (total,)) for name, total in pairs))


def _by_rolls(rows: dict[str, Given], own_die: FavourTable | None, report: Report) -> FavourTable:
    table = own_die or FavourTable(_USUAL_SIDES, ())
    least, most = table.totals[0], table.totals[-1]
    for name, row in rows.items():
        if "roll" not in row.places.keys() - row.blank:
            cause = f"{quoted(name)} has no roll:, and other favours have."
            report.error(row.place, cause, "Give it one, or none if it is never rolled.")
        totals: set[int] = set()
        for first, last in row.get("roll", ()):
            if strays := [end for end in (first, last or first) if not least <= end <= most]:
                cause = f"roll: has {strays[0]}, which a {table.die} cannot show."
                remedy = f"Keep it from {least} to {most}, or name another die with favour_die:."
                report.error(row.at("roll"), cause, remedy)
            totals |= set(range(first, (last or most) + 1))
        if taken := [total for total in sorted(totals) if table.favour_on(total) != "none"]:
            other = quoted(table.favour_on(taken[0]))
            cause = f"roll: has {taken[0]}, which already gives {other}."
            report.error(row.at("roll"), cause, "Give each number to one favour only.")
        table = replace(table, rows=(*table.rows, (name, tuple(sorted(totals)))))
    return table
