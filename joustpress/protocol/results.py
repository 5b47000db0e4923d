"""What a game must give if the organiser is to enter bare results."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class TakesResults(Protocol):
    """A game that can score a bare result. `Terms.bare_results` has its outcomes in words."""

    # Each outcome that may be given, and whether it has a winner.
    bare_outcomes: dict[str, bool]

    def bare_points(self, outcome: str, score: tuple[int, int], challenge: bool) -> tuple[int, int]:
        """The points, like the score, are the winner's first. `challenge` is against the defender.

        Raises ValueError, with the reason as a sentence, if no bout could end so.
        """
