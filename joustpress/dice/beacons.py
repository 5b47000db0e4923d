"""Public random values: their one spelling, and where drand publishes its own."""

import re

DRAND = "drand"
QUICKNET = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
_GENESIS = 1692803367
_PERIOD = 3

_RANDOMNESS = re.compile(r"[0-9a-f]{64}")
_NUMBERS = re.compile(r"[0-9]{1,9}(?:[\s,;-]+[0-9]{1,9}){1,99}")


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
