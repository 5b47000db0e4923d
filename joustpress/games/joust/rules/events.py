"""The kinds of roll and fact in a recorded pass, and the causes that they name."""

from functools import lru_cache
from typing import Literal, NamedTuple

from joustpress.games.joust.rules.effects import RollKind

DieKind = Literal[RollKind, "first", "lots"]

# A fact takes no die. Its `by` is the knight of whom it is true.
FactKind = Literal[
    "second_crest",  # his orders said Crest again, so he aims for the Shield
    "leads",  # he strikes first, by the effect in `causes`
    "at_once",  # both strike at the same moment (by nobody)
    "dodge",  # he dodges, and makes no strike
    "too_late",  # he was down before his turn
    "auto_hit",  # he hits with no die
    "crest_taken",  # he takes the crest: two lances
    "cannot_wound",  # his blow is too weak for a wound roll
    "lance",  # he breaks a lance
    "no_save",  # his armour has no chance
    "wounded",  # he takes a wound
    "knocked_out",  # that wound was his last
    "firm_seat",  # he need not roll for his seat
    "unhorsed",  # he falls
    "fall_wound",  # the fall costs him a further wound
    "maces",  # this exchange is fought with maces (by nobody)
]

EventKind = Literal[DieKind, FactKind]


class Cause(NamedTuple):
    """One of an event's `causes`. The last cause of a re-roll is what granted it.

    The record spells it `skill`, `strength`, `outrance`, `fixed` or `favour`, or with a key:
    `ploy:swipe`, `virtue:duty`, `origin:empire`, `favour:ring`. `foe-` in front makes it the other
    knight's. `favour` with no key is one of his store of re-rolls.
    """

    source: str
    key: str = ""
    foes: bool = False

    @staticmethod
    @lru_cache(maxsize=1024)
    def read(spelt: str) -> "Cause":
        source, _, key = spelt.removeprefix("foe-").partition(":")
        return Cause(source, key, spelt.startswith("foe-"))

    @property
    def is_gift(self) -> bool:
        """True if it is a Virtue, an origin or a favour's effect."""
        return self.source in ("virtue", "origin", "favour") and bool(self.key)
