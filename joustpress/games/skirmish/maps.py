"""What a turn's map shows, in the drawing's own terms: tenths of an inch, with north at the top."""

from collections.abc import Iterable
from typing import NamedTuple

from joustpress.games.skirmish.recorded import (
    deeds_of,
    detail_of,
)
from joustpress.games.skirmish.rules.events import (
    Combat,
    Move,
    Shot,
    State,
)
from joustpress.games.skirmish.rules.geometry import INCH, Point, squared
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.games.skirmish.warbands import Member
from joustpress.record.bouts import Bout

_MARGIN, _LEAST_WIDTH, _LEAST_DEPTH = 2 * INCH, 12 * INCH, 5 * INCH
# Models this near one another are one group. The largest groups get a close view each.
_NEAR, _CLOSE_VIEWS = 4 * INCH, 2


class Marker(NamedTuple):
    side: int
    member: Member
    x: int
    y: int
    state: State
    in_wall: bool


class Patch(NamedTuple):
    x: int
    y: int
    width: int
    depth: int
    # "light", "medium", "heavy" or "blocks".
    kind: str
    name: str


class Map(NamedTuple):
    size: int
    patches: list[Patch]
    # The fallen first, so that they lie underneath.
    markers: list[Marker]
    # For each side, as the data of an SVG path.
    moves: tuple[str, str]
    shots: tuple[str, str]
    # The viewBox of each close view.
    close: list[str]
    standing: tuple[int, int]
    # The one small viewBox for a duel in which nobody moves; otherwise "".
    only: str


def map_of(rules: SkirmishRules, members: list[list[Member]], bout: Bout, turn: int) -> Map:
    size = rules.field * INCH
    before, after = (_places(bout, number, size) for number in (max(turn - 1, 0), turn))
    walls = detail_of(bout.passes[turn - 1]).wall if turn else [[], []]
    at = [[(x, y) for x, y, _ in side] for side in before]
    moves, shots, fighting = ["", ""], ["", ""], list[Point]()
    for deed in deeds_of(bout, bout.passes[turn - 1]) if turn else ():
        side = deed.side
        if isinstance(deed, Move):
            path = [at[side][deed.model - 1], *((x, size - y) for x, y in deed.path)]
            moves[side] += _line(path)
            at[side][deed.model - 1] = path[-1]
        elif isinstance(deed, Shot) and deed.hit is not None:
            shots[side] += _line([at[side][deed.model - 1], at[1 - side][deed.foe - 1]])
        elif isinstance(deed, Combat):
            fighting += [at[s][number - 1] for s in (0, 1) for number in deed.models[s]]
    markers = [
        Marker(side, one, x, y, state, one.number in walls[side] and state != "fallen")
        for side in (0, 1)
        for one, (x, y, state) in zip(members[side], after[side], strict=True)
    ]
    a, b = (sum(state != "fallen" for _, _, state in side) for side in after)
    rooted = rules.start == "contact" and len(markers) == 2
    return Map(
        size,
        _patches(rules),
        sorted(markers, key=lambda marker: marker.state != "fallen"),
        (moves[0], moves[1]),
        (shots[0], shots[1]),
        [] if rooted else _close_views(markers, fighting, size),
        (a, b),
        f"{size // 2 - 2 * INCH} {size // 2 - 2 * INCH} {4 * INCH} {4 * INCH}" if rooted else "",
    )


def _places(bout: Bout, turn: int, size: int) -> list[list[tuple[int, int, State]]]:
    detail = detail_of(bout.passes[max(turn - 1, 0)])
    if turn:
        return [[(x, size - y, state) for x, y, state in side] for side in detail.models]
    return [[(x, size - y, "unhurt") for x, y in side] for side in detail.start]


def _patches(rules: SkirmishRules) -> list[Patch]:
    return [
        Patch(
            piece.x * INCH,
            (rules.field - piece.y - piece.depth) * INCH,
            piece.width * INCH,
            piece.depth * INCH,
            "blocks" if piece.blocks else piece.cover,
            piece.name,
        )
        for piece in rules.cover
    ]


def _line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _close_views(markers: list[Marker], fighting: list[Point], size: int) -> list[str]:
    """The views of the melee are chosen first, and shown from north to south."""
    left = [(m.x, m.y) for m in markers if m.state != "fallen" or (m.x, m.y) in fighting]
    groups = []
    while left:
        group = [left.pop()]
        for point in group:
            group += [other for other in left if squared(point, other) <= _NEAR**2]
            left = [other for other in left if other not in group]
        groups += [group] if len(group) > 1 else []
    groups.sort(key=lambda group: (-len(set(group) & set(fighting)), -len(group)))
    chosen = sorted(groups[:_CLOSE_VIEWS], key=lambda group: min(y for _, y in group))
    return [_view_of(group, size) for group in chosen]


def _view_of(points: list[Point], size: int) -> str:
    xs, ys = zip(*points, strict=True)
    depth = min(size, max(_LEAST_DEPTH, max(ys) - min(ys) + 2 * _MARGIN))
    width = min(size, max(_LEAST_WIDTH, depth, max(xs) - min(xs) + 2 * _MARGIN))
    x, y = (
        min(max((min(ns) + max(ns) - span) // 2, 0), size - span)
        for ns, span in ((xs, width), (ys, depth))
    )
    return f"{x} {y} {width} {depth}"
