"""Frozen data to JSON and back."""

import dataclasses
import hashlib
import json
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_SCALARS = frozenset({str, int, float, bool, type(None)})
_SMALL_KEPT = 4096


@cache
def _fields(kind: type) -> tuple[tuple[str, Any], ...]:
    return tuple((field.name, field.default) for field in dataclasses.fields(kind))


def to_data(value: Any) -> Any:
    """Plain lists and dicts, without the fields that hold their defaults."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple or kind is list:
        return [item if type(item) in _SCALARS else to_data(item) for item in value]
    if kind is dict:
        return {key: to_data(item) for key, item in value.items()}
    data = {}
    for name, default in _fields(kind):
        item = getattr(value, name)
        if default is dataclasses.MISSING or item != default:
            data[name] = item if type(item) in _SCALARS else to_data(item)
    return data


def adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


@cache
def validator(kind: type) -> Any:
    """Its schema is kept between runs, since importing pydantic takes a tenth of a second."""
    from pydantic_core import SchemaValidator, __version__

    from joustpress.cache import cached

    def schema() -> Any:
        return adapter(kind).core_schema

    # The cache would not notice a change to someone else's class.
    ours = kind.__module__.startswith("joustpress.")
    return SchemaValidator(cached(f"{kind} {__version__}", schema) if ours else schema())


def from_data(kind: type[T], data: Any) -> T:
    """Raises ValueError where the data does not have that shape."""
    shape: type = kind
    made: T = validator(shape).validate_python(data)
    return made


_small: dict[tuple[type, str], Any] = {}


def from_small_data(kind: type[T], data: Any) -> T:
    """Like `from_data`, for a few fields whose values come again and again."""
    if (key := (kind, repr(data))) not in _small:
        if len(_small) == _SMALL_KEPT:
            _small.clear()
        _small[key] = from_data(kind, data)
    value: T = _small[key]
    return value


_last_decoded: dict[type, tuple[Any, Any]] = {}


def from_data_once(kind: type[T], data: Any) -> T:
    """Like `from_data`, for data that never changes. The last value of each kind is kept."""
    last = _last_decoded.get(kind)
    if last is None or last[0] is not data:
        last = _last_decoded[kind] = data, from_data(kind, data)
    value: T = last[1]
    return value


def compact(data: Any) -> str:
    """JSON with no spaces, and its keys in the order that they have."""
    # It is three times as quick as the standard library's, which alone can sort keys.
    from pydantic_core import to_json

    return to_json(data).decode()


_CANONICAL = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), ensure_ascii=False, check_circular=False
)


def canonical(data: Any) -> str:
    """The one spelling of some JSON: keys sorted, no spaces, nothing escaped that need not be."""
    return _CANONICAL.encode(data)


def fingerprint(data: Any) -> str:
    return hashlib.sha256(canonical(data).encode()).hexdigest()
