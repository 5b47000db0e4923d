"""The field: what can be seen, what gives cover, and the way round what is in the way."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from joustpress.games.skirmish.rules.geometry import BASE, INCH, Box, Point, distance
from joustpress.games.skirmish.rules.settings import Cover, Density, SkirmishRules

# Inches from each edge, or from the middle where they start in contact, that are kept clear.
MUSTERING_GROUND = 5
CLEAR_MIDDLE = 2
_HALF = BASE // 2


def box_of(cover: Cover) -> Box:
    x, y = cover.x * INCH, cover.y * INCH
    return Box(x, y, x + cover.width * INCH, y + cover.depth * INCH)


def cover_fault(rules: SkirmishRules, cover: Cover) -> str | None:
    south, north, size = cover.y, cover.y + cover.depth, rules.field
    if cover.x + cover.width > size or north > size:
        return f"runs off the field, which is {size} inches square"
    if rules.start == "contact":
        if 2 * south < size + 2 * CLEAR_MIDDLE and 2 * north > size - 2 * CLEAR_MIDDLE:
            return f"is within {CLEAR_MIDDLE} inches of the middle line, where the sides start"
    elif south < MUSTERING_GROUND or north > size - MUSTERING_GROUND:
        return f"is within {MUSTERING_GROUND} inches of the south or north edge, where sides start"
    return None


def length_of(start: Point, path: list[Point]) -> int:
    return sum(distance(a, b) for a, b in pairwise([start, *path]))


class Going:
    """Where the centre of a base may go, given the boxes that it cannot enter."""

    def __init__(self, size: int, boxes: list[Box]) -> None:
        self._size = size
        self._boxes = [box.grown(_HALF) for box in boxes]
        self._seen_from = lru_cache(maxsize=1024)(self._corners_in_view)

    def allows(self, point: Point) -> bool:
        far = self._size - _HALF
        inside = _HALF <= point[0] <= far and _HALF <= point[1] <= far
        return inside and not any(box.holds(point) for box in self._boxes)

    def clear(self, a: Point, b: Point, margin: int = 0) -> bool:
        return not any((box.grown(margin) if margin else box).cuts(a, b) for box in self._boxes)

    def route(self, start: Point, goal: Point) -> list[Point] | None:
        """The shortest way, without its start. None if there is no way."""
        if self.clear(start, goal):
            return [goal]
        firsts, lasts = self._seen_from(start), self._seen_from(goal)
        ways = [
            (out + way[0] + home, way[1])
            for first, out in firsts
            for last, home in lasts
            if (way := self._ways.get((first, last)))
        ]
        if not ways:
            return None
        x, y, least = goal[0] - start[0], goal[1] - start[1], min(length for length, _ in ways)
        # Of two ways as long, the one to the left: that is the same for both sides.
        best = min(
            (corners for length, corners in ways if length == least),
            key=lambda corners: [(y * cx - x * cy, x * cx + y * cy) for cx, cy in corners],
        )
        return [*(corner for corner in best if corner != start), goal]

    def _corners_in_view(self, point: Point) -> list[tuple[Point, int]]:
        return [(c, distance(point, c)) for c in self._corners if self.clear(point, c)]

    @cached_property
    def _corners(self) -> list[Point]:
        # A little way out, so that rounding cannot carry a model inside.
        corners = {corner for box in self._boxes for corner in box.grown(2).corners}
        return sorted(filter(self.allows, corners))

    @cached_property
    def _ways(self) -> dict[tuple[Point, Point], tuple[int, list[Point]]]:
        corners = self._corners
        ways = {(corner, corner): (0, [corner]) for corner in corners}
        for a, b in combinations(corners, 2):
            if self.clear(a, b):
                ways[a, b], ways[b, a] = (distance(a, b), [a, b]), (distance(a, b), [b, a])
        for via in corners:
            near = [corner for corner in corners if (corner, via) in ways]
            for a, b in combinations(near, 2):
                length = ways[a, via][0] + ways[via, b][0]
                if (a, b) not in ways or length < ways[a, b][0]:
                    path = ways[a, via][1] + ways[via, b][1][1:]
                    ways[a, b], ways[b, a] = (length, path), (length, path[::-1])
        return ways


class Ground:
    def __init__(self, rules: SkirmishRules) -> None:
        for cover in rules.cover:
            if fault := cover_fault(rules, cover):
                raise ValueError(f"a piece of cover {fault}")
        self.size = rules.field * INCH
        self._pieces = [(box_of(cover), cover) for cover in rules.cover]
        self._solid = [box for box, cover in self._pieces if cover.blocks]
        self.afoot = Going(self.size, self._solid)
        self.on_wheels = Going(self.size, [box for box, _ in self._pieces])

    def in_sight(self, a: Point, b: Point) -> bool:
        return not any(box.cuts(a, b) for box in self._solid)

    def cover_between(self, shooter: Point, target: Point) -> Iterator[Density]:
        for box, cover in self._pieces:
            if cover.blocks:
                # He is peering round it.
                if box.grown(2 * INCH).holds(target) and box.grown(_HALF).cuts(shooter, target):
                    yield cover.cover
            elif box.holds(target) or (
                box.cuts(shooter, target) and not box.grown(INCH).holds(shooter)
            ):
                yield cover.cover
