"""The five ploys, a list of them as sealed leaves, and which one a knight rides."""

from collections.abc import Mapping, Sequence

from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.knight import Knight, Rider
from joustpress.record.bouts import Leaves

# In order of speed, the fastest first.
PLOYS: tuple[Ploy, ...] = ("shield", "helm", "crest", "swipe", "dodge")
SPEED = {ploy: speed for speed, ploy in enumerate(PLOYS, 1)}
HABITS: tuple[Ploy, ...] = ("shield", "helm", "swipe")
SCORES: tuple[Score, ...] = ("ahead", "level", "behind")
LONGEST_LIST = 6


def slot(number: int, score: Score) -> str:
    return f"pass-{number}/{score}"


SLOTS = tuple(slot(number, score) for number in range(1, LONGEST_LIST + 1) for score in SCORES)


def leaves_of(entries: Sequence[Ploy | Mapping[Score, Ploy]]) -> Leaves:
    """A list of ploys as leaves. A conditional entry gives all three scores."""
    return {
        slot(number, score): entry if isinstance(entry, str) else entry[score]
        for number, entry in enumerate(entries, 1)
        for score in SCORES
    }


def score_of(rider: Rider, foe: Rider) -> Score:
    if rider.lances == foe.lances:
        return "level"
    return "ahead" if rider.lances > foe.lances else "behind"


def choose(knight: Knight, rider: Rider, order: str) -> Ploy:
    """The ploy that he rides, given what his orders say for this pass."""
    if not order:
        return rider.habit
    if order not in SPEED:
        raise ValueError(f"there is no ploy called {order!r}")
    ploy = PLOYS[SPEED[order] - 1]
    if (ploy == "crest" and rider.crest_spent) or ploy in knight.forbidden:
        return "shield"
    return ploy
