"""Makes each model's number readable on a phone: in a close view, or on a tag beside him."""

from typing import NamedTuple

from joustpress.games.skirmish.rules.geometry import INCH, Point, squared

# At the widest, a number on a base is 11 pixels high on a screen 360 wide.
_MARGIN, _LEAST_WIDTH, _MOST_WIDTH, _LEAST_DEPTH = 15, 12 * INCH, 18 * INCH, 4 * INCH
# Models this near one another are one group. A melee gets a close view, and so does a crowd.
_NEAR, _CROWD, _CLOSE_VIEWS = 4 * INCH, 4, 4
_AROUND = ((0, -10), (0, 10), (10, 0), (-10, 0), (7, -7), (-7, -7), (7, 7), (-7, 7))


class View(NamedTuple):
    x: int
    y: int
    width: int
    depth: int

    def shows(self, point: Point) -> bool:
        """Is the whole of a base at that point in it?"""
        x, y, half = point[0] - self.x, point[1] - self.y, INCH // 2
        return half <= x <= self.width - half and half <= y <= self.depth - half


def close_views(points: list[Point], fighting: set[Point], size: int) -> list[View]:
    """The views of the melee are chosen first, and all are shown from north to south."""
    groups = [part for group in _groups(points) for part in _narrow(group)]
    groups.sort(key=lambda group: (-len(fighting.intersection(group)), -len(group)))
    views: list[View] = []
    for group in groups:
        unseen = [point for point in group if not any(view.shows(point) for view in views)]
        if len(unseen) >= _CROWD or fighting.intersection(unseen):
            views.append(_view_of(group, size))
    return sorted(views[:_CLOSE_VIEWS], key=lambda view: (view.y, view.x))


def tag_places(points: list[Point], bases: list[Point], size: int, height: int) -> list[Point]:
    """For each point, the nearest place for a tag that covers no base and no other tag."""
    places: list[Point] = []

    def is_free(place: Point) -> bool:
        def clear_of(others: list[Point], gap: int) -> bool:
            return all(max(abs(place[0] - x), abs(place[1] - y)) >= gap for x, y in others)

        inside = all(height // 2 <= n <= size - height // 2 for n in place)
        return (
            inside and clear_of(places, height * 6 // 5) and clear_of(bases, (height + INCH) // 2)
        )

    for x, y in points:
        reaches = range((height + INCH) // 2 + 1, size, height // 2)
        tries = ((x + dx * r // 10, y + dy * r // 10) for r in reaches for dx, dy in _AROUND)
        places.append(next(filter(is_free, tries), (x, y)))
    return places


def _groups(points: list[Point]) -> list[list[Point]]:
    left, groups = list(points), []
    while left:
        group = [left.pop()]
        for point in group:
            group += [other for other in left if squared(point, other) <= _NEAR**2]
            left = [other for other in left if other not in group]
        groups.append(group)
    return groups


def _narrow(group: list[Point]) -> list[list[Point]]:
    """The group in parts that each fit a view."""
    for axis in (0, 1):
        low, high = min(p[axis] for p in group), max(p[axis] for p in group)
        if high - low > _MOST_WIDTH - 2 * _MARGIN:
            near = [point for point in group if 2 * point[axis] < low + high]
            return _narrow(near) + _narrow([point for point in group if point not in near])
    return [group]


def _view_of(points: list[Point], size: int) -> View:
    xs, ys = zip(*points, strict=True)
    depth = min(size, max(_LEAST_DEPTH, max(ys) - min(ys) + 2 * _MARGIN))
    width = min(size, max(_LEAST_WIDTH, depth, max(xs) - min(xs) + 2 * _MARGIN))
    x, y = (
        min(max((min(ns) + max(ns) - span) // 2, 0), size - span)
        for ns, span in ((xs, width), (ys, depth))
    )
    return View(x, y, width, depth)
