"""The field: those in the tourney file, and then those on the sign-up sheet."""

import re
from dataclasses import fields

from joustpress import limits
from joustpress.formats.catalog import format_of
from joustpress.problems import Place
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.keys import Given, too_many, twice
from joustpress.reading.kinds import Choice, text_of, warn_if_cut_short, whole_number
from joustpress.reading.lines import lines_in
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, all_text, is_blank
from joustpress.reading.pictures import Gallery, is_picture
from joustpress.reading.report import Report
from joustpress.reading.spelling import EMAIL, fold, fold_name, means_none, nearest, quoted
from joustpress.record.details import Persona
from joustpress.record.draws import Team
from joustpress.record.rules import Rules
from joustpress.registry import open_game
from joustpress.tourney import Entry

_COLOUR = [field.name for field in fields(Persona)]


def round_number(text: str) -> int | None:
    if fold(text) in ("parade", "theparade", "muster", "themuster"):
        return 0
    number = whole_number(re.sub(r"(?i)^\s*round[ _]*", "", text))
    return None if number is None or number < 0 else number


def holds_address(key: str, text: str) -> bool:
    """A picture's name, such as lion@2x.png, only looks like an e-mail address."""
    return bool(EMAIL.search(text)) and not (key == "arms" and is_picture(text))


def listed_entries(node: Node | None, layout: FileKeys, report: Report) -> list[Given]:
    """The entries in a list of names and mappings, or in a mapping of names."""
    what = f"{layout.reader.entrants}:"
    if node is None or (isinstance(node, Scalar) and means_none(node.text)):
        return []
    if isinstance(node, Scalar) or (isinstance(node, Pairs) and _has_name(node, layout)):
        remedy = f'Start each {layout.reader.entrant} on a new line, with "- " before the name.'
        report.error(node.place, f"{what} takes a list.", remedy)
        return []
    items = node.items if isinstance(node, Items) else [Pairs([p], p[0].place) for p in node.pairs]
    for item in items:
        warn_if_cut_short(item, report)
    items = [item for item in items if not isinstance(item, Scalar) or item.text.strip()]
    if too_many(len(items), limits.ENTRANTS, what, node.place, report):
        return []
    one = f"a {layout.reader.entrant}"
    named = (_named(item, layout, report) for item in items)
    read = (layout.entry.read(item, one, report) for item in named if item is not None)
    return [given for given in read if given is not None]


def _has_name(node: Pairs, layout: FileKeys) -> bool:
    return any(layout.entry.find(key.text) is layout.entry.keys[0] for key, _ in node.pairs)


def _named(item: Node, layout: FileKeys, report: Report) -> Node | None:
    """`Sir Kay: {virtue: duty}` has its name for a key."""
    if isinstance(item, Scalar) and item.bare and re.match(r"(?i)name *[:=]", item.text):
        cause = "A key needs a colon and then a space before its value."
        report.error(item.place, cause, 'Write it as "name: Sir Kay".')
        return None
    if not isinstance(item, Pairs) or len(item.pairs) != 1 or _has_name(item, layout):
        return item
    name, value = item.pairs[0]
    if isinstance(value, Pairs) or is_blank(value):
        rest = value.pairs if isinstance(value, Pairs) else []
        return Pairs([(Scalar("name", name.place), name), *rest], name.place)
    if layout.entry.find(name.text) or nearest(name.text, ["name"]):
        return item
    cause = f"YAML takes the colon after {quoted(name.text)} for the end of a key."
    report.error(item.place, cause, "If it is part of a name, put the whole name in quotes.")
    return None


def merged(listed: list[Given], signed_up: list[Given], report: Report) -> list[Given]:
    """The tourney file overrides the sheet, key by key."""
    known = {
        fold_name(name): given
        for given in listed
        for name in (*given.get("was", ()), *given.get("erase", ()), given.get("name", ""))
    }
    field = list(listed)
    for row in signed_up:
        own = known.get(fold_name(row["name"])) if "name" in row else None
        if own is None:
            field.append(row)
            continue
        for key in row.keys() - own.places.keys():
            own[key], own.places[key] = row[key], row.at(key)
        report.remarks.append(
            f"{row.place}: {row['name']} is in the tourney file too, whose values come first."
        )
    return field


class Registrar:
    def __init__(self, layout: FileKeys, rules: Rules, gallery: Gallery, report: Report) -> None:
        self._reader = layout.reader
        self._format = rules.format
        self._gallery = gallery
        self._report = report
        self._names: dict[str, Place] = {}
        self._former: dict[str, Place] = {}
        game = open_game(layout.game, rules.game)
        riding = format_of(rules.format).stand_ins
        self._house = {fold_name(game.stand_in(one).name) for one in riding}

    def enter(self, given: Given) -> Entry | None:
        reader, report = self._reader, self._report
        self._drop_addresses(given)
        profile = reader.profile(given, report)
        orders = given.get(reader.orders_key)
        was, erase = given.get("was", ()), given.get("erase", ())
        entry = Entry(
            name=given.get("name", ""),
            profile=profile,
            policy=reader.policy(given, report),
            standing_orders=None if orders is None else reader.orders(orders, profile, report),
            colour=self._colour(given),
            team=self._team(given),
            joins=self._joins(given),
            was=(*was, *erase),
            place=given.at("name"),
            lines=lines_in(given),
            erase=(*erase, *filter(EMAIL.search, was)),
        )
        return entry if entry.name and self._is_new(entry, given) else None

    def _drop_addresses(self, given: Given) -> None:
        for key, value in list(given.items()):
            if isinstance(value, str) and holds_address(key, value) and key != "name":
                cause = f"{key}: holds an e-mail address, so it is left out of everything."
                remedy = "Give the forum name in its place." if key == "player" else "Take it out."
                self._report.warn(given.at(key), cause, remedy)
                del given[key]
            elif key not in ("arms", "was", "erase") and EMAIL.search(all_text(value)):
                cause = f"{key}: holds an e-mail address, which is never published."
                remedy = "Put a name in its place. If it is public already, move it to erase:."
                self._report.error(given.at(key), cause, remedy)

    def _is_new(self, entry: Entry, given: Given) -> bool:
        name = fold_name(entry.name)
        if name in self._names:
            twice(entry.name, self._names[name], entry.place, self._report)
            return False
        self._names[name] = entry.place
        if name in self._house:
            cause = f"{entry.name} is the name of the organiser's own {self._reader.entrant}."
            remedy = "Choose another, or rename the organiser's under house_rules:."
            self._report.error(entry.place, cause, remedy)
        if name in map(fold_name, entry.erase):
            cause = "This name cannot be erased while it is still in use."
            self._report.error(given.at("erase"), cause, "Give the entry a new name: as well.")
        for old in {fold_name(old): old for old in entry.was}.values():
            if fold_name(old) in self._former:
                twice(old, self._former[fold_name(old)], given.at("was"), self._report)
            self._former[fold_name(old)] = given.at("was")
        return True

    def _colour(self, given: Given) -> Persona:
        colour = {key: given[key] for key in _COLOUR if key in given}
        arms = colour.get("arms", "")
        if is_picture(arms):
            colour["picture"] = self._gallery.add(Scalar(arms, given.at("arms")), self._report)
        if is_picture(arms) or means_none(arms):
            colour["arms"] = ""
        return Persona(**colour)

    def _team(self, given: Given) -> Team | None:
        names = self._format.team_names
        if "team" not in given:
            return None
        if not format_of(self._format).has_teams:
            cause = "team: counts for nothing, since these rules have no teams."
            self._report.warn(given.at("team"), cause, "Take it out, or write rules: full-tilt.")
            return None
        choice = Choice(names, simplify=lambda n: re.sub("^the |^team | team$", "", fold_name(n)))
        if choice.find(given["team"]) is None and means_none(given["team"]):
            return None
        name = choice.read(Scalar(given["team"], given.at("team")), "team:", self._report)
        return None if name is None else 0 if name == names[0] else 1

    def _joins(self, given: Given) -> int | None:
        text = text_of(given["joins"], "joins:", self._report) if "joins" in given else None
        if text is None or means_none(text):
            return None
        number = round_number(text)
        format_ = format_of(self._format)
        last = format_.last_entry(self._format)
        if number is not None and number <= last:
            return number
        cause = f"joins: cannot be {quoted(text)}: {format_.too_late}."
        remedy = (
            f"Write a round from 1 to {last}." if format_.takes_late_entries else "Take it out."
        )
        self._report.error(given.at("joins"), cause, remedy)
        return None
