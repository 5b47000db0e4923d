"""Ploys as players write them, cut into words that we know."""

import re
from typing import Any, NamedTuple

from joustpress.games.joust.rules.ploys import PLOYS, SCORES
from joustpress.problems import Place
from joustpress.reading.spelling import did_you_mean, quoted, unaccented


class PloyWord(NamedTuple):
    """`sign` is P for a ploy, D a ploy's number, S a score, I "if", E "else", N "not", a comma
    for any break, M a pass by name, # a bare number before an entry, and C a whole condition."""

    sign: str
    meaning: Any
    place: Place


class Unreadable(Exception):
    def __init__(self, place: Place, cause: str, remedy: str) -> None:
        self.problem = place, cause, remedy


HOW_TO_WRITE = "Write ploys as in: helm, swipe, dodge if ahead else crest."

_ORDINALS = "first second third fourth fifth sixth seventh".split()
_CARDINALS = "one two three four five six seven".split()
_PASS = "(?:pass|course|charge|run|ploy|p)"
_WORDS: dict[str, tuple[str, Any]] = {
    **{ploy: ("P", ploy) for ploy in PLOYS},
    "helmet": ("P", "helm"),
    **{score: ("S", score) for score in SCORES},
    **dict.fromkeys(("winning", "leading"), ("S", "ahead")),
    **dict.fromkeys(("tied", "even", "equal", "drawing"), ("S", "level")),
    **dict.fromkeys(("losing", "trailing"), ("S", "behind")),
    **dict.fromkeys(("if", "when", "while"), ("I", None)),
    **dict.fromkeys(("else", "otherwise"), ("E", None)),
    **dict.fromkeys(("then", "and"), (",", None)),
    "not": ("N", None),
    "or": ("O", None),
}
_PADDING = set(
    """a aim aiming am at but for go her his i is lance lances m my on please ploy ploys the to
    with""".split()
)
_TOKEN = re.compile(
    rf"""
      (?P<named> \b{_PASS}\ *\#?\ *(?:\d|{"|".join(_CARDINALS)})\b
        | \b(?:\d(?:st|nd|rd|th)|{"|".join(_ORDINALS)})\b(?:\ +{_PASS}\b)? )
    | (?P<numbered> \b\d(?: \ *[.):](?=\ *[a-z]|\ +\d)
                          | (?=[\ =–—-]+(?!(?:if|when|else|otherwise|then|and)\b)[a-z]) ) )
    | (?P<digits> \d+ )
    | (?P<word> [^\W\d_]+ )
    | (?P<comma> [,;/\n>→|&+] | \.(?=\ ) )
    | (?P<other> [^\s.:!*•_=\-–—'’‘"“”()\[\]{{}}`] )
    """,
    re.VERBOSE,
)
_FORUM_TAG = re.compile(r"\[/?(?:[biu*]|list|quote|spoiler|color|size)(?:=[^\]]{0,60})?\]")
_OWN_NUMBER = re.compile(
    "|".join(rf"(?<={ploy}) *\({number}\)" for number, ploy in enumerate(PLOYS, 1))
)


def words_of(text: str, place: Place) -> list[PloyWord]:
    plain = _OWN_NUMBER.sub("", _FORUM_TAG.sub(" ", unaccented(text).lower()))
    words = []
    for found in _TOKEN.finditer(plain):
        token = found[0]
        if found.lastgroup == "named":
            words.append(PloyWord("M", _pass_number(token), place))
        elif found.lastgroup == "numbered":
            words.append(PloyWord("#", int(token[0]), place))
        elif found.lastgroup == "comma":
            words.append(PloyWord(",", None, place))
        elif found.lastgroup == "digits" and set(token) <= set("12345"):
            words += [PloyWord("D", PLOYS[int(digit) - 1], place) for digit in token]
        elif token in _WORDS:
            words.append(PloyWord(*_WORDS[token], place))
        elif token not in _PADDING:
            raise _unknown(token, text, place)
    return words


def _pass_number(token: str) -> int:
    if digit := re.search(r"\d", token):
        return int(digit[0])
    names = enumerate(zip(_ORDINALS, _CARDINALS, strict=True), 1)
    return next(number for number, spelt in names if any(name in token for name in spelt))


def _unknown(token: str, text: str, place: Place) -> Unreadable:
    if token.isdigit():
        remedy = "The ploys are 1 Shield, 2 Helm, 3 Crest, 4 Swipe and 5 Dodge."
    else:
        remedy = did_you_mean(token, [*PLOYS, *SCORES, "else"], HOW_TO_WRITE)
    if not token.isalpha() or "@" in text or (any(map(str.isdigit, text)) and len(text) > 20):
        # A piece of an address or a seed would slip past what hides them whole.
        return Unreadable(place, f"{quoted(text)} cannot be read as ploys.", remedy)
    return Unreadable(place, f"There is no ploy called {quoted(token)}.", remedy)
