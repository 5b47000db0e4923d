"""The joust's rules and knights, as a tourney file would give them."""

from dataclasses import asdict
from typing import Any

from joustpress.games.joust.reading.effects import written_effect
from joustpress.games.joust.reading.house_rules import PLAIN_KEYS
from joustpress.games.joust.rulebook.favours import ranges
from joustpress.games.joust.rules.effects import Favour, Origin, Virtue
from joustpress.games.joust.rules.settings import HouseKnight, JoustRules, Profile
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data


def written_house_rules(base: JoustRules, rules: JoustRules) -> Data:
    plain = _differences(base, rules)
    written = {key.name: plain[key.name] for key in PLAIN_KEYS if key.name in plain}
    only = only_listed(base, rules)
    parts = {
        "profile": _differences(base.figures, rules.figures),
        "points": to_data(_differences(base.points, rules.points)),
        "favour_die": written_die(rules),
        "favours": _favours(base, rules),
        "only_listed": only,
        "ban": list(rules.banned),
        "virtues": {
            key: written_gift(virtue)
            for key, virtue in rules.virtues.items()
            if "virtues" in only or virtue != base.virtues.get(key)
        },
        "origins": {
            key: _origin(base.origins.get(key, Origin("", "own")), origin)
            for key, origin in rules.origins.items()
            if "origins" in only or origin != base.origins.get(key)
        },
        "stand_in": _house_knight(base.stand_in, rules.stand_in),
        "black_knight": _house_knight(base.black_knight, rules.black_knight),
    }
    return written | {key: part for key, part in parts.items() if part}


def written_profile(usual: Profile, profile: Profile) -> Data:
    written = _differences(usual, profile)
    if written.pop("stats", None):
        written["profile"] = _differences(usual.stats, profile.stats)
    return written


def _differences(old: Any, new: Any) -> Data:
    before = asdict(old)
    return {key: value for key, value in asdict(new).items() if value != before[key]}


def only_listed(base: JoustRules, rules: JoustRules) -> list[str]:
    """The lists from which some of ours have been dropped."""
    dropped = {
        "virtues": base.virtues.keys() - rules.virtues.keys() - set(rules.banned),
        "origins": base.origins.keys() - rules.origins.keys(),
    }
    return [name for name, keys in dropped.items() if keys]


def written_gift(gift: Virtue | Origin) -> Data:
    return {"name": gift.name, "effects": []} | _details(gift)


def _details(gift: Virtue | Origin | Favour) -> Data:
    parts = {"description": gift.description, "effects": [*map(written_effect, gift.effects)]}
    return {key: part for key, part in parts.items() if part}


def _is_in_order(rules: JoustRules) -> bool:
    """Has each favour one face, in the order of the list, with no face left over?"""
    table = rules.table_of_favours
    return table.dice == 1 and [on for _, on in table.rows] == [(n,) for n in table.totals]


def written_die(rules: JoustRules) -> str:
    return "" if not rules.favours or _is_in_order(rules) else rules.table_of_favours.die


def written_favours(rules: JoustRules) -> Data:
    """Each in full, in the order of the table."""
    in_order = _is_in_order(rules)
    return {
        name: ({} if in_order else {"roll": ranges(totals) or "none"})
        | {"rerolls": rules.favours[name]}
        | _details(rules.favour(name))
        for name, totals in rules.table_of_favours.rows
    }


def _favours(base: JoustRules, rules: JoustRules) -> Data | str | None:
    if rules.favour_table:
        return written_favours(rules)
    return (rules.favours or "none") if rules.favours != base.favours else None


def _origin(old: Origin, origin: Origin) -> Data:
    stats = _differences(old.stats, origin.stats)
    return (
        written_gift(origin)
        | {"virtues": origin.has_virtues}
        | ({"profile": stats} if stats else {})
    )


def _house_knight(usual: HouseKnight, knight: HouseKnight) -> Data:
    if knight == usual:
        return {}
    return {"name": knight.name, **written_profile(usual.profile, knight.profile)}
