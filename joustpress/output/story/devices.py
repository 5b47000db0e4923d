"""Arms as an onlooker would name them: "the gold tower", on a "black" shield."""

import re

from joustpress.output.arms.blazon import understand
from joustpress.output.arms.coat import Charges, Coat, Ordinary
from joustpress.output.arms.generated import Pursuivant
from joustpress.output.story.sentences import number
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
    "martlet": "swallow",
    "pegasus": "winged horse",
}
_MANY = {"lily": "lilies", "cross": "crosses", "wolf": "wolves", "fish": "fish"}


class Devices:
    """They are those that the site draws. Of a picture without a blazon we can say nothing."""

    def __init__(self, then: Record) -> None:
        self._pursuivant = Pursuivant(then.commitment)

    def of(self, entrant: Entrant) -> dict[str, str]:
        """The words {device}, {field} and {arms}; each is empty if it cannot be put plainly."""
        own = entrant.colour
        if entrant.id == DEFENDER or (own.picture and not own.arms):
            return {}
        coat = understand(own.arms or self._pursuivant.blazon(entrant.id)).coat
        if coat is None or coat.parts:
            return {}
        colours = [_COLOURS.get(tincture, "") for tincture in coat.field.tinctures]
        field = " and ".join(colours) if all(colours) else ""
        chief = _chief_of(coat)
        if chief is None:
            return {"field": field}
        # Such a device shows only against a part of the field.
        lost = chief.tincture in coat.field.tinctures
        arms = _arms(chief, "" if lost else field)
        return {"device": _device(chief), "field": "" if lost else field, "arms": arms}


def _chief_of(coat: Coat) -> Charges | Ordinary | None:
    """What is seen first of all that lies on the field itself."""
    if coat.ordinary and coat.ordinary.bears:
        return coat.ordinary
    return next(iter(coat.charges), coat.ordinary)


def _arms(chief: Charges | Ordinary, field: str) -> str:
    """As in "a gold tower on black", or "three gold roses on a red band"."""
    if chief.bears:
        return f"{_counted(chief.bears)} on {_counted(chief)}"
    return f"{_counted(chief)} on {field}" if field else _counted(chief)


def _counted(borne: Charges | Ordinary) -> str:
    device = _device(borne)
    if isinstance(borne, Charges) and borne.place == "semy":
        return f"a scattering of {device}"
    if borne.count > 1:
        return f"{number(borne.count)} {device}"
    return f"{'an' if re.match('(?!uni)[aeiou]', device) else 'a'} {device}"


def _device(borne: Charges | Ordinary) -> str:
    words = re.findall(r"[a-z]+", borne.kind)
    one = borne.count == 1 and not (isinstance(borne, Charges) and borne.place == "semy")
    if "head" in words:
        beast = words[0].removesuffix("s")
        noun = f"{beast}'s head" if one else f"{beast} heads"
    else:
        noun = next((_PLAINLY[word] for word in words if word in _PLAINLY), words[0])
        noun = noun if one else _MANY.get(noun, f"{noun}s")
    return f"{_COLOURS.get(borne.tincture, '')} {noun}".strip()
