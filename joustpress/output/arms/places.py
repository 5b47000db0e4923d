"""Where charges go: alone, around an ordinary, or on one."""

from typing import NamedTuple

from joustpress.output.arms.coat import BlazonError, Charges, Coat, Ordinary
from joustpress.output.arms.poses import is_long


class Spot(NamedTuple):
    """The middle of a charge, the side of its square, and its turn in degrees."""

    x: float
    y: float
    size: float
    turn: int = 0


def _row(count: int, y: float, width: float, largest: float) -> list[Spot]:
    step = width / count
    size = min(largest, step * 0.92)
    return [Spot(50 + step * (n - (count - 1) / 2), y, size) for n in range(count)]


def _column(count: int, height: float, largest: float, *, long: bool = False) -> list[Spot]:
    size = min(largest, height / count * (1.7 if long else 0.92))
    spots = [Spot(50, 6 + spot.x - 50 + height / 2, size) for spot in _row(count, 0, height, 0)]
    # The shield narrows towards its point.
    return [spot._replace(size=min(size, 52)) if spot.y > 80 else spot for spot in spots]


def _slant(count: int, largest: float, turn: int) -> list[Spot]:
    row = _row(count, 0, 72, largest)
    return [Spot(spot.x - 3, spot.x - 1, min(largest, spot.size * 1.3), turn) for spot in row]


def _pair(x: float, y: float, size: float) -> list[Spot]:
    return [Spot(x, y, size), Spot(100 - x, y, size)]


def _flipped(spots: list[Spot]) -> list[Spot]:
    return [Spot(100 - x, y, size, -turn) for x, y, size, turn in spots]


def _cross(size: float, reach: float) -> list[Spot]:
    return [Spot(50, 52 + reach * n, size) for n in (-1, 0, 1)] + _pair(50 - reach, 52, size)


def _saltire(size: float, reach: float) -> list[Spot]:
    return [
        *_pair(50 - reach, 52 - reach, size),
        Spot(50, 52, size),
        *_pair(50 - reach, 52 + reach, size),
    ]


_ROWS = {6: (3, 2, 1), 7: (3, 3, 1), 8: (3, 3, 2), 9: (3, 3, 3), 10: (4, 3, 2, 1)}
_ALONE = {
    1: [Spot(50, 53, 78)],
    2: _pair(28, 50, 42),
    3: [*_pair(27, 30, 40), Spot(50, 80, 44)],
    4: _pair(28, 28, 35) + _pair(31, 73, 33),
    5: _saltire(27, 25),
} | {
    count: [
        spot
        for n, across in enumerate(rows)
        for spot in _row(across, 20 + n * 88 / len(rows) * 1.1, across * step, 25)
    ]
    for count, rows in _ROWS.items()
    for step in [22 if count >= 9 else 29]
}
_EDGE = [*_row(3, 7.4, 127, 8), *_pair(7.4, 45, 8), *_pair(15, 85.6, 8), Spot(50, 112, 8)]
_ORLE = [*_row(3, 15, 102, 17), *_pair(15, 48, 17), *_pair(24, 81, 17), Spot(50, 101, 17)]
_SEMY = [spot for n in range(9) for spot in _row(7 - n % 2, 18 * n - 5, 26 * (7 - n % 2), 17)]

# What is above each ordinary, and below it, by number.
_ABOVE = {
    "fess": {n: _row(n, 21, 88, 29) for n in range(1, 6)},
    "chevron": {1: [Spot(50, 18, 24)], 2: _pair(22, 24, 30), 3: _row(3, 18, 90, 24)},
    "bend": {
        1: [Spot(75, 26, 34)],
        2: [Spot(59, 17, 21), Spot(83, 40, 21)],
        3: [Spot(55, 15, 19), Spot(82, 17, 19), Spot(85, 44, 19)],
    },
    "pale": {2: _pair(18, 20, 26)},
    "cross": {1: [Spot(20, 21, 28)], 2: _pair(20, 21, 28)},
    "saltire": {1: [Spot(50, 16, 23)]},
    "pall": {1: [Spot(50, 16, 23)]},
}
_BELOW = {
    "fess": {
        1: [Spot(50, 90, 33)],
        2: _pair(35, 86, 24),
        3: [*_pair(30, 82, 19), Spot(50, 100, 19)],
    },
    "chevron": {1: [Spot(50, 96, 27)]},
    "bend": {
        1: [Spot(30, 81, 28)],
        2: [Spot(18, 62, 20), Spot(42, 92, 21)],
        3: [Spot(15, 57, 18), Spot(27, 82, 18), Spot(49, 98, 18)],
    },
    "saltire": {1: [Spot(50, 93, 27)]},
    "cross": {2: _pair(25, 80, 22)},
}
_BETWEEN = {
    kind: {above + below: _ABOVE[kind][above] + _BELOW[kind][below] for above, below in shares}
    for kind, shares in {
        "fess": ((1, 1), (2, 1), (3, 1), (3, 3)),
        "chevron": ((2, 1),),
        "bend": ((1, 1), (2, 1), (2, 2), (3, 3)),
        "cross": ((2, 2),),
    }.items()
} | {
    "pale": {2: _pair(18, 48, 28), 4: _pair(18, 24, 26) + _pair(20, 64, 24)},
    "saltire": {4: _ABOVE["saltire"][1] + _pair(15, 52, 22) + _BELOW["saltire"][1]},
    "pall": {3: _ABOVE["pall"][1] + _pair(21, 68, 26)},
    "pile": {2: _pair(19, 68, 23)},
    # Around another charge.
    "": {
        2: _pair(14, 50, 20),
        3: [*_pair(17, 17, 22), Spot(50, 99, 22)],
        4: _pair(17, 17, 21) + _pair(26, 87, 18),
        8: _ORLE,
    },
}
_ON = {
    "fess": {n: _row(n, 55, 90, 25) for n in range(1, 6)},
    "pale": {n: _column(n, 96, 27) for n in range(1, 5)},
    "bend": {n: _slant(n, 23, -45) for n in range(1, 6)},
    "chevron": {
        1: [Spot(50, 54, 22)],
        2: _pair(27, 75, 18),
        3: [Spot(50, 54, 19), *_pair(26, 76, 18)],
        5: [Spot(50, 53, 15), *_pair(35, 67, 15), *_pair(21, 81, 15)],
    },
    "cross": {1: [Spot(50, 52, 25)], 5: _cross(20, 31)},
    "saltire": {1: [Spot(50, 52, 24)], 5: _saltire(17, 25)},
    "pall": {1: [Spot(50, 52, 22)], 3: [*_pair(26, 28, 17), Spot(50, 80, 19)]},
    "pile": {1: [Spot(50, 28, 40)], 3: [*_pair(35, 17, 22), Spot(50, 48, 24)]},
    "chief": {n: _row(n, 17, 90, 25) for n in range(1, 6)},
    "base": {1: [Spot(50, 103, 18)]},
    "canton": {1: [Spot(20, 20, 29)]},
    "bordure": {8: _EDGE},
}
for _table in (_ABOVE, _BELOW, _BETWEEN, _ON):
    _table["bend sinister"] = {n: _flipped(spots) for n, spots in _table["bend"].items()}
# With no ordinary, charges keep to either side of these divisions.
_PARTED = {
    "per chevron": {3: [*_pair(24, 26, 34), Spot(50, 85, 38)]},
    "per fess": {
        2: [Spot(50, 29, 44), Spot(50, 82, 44)],
        3: [*_pair(27, 29, 40), Spot(50, 83, 44)],
    },
    "per bend": {2: [Spot(71, 29, 40), Spot(33, 75, 36)]},
    "per bend sinister": {2: [Spot(29, 29, 40), Spot(67, 75, 36)]},
    "per saltire": {4: [Spot(50, 20, 28), *_pair(19, 52, 27), Spot(50, 88, 30)]},
}
_CROSSED = ("sword", "axe", "arrow", "key", "lance", "hammer", "trident")


def on_ordinary(ordinary: Ordinary, charges: Charges) -> list[Spot]:
    spots = _ON[ordinary.kind].get(charges.count)
    along = charges.place in ("", f"in {ordinary.kind}")
    if not spots or ordinary.count > 1 or not along:
        raise _no_room(charges, f"on the {ordinary.kind}")
    if is_long(charges.kind) and charges.count == 1 and ordinary.kind in ("fess", "chief"):
        return [spots[0]._replace(size=44)]
    if is_long(charges.kind):
        return [spot._replace(turn=-spot.turn) for spot in spots]
    return spots


def on_field(coat: Coat, charges: Charges) -> list[Spot]:
    if charges.place == "semy":
        return _SEMY
    others = [other for other in coat.charges if other is not charges and other.place != "semy"]
    if any(_station(other) == _station(charges) for other in others):
        raise _no_room(charges, "beside the other charges")
    if coat.ordinary and charges.place != "over all":
        spots = _around(coat.ordinary, charges)
        if not spots or (others and _station(charges) in ("middle", "between")):
            raise _no_room(charges, f"with the {coat.ordinary.kind}")
        return spots
    spots = _free(coat, charges, {_station(other) for other in others})
    if not spots:
        raise _no_room(charges, "there")
    return spots


def _station(charges: Charges) -> str:
    apart = ("in chief", "in base", "in canton", "in orle", "between", "over all")
    return charges.place if charges.place in apart else "middle"


def _no_room(charges: Charges, where: str) -> BlazonError:
    asked = f"{charges.kind} {charges.place}" if charges.place[:3] == "in " else charges.kind
    return BlazonError(f'We have no room for {charges.count} of "{asked}" {where}.')


def _around(ordinary: Ordinary, charges: Charges) -> list[Spot] | None:
    count, place = charges.count, charges.place
    if place == "" and count == 1:
        return _ALONE[1]
    if place == "in canton" and count == 1 and ordinary.kind in ("fess", "chevron", "cross"):
        return [Spot(20, 21, 27)]
    table = {"": _BETWEEN, "between": _BETWEEN, "in chief": _ABOVE, "in base": _BELOW}.get(
        place, {}
    )
    spots = table.get(ordinary.kind, {}).get(count)
    if not spots or ordinary.count == 1:
        return spots
    if (ordinary.kind, ordinary.count) not in (("fess", 2), ("chevron", 2)):
        return None
    # A pair of bands takes more room than one.
    return [Spot(x, y + (y - 55) * 0.17, size * 0.72) for x, y, size, _ in spots]


def _free(coat: Coat, charges: Charges, taken: set[str]) -> list[Spot] | None:
    count, place, long = charges.count, charges.place, is_long(charges.kind)
    match place:
        case "in chief":
            return _row(count, 19, 88, 25 if taken else 30) if count <= 5 else None
        case "in base":
            return _row(count, 98 - 3 * count, 16 + 14 * count, 27) if count <= 3 else None
        case "in canton":
            return [Spot(18, 18, 24)] if count == 1 else None
        case "in orle":
            return _ORLE if count == 8 else None
        case "between":
            return _BETWEEN[""].get(count) if "middle" in taken else None
        case "in saltire" if count == 2 and charges.kind in _CROSSED:
            spots: list[Spot] | None = [Spot(50, 52, 88, -40), Spot(50, 52, 88, 40)]
        case "in saltire" | "in cross":
            five = _saltire(27, 25) if place == "in saltire" else _cross(28, 31)
            spots = {5: five, 4: [spot for spot in five if spot[:2] != (50, 52)]}.get(count)
        case "in fess":
            spots = _row(count, 53, 88, 60)
        case "in bend":
            spots = _slant(count, 40, 0)
        case _ if place == "in pale" or (long and count in (2, 3)):
            spots = _column(count, 98, 70, long=long)
        case _:
            spots = _PARTED.get(coat.field.division, {}).get(count) or _ALONE[count]
    return spots and _making_room(spots, taken)


def _making_room(spots: list[Spot], taken: set[str]) -> list[Spot]:
    """The charges in the middle shrink away from those around them."""
    ringed = not taken.isdisjoint(("between", "in orle"))
    top = 28 if ringed else 34 if not taken.isdisjoint(("in chief", "in canton")) else 14
    bottom = 82 if ringed else 78 if "in base" in taken else 100 if top > 14 else 92
    scale = (bottom - top) / 78
    return [
        Spot(50 + (x - 50) * scale, top + (y - 14) * scale, size * scale, turn)
        for x, y, size, turn in spots
    ]
