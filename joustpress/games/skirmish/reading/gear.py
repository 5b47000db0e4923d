"""The words of a model's line: `rank 3, sword, light armour, shield, command`."""

import re
from collections.abc import Iterable
from typing import NamedTuple, get_args

from joustpress.games.skirmish.rules.settings import Attribute, SkirmishRules
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, quoted

_ALSO = {
    "axe": "hand axe",
    "seax": "sax",
    "darts": "weighted darts",
    "pila": "pilum",
    "berserk": "berserker",
    "leads": "leader",
}
_ORDNANCE = re.compile(
    "ordnance|artillery|cannon|ballista|catapult|scorpio|onager|mangonel|trebuchet|boltthrower"
)
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "threetimes": 3, "one": 1, "two": 2, "three": 3}
_TATTOOS = re.compile(r"(\w*?)x?(?:divine)?tattoos?x?(\w*)")
_COUNT = re.compile(r"[x×] ?([0-9]{1,4})|([0-9]{1,4}) ?[x×]")


class Item(NamedTuple):
    # A field of the model, or "count" or "leader".
    kind: str
    value: str


class Armoury:
    """Knows each word under the rules in force."""

    def __init__(self, rules: SkirmishRules) -> None:
        self._words: dict[str, list[tuple[str, Item]]] = {}
        tables: dict[str, Iterable[str]] = {
            "rank": rules.ranks,
            "weapon": rules.weapons,
            "missiles": rules.missiles,
            "armour": rules.armour,
            "shield": rules.shields,
            "mount": rules.mounts,
            "attributes": get_args(Attribute),
            "leader": ("leader",),
        }
        spelt = {"rank": "rank {}", "armour": "{} armour"}
        for kind, names in tables.items():
            form = spelt.get(kind, "{}")
            self._words[kind] = [(form.format(name), Item(kind, name)) for name in names]

    def read(self, word: Scalar, kinds: tuple[str, ...], report: Report) -> Item | None:
        """`kinds` are those that it may be; none at all means any."""
        text, choices = word.text.strip(), self._choices(kinds)
        folded = fold(text[:200]).replace("armor", "armour")
        folded = fold(_ALSO.get(folded, folded))
        for spelling in (folded, folded.removesuffix("s")):
            for known, item in choices:
                bare = kinds and fold(item.value)
                if spelling and spelling in (fold(known), bare):
                    return item
        if "attributes" in kinds or not kinds:
            if folded.startswith("marksman"):
                return Item("marksman", text.partition("n")[2].strip(" ():").removeprefix("with "))
            if found := _TATTOOS.fullmatch(folded):
                times = found[1] or found[2] or "1"
                return Item("tattoos", str(_TIMES.get(times, times)))
        if not kinds and (found := _COUNT.fullmatch(text.lower())):
            return Item("count", found[1] or found[2])
        report.error(word.place, *self._refusal(text, folded, kinds))
        return None

    def _choices(self, kinds: tuple[str, ...]) -> list[tuple[str, Item]]:
        return [pair for kind in kinds or self._words for pair in self._words[kind]]

    def _refusal(self, text: str, folded: str, kinds: tuple[str, ...]) -> tuple[str, str]:
        if folded in ("archer", "archers"):
            return "The Archer attribute is replaced by Trained Shot.", "Write trained shot."
        if _ORDNANCE.search(folded):
            return f"There is no ordnance in the Dark Ages, so no {quoted(text)}.", "Take it out."
        known = [word for word, _ in self._choices(kinds)]
        if "attributes" in kinds or not kinds:
            known += ["divine tattoos", "marksman"]
        otherwise = (
            "" if kinds else "Part a model's rank and gear with commas; see docs/dark-ages.md."
        )
        return f"A model cannot have {quoted(text)}.", did_you_mean(text, known, otherwise)
