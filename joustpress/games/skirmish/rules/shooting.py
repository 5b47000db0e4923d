"""Choosing a shot, and taking it."""

from typing import NamedTuple

from joustpress.games.skirmish.rules.battle import Battle, causes_of
from joustpress.games.skirmish.rules.events import Shot
from joustpress.games.skirmish.rules.fighter import Fighter, Modifiers
from joustpress.games.skirmish.rules.geometry import INCH, Point, distance
from joustpress.games.skirmish.rules.settings import Missile


class ShotChoice(NamedTuple):
    foe: Fighter
    weapon: str
    missile: Missile
    modifiers: Modifiers
    # What he needs on the Hawkeye die; None within normal range.
    test: int | None
    # The least that hits on 2D6.
    need: int


def missiles_of(one: Fighter) -> dict[str, Missile]:
    """A melee weapon that can be thrown is one of them, for a model that has no other."""
    rules, model = one.rules, one.model
    weapon, numbers = rules.weapons[model.weapon], rules.shooting
    if model.missiles or not weapon.throwing:
        return {name: rules.missiles[name] for name in model.missiles}
    thrown = Missile(0, numbers.throwing_range, 0, weapon.wound, numbers.throwing_reload)
    return {model.weapon: thrown}


def shot_at(
    battle: Battle, one: Fighter, foe: Fighter, weapon: str, spot: Point, *, trained: bool = False
) -> ShotChoice | None:
    """The shot that he would have from that spot; None if the rules allow him none."""
    numbers, missile = battle.rules.shooting, missiles_of(one)[weapon]
    far = distance(spot, foe.at)
    marksman, test = weapon in one.model.marksman, None
    if far > missile.range * INCH:
        if trained or not one.has("hawkeye") or far > missile.long_range * INCH:
            return None
        test = numbers.marksman_need if marksman else numbers.hawkeye_need
    if one.unloaded.get(weapon) or (trained and missile.reload):
        return None
    if not battle.ground.in_sight(spot, foe.at):
        return None
    for_range = numbers.per_band * sum(far > band * INCH for band in numbers.bands)
    covers = list(battle.ground.cover_between(spot, foe.at))
    if foe.mount and foe.mount.cover:
        covers.append(foe.mount.cover)
    modifiers = {
        "shoot": one.rank.shoot,
        "close": numbers.close * (far <= numbers.close_range * INCH),
        "aimed": numbers.aimed * (one.aimed_in == battle.turn - 1),
        "large": numbers.large * bool(foe.mount and foe.mount.large),
        "range": max(for_range, numbers.marksman_range) if marksman else for_range,
        "cover": min((getattr(numbers, f"{cover}_cover") for cover in covers), default=0),
        "melee": numbers.in_melee * bool(battle.touching(foe)),
        "moved": numbers.moved * (spot != one.at),
        "wounded": numbers.wounded * (one.state != "unhurt"),
        "trained": numbers.trained_shot * trained,
    }
    need = numbers.difficulty + 1 - sum(modifiers.values())
    return ShotChoice(foe, weapon, missile, modifiers, test, need)


def best_shot(
    battle: Battle, one: Fighter, spot: Point, *, trained: bool = False, only: str | None = None
) -> ShotChoice | None:
    """His shot at the foe he prefers and could hit, in normal range and out of melee first."""
    weapons = [only] if only else list(missiles_of(one))
    fallback: dict[tuple[bool, bool], ShotChoice] = {}
    for foe in battle.preferred(one, battle.foes(one)) if weapons else ():
        shots = [shot_at(battle, one, foe, weapon, spot, trained=trained) for weapon in weapons]
        if possible := [shot for shot in shots if shot and shot.need <= 12]:
            shot = min(possible, key=lambda s: (s.test or 0, s.need - s.missile.wound))
            drawbacks = shot.test is not None, bool(battle.touching(foe))
            if not any(drawbacks):
                return shot
            fallback.setdefault(drawbacks, shot)
    return fallback[min(fallback)] if fallback else None


def loose(battle: Battle, one: Fighter, shot: ShotChoice, number: int = 1) -> None:
    place = f"{one.tag}/shot-{number}"
    one.empty_handed = not one.model.missiles
    causes = (*(["thrown"] if one.empty_handed else []), *causes_of(shot.modifiers))
    blow = Shot(one.side, model=one.number, foe=shot.foe.number, weapon=shot.weapon)
    if (
        shot.test
        and not battle.roll(one.side, f"{place}/hawkeye", "hawkeye", need=shot.test).passed
    ):
        blow.result = "unsighted"
        battle.note(blow)
        return
    one.unloaded[shot.weapon] = shot.missile.reload
    dice = sum(battle.roll(one.side, f"{place}/die-{n}", "shot").value for n in (1, 2))
    blow.causes, blow.hit = causes, dice - shot.need + 1
    battle.land(blow, shot.missile.wound)


def second_shots(battle: Battle) -> None:
    """Takes the second shots of Trained Shot as the End phase starts, the sides in turn."""
    waiting = [[one for one in band.standing if one.second_shot] for band in battle.bands]
    turns = [(n, one) for band in waiting for n, one in enumerate(band)]
    for _, one in sorted(turns, key=lambda turn: (turn[0], turn[1].side != battle.first)):
        free = not one.fallen and not battle.touching(one)
        if free and (shot := best_shot(battle, one, one.at, trained=True, only=one.second_shot)):
            loose(battle, one, shot, 2)
