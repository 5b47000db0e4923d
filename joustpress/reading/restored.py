"""A tourney file, made again from a published record."""

from dataclasses import fields

from joustpress.reading.file_keys import FileKeys
from joustpress.reading.spelling import fold_name
from joustpress.reading.yaml_text import yaml_text
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data
from joustpress.record.details import Forum
from joustpress.record.rules import Rules
from joustpress.record.whole import Record

PICTURES = "arms"

_HEADING = """\
# Made again from the published record. Keep it private: it holds the seed.
# Secret {orders} are never published, so they are not here. Ask the players for them again.
"""


def restored_text(record: Record, seed: str) -> str:
    layout = FileKeys(record.rules.name)
    billing = to_data(record.billing)
    data = {"title": billing.pop("title"), "seed": seed, "rules": record.rules.name, "live": True}
    data |= billing | {"forum": _forum(record.billing.forum)}
    if record.rules.format.team_names != layout.base.format.team_names:
        data["teams"] = list(record.rules.format.team_names)
    if house_rules := _house_rules(layout, record.rules):
        data["house_rules"] = house_rules
    data[layout.reader.entrants] = _entries(layout, record)
    return _HEADING.format(orders=layout.reader.orders_key) + yaml_text(data)


def _forum(forum: Forum) -> Data | str:
    data = {"name": forum.name} | to_data(forum)
    if data.pop("own_symbols", None):
        data["symbols"] = {"style": forum.symbols, **dict(forum.own_symbols)}
    return data if len(data) > 1 else forum.name


def _house_rules(layout: FileKeys, rules: Rules) -> Data:
    changed = {
        "format" if field.name == "kind" else field.name: to_data(value)
        for field in fields(rules.format)
        if (value := getattr(rules.format, field.name)) != getattr(layout.base.format, field.name)
    }
    changed.pop("team_names", None)
    return changed | layout.reader.written_house_rules(rules.game)


def _entries(layout: FileKeys, record: Record) -> list[Data]:
    policies = {given.id: given.policy for played in record.rounds for given in played.policies}
    teams = {
        new.id: record.rules.format.team_names[new.team]
        for played in record.rounds
        for new in (*played.after_draw.joins, *played.before_next_draw.joins)
        if new.team is not None
    }
    taken = {fold_name(entrant.name) for entrant in record.field}
    entries = []
    for entrant in record.field:
        entry = {"name": entrant.name} | to_data(entrant.colour)
        # Sheets that were not lost still have these names.
        for old in entrant.former_names:
            if fold_name(old.name) not in taken:
                taken.add(fold_name(old.name))
                entry.setdefault("was", []).append(old.name)
        if picture := entry.pop("picture", ""):
            entry["arms"] = f"{PICTURES}/{picture}"
        entry |= layout.reader.written_entry(entrant.profile, policies.get(entrant.id, {}))
        if entrant.id in teams:
            entry["team"] = teams[entrant.id]
        if entrant.joins:
            entry["joins"] = entrant.joins
        entries.append(entry)
    return entries
