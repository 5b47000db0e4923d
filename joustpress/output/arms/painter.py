"""A coat as a small SVG file. None of the player's own text goes into it."""

from typing import NamedTuple

from joustpress.output.arms import places, shapes
from joustpress.output.arms.coat import COUNTERCHANGED, BlazonError, Charges, Coat, Ordinary
from joustpress.output.arms.lines import Point, Polygon, number, outline
from joustpress.output.arms.places import Spot
from joustpress.output.arms.poses import drawing
from joustpress.output.arms.tinctures import FURS, PAINTS, fur_pattern, ground, paint

_INK = "#1c1712"
# Lines on a black charge must be lighter than it is.
_INK_ON_SABLE = "#74747c"
# A hilt or horn in another tincture would vanish at a small size.
_SELF_COLOURED = ("sword", "axe", "unicorn", "stag", "stag's head")


class _Frame(NamedTuple):
    """How the field shrinks to leave room for a chief or bordure."""

    across: float = 1
    down: float = 1
    top: float = 0

    def point(self, point: Point) -> Point:
        return 50 + (point[0] - 50) * self.across, self.top + point[1] * self.down

    def within(self, outer: "_Frame") -> "_Frame":
        top = outer.top + self.top * outer.down
        return _Frame(self.across * outer.across, self.down * outer.down, top)


_WHOLE = _Frame()
_FRAMES = {
    "base": _Frame(0.92, 0.82, 0),
    "bordure": _Frame(0.8, 0.82, 10),
    "chief": _Frame(0.88, 0.76, 29),
}


def picture_of(coat: Coat) -> str:
    """Raises BlazonError if there is no room for some part of it."""
    return _Painter(coat).picture()


class _Painter:
    def __init__(self, coat: Coat) -> None:
        self._coat = coat
        self._defs = {"shield": f'<clipPath id="shield"><path d="{shapes.SHIELD}"/></clipPath>'}
        self._frame = _WHOLE
        for addition in coat.additions:
            self._frame = self._frame.within(_FRAMES.get(addition.kind, _WHOLE))
        if {"bordure", "chief"} <= {addition.kind for addition in coat.additions}:
            # The chief covers the top of the bordure, so the field need not avoid both.
            self._frame = self._frame._replace(top=30, down=self._frame.down * 1.05)

    def picture(self) -> str:
        coat, frame = self._coat, self._frame
        strewn = [charges for charges in coat.charges if charges.place == "semy"]
        layers = [self._field()]
        layers += [self._charges(one, places.on_field(coat, one), _WHOLE) for one in strewn]
        if coat.ordinary:
            layers.append(self._ordinary(coat.ordinary, frame))
        layers += [
            self._charges(charges, places.on_field(coat, charges), frame)
            for charges in coat.charges
            if charges not in strewn
        ]
        layers += [self._ordinary(addition, _WHOLE) for addition in coat.additions]
        # The pale rim shows a dark shield on a dark page.
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120" width="100" height="120"'
            f' stroke-linejoin="round" stroke-linecap="round"><defs>{"".join(self._defs.values())}'
            f'</defs><path d="{shapes.SHIELD}" fill="none" stroke="#b9b4a8" stroke-width="4"/>'
            f'<g clip-path="url(#shield)">{"".join(layers)}</g>'
            f'<path d="{shapes.SHIELD}" fill="none" stroke="{_INK}" stroke-width="1.6"/></svg>\n'
        )

    def _fill(self, tincture: str) -> str:
        if tincture in FURS:
            self._defs[tincture] = fur_pattern(tincture)
        return f'fill="{paint(tincture)}"'

    def _field(self) -> str:
        field = self._coat.field
        whole = f'<path d="M0 0H100V120H0Z" {self._fill(field.tinctures[0])}/>'
        if not field.division:
            return whole
        part = _path(shapes.second_part(field), field.line, self._frame)
        self._defs["part"] = (
            f'<path id="part" d="{part}"/><clipPath id="second"><use href="#part"/></clipPath>'
        )
        edge = f'stroke="{_INK}" stroke-width=".5"'
        return f'{whole}<use href="#part" {self._fill(field.tinctures[1])} {edge}/>'

    def _coloured(self, elements: str, tincture: str, *, swapped: bool = False) -> str:
        def coat_of(plain: str, more: str = "") -> str:
            ink = _INK_ON_SABLE if ground(plain) == "sable" else _INK
            paints = f'{self._fill(plain)} color="{PAINTS[ground(plain)]}" stroke="{ink}"'
            return f"<g {paints}{more}>{elements}</g>"

        if tincture != COUNTERCHANGED:
            return coat_of(tincture)
        if not self._coat.field.division:
            raise BlazonError('We can draw "counterchanged" only on a divided field.')
        first, second = self._coat.field.tinctures[:: -1 if swapped else 1]
        return coat_of(second) + coat_of(first, ' clip-path="url(#second)"')

    def _ordinary(self, ordinary: Ordinary, frame: _Frame) -> str:
        kind, line = ordinary.kind, ordinary.line
        if kind == "bordure" and ordinary.count == 1:
            inside = outline(shapes.INSIDE_BORDURE, line, hole=True)
            path = "M-5 -5H105V125H-5Z" + (inside if line else shapes.PLAIN_INSIDE_BORDURE)
        else:
            top_only = line == "embattled" and kind in ("fess", "chevron")
            path = _path(shapes.ordinary_shape(ordinary), line, frame, top_only=top_only)
        element = f'<path d="{path}" fill-rule="evenodd" stroke-width=".7"/>'
        painted = self._coloured(element, ordinary.tincture)
        if ordinary.bears:
            spots = places.on_ordinary(ordinary, ordinary.bears)
            if line:
                spots = [spot._replace(size=spot.size * 0.85) for spot in spots]
            painted += self._charges(ordinary.bears, spots, frame, ordinary.tincture)
        return painted

    def _charges(self, charges: Charges, spots: list[Spot], frame: _Frame, under: str = "") -> str:
        name = charges.kind.replace("'", "").replace(" ", "-")
        self._defs[name] = f'<g id="{name}">{drawing(charges.kind)}</g>'
        uses = "".join(
            f'<use href="#{name}" transform="{_transform(spot, charges.turns, frame)}"/>'
            for spot in spots
        )
        beneath = (under,) if under not in ("", COUNTERCHANGED) else self._coat.field.tinctures
        trim = charges.armed or _usual_trim(charges, beneath)
        colour = f' color="{PAINTS[ground(trim)]}"' if trim else ""
        elements = f'<g{colour} stroke-width="2.4" paint-order="stroke">{uses}</g>'
        return self._coloured(elements, charges.tincture, swapped=under == COUNTERCHANGED)


def _usual_trim(charges: Charges, beneath: tuple[str, ...]) -> str:
    """Of claws and the like; "" where they are as the rest of the charge."""
    if charges.kind in _SELF_COLOURED:
        return ""
    if charges.kind in ("rose", "tree"):
        return "gules" if charges.tincture == "or" else "or"
    return "azure" if "gules" in (charges.tincture, *beneath) else "gules"


def _path(polygons: list[Polygon], line: str, frame: _Frame, *, top_only: bool = False) -> str:
    framed = ([frame.point(point) for point in polygon] for polygon in polygons)
    return "".join(outline(polygon, line, top_only=top_only) for polygon in framed)


def _faces_sinister(spot: Spot, turns: tuple[str, ...]) -> bool:
    if "combatant" in turns:
        return spot.x < 50
    return spot.x > 50 if "addorsed" in turns else "contourny" in turns


def _transform(spot: Spot, turns: tuple[str, ...], frame: _Frame) -> str:
    x, y = frame.point((spot.x, spot.y))
    scale = spot.size * min(frame.across, frame.down * 1.05) / 100
    across = -scale if _faces_sinister(spot, turns) else scale
    down = -scale if "inverted" in turns else scale
    turn = f"rotate({spot.turn})" if spot.turn else ""
    return (
        f"translate({number(x)} {number(y)}){turn}scale({across:.3f} {down:.3f})translate(-50 -50)"
    )
