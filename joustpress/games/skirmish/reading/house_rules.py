"""The skirmish's house rules. Their keys and bounds are those of the rules' own fields."""

from dataclasses import MISSING, fields, replace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from joustpress.games.skirmish.reading.rosters import ROSTER_KEYS, Rosters
from joustpress.games.skirmish.rules import settings as shape
from joustpress.games.skirmish.rules.geometry import INCH
from joustpress.games.skirmish.rules.ground import Ground, cover_fault
from joustpress.games.skirmish.rules.settings import Cover, HouseBand, SkirmishRules
from joustpress.games.skirmish.rules.stand_in import levy
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.problems import Place
from joustpress.reading.keys import Given, Key, KeySection, KeyTable, ListOf
from joustpress.reading.kinds import FLAG, NAME, Choice, Kind, OrNone, Whole
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, listed, quoted
from joustpress.reading.splits import SPLIT
from joustpress.record.codec import to_data

# Stands for None, which a key cannot give.
_NONE = "none"
_LONGEST_WORD = 40


def _kind(hint: Any) -> Kind:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (bool, str):
        return FLAG if hint is bool else NAME
    if origin is Literal:
        return Choice(parts, {"tattoos": "divine tattoos"})
    if origin is Annotated and parts[0] is int:
        return Whole(parts[1].least, parts[1].most)
    if origin is Annotated:
        return ListOf(_kind(get_args(parts[0])[0]), parts[1].most)
    return SPLIT if origin is tuple else OrNone(_kind(parts[0]), _NONE)


def _section(kind: type, usual: object = None) -> KeySection:
    def about(name: str) -> str:
        words = name.replace("_", " ").capitalize()
        return f"{words}: `{to_data(getattr(usual, name))}`." if usual else f"{words}."

    hints = get_type_hints(kind, include_extras=True)
    return KeySection(tuple(Key(name, _kind(hint), about(name)) for name, hint in hints.items()))


_HINTS = get_type_hints(SkirmishRules, include_extras=True)
PLAIN = {
    "budget": "The points for each warband: `100`.",
    "most_models": "The most models in a warband: `20`. For duels, `1`.",
    "turns": "The turns of a fight: `8`.",
    "start": "The sides start on opposite `edges`, or in `contact`.",
    "field": "The side of the field, in inches: `48`.",
    "optional": "Any of `divine tattoos`, `hawkeye` and `marksman`, which are off until named.",
}
GROUPS = {
    "moves": "The three paces on foot, in inches.",
    "shooting": "Each number and modifier of shooting.",
    "wounds": "The wound score for each kind of wound, and its penalties.",
    "morale": "The rating, and what is added to the dice.",
    "bonuses": "What Command, Shieldwall, Berserker and Divine Tattoos give.",
    "points": "The points table.",
}
TABLES: dict[str, type] = {
    "ranks": shape.Rank,
    "armour": shape.Armour,
    "shields": shape.Shield,
    "weapons": shape.Weapon,
    "missiles": shape.Missile,
    "mounts": shape.Mount,
}
_PRICES = KeySection(
    tuple(Key(name, _kind(shape.Price), "Its price: `3`.") for name in DARK_AGES.attributes)
)
_STAND_IN = KeySection((Key("name", NAME, "Its name."), *ROSTER_KEYS), short="name")

HOUSE_KEYS = (
    *(Key(name, _kind(_HINTS[name]), about) for name, about in PLAIN.items()),
    Key(
        "cover",
        ListOf(_section(Cover), shape.MOST_COVER, commas=False),
        "Rectangles, in inches from the south-west corner.",
        ("terrain",),
    ),
    *(
        Key(name, KeyTable(_section(kind), 40), f"The {name} to change or add, by name.")
        for name, kind in TABLES.items()
    ),
    Key("attributes", _PRICES, "The price of each attribute."),
    *(
        Key(name, _section(_HINTS[name], getattr(DARK_AGES, name)), about)
        for name, about in GROUPS.items()
    ),
    Key("stand_in", _STAND_IN, "Who meets the odd warband out: a name, or a whole warband."),
)


def usual_stand_in(rules: SkirmishRules, sized: bool) -> HouseBand:
    """A start in contact means duels, unless the file says how large a warband may be."""
    return levy(rules, alone=rules.start == "contact" and not sized)


def with_house_rules(base: SkirmishRules, given: Given, report: Report) -> SkirmishRules:
    changes = {name: given[name] for name in PLAIN if name in given}
    changes["optional"] = tuple(sorted(set(given.get("optional", ()))))
    changes["attributes"] = base.attributes | given.get("attributes", {})
    for name in GROUPS:
        changes[name] = replace(getattr(base, name), **given.get(name, {}))
    for name in TABLES:
        changes[name] = _table(name, getattr(base, name), given.get(name, []), report)
    rules = replace(base, **changes)
    _check_order(rules, given, report)
    if "marksman" in rules.optional and "hawkeye" not in rules.optional:
        cause = "Marksman is on, but it needs Hawkeye, which is off."
        report.error(given.at("optional"), cause, "Add hawkeye to the list.")
    rules = replace(rules, cover=_cover(rules, given, report))
    usual, own = usual_stand_in(rules, "most_models" in given), given.get("stand_in", {})
    name = own.get("name", usual.name)
    roster = Rosters(rules).read(own, name, report) if "models" in own else None
    return replace(rules, stand_in=HouseBand(name, roster or usual.profile))


def _check_order(rules: SkirmishRules, given: Given, report: Report) -> None:
    rising = {
        "moves": ("short", "normal", "run"),
        "wounds": ("stunned", "light", "grievous", "critical"),
    }
    for group, names in rising.items():
        numbers = [getattr(getattr(rules, group), name) for name in names]
        if numbers != sorted(numbers):
            cause = (
                f"Under {group}:, {listed(names, 'and')} are {listed(map(str, numbers), 'and')}."
            )
            report.error(given.at(group), cause, "Make each at least the one before.")


def _built(kind: type, old: Any, given: Given, what: str, place: Place, report: Report) -> Any:
    optional = {f.name for f in fields(kind) if f.default is None}
    values = {key: None if key in optional and v == _NONE else v for key, v in given.items()}
    if old is not None:
        return replace(old, **values)
    needed = [f.name for f in fields(kind) if f.default is MISSING and f.name not in values]
    if unwritten := [name for name in needed if name not in given.places or name in given.blank]:
        report.error(place, f"{what} needs {listed(unwritten, 'and')}.", "Add each with its value.")
    return None if needed else kind(**values)


def _table(
    name: str, usual: dict[str, Any], rows: list[tuple[Scalar, Given]], report: Report
) -> Any:
    table, spelt = dict(usual), {fold(key): key for key in usual}
    for word, given in rows:
        key = (NAME.read(word, "A name", report) or "").lower()
        key = key.removeprefix("rank ") if name == "ranks" else key.removesuffix(" armour")
        key = spelt.get(fold(key), key)
        if not fold(key) or len(key) > _LONGEST_WORD or "," in key or " and " in key:
            remedy = f'Use up to {_LONGEST_WORD} letters, with no comma and no "and".'
            report.error(word.place, f"{quoted(word.text)} will not do as a name here.", remedy)
        elif row := _built(TABLES[name], table.get(key), given, quoted(key), word.place, report):
            table[key] = row
    return table


def _cover(rules: SkirmishRules, given: Given, report: Report) -> tuple[Cover, ...]:
    pieces = []
    for own in given.get("cover", ()):
        own.setdefault("cover", "heavy" if own.get("blocks") else "light")
        piece = _built(Cover, None, own, "This cover", own.place, report)
        if piece and (fault := cover_fault(rules, piece)):
            report.error(own.place, f"This cover {fault}.", "Move it, or make it smaller.")
        elif piece:
            pieces.append(piece)
    middle, going = rules.field * INCH // 2, Ground(replace(rules, cover=tuple(pieces))).afoot
    if rules.start == "edges" and not going.route((middle, INCH), (middle, 2 * middle - INCH)):
        cause = "The cover that blocks leaves no way from the south edge to the north."
        report.error(given.at("cover"), cause, "Leave a gap at least 2 inches wide.")
    return tuple(pieces)
