"""Which drawing a charge and its posture call for, and the drawing itself."""

from collections.abc import Sequence
from functools import cache

from joustpress.bundled import TEMPLATES
from joustpress.output.arms.vocabulary import ROUNDELS
from joustpress.output.arms.words import BlazonWord

_CLAWED = ("lion", "dragon", "wyvern", "griffin", "wolf", "bear")
# The postures that each charge's usual drawing has.
_DRAWN = {
    "rampant": (*_CLAWED, "horse", "unicorn", "pegasus", "stag"),
    "passant": ("boar",),
    "statant": ("boar", "raven", "martlet", "wyvern"),
    "close": ("raven", "martlet", "swan"),
    "slipped": ("trefoil",),
    "of five points": ("mullet",),
    "of six points": ("estoile",),
    "displayed": ("eagle",),
    "naiant": ("fish", "swan"),
    "caboshed": ("stag's head",),
    "couped": ("tree", "boar's head", "lion's head", "wolf's head", "bear's head", "stag's head"),
    "eradicated": ("tree",),
    "erect": ("sword", "axe", "arrow", "key", "lance", "hammer", "trident", "wyvern"),
    "in splendour": ("sun",),
}
# Those that have a drawing of their own, in the order in which they are added to its name.
_REDRAWN = {
    "passant": ("lion", "wolf", "bear", "horse", "unicorn", "stag"),
    "guardant": ("lion",),
    "double headed": ("eagle",),
    "of six points": ("mullet",),
    "of seven points": ("mullet",),
    "of eight points": ("mullet",),
    "pierced": ("mullet",),
    "fitchy": ("crosslet",),
}
# Those that are the usual drawing, turned.
_TURNED = {
    ("fish", "haurient"): "upright",
    ("fish", "erect"): "upright",
    ("boar", "rampant"): "rearing",
}
# Those that we lack, and the nearest that we may have.
_NEAREST = dict.fromkeys(("statant", "courant", "at gaze"), "passant")
_NATURAL = {
    "gules": ("rose", "heart", "dragon"),
    "vert": ("tree", "trefoil", "base"),
    "brunatre": ("boar", "stag", "horse", "eagle", "bear"),
    "sable": ("raven",),
    "cendree": ("wolf", "tower"),
    "argent": ("sword", "axe", "swan", "fish", "unicorn", "pegasus", "crescent"),
}


def posed(charge: str, postures: Sequence[BlazonWord], faults: list[str]) -> tuple[str, list[str]]:
    """The name of the drawing, and how it is turned."""
    asked, turns = set(), []
    for posture in postures:
        meaning = posture.meaning
        if charge == "arrow" and "point" in posture.text.lower():
            turns.append("inverted")
        elif (charge, meaning) in _TURNED:
            turns.append(_TURNED[charge, meaning])
        elif charge not in (*_DRAWN.get(meaning, ()), *_REDRAWN.get(meaning, ())):
            faults.append(f'We cannot draw the {charge} "{posture.text}", only in another way.')
        asked.add(_NEAREST.get(meaning, meaning))
    own = [word for word, charges in _REDRAWN.items() if word in asked and charge in charges]
    return " ".join([charge, *own[: 2 if charge == "lion" else 1]]), turns


def can_bear(charge: str) -> bool:
    """Is it plain enough in the middle for another charge to show there?"""
    return charge in ("roundel", "lozenge", "billet", "escutcheon", "heart", "sun", *ROUNDELS)


def natural_tincture(charge: str) -> str:
    """What "proper" means for it."""
    charge = charge.removesuffix(" passant").removesuffix(" double headed")
    charge = charge.removesuffix("'s head")
    return next((tincture for tincture, charges in _NATURAL.items() if charge in charges), "or")


def is_long(charge: str) -> bool:
    """Is it about twice as wide as it is tall?"""
    return "passant" in charge or charge in ("fish", "boar")


def drawing_name(charge: str) -> str:
    return charge.replace("'", "").replace(" ", "-")


@cache
def drawing(charge: str) -> str:
    """SVG elements in a box of 100 by 100. They inherit their paint, and arm in currentColor."""
    text = (TEMPLATES / "arms" / f"{drawing_name(charge)}.svg").read_text(encoding="utf-8")
    return "".join(text.splitlines()[1:-1])
