"""Arms as an onlooker would name them: "the gold tower", on a "black" shield."""

import re

from joustpress.output.arms.blazon import understand
from joustpress.output.arms.coat import Charges, Coat, Ordinary
from joustpress.output.arms.generated import Pursuivant
from joustpress.record.bouts import DEFENDER
from joustpress.record.whole import Entrant, Record

_COLOURS = {
    "or": "gold",
    "argent": "silver",
    "gules": "red",
    "azure": "blue",
    "vert": "green",
    "sable": "black",
    "purpure": "purple",
    "tenne": "tawny",
    "sanguine": "dark red",
    "murrey": "maroon",
    "celeste": "pale blue",
    "cendree": "grey",
    "brunatre": "brown",
}
# By a word of the charge's kind, the first that it has. Others go by their own first word.
_PLAINLY = {
    "fleur": "lily",
    "mullet": "star",
    "estoile": "star",
    "escallop": "scallop",
    "annulet": "ring",
    "lozenge": "diamond",
    "mascle": "diamond",
    "chalice": "cup",
    "cross": "cross",
    "crosslet": "cross",
    "increscent": "crescent",
    "decrescent": "crescent",
    "goutte": "drop",
    "fess": "band",
    "bend": "band",
    "pale": "stripe",
    "pile": "wedge",
}
_MANY = {"lily": "lilies", "cross": "crosses", "wolf": "wolves", "fish": "fish", "pegasus": "wings"}


class Devices:
    """They are those that the site draws. Of a picture without a blazon we can say nothing."""

    def __init__(self, then: Record) -> None:
        self._pursuivant = Pursuivant(then.commitment)

    def of(self, entrant: Entrant) -> dict[str, str]:
        """The words {device} and {field}; either is empty if it cannot be put plainly."""
        own = entrant.colour
        if entrant.id == DEFENDER or (own.picture and not own.arms):
            return {}
        coat = understand(own.arms or self._pursuivant.blazon(entrant.id)).coat
        if coat is None or coat.parts:
            return {}
        colours = [_COLOURS.get(tincture, "") for tincture in coat.field.tinctures]
        return {"device": _device(coat), "field": " and ".join(colours) if all(colours) else ""}


def _device(coat: Coat) -> str:
    borne = coat.ordinary.bears if coat.ordinary else None
    chief: Charges | Ordinary | None = borne or next(iter(coat.charges), coat.ordinary)
    if chief is None:
        return ""
    words = re.findall(r"[a-z]+", chief.kind)
    if "head" in words:
        beast = words[0].removesuffix("s")
        noun = f"{beast}'s head" if chief.count == 1 else f"{beast} heads"
    else:
        noun = next((_PLAINLY[word] for word in words if word in _PLAINLY), words[0])
        noun = noun if chief.count == 1 else _MANY.get(noun, f"{noun}s")
    return f"{_COLOURS.get(chief.tincture, '')} {noun}".strip()
