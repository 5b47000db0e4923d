"""Arms for those who bring none.

Three lists are shuffled by the commitment, and entrant n takes the nth item of each, going round
and round: tinctures, a pattern and a charge. No two of the lengths share a factor, so the same
three come up together only after more entrants than a field can hold. And any twenty entrants in
a row differ in both tinctures and pattern.
"""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

from joustpress.output.arms.tinctures import COLOURS, METALS

T = TypeVar("T")

# The field's tincture and the one that lies on it: always one metal and one colour.
_PAIRS = [
    pair for metal in METALS for colour in COLOURS for pair in ((metal, colour), (colour, metal))
]
# `one` and `many` are a charge that needs room; `small` is the plural of one that does not.
# `also` is a second tincture that shows on the field.
_PATTERNS = (
    "{field}, {one} {ink}",
    "{field}, three {many} {ink}",
    "{field}, {one} {ink} within a bordure {also}",
    "{field}, {one} within a bordure engrailed {ink}",
    "{field}, {one} {ink}, a chief indented {also}",
    "{field}, {one} {ink}, a base wavy {also}",
    "{field}, a chevron between three {small} {ink}",
    "{field}, a fess {also} between three {small} {ink}",
    "{field}, a bend between two {small} {ink}",
    "{field}, a cross between four {small} {ink}",
    "{field}, a saltire {ink} between four {small} {also}",
    "{field}, a pale wavy {ink} between two {small} {also}",
    "{field}, on a bend sinister {ink} three {small} {field}",
    "{field}, on a pile {ink} {one} {field}",
    "{field}, on a cross engrailed {ink} five {small} {field}",
    "{field}, two bars wavy and in chief three {small} {ink}",
    "{field}, three chevronels {also}, on a chief {ink} three {small} {field}",
    "Paly {field} and {ink}, on a chief {also} three {small} {field}",
    "Per pale {field} and {ink}, {one} counterchanged",
    "Per fess embattled {field} and {ink}, three {small} counterchanged",
    "Per chevron {field} and {ink}, three {many} counterchanged",
    "Per bend {field} and {ink}, two {many} counterchanged",
    "Quarterly {field} and {ink}, four {small} counterchanged",
)
_GREAT = (
    ("a lion rampant", "lions rampant"),
    ("an eagle displayed", "eagles displayed"),
    ("a dragon rampant", "dragons rampant"),
    ("a griffin segreant", "griffins segreant"),
    ("a wolf rampant", "wolves rampant"),
    ("a horse rampant", "horses rampant"),
    ("a unicorn rampant", "unicorns rampant"),
    ("a pegasus rampant", "pegasi rampant"),
    ("a stag's head caboshed", "stags' heads caboshed"),
    ("a swan", "swans"),
    ("a fleur-de-lis", "fleurs-de-lis"),
    ("a rose", "roses"),
    ("an oak tree", "oak trees"),
    ("a sun", "suns"),
    ("a tower", "towers"),
    ("an axe", "axes"),
    ("a chalice", "chalices"),
    ("an anchor", "anchors"),
    ("a crown", "crowns"),
)
_SMALL = (
    "mullets",
    "crescents",
    "fleurs-de-lis",
    "roses",
    "martlets",
    "escallops",
    "hearts",
    "lozenges",
    "annulets",
    "trefoils",
    "crosses patty",
    "chalices",
    "towers",
)


class Pursuivant:
    """Makes up the blazons of one event."""

    def __init__(self, commitment: str) -> None:
        self._commitment = commitment
        self._pairs = self._shuffled(_PAIRS)
        self._patterns = self._shuffled(_PATTERNS)
        self._great = self._shuffled(_GREAT)
        self._small = self._shuffled(_SMALL)

    def _lot(self, label: object) -> int:
        return int.from_bytes(hashlib.sha256(f"arms/{self._commitment}/{label}".encode()).digest())

    def _shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=self._lot)

    def blazon(self, number: int) -> str:
        field, ink = self._pairs[number % len(self._pairs)]
        one, many = self._great[number % len(self._great)]
        small = self._small[number % len(self._small)]
        alike = [other for other in (METALS if ink in METALS else COLOURS) if other != ink]
        also = alike[self._lot(number) % len(alike)]
        pattern = self._patterns[number % len(self._patterns)]
        text = pattern.format(field=field, ink=ink, also=also, one=one, many=many, small=small)
        return text[0].upper() + text[1:]
