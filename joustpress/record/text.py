"""A record as the text of record.json."""

import json

from joustpress.record.codec import to_data
from joustpress.record.whole import Record


def record_text(record: Record) -> str:
    """One line for each field, entrant and bout, so that it can be searched and compared."""
    return spread(to_data(record)) + "\n"


def spread(data: object, levels: int = 4, margin: str = "") -> str:
    inner = margin + " "
    if levels and data and isinstance(data, dict) and not _is_row(data):
        items = (f"{_line(key)}: {spread(v, levels - 1, inner)}" for key, v in data.items())
        return "{\n" + ",\n".join(inner + item for item in items) + f"\n{margin}}}"
    if levels and data and isinstance(data, list) and isinstance(data[0], dict):
        items = (spread(item, levels - 1, inner) for item in data)
        return "[\n" + ",\n".join(inner + item for item in items) + f"\n{margin}]"
    return _line(data)


def _is_row(data: dict[str, object]) -> bool:
    return "id" in data


def _line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
