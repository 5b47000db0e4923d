"""The organiser's own lists: Virtues, origins and favours that he changes, adds or drops."""

import re
from dataclasses import replace
from typing import Any, TypeVar

from joustpress import limits
from joustpress.games.joust.reading import profiles
from joustpress.games.joust.reading.effects import EFFECTS, among_effects
from joustpress.games.joust.reading.favours import (
    DESCRIPTION,
    DIE,
    FAVOURS,
    favour_rows,
    with_favours,
)
from joustpress.games.joust.reading.profiles import FIGURES, new_name
from joustpress.games.joust.rules.effects import Effect, Favour, Origin, Virtue
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.reading.keys import Given, Key, KeySection, KeyTable, ListOf
from joustpress.reading.kinds import FLAG, NAME, Choice
from joustpress.reading.nodes import Node, Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold

Listed = TypeVar("Listed", Virtue, Origin)

_EFFECTS = Key("effects", EFFECTS, "All that it does. They replace any that it had.", ("effect",))
VIRTUE = KeySection(
    (
        Key("name", NAME, 'What follows "the Virtue of". The default is made from its key.'),
        DESCRIPTION,
        _EFFECTS,
    ),
    short="effects",
    elsewhere=among_effects,
)
ORIGIN = KeySection(
    (
        Key("name", NAME, "Its name in posts. The default is made from its key."),
        DESCRIPTION,
        Key("profile", FIGURES, "Figures that differ from the usual ones.", ("stats",)),
        Key("virtues", FLAG, "Whether its knights may take a Virtue.", ("has_virtues",)),
        _EFFECTS,
    ),
    elsewhere=among_effects,
)


class _List(KeyTable):
    def read(self, node: Node, what: str, report: Report) -> list[tuple[Scalar, Any]] | None:
        if isinstance(node, Scalar) and fold(node.text) == "only":
            remedy = f"List yours here, and add only_listed: [{what.rstrip(':')}] to drop ours."
            report.error(node.place, f'{what} cannot be "only".', remedy)
            return None
        return super().read(node, what, report)


_LISTS = Choice(
    ("virtues", "origins", "favours"),
    {"virtue": "virtues", "origin": "origins", "races": "origins"}
    | dict.fromkeys(("favour", "favor", "favors"), "favours"),
)
LIST_KEYS = (
    Key("favour_die", DIE, "The die of your table of favours: `D10` or `2D6`.", ("favor_die",)),
    Key("favours", FAVOURS, "The whole table of favours, or `none`.", ("favors",)),
    Key("virtues", _List(VIRTUE, limits.HOUSE_ITEMS), "Virtues to change or add, by name."),
    Key("origins", _List(ORIGIN, limits.HOUSE_ITEMS), "Origins to change or add.", ("races",)),
    Key(
        "only_listed",
        ListOf(_LISTS, 3),
        "Drops all of ours that you do not list: any of `virtues`, `origins` and `favours`.",
        ("only",),
    ),
)


def with_lists(rules: JoustRules, given: Given, report: Report) -> JoustRules:
    """Names come first, since an effect may name any favour or origin."""
    only, favours = given.get("only_listed", ()), favour_rows(given, report)
    rules = with_favours(rules, favours, given, report)
    rules, virtues = _with_virtues(rules, given.get("virtues", ()), report)
    rules, origins = _with_origins(rules, given.get("origins", ()), report)
    if "virtues" in only:
        rules = replace(rules, virtues={key: rules.virtues[key] for key, _ in virtues})
    if "origins" in only and origins:
        rules = replace(rules, origins={key: rules.origins[key] for key, _ in origins})
    elif "origins" in only:
        cause = "only_listed: drops our origins, and there are none under origins:."
        report.error(given.at("only_listed"), cause, "List at least one, or keep ours.")
    effects = _Effects(rules, report)
    details = (effects.of_favour(name, row) for name, row in favours.items())
    return replace(
        rules,
        virtues=effects.of_all(rules.virtues, virtues, names_keep="virtues" in only),
        origins=effects.of_all(rules.origins, origins, names_keep="origins" in only),
        favour_details=tuple(one for one in details if one != Favour(one.name)),
    )


def _short(name: str) -> str:
    return re.sub(r"(?i)^(?:the )?virtue of (?=.)", "", name)


def _titled(name: str) -> str:
    words = (w if w in ("the", "of") else w[:1].upper() + w[1:] for w in name.split())
    return " ".join(words)


def _changed(old: Listed, **changes: Any) -> Listed:
    """A Virtue or origin that differs from ours in more than its description is the event's own."""
    new = replace(old, **changes)
    return new if replace(new, description=old.description) == old else replace(new, source="own")


def _with_virtues(
    rules: JoustRules, rows: list[tuple[Scalar, Given]], report: Report
) -> tuple[JoustRules, list[tuple[str, Given]]]:
    listed = []
    for key, row in rows:
        if name := new_name(key, "a Virtue", report):
            known = profiles.virtue_choice(rules, everyday=False).find(name)
            slot = known if known in rules.virtues else _short(name).lower()
            old = rules.virtues.get(slot) or Virtue(_titled(_short(name)), "own", ())
            about = row.get("description", old.description)
            new = _changed(old, name=_short(row.get("name", old.name)), description=about)
            rules = replace(rules, virtues={**rules.virtues, slot: new})
            listed.append((slot, row))
    return rules, listed


def _with_origins(
    rules: JoustRules, rows: list[tuple[Scalar, Given]], report: Report
) -> tuple[JoustRules, list[tuple[str, Given]]]:
    listed = []
    for key, row in rows:
        if name := new_name(key, "an origin", report):
            slot = profiles.origin_choice(rules, everyday=False).find(name) or name.lower()
            old = rules.origins.get(slot) or Origin(_titled(name), "own")
            new = _changed(
                old,
                name=row.get("name", old.name),
                description=row.get("description", old.description),
                stats=profiles.changed_stats(old.stats, row.get("profile")),
                has_virtues=row.get("virtues", old.has_virtues),
            )
            rules = replace(rules, origins={**rules.origins, slot: new})
            listed.append((slot, row))
    return rules, listed


class _Effects:
    """Holds the favours and origins that effects name to those of the event."""

    def __init__(self, rules: JoustRules, report: Report) -> None:
        self._favours = Choice((*rules.favours, "none"))
        self._origins = profiles.origin_choice(rules)
        self._report = report

    def of_all(
        self, known: dict[str, Listed], rows: list[tuple[str, Given]], *, names_keep: bool
    ) -> dict[str, Listed]:
        """With `names_keep`, one of ours that is only named keeps its effects."""
        found = dict(known)
        for key, row in rows:
            if "effects" in row or ("effects" in row.blank and not names_keep):
                found[key] = _changed(found[key], effects=self._of(row, found[key].effects))
        return found

    def of_favour(self, name: str, row: Given) -> Favour:
        effects = self._of(row, ())
        if any(effect.kind == "favour" for effect in effects):
            remedy = "Take favour: out of its effects, and give it rerolls: instead."
            self._report.error(row.at("effects"), "A favour cannot give another favour.", remedy)
        return Favour(name, effects, row.get("description", ""))

    def _of(self, row: Given, old: tuple[Effect, ...]) -> tuple[Effect, ...]:
        effects = (effect for some in row.get("effects", ()) for effect in some)
        return tuple(one if one in old else self._checked(one, row) for one in effects)

    def _checked(self, effect: Effect, row: Given) -> Effect:
        def chosen(choice: Choice, text: str, what: str) -> str:
            return choice.read(Scalar(text, row.at("effects")), what, self._report) or "none"

        if effect.kind == "favour":
            return replace(effect, favour=chosen(self._favours, effect.favour, "favour:"))
        if effect.when is None:
            return effect
        origins = (chosen(self._origins, one, "foe_origin:") for one in effect.when.foe_origins)
        return replace(effect, when=replace(effect.when, foe_origins=tuple(dict.fromkeys(origins))))
