"""What the story calls an entrant once he has been introduced."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from joustpress.record.whole import Entrant

_TITLES = frozenset(
    "sir ser sire dame lady lord baron baroness count countess comte comtesse duke duc duchess"
    " earl marquis viscount prince princess king queen chevalier messire don dona brother sister"
    " captain squire jarl thegn thane master mistress".split()
)
_LINKS = frozenset("of the de du des la le von van der den di da del ap mac and".split())
# A name that starts with one of these is a description, and half of it names nobody.
_DESCRIBING = frozenset(
    "a an black white red green blue grey gray golden silver iron steel dark big little old young"
    " mad wild bad good great poor last first lone no not saint st mr mrs dr knight".split()
)
_RANKS = _TITLES | {"knight", "rider", "lancer", "champion"}
_DEVICE = re.compile(r"(?:the )?(?:knight|lady|dame|lord) of the (.+)", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _is_word(word: str) -> bool:
    letters = (unicodedata.category(mark)[0] in "LM" or mark in "'’-" for mark in word)
    return len(word) > 1 and word[0].isalpha() and all(letters)


def _forms(name: str) -> list[tuple[str, str]]:
    """The forms of a name, each with its article, from the shortest to the whole name."""
    words, whole = name.split(), ("", name)
    if len(words) < 2:
        return [whole]
    titled = words[0].lower() in _TITLES
    if device := _DEVICE.fullmatch(name):
        return [("the ", device[1]), whole]
    if words[0].lower() == "the":
        return [("the ", " ".join(words[1:])), whole]
    rest = words[titled:]
    given = rest[0].removesuffix(",")
    first = given.lower()
    if not _is_word(given) or first in _LINKS or first in _RANKS:
        return [whole]
    if first in _DESCRIBING or (len(rest) == 2 and rest[1].lower() in _RANKS):
        return [whole]
    return [("", given), ("", " ".join(rest)), whole]


def _chosen_forms(entrant: Entrant) -> list[tuple[str, str]]:
    """An article is set apart, since it alone may need a capital."""
    first, _, rest = entrant.colour.short.partition(" ")
    short = ("the ", rest) if first.lower() == "the" and rest else ("", entrant.colour.short)
    return [short, ("", entrant.name)]


def short_names(entrants: Sequence[Entrant]) -> dict[int, tuple[str, str]]:
    """Each entrant's article and short name, by id. No two are alike unless whole names are."""
    forms = {
        one.id: _chosen_forms(one) if one.colour.short else _forms(one.name) for one in entrants
    }
    chosen = {one.id for one in entrants if one.colour.short}
    while True:
        used = Counter(options[0][1].casefold() for options in forms.values())
        shared = [
            one
            for one, options in forms.items()
            if len(options) > 1 and used[options[0][1].casefold()] > 1
        ]
        if not shared:
            return {one: options[0] for one, options in forms.items()}
        # A short name that the organiser chose gives way last.
        for one in [one for one in shared if one not in chosen] or shared:
            forms[one].pop(0)
