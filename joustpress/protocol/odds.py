"""What a game with exact odds can work out. Side 0 is the first-named entrant."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from joustpress.progress import Progress
from joustpress.tourney import Entry, Tourney

if TYPE_CHECKING:
    from fractions import Fraction


class Chances(Protocol):
    @property
    def points(self) -> dict[int, "Fraction"]:
        """The chance of each score for side 0, the highest first."""

    @property
    def endless(self) -> "Fraction":
        """The chance that only lots can decide the bout."""

    def wins(self, side: int | None) -> "Fraction":
        """The side's chance to win, or with None the chance of a draw."""

    def average(self, side: int) -> "Fraction":
        """The side's average points."""


class Reply(NamedTuple):
    """Orders against a foe's known orders: as data, and as a tourney file would have them."""

    orders: Sequence[object]
    written: str
    chances: Chances


class Share(NamedTuple):
    """Orders, and how often to send them against a foe whose own are unknown."""

    orders: Sequence[object]
    written: str
    share: float


class Advice(NamedTuple):
    reply: Reply
    # The best reply that has no conditions.
    plain_reply: Reply
    # The commonest first, and the points that they average at the least.
    mix: tuple[Share, ...]
    guaranteed: float


class Worth(NamedTuple):
    """What one choice that an entrant can make is worth against a plain entrant."""

    kind: str
    name: str
    points: float
    wins: float
    mix: tuple[Share, ...]
    guaranteed: float


class Balance(NamedTuple):
    method: str
    rows: list[Worth]


class ExactOdds(Protocol):
    """Each method raises BadInput if the bout is too large to work out."""

    def between(
        self, tourney: Tourney, a: Entry, b: Entry, best: bool
    ) -> tuple[Chances, Advice | None]:
        """The chances on standing orders and, if `best`, the best orders for side 0."""

    def balance(self, tourney: Tourney, progress: Progress | None) -> Balance:
        """The worth of every choice under the rules in force."""
