"""Getting about. A model may pass through friends, but not foes, and may stop on neither."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from joustpress.games.skirmish.rules.battle import Battle
from joustpress.games.skirmish.rules.events import Move
from joustpress.games.skirmish.rules.fighter import Fighter
from joustpress.games.skirmish.rules.geometry import (
    BASE,
    TOUCH,
    Point,
    beside,
    brushes,
    distance,
    squared,
    towards,
)
from joustpress.games.skirmish.rules.ground import length_of

Path = list[Point]

# Sixteenths of a circle, the straightest first.
_ALL_ROUND = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8)


def _taken(battle: Battle, one: Fighter, spot: Point) -> bool:
    others = (other for other in battle.everyone if other is not one)
    return any(squared(spot, other.at) < BASE * BASE for other in others)


def can_take(battle: Battle, one: Fighter, path: Path, *, engaging: bool = False) -> bool:
    end, going, foes = path[-1], battle.going(one), battle.foes(one)
    if _taken(battle, one, end):
        return False
    if not engaging and any(squared(end, foe.at) <= TOUCH * TOUCH for foe in foes):
        return False
    return going.allows(end) and all(
        going.clear(a, b) and not any(brushes(a, b, foe.at) for foe in foes)
        for a, b in pairwise([one.at, *path])
    )


def move(battle: Battle, one: Fighter, path: Path, *causes: str) -> None:
    one.at, one.moved_in = path[-1], battle.turn
    met = battle.preferred(one, battle.touching(one))
    points, foe = [list(point) for point in path], met[0].number if met else None
    battle.note(Move(one.side, causes, model=one.number, path=points, foe=foe))


def ways_to_engage(battle: Battle, one: Fighter, foes: Iterable[Fighter]) -> Iterator[Path]:
    """Each normal move that ends in contact, the first foe's first."""
    reach, going = one.reach("normal"), battle.going(one)
    for foe in foes:
        if distance(one.at, foe.at) > reach + TOUCH:
            continue
        for turn in _ALL_ROUND:
            spot = beside(foe.at, one.at, turn)
            if (
                distance(one.at, spot) > reach
                or _taken(battle, one, spot)
                or not going.allows(spot)
            ):
                continue
            path = going.route(one.at, spot)
            if path and abs(turn) > 3 and len(path) == 1:
                # His far side is reached by way of his flank.
                path = [towards(foe.at, one.at, 2 * BASE, 4 if turn > 0 else -4), spot]
            within = path and length_of(one.at, path) <= reach and going.allows(path[0])
            if path and within and can_take(battle, one, path, engaging=True):
                yield path


def engage(battle: Battle, one: Fighter, foes: Iterable[Fighter]) -> bool:
    path = next(ways_to_engage(battle, one, battle.preferred(one, foes)), None)
    if path:
        move(battle, one, path, "normal")
    return path is not None


def way_towards(battle: Battle, one: Fighter, goal: Point, reach: int) -> Path | None:
    """The path as far as he can get along the shortest way, without touching a foe."""
    going = battle.going(one)
    # A chariot whose goal is in a wood gets as near as it can.
    route = going.route(one.at, goal) if going.allows(goal) else None
    here, legs = one.at, list[Point]()
    *corners, ahead = route or [goal]
    for corner in corners:
        if distance(here, corner) >= reach:
            ahead = corner
            break
        reach -= distance(here, corner)
        here = corner
        legs.append(corner)
    while True:
        for end in _stops(here, ahead, reach):
            gains = route or squared(end, goal) < squared(one.at, goal)
            if gains and end != one.at and can_take(battle, one, [*legs, end]):
                return [*legs, end]
        if not legs:
            return None
        # Someone is at the corner.
        ahead = legs.pop()
        here = legs[-1] if legs else one.at
        reach = distance(here, ahead)


def _stops(here: Point, ahead: Point, reach: int) -> Iterator[Point]:
    """Where he might end, straight on or swerving: the nearest to the place ahead first."""
    most = min(reach, distance(here, ahead))
    yield towards(here, ahead, most)
    lengths = (most, max(0, most - TOUCH - 2), *(most * fifths // 5 for fifths in (4, 3, 2, 1)))
    stops = [towards(here, ahead, length, turn) for turn in _ALL_ROUND[:9] for length in lengths]
    yield from sorted(stops, key=lambda stop: squared(stop, ahead))


def advance(battle: Battle, one: Fighter, goal: Point, most: int | None = None) -> bool:
    """He advances, at a run if need be, but no further than `most`."""
    reach = one.reach("run") if most is None else min(most, one.reach("run"))
    path = way_towards(battle, one, goal, reach)
    if path:
        ran = length_of(one.at, path) > one.reach("normal")
        move(battle, one, path, "run" if ran else "normal")
    return path is not None


def way_back(battle: Battle, one: Fighter, reach: int) -> Path | None:
    """The straight move that leaves him furthest from the nearest foe, if any gains ground."""

    def room(point: Point) -> int:
        return min(squared(point, foe.at) for foe in battle.foes(one))

    nearest = min(battle.foes(one), key=lambda foe: squared(one.at, foe.at))
    spots = [towards(one.at, nearest.at, reach, 8 + turn) for turn in _ALL_ROUND[:11]]
    for spot in sorted(spots, key=room, reverse=True):
        if room(spot) > room(one.at) and can_take(battle, one, [spot]):
            return [spot]
    return None
