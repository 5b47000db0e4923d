"""Both riders as one integer, so that whatever a strike does to them is a number to add.

Every field counts upwards as a joust goes on, so a later position is a larger one. A position is
the sum of a score, with falls and all that ploys depend on, and of the wounds and re-rolls left.
"""

from functools import lru_cache

from joustpress.games.joust.rules.knight import Rider
from joustpress.games.joust.rules.passes import Riders
from joustpress.games.joust.rules.ploys import HABITS

Position = int

_DOWNS = ("", "unhorsed", "knocked_out")
# Where the first-named's fields start; his foe's are _SIDE further on. What is left comes first,
# since small numbers add faster. Once-a-joust re-rolls follow both sides, turn about.
_WOUNDS, _REROLLS, _LANCES, _DOWN, _CREST, _HABIT = 0, 5, 26, 34, 36, 37
_SIDE, _SPENT = 13, 52
_OWN = (1 << _SIDE) - 1 | (1 << _SIDE) - 1 << _LANCES
_MOST_LANCES, _MOST_WOUNDS, _MOST_REROLLS = 255, 31, 127
# Wounds left are counted down from 17, so that one bit tells whether the next is the last.
_NO_WOUNDS, _LAST_WOUND = 17, 16


def _each_side(mask: int) -> tuple[int, int]:
    return mask, mask << _SIDE


LANCES = _each_side(_MOST_LANCES << _LANCES)
WOUNDS = _each_side(_MOST_WOUNDS)
DOWN = _each_side(3 << _DOWN)
FALLS = sum(DOWN)
NO_REROLLS = sum(_each_side(_MOST_REROLLS << _REROLLS))
REROLLS = NO_REROLLS | -1 << _SPENT
LEFT = REROLLS | sum(WOUNDS)
CARRIED = _each_side(_MOST_WOUNDS | _MOST_REROLLS << _REROLLS)
# What a knight's choice of ploy depends on, beside his orders.
MEMORY = sum(_each_side(7 << _CREST))
LANCE_EACH = sum(_each_side(1 << _LANCES))
# All that each knight's rolls depend on, and all that both's do.
SEEN_BY = [own | -1 << _SPENT for own in _each_side(_LAST_WOUND | _MOST_REROLLS << _REROLLS)]
SEEN = SEEN_BY[0] | SEEN_BY[1]


def pack(riders: Riders) -> Position:
    return pack_side(riders[0], 0) | pack_side(riders[1], 1)


@lru_cache(maxsize=1 << 16)
def pack_side(rider: Rider, side: int) -> Position:
    packed = (
        rider.lances << _LANCES
        | _NO_WOUNDS - rider.wounds_left << _WOUNDS
        | _MOST_REROLLS - rider.rerolls << _REROLLS
        | _DOWNS.index(rider.down) << _DOWN
        | rider.crest_spent << _CREST
        | HABITS.index(rider.habit) << _HABIT
    )
    # Reading binary digits as base 4 leaves a gap after each.
    return packed << side * _SIDE | int(f"{rider.spent:b}", 4) << _SPENT + side


def unpack(position: Position) -> Riders:
    spent = position >> _SPENT
    return unpack_side(position & _OWN, spent), unpack_side(position >> _SIDE & _OWN, spent >> 1)


@lru_cache(maxsize=1 << 16)
def unpack_side(packed: int, spent: int) -> Rider:
    return Rider(
        wounds_left=_NO_WOUNDS - (packed >> _WOUNDS & _MOST_WOUNDS),
        rerolls=_MOST_REROLLS - (packed >> _REROLLS & _MOST_REROLLS),
        lances=packed >> _LANCES & _MOST_LANCES,
        spent=int(f"{spent:b}"[::-2][::-1], 2),
        crest_spent=bool(packed >> _CREST & 1),
        habit=HABITS[packed >> _HABIT & 3],
        down=_DOWNS[packed >> _DOWN & 3],
    )


def swapped(position: Position) -> Position:
    """The position with the sides changed over. It works on a move too."""
    spent = position >> _SPENT
    every_other = ((1 << 2 * spent.bit_length()) - 1) // 3
    spent = (spent & every_other) << 1 | spent >> 1 & every_other
    return (position & _OWN) << _SIDE | position >> _SIDE & _OWN | spent << _SPENT


def split(position: Position) -> tuple[Position, Position]:
    """The score, and what is left."""
    return position & ~LEFT, position & LEFT


def lances(position: Position) -> tuple[int, int]:
    return position >> _LANCES & _MOST_LANCES, position >> _SIDE + _LANCES & _MOST_LANCES


def wounds(change: int) -> tuple[int, int]:
    """The wounds received between one position and a later one, given the difference."""
    return change & _MOST_WOUNDS, change >> _SIDE & _MOST_WOUNDS


def standing(position: Position) -> int:
    """How the first-named stands on lances, as a place in ploys.SCORES. His foe's is 2 less it."""
    lead = (position & LANCES[0]) - (position >> _SIDE & LANCES[0])
    return 0 if lead > 0 else 2 if lead else 1
