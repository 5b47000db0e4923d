"""Whole-number geometry, in tenths of an inch.

Everything rounds towards nothing, so a field that is turned half round plays just the same.
"""

from math import isqrt
from typing import NamedTuple

INCH = 10
# Between the centres of two bases: the least there can be, where we put them to make them touch,
# and the most at which they do.
BASE, SNUG, TOUCH = 10, 11, 12

Point = tuple[int, int]

# The cosine and sine, in thousandths, of each sixteenth of a circle up to a quarter.
_QUARTER = ((1000, 0), (924, 383), (707, 707), (383, 924))


class Box(NamedTuple):
    west: int
    south: int
    east: int
    north: int

    def grown(self, by: int) -> "Box":
        return Box(self.west - by, self.south - by, self.east + by, self.north + by)

    def holds(self, point: Point) -> bool:
        return self.west < point[0] < self.east and self.south < point[1] < self.north

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.west, self.east) for y in (self.south, self.north)]

    def cuts(self, a: Point, b: Point) -> bool:
        """Whether the line from a to b passes through its inside."""
        (ax, ay), (bx, by) = a, b
        west, south, east, north = self
        if (ax <= west and bx <= west) or (ax >= east and bx >= east):
            return False
        if (ay <= south and by <= south) or (ay >= north and by >= north):
            return False
        sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in self.corners]
        return a == b or min(sides) < 0 < max(sides)


def squared(a: Point, b: Point) -> int:
    x, y = a[0] - b[0], a[1] - b[1]
    return x * x + y * y


def distance(a: Point, b: Point) -> int:
    """Rounded up, so that `distance(a, b) <= n` is exact."""
    square = squared(a, b)
    return isqrt(square - 1) + 1 if square else 0


def _part(whole: int, divisor: int) -> int:
    return whole // divisor if whole >= 0 else -(-whole // divisor)


def towards(start: Point, goal: Point, length: int, turn: int = 0) -> Point:
    """The point at most `length` from start, `turn` sixteenths to the left of goal."""
    x, y = goal[0] - start[0], goal[1] - start[1]
    quarters, rest = divmod(turn % 16, 4)
    cos, sin = _QUARTER[rest]
    x, y = x * cos - y * sin, x * sin + y * cos
    for _ in range(quarters):
        x, y = -y, x
    whole = distance((0, 0), (x, y)) or 1
    return start[0] + _part(x * length, whole), start[1] + _part(y * length, whole)


def beside(centre: Point, goal: Point, turn: int = 0) -> Point:
    """Where a base touches the one at `centre`, on the side that `towards` would give."""
    x, y = towards((0, 0), (goal[0] - centre[0], goal[1] - centre[1]), SNUG * 100, turn)
    return centre[0] + _nearest(x), centre[1] + _nearest(y)


def _nearest(hundredths: int) -> int:
    return _part(hundredths + (50 if hundredths >= 0 else -50), 100)


def brushes(a: Point, b: Point, other: Point) -> bool:
    """Whether a base that slides from a to b would overlap the one at `other`."""
    x, y, ox, oy = b[0] - a[0], b[1] - a[1], other[0] - a[0], other[1] - a[1]
    along, length = x * ox + y * oy, x * x + y * y
    if along <= 0 or along >= length:
        return squared(a if along <= 0 else b, other) < BASE * BASE
    return (x * oy - y * ox) ** 2 < BASE * BASE * length
