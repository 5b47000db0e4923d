"""What is compared and hashed of rules and entries."""

from typing import Any

from joustpress.record.codec import to_data
from joustpress.record.rules import Rules


def nameless(value: Any) -> Any:
    """As data, less the names that only the story uses, so that a spelling fix breaks no hash."""

    def strip(data: Any) -> Any:
        if isinstance(data, list):
            return [strip(item) for item in data]
        if not isinstance(data, dict):
            return data
        return {
            key: strip(item)
            for key, item in data.items()
            if not (key == "name" and isinstance(item, str))
        }

    data = strip(to_data(value))
    if isinstance(value, Rules):
        del data["format"]["team_names"]
    return data
