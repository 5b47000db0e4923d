"""The joust's rules and knights, as a tourney file would give them."""

from dataclasses import asdict
from typing import Any

from joustpress.games.joust.reading.effects import written_effect
from joustpress.games.joust.reading.house_rules import PLAIN_KEYS
from joustpress.games.joust.rules.effects import Origin, Virtue
from joustpress.games.joust.rules.settings import HouseKnight, JoustRules, Profile
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data


def written_house_rules(base: JoustRules, rules: JoustRules) -> Data:
    plain = _differences(base, rules)
    written = {key.name: plain[key.name] for key in PLAIN_KEYS if key.name in plain}
    parts = {
        "profile": _differences(base.figures, rules.figures),
        "points": to_data(_differences(base.points, rules.points)),
        "favours": (rules.favours or "none") if rules.favours != base.favours else None,
        "ban": list(rules.banned),
        "virtues": {
            key: _virtue(virtue)
            for key, virtue in rules.virtues.items()
            if virtue != base.virtues.get(key)
        },
        "origins": {
            key: _origin(base.origins.get(key, Origin("", "own")), origin)
            for key, origin in rules.origins.items()
            if origin != base.origins.get(key)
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


def _virtue(virtue: Virtue | Origin) -> Data:
    return {"name": virtue.name, "effects": [written_effect(one) for one in virtue.effects]}


def _origin(old: Origin, origin: Origin) -> Data:
    stats = _differences(old.stats, origin.stats)
    return _virtue(origin) | {"virtues": origin.has_virtues} | ({"profile": stats} if stats else {})


def _house_knight(usual: HouseKnight, knight: HouseKnight) -> Data:
    if knight == usual:
        return {}
    return {"name": knight.name, **written_profile(usual.profile, knight.profile)}
