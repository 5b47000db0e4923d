"""The players' own lines, as far as they have been spoken."""

from typing import Literal

from joustpress.frozen import frozen

Moment = Literal["entrance", "taunt", "victory", "defeat"]
MOMENTS: tuple[Moment, ...] = ("entrance", "taunt", "victory", "defeat")


@frozen
class Line:
    """Plain text that an entrant speaks once."""

    entrant: int
    moment: Moment
    # Empty once the organiser has struck it out.
    text: str
    # The bout that it goes before or after. Pairing 0 is his presentation, on arriving.
    pairing: int = 0
    ride: int = 1
    # Of a line that is struck out: the start of its hash, so that it is not spoken later.
    struck: str = ""
