"""Which drawing a charge and its posture call for, and the drawing itself."""

from collections.abc import Sequence
from functools import cache

from joustpress.bundled import TEMPLATES
from joustpress.output.arms.coat import BlazonError
from joustpress.output.arms.words import BlazonWord

_CLAWED = ("lion", "dragon", "wyvern", "griffin", "wolf", "bear")
# The postures that each drawing already has. Only the lion has others.
_DRAWN = {
    "rampant": (*_CLAWED, "horse", "unicorn", "pegasus", "stag"),
    "passant": ("lion", "boar"),
    "guardant": ("lion",),
    "displayed": ("eagle",),
    "naiant": ("fish", "swan"),
    "caboshed": ("stag's head",),
    "couped": ("tree", "boar's head"),
    "eradicated": ("tree",),
    "erect": ("sword", "axe", "arrow", "key", "lance", "hammer", "trident"),
    "in splendour": ("sun",),
}
_NATURAL = {
    "gules": ("rose", "heart", "dragon"),
    "vert": ("tree", "trefoil"),
    "brunatre": ("boar", "boar's head", "stag", "stag's head", "horse", "eagle", "bear"),
    "sable": ("raven",),
    "cendree": ("wolf", "tower"),
    "argent": ("sword", "axe", "swan", "fish", "unicorn", "pegasus", "crescent"),
}


def posed(charge: str, postures: Sequence[BlazonWord]) -> str:
    for posture in postures:
        if charge not in _DRAWN[posture.meaning]:
            raise BlazonError(f'We cannot draw the {charge} "{posture.text}".')
    asked = {posture.meaning for posture in postures}
    if charge != "lion":
        return charge
    return " ".join([charge, *(word for word in ("passant", "guardant") if word in asked)])


def natural_tincture(charge: str) -> str:
    """What "proper" means for it."""
    return next((tincture for tincture, charges in _NATURAL.items() if charge in charges), "or")


def is_long(charge: str) -> bool:
    """Is it about twice as wide as it is tall?"""
    return charge in ("lion passant", "lion passant guardant", "fish", "boar")


@cache
def drawing(charge: str) -> str:
    """SVG elements in a box of 100 by 100. They inherit their paint, and arm in currentColor."""
    name = charge.replace("'", "").replace(" ", "-")
    text = (TEMPLATES / "arms" / f"{name}.svg").read_text(encoding="utf-8")
    return "".join(text.splitlines()[1:-1])
