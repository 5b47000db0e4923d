"""The Move phase: what a model does with his orders when he is activated."""

from joustpress.games.skirmish.rules import wall
from joustpress.games.skirmish.rules.battle import Battle
from joustpress.games.skirmish.rules.deployment import as_armed
from joustpress.games.skirmish.rules.events import Aim, Reload
from joustpress.games.skirmish.rules.fighter import Fighter
from joustpress.games.skirmish.rules.geometry import INCH, TOUCH, Point, distance
from joustpress.games.skirmish.rules.moving import (
    Path,
    advance,
    engage,
    move,
    way_back,
    way_towards,
)
from joustpress.games.skirmish.rules.shooting import best_shot, loose, missiles_of

# He aims first when he would need this or more on 2D6.
_POOR_SHOT = 10
_ESCORT = 3 * INCH
_ADVANCING = ("charge", "form up")


def move_phase(battle: Battle) -> None:
    for one in battle.everyone:
        one.acted, one.empty_handed, one.second_shot = False, False, None
    side = battle.first
    while not battle.wiped_out:
        if not (chosen := _next(battle, side) or _next(battle, 1 - side)):
            return
        chosen.acted = True
        _activate(battle, chosen)
        wall.dress(battle, 1 - chosen.side)
        side = 1 - chosen.side


def _next(battle: Battle, side: int) -> Fighter | None:
    """The captain of the wall, then the roster in order. Others in melee have nothing to do."""
    band = battle.bands[side]
    captain = wall.captain_of(band)
    if captain and not captain.acted:
        return captain
    return next((m for m in band.standing if not m.acted and not battle.touching(m)), None)


def _activate(battle: Battle, one: Fighter) -> None:
    action = one.order.action
    if action == "form up":
        captain = wall.captain_of(battle.bands[one.side])
        if one is captain:
            wall.lead(battle, one)
            return
        if captain and one.fit_for_wall:
            wall.follow(battle, one, captain)
            return
        action = as_armed(one)
    {"charge": _charge, "hold": _hold, "shoot": _skirmish}[action](battle, one)


def _charge(battle: Battle, one: Fighter) -> None:
    if one.mount and _keep_level(battle, one):
        return
    if engage(battle, one, battle.foes(one)):
        return
    quarry = _quarry(battle, one)
    nearly_there = one.reach("short") + one.reach("normal") + TOUCH
    if missiles_of(one) and distance(one.at, quarry.at) <= nearly_there:
        path = way_towards(battle, one, quarry.at, one.reach("short"))
        if path and _safe_to_throw(battle, one, path[-1]) and _shoot_from(battle, one, path):
            return
    if not advance(battle, one, quarry.at):
        _stand_and_shoot(battle, one)


def _keep_level(battle: Battle, rider: Fighter) -> bool:
    """He stays with those who advance on foot until they can close, lest he be cut off."""
    foes = battle.foes(rider)
    foot = [m for m in battle.friends(rider) if not m.mount and m.order.action in _ADVANCING]

    def gap(one: Fighter) -> int:
        return min(distance(one.at, foe.at) for foe in foes)

    if not foot or any(gap(one) <= one.reach("normal") + TOUCH for one in foot):
        return False
    lead = gap(rider) - min(gap(one) - (0 if one.acted else one.reach("run")) for one in foot)
    rode = lead > INCH and advance(battle, rider, _quarry(battle, rider).at, lead)
    if not rode and rider.model.missiles:
        _stand_and_shoot(battle, rider)
    return True


def _hold(battle: Battle, one: Fighter) -> None:
    fighting = [foe for foe in battle.foes(one) if battle.touching(foe)]
    if engage(battle, one, fighting):
        return
    busy = _safe_to_throw(battle, one, one.at) and _stand_and_shoot(battle, one)
    if not busy and one.model.missiles:
        _aim(battle, one)


def _skirmish(battle: Battle, one: Fighter) -> None:
    if not one.model.missiles:
        _escort(battle, one)
        return
    if _threats(battle, one, one.at, one.reach("short")):
        back = way_back(battle, one, one.reach("short"))
        if back and not _threats(battle, one, back[-1]) and _shoot_from(battle, one, back, "back"):
            return
        back = way_back(battle, one, one.reach("run"))
        if back and _threats(battle, one, one.at) and not _threats(battle, one, back[-1]):
            move(battle, one, back, "run", "back")
            return
    if _stand_and_shoot(battle, one):
        return
    quarry = _quarry(battle, one)
    path = way_towards(battle, one, quarry.at, one.reach("short"))
    if path and _shoot_from(battle, one, path):
        return
    longest = max(missile.range for missile in missiles_of(one).values()) * INCH
    advance(battle, one, quarry.at, max(distance(one.at, quarry.at) - longest, one.reach("normal")))


def _escort(battle: Battle, one: Fighter) -> None:
    """With nothing to shoot, he guards the friend who is shooting nearest the foe."""
    foes = battle.foes(one)
    shooters = [m for m in battle.friends(one) if m.model.missiles and m.order.action == "shoot"]
    if not shooters:
        _charge(battle, one)
    elif not engage(battle, one, foes):
        ward = min(shooters, key=lambda m: min(distance(m.at, foe.at) for foe in foes))
        if battle.touching(ward) or distance(one.at, ward.at) > _ESCORT:
            advance(battle, one, ward.at)


def _quarry(battle: Battle, one: Fighter) -> Fighter:
    """His preferred foe, of those on ground that he can enter if any is."""
    foes, going = battle.preferred(one, battle.foes(one)), battle.going(one)
    return next((foe for foe in foes if going.allows(foe.at)), foes[0])


def _threats(battle: Battle, one: Fighter, spot: Point, margin: int = 0) -> list[Fighter]:
    """The foes, not in melee, who are within a normal move of contact with that spot."""
    return [
        foe
        for foe in battle.foes(one)
        if distance(spot, foe.at) <= foe.reach("normal") + TOUCH + margin
        and not battle.touching(foe)
    ]


def _safe_to_throw(battle: Battle, one: Fighter, spot: Point) -> bool:
    """He keeps hold of his melee weapon while a foe could still reach him in this turn."""
    return bool(one.model.missiles) or all(foe.acted for foe in _threats(battle, one, spot))


def _shoot_from(battle: Battle, one: Fighter, path: Path, *causes: str) -> bool:
    shot = best_shot(battle, one, path[-1])
    if shot:
        move(battle, one, path, "short", *causes)
        loose(battle, one, shot)
    return shot is not None


def _stand_and_shoot(battle: Battle, one: Fighter) -> bool:
    """Shoots, aims or reloads where he stands. False if there is no call for any of them."""
    twice = best_shot(battle, one, one.at, trained=True) if one.has("trained shot") else None
    if twice:
        one.second_shot = twice.weapon
        loose(battle, one, twice)
    elif shot := best_shot(battle, one, one.at):
        if shot.need >= _POOR_SHOT and one.aimed_in != battle.turn - 1:
            _aim(battle, one)
        else:
            loose(battle, one, shot)
    elif empty := next((weapon for weapon, left in one.unloaded.items() if left), None):
        one.unloaded[empty] -= 1
        battle.note(Reload(one.side, model=one.number))
    else:
        return False
    return True


def _aim(battle: Battle, one: Fighter) -> None:
    one.aimed_in = battle.turn
    battle.note(Aim(one.side, model=one.number))
