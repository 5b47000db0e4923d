"""Form Up! and the shieldwall. A warband has one wall at a time, which moves as one."""

from joustpress.games.skirmish.rules.battle import Band, Battle
from joustpress.games.skirmish.rules.events import FormUp, WallBroken, WallParts
from joustpress.games.skirmish.rules.fighter import Fighter
from joustpress.games.skirmish.rules.geometry import (
    BASE,
    INCH,
    TOUCH,
    Point,
    beside,
    brushes,
    distance,
    squared,
    towards,
)
from joustpress.games.skirmish.rules.ground import length_of
from joustpress.games.skirmish.rules.moving import advance, can_take, engage, move, ways_to_engage

_ELBOW_ROOM = 2 * INCH


def captain_of(band: Band) -> Fighter | None:
    """Who has the wall, or would give the order for one."""
    if band.commander:
        return band.commander
    able = [m for m in band.standing if m.has("command") and not m.mount]
    willing = [one for one in able if one.order.action == "form up" and followers_of(band, one)]
    return min(willing, key=lambda one: one is not band.leader, default=None)


def followers_of(band: Band, captain: Fighter) -> list[Fighter]:
    willing = (one for one in band.standing if one.order.action == "form up")
    return [one for one in willing if one.fit_for_wall and one is not captain]


def linked(commander: Fighter, members: list[Fighter]) -> list[Fighter]:
    """The commander, and those who touch him or one another in a chain from him."""
    chain = [commander]
    for one in chain:
        chain += [other for other in members if other not in chain and one.touches(other)]
    return chain


def dress(battle: Battle, side: int) -> None:
    """Drops from the wall whoever has fallen or lost touch. Without its commander there is none."""
    band = battle.bands[side]
    commander, left = band.commander, [one for one in band.wall if not one.fallen]
    band.wall = linked(commander, left) if commander and not commander.fallen else []
    if commander and len(band.wall) < 2:
        band.commander, band.wall = None, []
        battle.note(WallBroken(side))
    for one in band.models:
        one.in_wall = one in band.wall and one.fit_for_wall


def lead(battle: Battle, captain: Fighter) -> None:
    """His activation, which is the whole wall's once there is one."""
    band = battle.bands[captain.side]
    quarry = battle.preferred(captain, battle.foes(captain))[0]
    if band.commander:
        if any(battle.touching(one) for one in band.wall):
            _lap_round(battle, band)
            return
        if _march(battle, band, quarry):
            return
        battle.note(WallParts(captain.side, model=captain.number))
        band.commander = None
        dress(battle, captain.side)
    elif _alarmed(battle, captain, quarry) and _form_up(battle, captain, quarry):
        return
    if not battle.touching(captain) and not engage(battle, captain, battle.foes(captain)):
        # Short of a full run, so that the others can draw level.
        pace = max(captain.reach("normal"), captain.reach("run") - INCH)
        advance(battle, captain, quarry.at, pace)


def follow(battle: Battle, one: Fighter, captain: Fighter) -> None:
    """The activation of one who is not in the wall. He joins a fight, or keeps by his captain."""
    if engage(battle, one, battle.foes(one)):
        return
    if battle.touching(captain):
        advance(battle, one, battle.preferred(one, battle.foes(one))[0].at)
        return
    quarry = battle.preferred(captain, battle.foes(captain))[0]
    if not _fall_in(battle, one, _places(captain, quarry, one), "run"):
        advance(battle, one, captain.at)


def _alarmed(battle: Battle, captain: Fighter, quarry: Fighter) -> bool:
    going, moves = battle.going(captain), battle.rules.moves
    run, charge = moves.run * INCH, moves.normal * INCH + TOUCH
    # With no room to march, a wall is no use against those who will not come to it.
    room = going.clear(captain.at, quarry.at, _ELBOW_ROOM)
    for foe in battle.foes(captain):
        closing = foe.moved_in >= battle.turn - 1
        # One who is on the move might run and then charge before the captain acts again.
        danger = 2 * run + charge if closing else 2 * run if room else run
        if distance(captain.at, foe.at) <= danger and going.clear(captain.at, foe.at):
            return True
    return False


def _places(captain: Fighter, quarry: Fighter, one: Fighter) -> list[Point]:
    """A rank of eleven across the way to the quarry, then a second: the handiest for him first."""
    x, y = captain.at
    right, back = (beside((0, 0), (quarry.at[0] - x, quarry.at[1] - y), n) for n in (-4, 8))
    ranks = (
        [
            (x + right[0] * n + back[0] * rank, y + right[1] * n + back[1] * rank)
            for n in range(-5, 6)
        ]
        for rank in (0, 1)
    )

    def detour(place: Point) -> int:
        return 2 * distance(place, captain.at) + distance(place, one.at)

    return [place for rank in ranks for place in sorted(rank, key=detour) if place != captain.at]


def _fall_in(battle: Battle, one: Fighter, places: list[Point], pace: str) -> bool:
    for place in places:
        if place == one.at:
            return True
        path = [place]
        far = length_of(one.at, path)
        if far <= one.reach(pace) and can_take(battle, one, path, engaging=pace == "normal"):
            move(battle, one, path, "run" if far > one.reach("normal") else "normal")
            return True
    return False


def _form_up(battle: Battle, captain: Fighter, quarry: Fighter) -> bool:
    band, earshot = battle.bands[captain.side], battle.rules.bonuses.command_range * INCH
    called = [m for m in followers_of(band, captain) if distance(m.at, captain.at) <= earshot]
    free = [one for one in called if not one.acted and not battle.touching(one)]
    before = len(battle.events)
    for one in sorted(free, key=lambda one: squared(one.at, captain.at)):
        formed = linked(captain, [other for other in called if other.acted or other not in free])
        places = [
            place
            for place in _places(captain, quarry, one)
            if any(squared(place, other.at) <= TOUCH * TOUCH for other in formed)
        ]
        one.acted = _fall_in(battle, one, places, "normal")
    if len(linked(captain, called)) < 2:
        return False
    # The order is written down before the moves that answer it.
    battle.events.insert(before, FormUp(captain.side, model=captain.number).as_fact(band.id))
    band.commander, band.wall = captain, called
    dress(battle, captain.side)
    for one in band.wall:
        one.acted = True
    return True


def _march(battle: Battle, band: Band, quarry: Fighter) -> bool:
    """Straight at the quarry, at the pace of its slowest. False if it can make little headway."""
    assert band.commander is not None
    pace = min(one.reach("normal") for one in band.wall)
    foes, going = battle.bands[1 - band.commander.side].standing, battle.ground.afoot
    others = [one for one in band.standing if one not in band.wall]
    x, y = band.commander.at
    for length in range(pace, 0, -1):
        to_x, to_y = towards((x, y), quarry.at, length)
        steps = [(one.at, (one.at[0] + to_x - x, one.at[1] + to_y - y)) for one in band.wall]
        if any(brushes(a, b, foe.at) for a, b in steps for foe in foes):
            continue
        if any(squared(b, other.at) < BASE * BASE for _, b in steps for other in others):
            continue
        if not all(going.allows(b) and going.clear(a, b) for a, b in steps):
            continue
        meets = any(squared(b, foe.at) <= TOUCH * TOUCH for _, b in steps for foe in foes)
        if not meets and 2 * length < pace:
            return False
        for one, (_, end) in zip(band.wall, steps, strict=True):
            one.acted = True
            move(battle, one, [end], "wall")
        return True
    return False


def _lap_round(battle: Battle, band: Band) -> None:
    """Those with nobody to fight step up to a foe, if the wall stays whole."""
    assert band.commander is not None
    for one in reversed(band.wall):
        one.acted, was = True, one.at
        if battle.touching(one):
            continue
        for path in list(ways_to_engage(battle, one, battle.preferred(one, battle.foes(one)))):
            one.at = path[-1]
            whole = len(linked(band.commander, band.wall)) == len(band.wall)
            one.at = was
            if whole:
                move(battle, one, path, "wall")
                break
