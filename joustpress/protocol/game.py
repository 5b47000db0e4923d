"""What a format may ask of a game."""

from collections.abc import Callable
from typing import Protocol

from joustpress.dice.rolls import Dice
from joustpress.frozen import frozen
from joustpress.record.bouts import Bout, Data, Leaves, Roll


@frozen
class Side:
    id: int
    profile: Data
    policy: Data
    carry: Data
    # Opens one slot of his secret orders, "" if it is empty. Whatever is opened is published.
    order: Callable[[str], str]


@frozen
class Welcome:
    """What an entrant starts with."""

    favour: str
    carry: Data
    rolls: tuple[Roll, ...] = ()


@frozen
class StandIn:
    name: str
    profile: Data
    carry: Data


class Game(Protocol):
    """A game under the rules in force. Data of the wrong shape raises ValueError."""

    # The rules revision that it plays by.
    revision: int
    # Each tally of a bout, the leading one first, and whether more of it is better.
    tallies: dict[str, bool]
    # Every slot of an entrant's orders. All are sealed, so that their length tells nothing.
    slots: tuple[str, ...]
    # What a walkover is worth in a league: the points for an outright win.
    walkover_points: int

    def welcome(self, entrant: int, profile: Data, dice: Dice | None) -> Welcome:
        """Without dice, as in a friendly, he has only what he need not roll for."""

    def stand_in(self, entrant: int) -> StandIn:
        """The organiser's own entrant with that id: STAND_IN, or DEFENDER for the tableaux."""

    def stand_in_orders(self, dice: Dice) -> tuple[Leaves, tuple[Roll, ...]]: ...

    def contest(self, a: Side, b: Side, dice: Dice) -> Bout:
        """One bout, with `after` set. The caller adds its pairing, ride, orders and `before`."""
