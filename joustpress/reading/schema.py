"""The JSON Schema of a tourney file, for editors.

It has the usual spelling of each key and choice. The reader forgives more than an editor will.
"""

import json
from typing import Any

from joustpress.reading.file_keys import FileKeys
from joustpress.reading.kinds import Schema
from joustpress.registry import DEFAULT_RULE_SET, rule_set, rule_set_names


def schema_text() -> str:
    games: dict[str, list[str]] = {}
    for name in rule_set_names():
        games.setdefault(rule_set(name).game, []).append(name)
    usual = games.pop(rule_set(DEFAULT_RULE_SET).game)
    schema: Schema = FileKeys(usual[0]).top.schema()
    for names in games.values():
        chosen = {"properties": {"rules": {"enum": names}}, "required": ["rules"]}
        schema = {"if": chosen, "then": FileKeys(names[0]).top.schema(), "else": schema}
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "joustpress tourney"}
    definitions: Schema = {}
    schema = _shared(schema, "", json.dumps(schema), definitions)
    return _spread(heading | schema | {"definitions": definitions}) + "\n"


def _shared(part: Any, name: str, whole: str, definitions: Schema) -> Any:
    """Moves each table of keys that is used more than once to `definitions`."""
    if isinstance(part, list):
        return [_shared(item, name, whole, definitions) for item in part]
    if not isinstance(part, dict):
        return part
    built = {
        key: _shared(item, key if _is_key(item) else name, whole, definitions)
        for key, item in part.items()
    }
    if "properties" not in part or whole.count(json.dumps(part)) < 2:
        return built
    name = next((old for old, same in definitions.items() if same == built), None) or (
        f"{name}-{len(definitions)}" if name in definitions else name
    )
    definitions[name] = built
    return {"$ref": f"#/definitions/{name}"}


def _is_key(part: Any) -> bool:
    return isinstance(part, dict) and "description" in part


def _spread(data: object, margin: str = "") -> str:
    """Whatever fits on a line stays on one."""
    line, inner = json.dumps(data), margin + " "
    if len(line) > 100 and isinstance(data, dict):
        rows = (f"{inner}{json.dumps(key)}: {_spread(part, inner)}" for key, part in data.items())
        return "{\n" + ",\n".join(rows) + f"\n{margin}}}"
    if len(line) > 100 and isinstance(data, list) and isinstance(data[0], dict):
        return "[\n" + ",\n".join(inner + _spread(part, inner) for part in data) + f"\n{margin}]"
    return line
