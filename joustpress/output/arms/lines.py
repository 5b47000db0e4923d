"""Polygons as SVG path data, with plain edges or with a line such as wavy."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

Point = tuple[float, float]
Polygon = Sequence[Point]

# One repeat of each line: its length, its SVG command, and its points as
# (share of the way along, distance outward).
_LINES: dict[str, tuple[float, str, tuple[Point, ...]]] = {
    "wavy": (32, "Q", ((0.25, 7), (0.5, 0), (0.75, -7), (1, 0))),
    "dancetty": (32, "L", ((0.25, 6), (0.75, -6), (1, 0))),
    "indented": (13, "L", ((0, -3), (0.5, 4), (1, -3))),
    "embattled": (20, "L", ((0, -3), (0.25, -3), (0.25, 4), (0.75, 4), (0.75, -3), (1, -3))),
    "engrailed": (14, "C", ((0.15, -5), (0.85, -5), (1, 0))),
    "invected": (14, "C", ((0.15, 5), (0.85, 5), (1, 0))),
    "nebuly": (20, "C", ((-0.45, 8), (0.95, 8), (0.5, 0), (0.05, -8), (1.45, -8), (1, 0))),
    "raguly": (20, "L", ((0, -3), (0.15, -3), (0.4, 4), (0.9, 4), (0.65, -3), (1, -3))),
    "dovetailed": (18, "L", ((0, -3), (0.35, -3), (0.15, 4), (0.85, 4), (0.65, -3), (1, -3))),
    "rayonny": (12, "C", ((0.6, 1), (0.1, 3), (0.6, 8), (0.5, 3), (1.1, 1), (1, -3))),
}


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def _spelt(points: Polygon) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def outline(polygon: Polygon, line: str = "", *, hole: bool = False, top_only: bool = False) -> str:
    """Outward is into the polygon if it is a `hole`. With `top_only`, lower edges stay plain."""
    edges = list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))
    clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) > 0
    turn = 1 if clockwise != hole else -1
    steps = [f"M{_spelt(polygon[:1])}"]
    for a, b in edges:
        if line and _in_sight(a, b) and not (top_only and turn * (b[0] - a[0]) < 0):
            steps.append(_edge(a, b, line, turn))
        else:
            steps.append(f"L{_spelt([b])}")
    return "".join(steps) + "Z"


def _in_sight(a: Point, b: Point) -> bool:
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    return right > 0 and left < 100 and bottom > 0 and top < 120


def _edge(a: Point, b: Point, line: str, turn: int) -> str:
    period, command, shape = _LINES[line]
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = sqrt(dx * dx + dy * dy)
    repeats = max(1, round(length / period))
    # A short edge gets a smaller pattern, not a cramped one.
    depth = turn * min(1, length / repeats / period) / length
    points = [
        (
            a[0] + dx * (n + along) / repeats + dy * out * depth,
            a[1] + dy * (n + along) / repeats - dx * out * depth,
        )
        for n in range(repeats)
        for along, out in shape
    ]
    return command + _spelt(points)
