"""Both riders as one integer, so that whatever a strike does to them is a number to add.

Every field counts upwards as a joust goes on, so a later position is a larger one.
"""

from functools import lru_cache

from joustpress.games.joust.rules.knight import Rider
from joustpress.games.joust.rules.passes import Riders
from joustpress.games.joust.rules.ploys import HABITS

Position = int

_DOWNS = ("", "unhorsed", "knocked_out")
# Where each field starts within a side. Once-a-joust re-rolls follow both sides, turn about.
_LANCES, _WOUNDS, _REROLLS, _DOWN, _CREST, _HABIT, _SIDE = 0, 8, 12, 19, 21, 22, 24
_SPENT = 2 * _SIDE
_MOST_LANCES, _MOST_WOUNDS, _MOST_REROLLS = 255, 15, 127


def _each_side(mask: int) -> tuple[int, int]:
    return mask, mask << _SIDE


LANCES = _each_side(_MOST_LANCES)
WOUNDS = _each_side(_MOST_WOUNDS << _WOUNDS)
DOWN = _each_side(3 << _DOWN)
REROLLS = sum(_each_side(_MOST_REROLLS << _REROLLS)) | -1 << _SPENT
CARRIED = _each_side(_MOST_WOUNDS << _WOUNDS | _MOST_REROLLS << _REROLLS)
# What a knight's choice of ploy depends on, beside his orders.
MEMORY = sum(_each_side(7 << _CREST))
LANCE_EACH = sum(_each_side(1))
ONE_WOUND_LEFT = _each_side(_MOST_WOUNDS - 1 << _WOUNDS)
TWO_WOUNDS_LEFT = _each_side(_MOST_WOUNDS - 2 << _WOUNDS)


def pack(riders: Riders) -> Position:
    return pack_side(riders[0], 0) | pack_side(riders[1], 1)


@lru_cache(maxsize=1 << 16)
def pack_side(rider: Rider, side: int) -> Position:
    packed = (
        rider.lances << _LANCES
        | _MOST_WOUNDS - rider.wounds_left << _WOUNDS
        | _MOST_REROLLS - rider.rerolls << _REROLLS
        | _DOWNS.index(rider.down) << _DOWN
        | rider.crest_spent << _CREST
        | HABITS.index(rider.habit) << _HABIT
    )
    # Reading binary digits as base 4 leaves a gap after each.
    return packed << side * _SIDE | int(f"{rider.spent:b}", 4) << _SPENT + side


def unpack(position: Position) -> Riders:
    own, spent = (1 << _SIDE) - 1, position >> _SPENT
    return unpack_side(position & own, spent), unpack_side(position >> _SIDE & own, spent >> 1)


@lru_cache(maxsize=1 << 16)
def unpack_side(packed: int, spent: int) -> Rider:
    return Rider(
        wounds_left=_MOST_WOUNDS - (packed >> _WOUNDS & _MOST_WOUNDS),
        rerolls=_MOST_REROLLS - (packed >> _REROLLS & _MOST_REROLLS),
        lances=packed & _MOST_LANCES,
        spent=int(f"{spent:b}"[::-2][::-1], 2),
        crest_spent=bool(packed >> _CREST & 1),
        habit=HABITS[packed >> _HABIT & 3],
        down=_DOWNS[packed >> _DOWN & 3],
    )


def swapped(position: Position) -> Position:
    """The position with the sides changed over. It works on a move too."""
    own, spent = (1 << _SIDE) - 1, position >> _SPENT
    every_other = ((1 << 2 * spent.bit_length()) - 1) // 3
    spent = (spent & every_other) << 1 | spent >> 1 & every_other
    return (position & own) << _SIDE | position >> _SIDE & own | spent << _SPENT


def lances(position: Position) -> tuple[int, int]:
    return position & _MOST_LANCES, position >> _SIDE & _MOST_LANCES


def wounds(change: int) -> tuple[int, int]:
    """The wounds received between one position and a later one, given the difference."""
    return change >> _WOUNDS & _MOST_WOUNDS, change >> _SIDE + _WOUNDS & _MOST_WOUNDS


def standing(position: Position) -> int:
    """How the first-named stands on lances, as a place in ploys.SCORES. His foe's is 2 less it."""
    lead = (position & _MOST_LANCES) - (position >> _SIDE & _MOST_LANCES)
    return 0 if lead > 0 else 2 if lead else 1
