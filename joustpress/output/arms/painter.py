"""A coat as a small SVG file. None of the player's own text goes into it."""

from functools import lru_cache
from typing import NamedTuple

from joustpress.output.arms import places, shapes
from joustpress.output.arms.coat import COUNTERCHANGED, Charges, Coat, Ordinary
from joustpress.output.arms.layouts import Spot
from joustpress.output.arms.lines import Point, Polygon, number, outline
from joustpress.output.arms.poses import drawing, drawing_name
from joustpress.output.arms.tinctures import PAINTS, ground, paint, pattern_of

_INK = "#1c1712"
# Lines on a black charge must be lighter than it is.
_INK_ON_SABLE = "#74747c"
# A hilt or horn in another tincture would vanish at a small size.
_SELF_COLOURED = ("sword", "axe", "unicorn", "stag", "stag's head")
_TURNS = {"fesswise": -90, "bendwise": -45, "bendwise sinister": 45, "upright": 90, "rearing": 50}


class _Frame(NamedTuple):
    """How the field shrinks to leave room for a chief or bordure."""

    across: float = 1
    down: float = 1
    top: float = 0
    left: float = 0

    def point(self, point: Point) -> Point:
        return 50 + self.left + (point[0] - 50) * self.across, self.top + point[1] * self.down

    def within(self, outer: "_Frame") -> "_Frame":
        top = outer.top + self.top * outer.down
        left = outer.left + self.left * outer.across
        return _Frame(self.across * outer.across, self.down * outer.down, top, left)


_WHOLE = _Frame()
_FRAMES = {
    "base": _Frame(0.92, 0.82, 0),
    "bordure": _Frame(0.8, 0.82, 10),
    "chief": _Frame(0.88, 0.76, 29),
    "flaunches": _Frame(0.6, 0.9, 4),
    **dict.fromkeys(("orle", "tressure", "double tressure"), _Frame(0.7, 0.72, 16)),
}


class _Part(NamedTuple):
    """Where one of several coats on a shield lies."""

    outline: str
    transform: str
    frame: _Frame


def _quarter(x: int, y: int, frame: _Frame) -> _Part:
    return _Part(
        f"M{x} {y}h48v{60 if y > 2 else 54}h-48z", f"translate({x - 1} {y - 1})scale(.5 .52)", frame
    )


# The lower quarters keep their charges clear of the shield's curve.
_PARTS = {
    2: [
        _Part(f"M{x} 0h50v120h-50z", "scale(1)", _Frame(0.5, 0.82, 4, x * 0.92 - 23))
        for x in (0, 50)
    ],
    4: [
        *(_quarter(x, 2, _Frame(1, 0.92)) for x in (2, 50)),
        *(_quarter(x, 56, _Frame(0.72, 0.68, 0, left)) for x, left in ((2, 10), (50, -10))),
    ],
}


# A coat is drawn to see that its parts fit, and then again to be shown.
@lru_cache(maxsize=16)
def picture_of(coat: Coat) -> str:
    """Raises BlazonError if there is no room for some part of it."""
    defs = {"shield": f'<clipPath id="shield"><path d="{shapes.SHIELD}"/></clipPath>'}
    layers = _Painter(coat, defs).layers()
    # The pale rim shows a dark shield on a dark page.
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120" width="100" height="120"'
        f' stroke-linejoin="round" stroke-linecap="round"><defs>{"".join(defs.values())}'
        f'</defs><path d="{shapes.SHIELD}" fill="none" stroke="#b9b4a8" stroke-width="4"/>'
        f'<g clip-path="url(#shield)">{layers}</g>'
        f'<path d="{shapes.SHIELD}" fill="none" stroke="{_INK}" stroke-width="1.6"/></svg>\n'
    )


class _Painter:
    def __init__(
        self, coat: Coat, defs: dict[str, str], outer: _Frame = _WHOLE, mark: str = ""
    ) -> None:
        """`mark` keeps its ids apart from those of other coats on the same shield."""
        self._coat = coat
        self._defs = defs
        self._outer = outer
        self._mark = mark
        self._frame = _WHOLE
        for addition in coat.additions:
            self._frame = self._frame.within(_FRAMES.get(addition.kind, _WHOLE))
        if {"bordure", "chief"} <= {addition.kind for addition in coat.additions}:
            # The chief covers the top of the bordure, so the field need not avoid both.
            self._frame = self._frame._replace(top=30, down=self._frame.down * 1.05)
        self._frame = self._frame.within(outer)

    def layers(self) -> str:
        coat, frame = self._coat, self._frame
        strewn = [charges for charges in coat.charges if charges.place == "semy"]
        layers = [self._parts() if coat.parts else self._field()]
        layers += [self._charges(one, places.on_field(coat, one), _WHOLE) for one in strewn]
        if coat.ordinary:
            layers.append(self._ordinary(coat.ordinary, frame))
        layers += [
            self._charges(charges, places.on_field(coat, charges), frame)
            for charges in coat.charges
            if charges not in strewn
        ]
        layers += [self._ordinary(ordinary, frame) for ordinary in coat.over]
        layers += [self._ordinary(addition, self._outer) for addition in coat.additions]
        return "".join(layers)

    def _parts(self) -> str:
        painted = []
        for at, (coat, part) in enumerate(
            zip(self._coat.parts, _PARTS[len(self._coat.parts)], strict=True)
        ):
            self._defs[f"coat{at}"] = (
                f'<clipPath id="coat{at}"><path d="{part.outline}"/></clipPath>'
            )
            layers = _Painter(coat, self._defs, part.frame, str(at)).layers()
            painted.append(
                f'<g clip-path="url(#coat{at})"><g transform="{part.transform}">{layers}</g></g>'
                f'<path d="{part.outline}" fill="none" stroke="{_INK}" stroke-width=".5"/>'
            )
        return "".join(painted)

    def _fill(self, tincture: str) -> str:
        if tincture not in PAINTS:
            self._defs[tincture] = pattern_of(tincture)
        return f'fill="{paint(tincture)}"'

    def _field(self) -> str:
        field = self._coat.field
        whole = f'<path d="M0 0H100V120H0Z" {self._fill(field.tinctures[0])}/>'
        if not field.division:
            return whole
        part = _path(shapes.second_part(field), field.line, self._frame)
        name = f"part{self._mark}"
        self._defs[name] = (
            f'<path id="{name}" d="{part}"/>'
            f'<clipPath id="second{self._mark}"><use href="#{name}"/></clipPath>'
        )
        edge = f'stroke="{_INK}" stroke-width=".5"'
        return f'{whole}<use href="#{name}" {self._fill(field.tinctures[1])} {edge}/>'

    def _coloured(self, elements: str, tincture: str, *, swapped: bool = False) -> str:
        def coat_of(plain: str, more: str = "") -> str:
            paints = f'{self._fill(plain)} color="{PAINTS[ground(plain)]}" stroke="{ink_on(plain)}"'
            return f"<g {paints}{more}>{elements}</g>"

        if tincture != COUNTERCHANGED:
            return coat_of(tincture)
        first, second = self._coat.field.tinctures[:: -1 if swapped else 1]
        return coat_of(second) + coat_of(first, f' clip-path="url(#second{self._mark})"')

    def _ordinary(self, ordinary: Ordinary, frame: _Frame) -> str:
        kind, line = ordinary.kind, ordinary.line
        edging, trim = ordinary.edging or ("", "")
        cotises = shapes.cotises(ordinary) if edging == "cotised" else []
        if ordinary.inverted:
            frame = frame._replace(top=frame.top + 116 * frame.down, down=-frame.down)
        if kind == "bordure" and ordinary.count == 1:
            inside = outline(shapes.INSIDE_BORDURE, line, hole=True)
            path = "M-5 -5H105V125H-5Z" + (inside if line else shapes.PLAIN_INSIDE_BORDURE)
        else:
            top_only = line == "embattled" and kind in ("fess", "chevron")
            shape = shapes.between_cotises if cotises else shapes.ordinary_shape
            path = _path(shape(ordinary), line, frame, top_only=top_only)
        rule = (
            "nonzero" if kind == "fretty" or (kind == "pile" and ordinary.count > 1) else "evenodd"
        )
        painted = self._coloured(
            f'<path d="{path}" fill-rule="{rule}" stroke-width=".7"/>', ordinary.tincture
        )
        if cotises:
            painted += self._coloured(
                f'<path d="{_path(cotises, "", frame)}" stroke-width=".5"/>', trim
            )
        elif edging:
            colour = PAINTS["argent" if trim == COUNTERCHANGED else ground(trim)]
            painted = f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="6"/>{painted}'
        if ordinary.bears:
            spots = places.on_ordinary(ordinary, ordinary.bears)
            if line or cotises:
                spots = [
                    spot._replace(size=spot.size * (0.65 if cotises else 0.85)) for spot in spots
                ]
            if kind == "bordure":
                frame = _WHOLE
            painted += self._charges(ordinary.bears, spots, frame, ordinary.tincture)
        return painted

    def _charges(self, charges: Charges, spots: list[Spot], frame: _Frame, under: str = "") -> str:
        painted = ""
        for one in (charges, *charges.companions):
            own, spots = (
                (spots[: one.count], spots[one.count :]) if charges.companions else (spots, [])
            )
            painted += self._alike(one, own, frame, under)
            if one.bears:
                smaller = [spot._replace(size=spot.size * 0.52) for spot in own]
                painted += self._alike(one.bears, smaller, frame, one.tincture)
        return painted

    def _alike(self, charges: Charges, spots: list[Spot], frame: _Frame, under: str) -> str:
        name = drawing_name(charges.kind)
        self._defs[name] = f'<g id="{name}">{drawing(charges.kind)}</g>'
        uses = "".join(
            f'<use href="#{name}" transform="{_transform(spot, charges.turns, frame)}"/>'
            for spot in spots
        )
        beneath = (under,) if under not in ("", COUNTERCHANGED) else self._coat.field.tinctures
        trim = charges.armed or usual_trim(charges, beneath)
        colour = f' color="{PAINTS[ground(trim)]}"' if trim else ""
        elements = f'<g{colour} stroke-width="2.4" paint-order="stroke">{uses}</g>'
        return self._coloured(elements, charges.tincture, swapped=under == COUNTERCHANGED)


def ink_on(tincture: str) -> str:
    """The colour of the lines on a thing."""
    return _INK_ON_SABLE if ground(tincture) == "sable" else _INK


def usual_trim(charges: Charges, beneath: tuple[str, ...]) -> str:
    """Of claws and the like; "" where they are as the rest of the charge."""
    if charges.kind.removesuffix(" passant") in _SELF_COLOURED:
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
    scale = spot.size * min(frame.across, abs(frame.down) * 1.05) / 100
    across = -scale if _faces_sinister(spot, turns) else scale
    down = -scale if "inverted" in turns else scale
    degrees = spot.turn + sum(_TURNS.get(one, 0) for one in turns) * (1 if across > 0 else -1)
    turn = f"rotate({degrees})" if degrees else ""
    return (
        f"translate({number(x)} {number(y)}){turn}scale({across:.3f} {down:.3f})translate(-50 -50)"
    )
