"""The spots of each usual number of charges, in a box of 100 by 120."""

from typing import NamedTuple


class Spot(NamedTuple):
    """The middle of a charge, the side of its square, and its turn in degrees."""

    x: float
    y: float
    size: float
    turn: int = 0


def in_row(count: int, y: float, width: float, largest: float) -> list[Spot]:
    step = width / count
    size = min(largest, step * 0.92)
    return [Spot(50 + step * (n - (count - 1) / 2), y, size) for n in range(count)]


def in_column(count: int, height: float, largest: float, *, long: bool = False) -> list[Spot]:
    size = min(largest, height / count * (1.7 if long else 0.92))
    spots = [Spot(50, 6 + spot.x - 50 + height / 2, size) for spot in in_row(count, 0, height, 0)]
    # The shield narrows towards its point.
    return [spot._replace(size=min(size, 52)) if spot.y > 80 else spot for spot in spots]


def in_slant(count: int, largest: float, turn: int) -> list[Spot]:
    row = in_row(count, 0, 72, largest)
    return [Spot(spot.x - 3, spot.x - 1, min(largest, spot.size * 1.3), turn) for spot in row]


def pair(x: float, y: float, size: float) -> list[Spot]:
    return [Spot(x, y, size), Spot(100 - x, y, size)]


def flipped(spots: list[Spot]) -> list[Spot]:
    return [Spot(100 - x, y, size, -turn) for x, y, size, turn in spots]


def in_cross(size: float, reach: float) -> list[Spot]:
    return [Spot(50, 52 + reach * n, size) for n in (-1, 0, 1)] + pair(50 - reach, 52, size)


def in_saltire(size: float, reach: float) -> list[Spot]:
    return [
        *pair(50 - reach, 52 - reach, size),
        Spot(50, 52, size),
        *pair(50 - reach, 52 + reach, size),
    ]


ROWS = {6: (3, 2, 1), 7: (3, 3, 1), 8: (3, 3, 2), 9: (3, 3, 3), 10: (4, 3, 2, 1)}
ROWS |= {11: (4, 4, 2, 1), 12: (4, 4, 3, 1)}


def in_rows(rows: tuple[int, ...], step: float, largest: float) -> list[Spot]:
    return [
        spot
        for n, across in enumerate(rows)
        for spot in in_row(across, 20 + n * 88 / len(rows) * 1.1, across * step, largest)
    ]


ALONE = {
    1: [Spot(50, 53, 78)],
    2: pair(28, 50, 42),
    3: [*pair(27, 30, 40), Spot(50, 80, 44)],
    4: pair(28, 28, 35) + pair(31, 73, 33),
    5: in_saltire(27, 25),
} | {count: in_rows(rows, 22 if count >= 9 else 29, 25) for count, rows in ROWS.items()}
# Places for one charge, away from the middle.
CORNERS = {
    "in canton": Spot(18, 18, 24),
    "in sinister chief": Spot(82, 18, 24),
    "in dexter base": Spot(32, 86, 22),
    "in sinister base": Spot(68, 86, 22),
    "in dexter": Spot(27, 50, 42),
    "in sinister": Spot(73, 50, 42),
}
FIGURES = {
    "in chevron": {2: pair(30, 55, 36), 3: [Spot(50, 28, 32), *pair(27, 66, 32)]},
    "in pall": {3: ALONE[3], 4: [*pair(24, 24, 28), Spot(50, 54, 28), Spot(50, 90, 28)]},
    "in pile": {3: [Spot(28, 50, 62, -15), Spot(50, 54, 62), Spot(72, 50, 62, 15)]},
    "in annulo": {
        5: [Spot(50, 22, 24), *pair(21, 44, 24), *pair(32, 78, 24)],
        6: [Spot(50, 20, 22), *pair(21, 37, 22), *pair(23, 70, 22), Spot(50, 88, 22)],
    },
}
_EDGE = [*in_row(3, 7.4, 127, 8), *pair(7.4, 45, 8), *pair(15, 85.6, 8), Spot(50, 112, 8)]
ORLE = [*in_row(3, 15, 102, 17), *pair(15, 48, 17), *pair(24, 81, 17), Spot(50, 101, 17)]
SEMY = [spot for n in range(9) for spot in in_row(7 - n % 2, 18 * n - 5, 26 * (7 - n % 2), 17)]

# What is above each ordinary, and below it, by number.
ABOVE = {
    "fess": {n: in_row(n, 21, 88, 29) for n in range(1, 6)},
    "chevron": {1: [Spot(50, 18, 24)], 2: pair(22, 24, 30), 3: in_row(3, 18, 90, 24)},
    "bend": {
        1: [Spot(75, 26, 34)],
        2: [Spot(59, 17, 21), Spot(83, 40, 21)],
        3: [Spot(55, 15, 19), Spot(82, 17, 19), Spot(85, 44, 19)],
    },
    "pale": {2: pair(18, 20, 26)},
    "cross": {1: [Spot(20, 21, 28)], 2: pair(20, 21, 28)},
    "saltire": {1: [Spot(50, 16, 23)]},
    "pall": {1: [Spot(50, 16, 23)]},
}
BELOW = {
    "fess": {
        1: [Spot(50, 90, 33)],
        2: pair(35, 86, 24),
        3: [*pair(30, 82, 19), Spot(50, 100, 19)],
    },
    "chevron": {1: [Spot(50, 96, 27)]},
    "bend": {
        1: [Spot(30, 81, 28)],
        2: [Spot(18, 62, 20), Spot(42, 92, 21)],
        3: [Spot(15, 57, 18), Spot(27, 82, 18), Spot(49, 98, 18)],
    },
    "saltire": {1: [Spot(50, 93, 27)]},
    "cross": {2: pair(25, 80, 22)},
}
BETWEEN = {
    kind: {above + below: ABOVE[kind][above] + BELOW[kind][below] for above, below in shares}
    for kind, shares in {
        "fess": ((1, 1), (2, 1), (3, 1), (3, 3)),
        "chevron": ((2, 1),),
        "bend": ((1, 1), (2, 1), (2, 2), (3, 3)),
        "cross": ((2, 2),),
    }.items()
} | {
    "pale": {2: pair(18, 48, 28), 4: pair(18, 24, 26) + pair(20, 64, 24)},
    "saltire": {4: ABOVE["saltire"][1] + pair(15, 52, 22) + BELOW["saltire"][1]},
    "pall": {3: ABOVE["pall"][1] + pair(21, 68, 26)},
    "pile": {2: pair(19, 68, 23)},
    # Around another charge.
    "": {
        2: pair(14, 50, 20),
        3: [*pair(17, 17, 22), Spot(50, 99, 22)],
        4: pair(17, 17, 21) + pair(26, 87, 18),
        5: [*pair(17, 17, 21), *pair(20, 78, 18), Spot(50, 101, 18)],
        6: [*pair(17, 17, 20), *pair(14, 52, 18), *pair(28, 89, 17)],
        8: ORLE,
    },
}
ON = {
    "fess": {n: in_row(n, 55, 90, 25) for n in range(1, 6)},
    "pale": {n: in_column(n, 96, 27) for n in range(1, 5)},
    "bend": {n: in_slant(n, 23, -45) for n in range(1, 6)},
    "chevron": {
        1: [Spot(50, 54, 22)],
        2: pair(27, 75, 18),
        3: [Spot(50, 54, 19), *pair(26, 76, 18)],
        5: [Spot(50, 53, 15), *pair(35, 67, 15), *pair(21, 81, 15)],
    },
    "cross": {1: [Spot(50, 52, 25)], 5: in_cross(20, 31)},
    "saltire": {1: [Spot(50, 52, 24)], 5: in_saltire(17, 25)},
    "pall": {1: [Spot(50, 52, 22)], 3: [*pair(26, 28, 17), Spot(50, 80, 19)]},
    "pile": {1: [Spot(50, 28, 40)], 3: [*pair(35, 17, 22), Spot(50, 48, 24)]},
    "chief": {n: in_row(n, 17, 90, 25) for n in range(1, 6)},
    "base": {1: [Spot(50, 103, 18)]},
    "canton": {1: [Spot(20, 20, 29)]},
    "bordure": {8: _EDGE},
}
for _table in (ABOVE, BELOW, BETWEEN, ON):
    _table["bend sinister"] = {n: flipped(spots) for n, spots in _table["bend"].items()}
# With no ordinary, charges keep to either side of these divisions.
PARTED = {
    "per chevron": {3: [*pair(24, 26, 34), Spot(50, 85, 38)]},
    "per fess": {
        2: [Spot(50, 29, 44), Spot(50, 82, 44)],
        3: [*pair(27, 29, 40), Spot(50, 83, 44)],
    },
    "per bend": {2: [Spot(71, 29, 40), Spot(33, 75, 36)]},
    "per bend sinister": {2: [Spot(29, 29, 40), Spot(67, 75, 36)]},
    "per saltire": {4: [Spot(50, 20, 28), *pair(19, 52, 27), Spot(50, 88, 30)]},
}
CROSSED = ("sword", "axe", "arrow", "key", "lance", "hammer", "trident")
