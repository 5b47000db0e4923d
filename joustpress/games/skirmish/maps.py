"""What a turn's map shows, in the drawing's own terms: tenths of an inch, with north at the top."""

from collections.abc import Iterable
from typing import NamedTuple

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.map_views import close_views, tag_places
from joustpress.games.skirmish.rules.events import Combat, Move, Nerve, Shot, State
from joustpress.games.skirmish.rules.geometry import INCH, Point
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.games.skirmish.warbands import Member

# The field is this many times as wide as a tag is high.
_TAGS_ACROSS = 26


class Marker(NamedTuple):
    side: int
    member: Member
    x: int
    y: int
    state: State
    in_wall: bool


class Tag(NamedTuple):
    """The number of a model who is in no close view, and where it is written."""

    marker: Marker
    x: int
    y: int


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
    tags: list[Tag]
    # The height of tags and landmarks' names.
    lettering: int
    # For each side, in the order of its roster.
    key: list[list[Marker]]
    nerve: list[Nerve]
    # It would show nothing that the map before it did not.
    same: bool


def map_of(rules: SkirmishRules, members: list[list[Member]], turns: list[Turn], at: int) -> Map:
    """The field as turn `at` ends; 0 is the start."""
    size, turn = rules.field * INCH, turns[max(at - 1, 0)]
    field, walls = (turn.after.models, turn.walls) if at else (turn.before, ([], []))
    key = [
        [
            Marker(side, one, x, size - y, state, one.number in walls[side])
            for one, (x, y, state) in zip(members[side], field[side], strict=True)
        ]
        for side in (0, 1)
    ]
    moves, shots, fighting = _trails(turn, size) if at else (("", ""), ("", ""), set())
    markers = sorted(key[0] + key[1], key=lambda marker: marker.state != "fallen")
    standing = [one for one in markers if one.state != "fallen"]
    bases = [(one.x, one.y) for one in standing]
    rooted = rules.start == "contact" and len(markers) == 2
    views = [] if rooted else close_views(sorted({*bases, *fighting}), fighting, size)
    far = [m for m in standing if not rooted and not any(v.shows((m.x, m.y)) for v in views)]
    lettering = max(size // _TAGS_ACROSS, INCH // 2)
    places = tag_places([(one.x, one.y) for one in far], bases, size, lettering)
    return Map(
        size,
        _patches(rules),
        markers,
        moves,
        shots,
        [" ".join(map(str, view)) for view in views],
        (sum(not one.side for one in standing), sum(one.side for one in standing)),
        f"{size // 2 - 2 * INCH} {size // 2 - 2 * INCH} {4 * INCH} {4 * INCH}" if rooted else "",
        [Tag(one, *place) for one, place in zip(far, places, strict=True)],
        lettering,
        key,
        turn.after.nerve if at else ["steady", "steady"],
        same=at > 1 and not any(shots) and _shown(turn) == _shown(turns[at - 2]),
    )


def _shown(turn: Turn) -> object:
    return turn.after.models, turn.walls, turn.after.nerve


def _trails(turn: Turn, size: int) -> tuple[tuple[str, str], tuple[str, str], set[Point]]:
    """Each side's moves and shots, and the places of those in melee."""
    at = [[(x, size - y) for x, y, _ in side] for side in turn.before]
    moves, shots, fighting = ["", ""], ["", ""], set[Point]()
    for deed in turn.deeds:
        side = deed.side
        if isinstance(deed, Move):
            path = [at[side][deed.model - 1], *((x, size - y) for x, y in deed.path)]
            moves[side] += _line(path)
            at[side][deed.model - 1] = path[-1]
        elif isinstance(deed, Shot) and deed.hit is not None:
            shots[side] += _line([at[side][deed.model - 1], at[1 - side][deed.foe - 1]])
        elif isinstance(deed, Combat):
            fighting.update(at[s][number - 1] for s in (0, 1) for number in deed.models[s])
    return (moves[0], moves[1]), (shots[0], shots[1]), fighting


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
