"""What a forecast may ask of a game."""

from collections.abc import Callable
from typing import Protocol

from joustpress.frozen import frozen
from joustpress.protocol.game import Game
from joustpress.record.bouts import Bout, Data
from joustpress.record.draws import Newcomer, Pairing

# Gives the next number from 0 up to 1.
Chance = Callable[[], float]


@frozen
class Forecasting:
    """How a game is forecast. The defaults suit one whose bouts must be played in full."""

    assumes: str = "Secret orders are not read: dice give each side its orders, as for a stand-in."
    # The usual runs for a field of up to `small_field`. A larger has fewer, down to the least.
    most_runs: int = 200
    least_runs: int = 20
    small_field: int = 8
    # The runs in a batch, times the size of the field. Each batch has its own seed.
    batch: int = 40


class Entrants(Protocol):
    """Who each entrant is, and what he carries from bout to bout."""

    newcomers: dict[int, Newcomer]
    policies: dict[int, Data]
    carries: dict[int, Data]


class QuickGame(Game, Protocol):
    def quick_bout(self, entrants: Entrants, pairing: Pairing) -> Bout:
        """A result without passes or rolls, never the defender's. It updates `carries` itself."""
