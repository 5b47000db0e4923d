"""Coats for a player to pick from: designs that the painter has drawn, with slots left to fill.

Each design is painted once in tinctures and with a charge that only hold places. A page puts the
chosen paints and drawing in their slots, and so shows just what the painter would draw.
"""

import re
from functools import cache
from itertools import product

from joustpress.output.arms.blazon import read_blazon
from joustpress.output.arms.coat import COUNTERCHANGED, Charges, Coat
from joustpress.output.arms.painter import ink_on, picture_of, usual_trim
from joustpress.output.arms.poses import drawing, drawing_name
from joustpress.output.arms.tinctures import COLOURS, METALS, PAINTS
from joustpress.record.bouts import Data

_PLAIN_WORDS = "gold silver red blue green black purple"
TINCTURES = dict(zip(METALS | COLOURS, _PLAIN_WORDS.split(), strict=True))

# `own` is the tincture of the charges, and `swapped` says that they take the field's two.
_DESIGNS = {
    "One charge": "{field}, {one} {own}",
    "Three charges": "{field}, three {many} {own}",
    "Border": "{field}, {one} {own} within a bordure {second}",
    "Scalloped border": "{field}, {one} {own} within a bordure engrailed {second}",
    "Toothed chief": "{field}, {one} {own}, a chief indented {second}",
    "Waves": "{field}, {one} {own}, a base wavy {second}",
    "Chevron": "{field}, a chevron {second} between three {many} {own}",
    "Fess": "{field}, a fess {second} between three {many} {own}",
    "Bend": "{field}, a bend {second} between two {many} {own}",
    "Cross": "{field}, a cross {second} between four {many} {own}",
    "Saltire": "{field}, a saltire {second} between four {many} {own}",
    "On a bend": "{field}, on a bend {second} three {many} {own}",
    "On a pile": "{field}, on a pile {second} {one} {own}",
    "On a chief": "{field}, on a chief {second} three {many} {own}",
    "Halved": "per pale {field} and {second}, {one} {swapped}",
    "Battlements": "per fess embattled {field} and {second}, three {many} {swapped}",
    "Peaked": "per chevron {field} and {second}, three {many} {swapped}",
    "Quartered": "quarterly {field} and {second}, four {many} {swapped}",
    "Chequered": "chequy {field} and {second}",
    "Wavy stripes": "barry wavy {field} and {second}",
}
# Each in plain words, then one and several in the heralds'. None is long, which changes a layout.
_CHARGES = """\
Lion: a lion rampant, lions rampant; Eagle: an eagle displayed, eagles displayed;
Dragon: a dragon rampant, dragons rampant; Griffin: a griffin segreant, griffins segreant;
Wolf: a wolf rampant, wolves rampant; Horse: a horse rampant, horses rampant;
Unicorn: a unicorn rampant, unicorns rampant; Pegasus: a pegasus rampant, pegasi rampant;
Bear: a bear rampant, bears rampant; Stag: a stag's head caboshed, stags' heads caboshed;
Boar: a boar's head, boars' heads; Raven: a raven, ravens; Swan: a swan, swans;
Lily: a fleur-de-lis, fleurs-de-lis; Rose: a rose, roses; Oak: an oak tree, oak trees;
Sun: a sun, suns; Moon: a crescent, crescents; Star: a mullet, mullets; Tower: a tower, towers;
Sword: a sword, swords; Axe: an axe, axes; Hammer: a hammer, hammers; Crown: a crown, crowns;
Grail: a chalice, chalices; Key: a key, keys; Anchor: an anchor, anchors; Heart: a heart, hearts;
Shell: an escallop, escallops; Cross: a cross patty, crosses patty"""

_HOLDERS = {"field": "tenne", "second": "sanguine", "own": "murrey"}
_TRIM = "celeste"
_CHARGE = "rose"


@cache
def gallery() -> Data:
    """`beneath`, once filled, is the key to a charge's table of `trims`."""
    charges: list[Data] = []
    trims: list[dict[str, str]] = []
    for name, one, many in re.findall(r"(\w+): ([^,]+), ([^;]+)", _CHARGES):
        kind = read_blazon(f"Or, {one} gules").charges[0].kind
        if (table := _trims(kind)) not in trims:
            trims.append(table)
        charges.append(
            {"name": name, "one": one, "many": many, "trims": trims.index(table)}
            | {"id": drawing_name(kind), "drawing": drawing(kind)}
        )
    return {
        "designs": [_design(name, blazon) for name, blazon in _DESIGNS.items()],
        "charges": charges,
        "trims": trims,
        "tinctures": {
            one: {"paint": PAINTS[one], "ink": ink_on(one), "metal": one in METALS}
            for one in TINCTURES
        },
    }


def _trims(kind: str) -> dict[str, str]:
    found = {}
    for first, second in product(TINCTURES, repeat=2):
        for own, *under in ((first, second), (COUNTERCHANGED, first, second)):
            if trim := usual_trim(Charges(kind, 1, own), tuple(under)):
                found[" ".join([own, *under])] = trim
    return found


def _design(name: str, blazon: str) -> Data:
    words = _HOLDERS | {"own": f"{_HOLDERS['own']} armed {_TRIM}"}
    words |= {"swapped": f"{COUNTERCHANGED} armed {_TRIM}"}
    coat = read_blazon(blazon.format(one=f"a {_CHARGE}", many=f"{_CHARGE}s", **words))
    svg, beneath = picture_of(coat).replace(drawing(_CHARGE), "{drawing}"), _beneath(coat)
    svg = re.sub(f'(?<=["#]){_CHARGE}(?=")', "{id}", svg)
    svg = svg.replace(f' color="{PAINTS[_TRIM]}"', "{trim}")
    for slot, holder in _HOLDERS.items():
        paint = PAINTS[holder]
        lined = f'color="{paint}" stroke="'
        svg = svg.replace(lined + ink_on(holder), f"{lined}{{{slot}_ink}}")
        svg, beneath = svg.replace(paint, f"{{{slot}}}"), beneath.replace(holder, f"{{{slot}}}")
    blazon = blazon.replace("{swapped}", COUNTERCHANGED)
    return {"name": name, "blazon": blazon, "svg": svg, "beneath": beneath}


def _beneath(coat: Coat) -> str:
    """The tincture of the charges, and then those that they lie on."""
    for ordinary in (coat.ordinary, *coat.additions):
        if ordinary and ordinary.bears:
            return f"{ordinary.bears.tincture} {ordinary.tincture}"
    return " ".join([*(one.tincture for one in coat.charges), *coat.field.tinctures])
