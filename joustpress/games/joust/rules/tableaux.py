"""A challenge to the Black Knight: one exchange with lances, then maces until one is down."""

from dataclasses import replace

from joustpress.games.joust.rules.effects import Effect, When
from joustpress.games.joust.rules.knight import Knight
from joustpress.games.joust.rules.marshal import Marshal
from joustpress.games.joust.rules.passes import Result, Riders, result_of
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import square_up
from joustpress.games.joust.rules.strike import Clash

# He falls only on a 1.
BLACK_KNIGHTS_SEAT = 2
_OF_THE_LANCE = ("forbid", "strikes_first", "auto_hit", "crest_need")


def _needs_a_lance(effect: Effect) -> bool:
    """Wounds and the foe's origin are the only conditions that a mace fight can meet."""
    when = replace(effect.when or When(), wounded=None, foe_wounded=None, foe_origins=())
    return effect.kind in _OF_THE_LANCE or when != When()


def _with_mace(knight: Knight) -> Knight:
    """A Virtue that names a ploy, a pass or lances does nothing with a mace."""
    idle = {cause for effect, cause in knight.gifts if _needs_a_lance(effect)}
    gifts = tuple(
        # An idle gift keeps its place, since a rider's spent re-rolls are counted by place.
        gift._replace(effect=replace(gift.effect, kind="forbid")) if gift.cause in idle else gift
        for gift in knight.gifts
    )
    return replace(knight, gifts=gifts)


def _exchange(
    rules: JoustRules, knights: tuple[Knight, Knight], riders: Riders, marshal: Marshal
) -> Riders:
    lances = marshal.number == 1
    if not lances:
        knights = _with_mace(knights[0]), _with_mace(knights[1])
        marshal.note(None, "maces")
    stances = square_up(rules, knights, riders, marshal.number, (None, None), lances=lances)
    clash = Clash(rules, stances, riders, marshal)
    edge = knights[0].figures.initiative - knights[1].figures.initiative
    if lances or edge == 0:
        first = 0 if marshal.passes(0, "first", 4, (), None) else 1
    else:
        first = int(edge < 0)
    for side in (first, 1 - first):
        if clash.riders[side].down:
            marshal.note(side, "too_late")
            break
        for blow in range(1, 2 if lances else knights[side].figures.attacks + 1):
            if not clash.riders[1 - side].down:
                marshal.blow = "" if lances else f"blow-{blow}/"
                clash.strike(side, with_lance=lances)
    marshal.blow = ""
    return clash.riders[0], clash.riders[1]


def challenge(
    rules: JoustRules, knights: tuple[Knight, Knight], riders: Riders, marshal: Marshal
) -> tuple[Result, Riders]:
    """The challenger is named first."""
    knights = knights[0], replace(knights[1], seat=BLACK_KNIGHTS_SEAT)
    while True:
        riders = _exchange(rules, knights, riders, marshal)
        if riders[0].down or riders[1].down:
            result = result_of(rules, riders, marshal.number)
        else:
            result = marshal.lots_if_due(rules)
        marshal.end_pass((), riders)
        if result:
            return result, riders
