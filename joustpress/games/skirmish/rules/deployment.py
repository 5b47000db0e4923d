"""Both warbands take their orders and their places."""

from collections.abc import Callable

from joustpress.games.skirmish.rules.battle import Band
from joustpress.games.skirmish.rules.fighter import Fighter
from joustpress.games.skirmish.rules.geometry import INCH, SNUG
from joustpress.games.skirmish.rules.orders import SLOTS, Order, order_in
from joustpress.games.skirmish.rules.settings import SkirmishRules, Warband

_FRONT_RANK, _REAR_RANK = 4 * INCH, 2 * INCH
_OPEN_ORDER = 15
_MOST_ABREAST = 12


def as_armed(one: Fighter) -> str:
    """What a model does when he has no order that he can follow, and no wall to join."""
    missiles = one.rules.missiles
    far = any(missiles[name].long_range for name in one.model.missiles)
    skilled = one.model.missiles and (one.has("trained shot") or one.mount)
    return "shoot" if far or skilled else "charge"


def raise_band(
    rules: SkirmishRules, entrant: int, side: int, roster: Warband, order: Callable[[str], str]
) -> Band:
    models = [Fighter(rules, model, side, n) for n, model in enumerate(roster.models, 1)]
    commanders = [one for one in models if one.has("command") and not one.mount]
    for one in models:
        if one in commanders:
            walled = any(other.fit_for_wall for other in models if other is not one)
        else:
            walled = one.fit_for_wall and bool(commanders)
        unbidden = Order("form up" if walled else as_armed(one), "nearest", "balanced")
        one.order = order_in(order(SLOTS[one.number - 1])).over(unbidden)
        if one.order.action == "form up" and not walled:
            one.order = one.order._replace(action=unbidden.action)
    band = Band(entrant, models, models[roster.leader - 1], list(models))
    _place(rules, band, side)
    return band


def _place(rules: SkirmishRules, band: Band, side: int) -> None:
    """The leader takes the middle, then those who will form up, then the rest, on either hand."""
    size = rules.field * INCH
    line = sorted(band.models, key=lambda m: (m is not band.leader, m.order.action != "form up"))
    if rules.start == "contact":
        rows = [(line, (size - SNUG) // 2, SNUG)]
    else:
        front = [one for one in line if one.order.action != "shoot"][:_MOST_ABREAST]
        rear = [one for one in line if one not in front]
        spacing = min(_OPEN_ORDER, (size - 2 * INCH) // len(line))
        rows = [(front, _FRONT_RANK, _OPEN_ORDER), (rear, _REAR_RANK, spacing)]
    for row, y, spacing in rows:
        for place, one in enumerate(row):
            x = size // 2 + (place + 1) // 2 * spacing * (1 if place % 2 else -1)
            if side == 0:
                one.at = x, y
            else:
                # In contact each faces his like, so that two short lines leave nobody out.
                one.at = (x, y + SNUG) if rules.start == "contact" else (size - x, size - y)
