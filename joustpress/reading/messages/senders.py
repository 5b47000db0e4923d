"""Whose message it is."""

import re
from collections.abc import Sequence

from joustpress.reading.files import tidy
from joustpress.reading.spelling import fold, fold_name
from joustpress.tourney import Entry

# Words that many names have, and so single nobody out.
_COMMON = set("sir ser dame lady lord the of de du la le von van and".split())
_LEAST_START = 4


def _parts(name: str) -> list[str]:
    return [part for part in map(_plain, re.findall(r"[^\W_]+", name)) if part]


def _plain(text: str) -> str:
    if text.isascii():
        return fold(text)
    from anyascii import anyascii

    return fold(anyascii(text))


def _names(entry: Entry) -> list[str]:
    return [name for name in (entry.name, entry.colour.short, *entry.was) if name]


def senders_called(name: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those whom a forum name, or a part of an entrant's name, fits best."""
    name = tidy(name).strip()
    exact, plain = {fold_name(name), fold_name(name.removeprefix("@"))} - {""}, _plain(name)
    parts = set(_parts(name)) - _COMMON
    tests = (
        lambda e: not exact.isdisjoint(map(fold_name, [*_names(e), e.colour.player])),
        lambda e: plain and plain in map(_plain, [*_names(e), e.colour.player]),
        lambda e: parts and any(parts <= set(_parts(own)) for own in _names(e)),
        lambda e: len(plain) >= _LEAST_START and any(p.startswith(plain) for p in _parts(e.name)),
    )
    for test in tests:
        if found := [entry for entry in entries if test(entry)]:
            return found
    return []


def signers_of(text: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those whom a message names as its author: in a heading, "ploys for ...", or at its foot."""
    lines = [line for line in text.split("\n") if line.strip()]
    heads = [re.split(r"[:,]| here\b| - ", line[:200])[0] for line in lines[:1] + lines[1:][-1:]]
    named = re.findall(r"(?i)\b(?:ploys|orders) for ([^:,.\n]{1,100}?)(?=[:,.\n]| are\b|$)", text)
    owners = re.findall(r"(?i)\b(\w{1,40})['’]s (?:ploys|orders)", text)
    found = (
        senders_called(one.strip(" -–—~"), entries) for one in [*heads, *named[:5], *owners[:5]]
    )
    return list({some[0].name: some[0] for some in found if len(some) == 1}.values())
