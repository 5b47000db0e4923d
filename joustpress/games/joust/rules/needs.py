"""What each roll of a strike needs, and why. A need of None means that no die is rolled."""

from typing import NamedTuple

from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Causes, Stance

_WOUND_CHART = {1: 3, 0: 4, -1: 5, -2: 6, -3: 6}
ARMOUR_BEARS = {"usual": 3, "net": 4}
_PLOY_TO_HIT = {"crest": -1, "swipe": 1}


class Need(NamedTuple):
    need: int | None
    causes: Causes = ()


def _foes(causes: Causes) -> Causes:
    return tuple(f"foe-{cause}" if ":" in cause else cause for cause in causes) if causes else ()


def _on_a_die(need: int) -> int:
    return min(6, max(2, need))


def _skill(rules: JoustRules, striker: Stance, foe: Stance) -> tuple[int, Causes]:
    if rules.to_hit is not None:
        return rules.to_hit, ("fixed",)
    (bonus, causes), (foe_bonus, foe_causes) = striker.bonus("ws"), foe.bonus("ws")
    ws, foe_ws = striker.knight.figures.ws + bonus, foe.knight.figures.ws + foe_bonus
    if ws > foe_ws:
        return 3, ("skill", *causes)
    if foe_ws > 2 * ws:
        return 5, ("skill", *_foes(foe_causes))
    return 4, ()


def to_hit(rules: JoustRules, striker: Stance, foe: Stance) -> Need:
    dodged = foe.ploy == "dodge"
    if sure := striker.find("auto_hit"):
        return Need(3, (sure.cause, "foe-ploy:dodge")) if dodged else Need(None, (sure.cause,))
    need, causes = _skill(rules, striker, foe)
    if striker.ploy in _PLOY_TO_HIT:
        need, causes = need - _PLOY_TO_HIT[striker.ploy], (*causes, f"ploy:{striker.ploy}")
    if dodged:
        need, causes = need + 2, (*causes, "foe-ploy:dodge")
    (bonus, gifts), (foe_bonus, foe_gifts) = striker.bonus("to_hit"), foe.bonus("foe_to_hit")
    return Need(_on_a_die(need - bonus - foe_bonus), causes + gifts + _foes(foe_gifts))


def to_take_crest(striker: Stance) -> Need:
    gift = striker.find("crest_need")
    return Need(_on_a_die(gift.effect.value), (gift.cause,)) if gift else Need(4)


def to_wound(rules: JoustRules, striker: Stance, foe: Stance) -> Need:
    if rules.to_wound is not None:
        found = Need(rules.to_wound, ("fixed",))
    else:
        bonus, gifts = foe.bonus("toughness")
        edge = striker.strength - foe.knight.figures.toughness - bonus
        causes = (("strength",) if edge else ()) + striker.strength_causes + _foes(gifts)
        found = Need(2 if edge >= 2 else _WOUND_CHART.get(edge), causes)
    worst = striker.find("wound_at_worst")
    if worst and (found.need is None or found.need > worst.effect.value):
        return Need(_on_a_die(worst.effect.value), (worst.cause,))
    return found


def to_save(rules: JoustRules, striker: Stance, foe: Stance) -> Need:
    """The struck knight's roll, so its causes are from his side."""
    gift = foe.find("save")
    need = gift.effect.value if gift else foe.knight.figures.save
    causes = (gift.cause,) if gift else foe.knight.armour
    excess = striker.strength - ARMOUR_BEARS.get(rules.save_modifiers, striker.strength)
    if excess > 0:
        need, causes = need + excess, (*causes, "strength", *_foes(striker.strength_causes))
    (bonus, gifts), (foe_bonus, foe_gifts) = foe.bonus("to_save"), striker.bonus("foe_to_save")
    need, causes = need - bonus - foe_bonus, causes + gifts + _foes(foe_gifts)
    return Need(max(2, need) if need <= 6 else None, causes)


def to_keep_seat(striker: Stance, foe: Stance) -> Need:
    if firm := foe.find("no_seat_roll"):
        return Need(None, (firm.cause,))
    if foe.knight.seat is not None:
        return Need(foe.knight.seat, ("fixed",))
    if gift := striker.find("foe_seat"):
        return Need(_on_a_die(gift.effect.value), _foes((gift.cause,)))
    return Need(4)
