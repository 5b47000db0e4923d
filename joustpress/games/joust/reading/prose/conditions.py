"""What to ride in one pass, when it depends on the score."""

import re
from collections.abc import Iterator

from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.ploys import SCORES
from joustpress.reading.messages.words import Word, signs_of

# The ploy when ahead, level and behind.
Ride = tuple[Ploy, ...]

_BETWEEN = "[,.:&(]*"
_CASE = [
    re.compile(_BETWEEN + pattern)
    for pattern in (
        "[OBE]*[,(]?P(?!,S:P)[,:(]?[SU]",  # dodge if ahead
        "[OBE]*,?[SU][,:]?T?P",  # if ahead, then dodge
        "[OB]?E[,:]?T?P",  # otherwise helm
        "[OB]?P[(]?E",  # helm if not
        "OP$",  # or helm
    )
]
# What follows "helm unless ahead": "in which case dodge".
_THAT_CASE = re.compile(f"{_BETWEEN}[iT][,:]?P")


def plain(ploy: Ploy) -> Ride:
    return (ploy,) * len(SCORES)


def conditional_rides(words: list[Word], usual: Ride | None, *, labelled: bool) -> set[Ride]:
    """Every way to read the words as one pass. `usual` fills the cases that they leave open."""
    signs = signs_of(words)
    # After a list, "unless behind, crest" may well mean crest when behind.
    usual = None if re.match("[^PS]*U", signs) else usual
    readings = [(cases, usual) for cases in _cases(words, signs, 0, {})]
    # "Helm, or dodge if ahead". With a mere comma or "but" between, it could be about other passes.
    between = "[,:&]?[(OB]+|[,:&]" if labelled else ",?[(O][OB]*"
    if first := re.match(f"P(?:{between})(?=[PS])", signs):
        readings += [
            (cases, plain(words[0].value))
            for cases in _cases(words, signs, first.end(), {})
            if len(cases) < len(SCORES)
        ]
    return {
        tuple(cases.get(score) or (rest or ())[at] for at, score in enumerate(SCORES))
        for cases, rest in readings
        if rest or len(cases) == len(SCORES)
    }


def _cases(
    words: list[Word], signs: str, at: int, so_far: dict[Score, Ploy]
) -> Iterator[dict[Score, Ploy]]:
    if at == len(signs):
        yield so_far
        return
    patterns = [*_CASE, _THAT_CASE] if signs[at - 1 : at] == "U" else _CASE
    for found in filter(None, (pattern.match(signs, at) for pattern in patterns)):
        said = words[at : found.end()]
        opener = next(word for word in said if word.sign in "PSUE")
        if opener.sign == "U" and opener.text.startswith("except"):
            continue
        ploy = next(word.value for word in said if word.sign == "P")
        named = next((word.value for word in said if word.sign in "SU"), None)
        scores = [score for score in SCORES if (score in named if named else score not in so_far)]
        if scores and (named or so_far) and not any(score in so_far for score in scores):
            yield from _cases(words, signs, found.end(), so_far | dict.fromkeys(scores, ploy))
