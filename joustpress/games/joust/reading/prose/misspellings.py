"""The ploy that a misspelt word must be."""

from functools import lru_cache

from joustpress.games.joust.rules.ploys import PLOYS

# Words in their own right that are one slip from a ploy.
_REAL_WORDS = set(
    "hell help held helo chest crust crept cress swine snipe swiped dodgy dodged dodger"
    " shied".split()
)
_BY_EAR = {
    "shield": "sheeld shild sheld shld sheid schild shiel sheilde shilde scheild",
    "helm": "hlm halm helme helem",
    "crest": "krest crst cresst",
    "swipe": "swype swip swp swiep",
    "dodge": "doge dodje doj doje dogde dodg dge",
}
_KNOWN = {typed: ploy for ploy, spellings in _BY_EAR.items() for typed in spellings.split()}
_JUMBLED = {
    (word[0], *sorted(word)): word
    for word in "first second third ahead behind level otherwise twice winning".split()
}
# The mark that a respelt word carries.
MARK = "~"


@lru_cache(maxsize=4096)
def respelt(word: str) -> str:
    """The word itself, or a ploy's name and the mark."""
    if word in _KNOWN:
        return _KNOWN[word] + MARK
    if not 4 <= len(word) <= 12 or word in _REAL_WORDS or not word.isalpha():
        return word
    if (word[0], *sorted(word)) in _JUMBLED:
        return _JUMBLED[word[0], *sorted(word)]
    # Held keys, as in heeelm.
    single = "".join(letter for at, letter in enumerate(word) if word[at - 1 : at] != letter)
    for ploy in (*PLOYS, "helmet"):
        # "Shipe" and "swield" are halfway between two ploys.
        halfway = word[:2] in ("sh", "sw") and word[:2] != ploy[:2]
        if single == ploy or (word[0] == ploy[0] and not halfway and _one_slip(word, ploy)):
            return ploy.removesuffix("et") + MARK
        if len(word) > 5 and word[:2] == ploy[:2] and sorted(word) == sorted(ploy):
            return ploy.removesuffix("et") + MARK
        if word.endswith("s") and len(word) > 5 and sorted(word[:-1]) == sorted(ploy):
            return f"{ploy}s"
    return word


def _one_slip(typed: str, word: str) -> bool:
    """A letter added, left out or changed, or two that have changed places."""
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(word)) == 1
    a, b = typed[at:], word[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
