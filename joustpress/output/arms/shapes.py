"""The shield, its divisions and the ordinaries, in a box of 100 by 120.

Shapes run well past the shield, so that they still fill it when a chief or bordure shrinks them.
"""

from joustpress.output.arms.coat import BlazonError, CoatField, Ordinary
from joustpress.output.arms.lines import Point, Polygon

SHIELD = "M2 2H98V56C98 88 78 108 50 118C22 108 2 88 2 56Z"
# In the order in which they are laid on.
ADDITIONS = (
    *("flaunches", "base", "orle", "tressure", "double tressure"),
    *("bordure", "chief", "canton", "label"),
)
STRIPED = ("barry", "paly", "bendy", "bendy sinister", "chevronny")


def mirrored(polygon: Polygon) -> list[Point]:
    return [(100 - x, y) for x, y in polygon]


def _both_sides(half: Polygon) -> list[Point]:
    return [*half, *(point for point in reversed(mirrored(half)) if point not in half)]


# The line down the middle of each band, the way in which it is widened, and its width that way.
_BANDS: dict[str, tuple[Polygon, Point, float]] = {
    "fess": ([(-30, 55), (130, 55)], (0, 1), 29),
    "pale": ([(50, -41), (50, 151)], (1, 0), 31),
    "bend": ([(-30, -28), (130, 132)], (0, 1), 39),
    "bend sinister": ([(130, -28), (-30, 132)], (0, 1), 39),
    "chevron": ([(-30, 132), (50, 52), (130, 132)], (0, 1), 33),
}
# The band that each division follows, and how far that can move before it leaves the shield.
_CUTS = {
    "per fess": ("fess", -53, 53),
    "per pale": ("pale", -48, 48),
    "per bend": ("bend", -90, 90),
    "per bend sinister": ("bend sinister", -90, 90),
    "per chevron": ("chevron", -60, 50),
    "barry": ("fess", -53, 59),
    "paly": ("pale", -48, 48),
    "bendy": ("bend", -78, 78),
    "bendy sinister": ("bend sinister", -78, 78),
    "chevronny": ("chevron", -72, 60),
}
_SPOKES = [(-50, -48), (50, -48), (150, -48), (150, 52), (150, 152), (50, 152), (-50, 152)]
_SPOKES.append((-50, 52))
# The spokes between which the second tincture lies, counted from dexter chief.
_WEDGES = {
    "per saltire": ((2, 4), (6, 0)),
    "quarterly": ((1, 2, 3), (5, 6, 7)),
    "gyronny": ((1, 2), (3, 4), (5, 6), (7, 0)),
}
_PLAIN: dict[str, Polygon] = {
    "cross": _both_sides([(38, -40), (38, 40), (-30, 40), (-30, 64), (38, 64), (38, 150)]),
    "saltire": _both_sides(
        [(50, 36), (-22, -36), (-38, -20), (34, 52), (-38, 124), (-22, 140), (50, 68)]
    ),
    "pile": [(5, -30), (95, -30), (50, 108)],
    "pall": _both_sides([(50, 36), (-22, -36), (-38, -20), (38, 56), (38, 150)]),
    "chief": [(-10, -10), (110, -10), (110, 32), (-10, 32)],
    "base": [(-14, 92), (114, 92), (114, 130), (-14, 130)],
    "canton": [(-10, -10), (38, -10), (38, 38), (-10, 38)],
    "label": _both_sides(
        [(-10, 10), (-10, 16), (20, 16), (18, 30), (32, 30), (30, 16), (45, 16), (43, 30)]
    ),
}
# The inner edge of a bordure, in steps as long as one repeat of a line.
_BORDURE_SIDE: Polygon = [(12, 12), (12, 26), (12, 40), (12, 54), (13.5, 68), (18.5, 81), (27, 92)]
INSIDE_BORDURE = _both_sides(
    [(50, 12), (37.3, 12), (24.7, 12), *_BORDURE_SIDE, (37.7, 101), (50, 107)]
)
PLAIN_INSIDE_BORDURE = "M12 12H88V56C88 82 73 98 50 107.3C27 98 12 82 12 56Z"
# The edges of each band that follows the shield's own, as sizes of the inside of a bordure.
_RINGS = {
    "orle": (1.08, 0.9),
    "tressure": (1.06, 0.99),
    "double tressure": (1.11, 1.05, 0.99, 0.93),
}
_FLAUNCH: Polygon = [
    (-10, -4),
    *((28 - (y - 54) ** 2 / 104, y) for y in range(-4, 113, 8)),
    (-10, 108),
]


def _band(kind: str, start: float, end: float) -> Polygon:
    middle, (dx, dy), _ = _BANDS[kind]
    near, far = ([(x + dx * by, y + dy * by) for x, y in middle] for by in (start, end))
    return [*near, *reversed(far)]


def second_part(field: CoatField) -> list[Polygon]:
    """Where a divided field has its second tincture."""
    division = field.division
    if division in _CUTS:
        band, start, end = _CUTS[division]
        pieces = field.pieces if division in STRIPED else 2
        cuts = [start + (end - start) * n / pieces for n in range(pieces)] + [200]
        return [_band(band, cuts[n], cuts[n + 1]) for n in range(1, pieces, 2)]
    if division in _WEDGES:
        return [[(50, 52), *(_SPOKES[n] for n in wedge)] for wedge in _WEDGES[division]]
    if division == "chequy":
        corners = [
            (2 + 19.2 * i, 2 + 19.2 * j) for i in range(-1, 6) for j in range(-1, 7) if (i + j) % 2
        ]
        return [[(x, y), (x + 19.2, y), (x + 19.2, y + 19.2), (x, y + 19.2)] for x, y in corners]
    tops = [(14 + 24 * i, 2 + 36 * j) for i in range(-1, 5) for j in range(-1, 4)]
    return [[(x, y), (x + 12, y + 18), (x, y + 36), (x - 12, y + 18)] for x, y in tops]


def ordinary_shape(ordinary: Ordinary) -> list[Polygon]:
    """Any but the bordure, which is no polygon."""
    kind, count = ordinary.kind, ordinary.count
    if count == 1 and kind in _PLAIN:
        return [_PLAIN[kind]]
    if count == 1 and kind in _RINGS:
        return [
            [(50 + (x - 50) * size, 57 + (y - 57) * (size * 0.8 + 0.19)) for x, y in INSIDE_BORDURE]
            for size in _RINGS[kind]
        ]
    if count <= 2 and kind == "flaunches":
        return [_FLAUNCH, mirrored(_FLAUNCH)]
    if count == 1 and kind == "fretty":
        bends = [_band("bend", start, start + 8) for start in range(-84, 90, 40)]
        return [*bends, *(mirrored(bend)[::-1] for bend in bends)]
    if count in (2, 3) and kind == "pile":
        step = 92 / count
        tops = [4 + step * n for n in range(count)]
        return [[(x - 3, -30), (x + step + 3, -30), (25 + (x + step / 2) / 2, 96)] for x in tops]
    if kind not in _BANDS or count > 4:
        raise BlazonError(f'We cannot draw {count} of "{kind}".')
    width = _BANDS[kind][2] * (1, 0.58, 0.48, 0.39)[count - 1]
    starts = [width * (2 * n - count + 0.5) for n in range(count)]
    return [_band(kind, start, start + width) for start in starts]


def cotises(ordinary: Ordinary) -> list[Polygon]:
    """A narrow band on either side of it."""
    if ordinary.kind not in _BANDS or ordinary.count > 1:
        raise BlazonError(f'We cannot draw the {ordinary.kind} "cotised".')
    half = _BANDS[ordinary.kind][2] / 2
    return [_band(ordinary.kind, side * half * 0.8, side * half) for side in (-1, 1)]


def between_cotises(ordinary: Ordinary) -> list[Polygon]:
    """It is narrower, so that the three take the room of one."""
    half = _BANDS[ordinary.kind][2] * 0.3
    return [_band(ordinary.kind, -half, half)]
