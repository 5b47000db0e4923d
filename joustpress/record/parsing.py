"""Stored JSON back into frozen data, trusting none of it."""

import json
from typing import Any, TypeVar

from joustpress import limits
from joustpress.problems import BadInput, refuse
from joustpress.record.codec import validator
from joustpress.record.whole import FORMAT, Record

T = TypeVar("T")


class Misshapen(ValueError):
    """Says in a few words what is wrong with the JSON."""


def parse(kind: type[T], raw: bytes) -> T:
    from pydantic_core import ValidationError

    shape: type = kind
    try:
        made: T = validator(shape).validate_json(raw.removeprefix(b"\xef\xbb\xbf"), strict=True)
    except ValidationError as error:
        first = error.errors(include_input=False, include_url=False)[0]
        where = "/".join(map(str, first["loc"]))[:200]
        raise Misshapen(f"{where}: {first['msg']}" if where else first["msg"]) from None
    return made


def stated_version(raw: bytes, key: str) -> int | None:
    """The format version that the JSON claims, whatever else is wrong with it."""
    try:
        data: Any = json.loads(raw)
    except (ValueError, RecursionError):
        return None
    version = data.get(key) if isinstance(data, dict) else None
    return version if isinstance(version, int) else None


def too_new(file: str, version: int) -> BadInput:
    cause = f"A newer joustpress wrote this, in format {version}. It has been left as it is."
    return refuse(file, cause, "Upgrade joustpress, and try again.")


def over_the_limit(raw: bytes) -> str | None:
    if len(raw) > limits.RECORD_BYTES:
        return f"It is over the limit of {limits.RECORD_BYTES >> 20} MB."
    if raw.count(b"{") + raw.count(b"[") + raw.count(b",") > limits.RECORD_VALUES:
        return f"It holds over {limits.RECORD_VALUES:,} values, the limit."
    return None


def parse_record(raw: bytes, file: str) -> Record:
    again = "Fetch record.json from the site again, and do not edit it."
    if excess := over_the_limit(raw):
        raise refuse(file, excess, again)
    try:
        record = parse(Record, raw)
        if record.format != FORMAT:
            raise Misshapen(f"there is no format {record.format}")
    except Misshapen as fault:
        if (version := stated_version(raw, "format") or 0) > FORMAT:
            raise too_new(file, version) from None
        raise refuse(file, f"This is not a joustpress record ({fault}).", again) from None
    if len(record.entrants) > limits.ENTRANTS + 2 or len(record.rounds) > limits.ROUNDS + 1:
        most = f"{limits.ENTRANTS:,} entrants and {limits.ROUNDS} rounds"
        raise refuse(file, f"This is over the limit of {most}.", again)
    return record
