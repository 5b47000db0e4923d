"""Limits on a field, for `Annotated`. Pydantic holds stored data to them.

Those of annotated_types would add a hundredth of a second to every command.
"""

from collections.abc import Callable
from typing import Any


class Between:
    """For a number."""

    KEYS = "ge", "le"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def __get_pydantic_core_schema__(self, kind: Any, schema_of: Callable[[Any], Any]) -> Any:
        return schema_of(kind) | dict(zip(self.KEYS, (self.least, self.most), strict=True))


class Long(Between):
    """For the length of a text, a tuple or a dict."""

    KEYS = "min_length", "max_length"
