"""Bare results: how a bout ended, on the organiser's word and with no dice."""

from joustpress.frozen import frozen

FORFEIT = "forfeit"


@frozen
class BareResult:
    """A result as one side saw it."""

    outcome: str
    # None is a draw.
    won: bool | None
    # The game's leading tally, his and then his foe's. It is nil where it was not given.
    score: tuple[int, int] = (0, 0)

    def turned(self) -> "BareResult":
        """The same result as his foe saw it."""
        won = None if self.won is None else not self.won
        return BareResult(self.outcome, won, (self.score[1], self.score[0]))
