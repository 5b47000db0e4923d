"""A tourney file, made again from a published record."""

from dataclasses import fields

from joustpress.formats.by_hand import by_hand_in
from joustpress.reading.by_hand import written
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.spelling import fold_name
from joustpress.reading.yaml_text import yaml_text
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data
from joustpress.record.details import Forum
from joustpress.record.draws import NO_RULINGS, Rulings
from joustpress.record.rules import Rules, with_league_rounds
from joustpress.record.whole import Record
from joustpress.registry import terms_of

PICTURES = "arms"

_HEADING = """\
# Restored from the published site. Keep it private: it holds the seed.
# Secret {orders} are never published, so they are not here. Ask the players for them again.
"""


def restored_text(record: Record, seed: str) -> str:
    layout = FileKeys(record.rules.name)
    billing = to_data(record.billing)
    data = {"title": billing.pop("title"), "seed": seed, "rules": record.rules.name, "live": True}
    data |= billing | {"forum": written_forum(record.billing.forum)}
    if record.rules.format.team_names != layout.base.format.team_names:
        data["teams"] = list(record.rules.format.team_names)
    length = _announced(record).league_rounds
    rules = with_league_rounds(record.rules, length[1]) if length else record.rules
    if house_rules := _house_rules(layout, rules):
        data["house_rules"] = house_rules
    data[layout.reader.entrants] = _entries(layout, record)
    if plans := _plans(record):
        data["rounds"] = plans
    return _HEADING.format(orders=layout.reader.orders_key) + yaml_text(data)


def _announced(record: Record) -> Rulings:
    """The coming round's. Those of played rounds have left their mark on rules and entries."""
    return record.rulings_in(len(record.rounds))


def _plans(record: Record) -> dict[int, Data]:
    """Every round's words, withdrawals and rulings, and the pairings that `amend` could undo."""
    names = {one.id: one.name for one in record.entrants}
    terms = terms_of(record.game)
    plans: dict[int, Data] = {number: {} for number in range(len(record.rounds) + 1)}
    for played in record.rounds:
        words, by_hand = played.words, by_hand_in(played)
        plans[played.number] |= {
            "intro": words.intro,
            "note": words.note,
            # A file must give the reason for a ruling.
            "adjust": {names[one.id]: one.points for one in played.adjustments if words.note},
            "dice": {names[h.entrant]: " ".join(map(str, h.dice)) for h in by_hand if h.dice},
            "results": {
                names[h.entrant]: ", ".join(written(one, terms) for one in h.results)
                for h in by_hand
                if h.results
            },
            "before": {names[one.entrant]: one.before for one in words.asides if one.before},
            "after": {names[one.entrant]: one.after for one in words.asides if one.after},
        }
        plans[played.number + 1]["deadline"] = words.next_deadline
    for one in record.field:
        if one.withdrew is not None:
            plans[one.withdrew].setdefault("withdraw", []).append(one.name)
    late = {last.number: last.after_draw for last in record.rounds[-1:]}
    if record.interim:
        late[len(record.rounds)] = record.interim.changes
    if (rulings := _announced(record)) != NO_RULINGS:
        plans[len(record.rounds)] |= {
            "correct": [names[one.id] for one in rulings.corrected],
            "replace": [names[gone] for gone, _ in rulings.replaced],
            "new_length": bool(rulings.league_rounds),
            # Its reason is published only with its round.
            "note": "This ruling was announced before the round.",
        }
    for number, changes in late.items():
        pairs = (pair for pair in changes.pairings if names.keys() >= set(pair))
        plans[number]["pairings"] = [[names[a], names[b]] for a, b in pairs]
    return {
        number: given
        for number, plan in plans.items()
        if (given := {key: value for key, value in plan.items() if value})
    }


def written_forum(forum: Forum) -> Data | str:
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
    corrected = {one.id: one.profile for one in _announced(record).corrected}
    entries = []
    for entrant in record.field:
        entry = {"name": entrant.name} | to_data(entrant.colour)
        # Sheets that were not lost still have these names.
        for old in entrant.former_names:
            if not old.erased and fold_name(old.name) not in taken:
                taken.add(fold_name(old.name))
                entry.setdefault("was", []).append(old.name)
        if picture := entry.pop("picture", ""):
            entry["arms"] = f"{PICTURES}/{picture}"
        profile = corrected.get(entrant.id, entrant.profile)
        entry |= layout.reader.written_entry(profile, policies.get(entrant.id, {}))
        if entrant.id in teams:
            entry["team"] = teams[entrant.id]
        if entrant.joins:
            entry["joins"] = entrant.joins
        entries.append(entry)
    return entries
