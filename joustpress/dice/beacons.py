"""Public random values: their one spelling, and where drand publishes its own."""

import hashlib
import re
from typing import NamedTuple

DRAND = "drand"
QUICKNET = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
_GENESIS = 1692803367
_PERIOD = 3

_RANDOMNESS = re.compile(r"[0-9a-f]{64}")
_SIGNATURE = re.compile(r"[0-9a-f]{96}")
_NUMBERS = re.compile(r"[0-9]{1,9}(?:[\s,;-]+[0-9]{1,9}){1,99}")


class Beacon(NamedTuple):
    value: str
    # Its round of drand, if it came with one.
    round: int | None = None


def read(text: str) -> Beacon | None:
    """A beacon as it was pasted: alone, or in the whole of drand's reply.

    Version 1 of drand's API gives the randomness and version 2 only the signature, whose SHA-256 it
    is. A shell may have taken the quotes out, so the reply is not read as JSON.
    """
    if spelt := spell(text):
        return Beacon(spelt)
    fields = dict(re.findall(r"\b(round|randomness|signature)\W+([0-9a-f]+)\b", text.lower()))
    values = {fields["randomness"]} if "randomness" in fields else set()
    signature = fields.get("signature", text.strip().lower())
    if _SIGNATURE.fullmatch(signature):
        values.add(hashlib.sha256(bytes.fromhex(signature)).hexdigest())
    elif "signature" in fields:
        return None
    if len(values) != 1 or not _RANDOMNESS.fullmatch(value := values.pop()):
        return None
    number = fields.get("round", "")
    return Beacon(value, int(number) if number.isdigit() and len(number) < 19 else None)


def spell(text: str) -> str | None:
    """The one spelling of a beacon, or None if the text is neither drand's nor a lottery's."""
    text = text.strip().lower()
    if _RANDOMNESS.fullmatch(text):
        return text
    if _NUMBERS.fullmatch(text):
        return " ".join(map(str, sorted(map(int, re.findall("[0-9]+", text)))))
    return None


def fits(beacon: str, source: str) -> bool:
    """Whether a beacon is spelt as that source's values are."""
    return spell(beacon) == beacon and bool(_RANDOMNESS.fullmatch(beacon)) == (source == DRAND)


def drand_round(unix_time: int) -> int:
    """The first round that falls at that time or after it."""
    return -((_GENESIS - unix_time) // _PERIOD) + 1


def drand_time(number: int) -> int:
    return _GENESIS + _PERIOD * (number - 1)


def drand_address(number: int) -> str:
    return f"https://api.drand.sh/{QUICKNET}/public/{number}"
