"""A blazon as a coat, as far as we understand it."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from joustpress.output.arms.assembly import assemble
from joustpress.output.arms.coat import BlazonError, Coat, CoatField
from joustpress.output.arms.grammar import BlazonReader
from joustpress.output.arms.words import split_words, words_of

_MOST_WORDS = 120
_ORDINALS = ("1 1st first i", "2 2nd second ii", "3 3rd third iii", "4 4th fourth iv")
_QUARTER_NUMBERS = {word: at for at, words in enumerate(_ORDINALS) for word in words.split()}
_NUMBER = rf"(?:{'|'.join(_QUARTER_NUMBERS)})\b"
_QUARTERLY = re.compile(r"(?i)\W*(?:quarterly|quartered)\b(?: of (?:four|4))?")
# A 3 may as well count lions, so it heads a quarter only if a tincture or a division follows.
_QUARTERS = re.compile(
    rf"(?i)(?<!of the )\b(?:in the )?({_NUMBER}(?:\s*(?:and|&|,|/|\+)\s*{_NUMBER})*)"
    r"(?: (?:grand )?quarters?)?"
)
_TWO_NAMED = re.compile(r"(?i)\W*(france(?: \w+)?|england) and (france(?: \w+)?|england)\b(.*)")
_IMPALING = re.compile(r"(?i)(.+?)\b(?:impaling|impaled (?:with|by))\b(.+)")
_SIDES = re.compile(r"(?i)\W*(?:(?:party )?per pale|impaled)\W+dexter\b(.+?)[,;.] *sinister\b(.+)")
_OVER_ALL = re.compile(r"(?i)\b(?=over ?all\b|all within\b|the whole\b|(?:en )?surtout\b)")


class Understood(NamedTuple):
    # None if nothing of it can be drawn.
    coat: Coat | None
    # A sentence for each thing that is left out or drawn otherwise.
    faults: tuple[str, ...]


# The story and the site both ask, and so does each round at the desk.
@lru_cache(maxsize=4096)
def understand(blazon: str) -> Understood:
    if len(split_words(blazon)) > _MOST_WORDS:
        return Understood(None, (f"We cannot draw a blazon of more than {_MOST_WORDS} words.",))
    faults: list[str] = []
    blazon = " ".join(blazon.split())
    coat = _marshalled(blazon, faults) or _single(blazon, faults)
    return Understood(coat, tuple(dict.fromkeys(faults)))


def read_blazon(blazon: str) -> Coat:
    """Raises BlazonError if nothing of it can be drawn."""
    coat, faults = understand(blazon)
    if coat is None:
        raise BlazonError(" ".join(faults))
    return coat


def blazon_fault(blazon: str) -> str | None:
    """What we cannot draw of it, in sentences that name the words; None if we can draw it all."""
    coat, faults = understand(blazon)
    outcome = "The rest is drawn." if coat else "Generated arms stand in for now."
    return " ".join([*faults, outcome]) if faults else None


def _single(blazon: str, faults: list[str]) -> Coat | None:
    reader = BlazonReader(words_of(blazon, faults), faults)
    ground, things = reader.field(), reader.things()
    if ground is None:
        faults.append("The blazon does not begin with the field's tincture.")
        first = next((thing for thing in things if thing.noun.kind != "unknown"), None)
        if first is None:
            return None
        ground = CoatField(("azure" if first.tincture in ("or", "argent") else "argent",))
    return assemble(Coat(ground), things, faults)


def _marshalled(blazon: str, faults: list[str]) -> Coat | None:
    """Two coats side by side or four in quarters, with whatever lies over them all."""
    shared = ""
    if sides := _IMPALING.fullmatch(blazon) or _SIDES.fullmatch(blazon):
        texts = list(sides.groups())
    elif opening := _QUARTERLY.match(blazon):
        texts, shared = _quarters(blazon[opening.end() :])
    else:
        return None
    coats = {text: _single(text, faults) for text in dict.fromkeys(texts) if text}
    first = next(filter(None, coats.values()), None)
    if first is None:
        return None
    if "" in texts:
        faults.append(f"The blazon does not say what is in quarter {texts.index('') + 1}.")
    parts = tuple(coats.get(text) or Coat(CoatField(("argent",))) for text in texts)
    whole = Coat(CoatField(first.field.tinctures[:1]), parts=parts)
    return assemble(whole, BlazonReader(words_of(shared, faults), faults).things(), faults)


def _quarters(text: str) -> tuple[list[str], str]:
    """The blazon of each quarter, and of what lies over all. No quarters if none is numbered."""
    if named := _TWO_NAMED.fullmatch(text):
        return [named[1], named[2], named[2], named[1]], named[3]
    heads = [head for head in _QUARTERS.finditer(text) if _opens_coat(text[head.end() :])]
    if not heads or split_words(text[: heads[0].start()]):
        return [], ""
    last, *shared = _OVER_ALL.split(text[heads[-1].end() :], maxsplit=1)
    bodies = [text[one.end() : then.start()] for one, then in pairwise(heads)]
    quarters = [""] * 4
    for head, body in zip(heads, [*bodies, last], strict=True):
        for number in re.findall(rf"\b{_NUMBER}", head[1].lower()):
            quarters[_QUARTER_NUMBERS[number]] = re.sub(r"(?i)\band\W*$", "", body)
    return quarters, "".join(shared).lower().replace("the whole", "")


def _opens_coat(text: str) -> bool:
    kinds = [word.kind for word in words_of(" ".join(split_words(text)[:4]), [])]
    # "3 gold stars" is plain English, and no quarter.
    return kinds[:1] in (["tincture"], ["division"], ["party"]) and kinds[1:2] != ["charge"]
