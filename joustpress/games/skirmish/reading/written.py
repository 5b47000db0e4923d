"""The skirmish's rules and warbands, as a tourney file would give them."""

from dataclasses import asdict
from itertools import groupby
from typing import Any

from joustpress.games.skirmish.reading.house_rules import GROUPS, PLAIN, TABLES, usual_stand_in
from joustpress.games.skirmish.rules.settings import SkirmishRules, Warband
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data


def written_house_rules(base: SkirmishRules, rules: SkirmishRules) -> Data:
    was, now = asdict(base), asdict(rules)
    written = {
        name: _differences(was[name], now[name])
        for name in (*PLAIN, *TABLES, "attributes", *GROUPS)
        if was[name] != now[name]
    }
    if rules.cover:
        written["cover"] = to_data(rules.cover)
    if rules.stand_in != usual_stand_in(rules, "most_models" in written):
        written["stand_in"] = {"name": rules.stand_in.name, **written_band(rules.stand_in.profile)}
    return written


def _differences(old: Any, new: Any) -> Any:
    if not isinstance(new, dict):
        return "none" if new is None else to_data(new)
    old = old or {}
    return {
        key: _differences(old.get(key), value)
        for key, value in new.items()
        if key not in old or old[key] != value
    }


def written_band(band: Warband) -> Data:
    models = [{key: value for key, value in to_data(m).items() if value} for m in band.models]
    models[band.leader - 1]["leader"] = True
    runs = [(model, len(list(alike))) for model, alike in groupby(models)]
    return {"models": [model | ({"count": count} if count > 1 else {}) for model, count in runs]}
