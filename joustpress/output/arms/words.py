"""A blazon cut up into the words that we know, and runs of those that we do not."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from joustpress.output.arms.vocabulary import CHARGES, ROUNDELS, SHORT_FOR, WORDS


class BlazonWord(NamedTuple):
    kind: str
    meaning: str
    # As the player wrote it.
    text: str


def _spellings(entries: str) -> dict[str, str]:
    groups = ([spelling.strip() for spelling in group.split(",")] for group in entries.split(";"))
    return {spelling: group[0] for group in groups for spelling in group}


def _phrases() -> dict[str, tuple[str, str]]:
    charges = _spellings(CHARGES) | {name: name for name in ROUNDELS}
    charges |= {"torteaux": "torteau", "pommeis": "pomme", "pomeis": "pomme"}
    # Apostrophes are often left out.
    charges |= {spelling.replace("'", ""): meaning for spelling, meaning in charges.items()}
    phrases = {
        spelling + ("es" if spelling.endswith("s") else "s") * plural: ("charge", meaning)
        for spelling, meaning in charges.items()
        for plural in (True, False)
    }
    for kind, entries in WORDS.items():
        found = _spellings(entries).items()
        # The numbers of "same" are meanings only.
        phrases |= {s: (kind, meaning) for s, meaning in found if kind != "same" or s != meaning}
    for meaning, spellings in SHORT_FOR.items():
        phrases |= dict.fromkeys(_spellings(spellings), ("short", meaning))
    return phrases


PHRASES = _phrases()
_LONGEST = max(len(phrase.split()) for phrase in PHRASES)
_PUNCTUATION = str.maketrans(',.;:-–—()"“”’', "            '")
# A shorter word is too easily a near miss for another.
_SHORTEST_MISSPELT = 5


@lru_cache(maxsize=1024)
def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split_words(blazon: str) -> list[str]:
    return blazon.translate(_PUNCTUATION).split()


def words_of(blazon: str, faults: list[str]) -> list[BlazonWord]:
    """The longest phrase wins, so that "per bend sinister" is one word."""
    written = split_words(blazon)
    plain = [_plain(word) for word in written]
    words: list[BlazonWord] = []
    at = 0
    while at < len(plain):
        ends = range(min(at + _LONGEST, len(plain)), at, -1)
        end = next((end for end in ends if " ".join(plain[at:end]) in PHRASES), at + 1)
        phrase, text = " ".join(plain[at:end]), " ".join(written[at:end])[:40]
        # Such a word takes the next with it: the pile of "per pile" is no ordinary.
        if phrase in ("per", "in") and end < len(plain):
            text, end = f"{text} {written[end][:40]}", end + 1
        elif phrase not in PHRASES and (near := _nearest(phrase)):
            faults.append(f'We read "{text}" as "{near}".')
            phrase = near
        kind, meaning = PHRASES.get(phrase, ("unknown", ""))
        if kind == "short":
            words += words_of(meaning, faults)
        elif kind == "unknown" and words and words[-1].kind == kind:
            words[-1] = BlazonWord(kind, "", f"{words[-1].text} {text}")
        else:
            words.append(BlazonWord(kind, meaning, text))
        at = end
    return words


def _nearest(word: str) -> str | None:
    # A lion's head is not a misspelling of lions.
    if len(word) < _SHORTEST_MISSPELT or re.search("'s?$", word):
        return None
    return next(iter(get_close_matches(word[:40], PHRASES, n=1, cutoff=0.88)), None)
