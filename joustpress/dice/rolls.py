"""Labelled rolls, from a key or from a list that someone gave."""

import hmac
from collections.abc import Callable, Sequence

from joustpress.dice.chain import utf8
from joustpress.frozen import frozen
from joustpress.problems import refuse
from joustpress.record.bouts import Data, Roll

# From a label and a number of sides to the face that comes up.
Source = Callable[[str, int], int]


@frozen
class Dice:
    """The dice of one place, such as `pairing-3/ride-1/`."""

    source: Source
    place: str = ""

    def at(self, place: str) -> "Dice":
        return Dice(self.source, f"{self.place}{place}/")

    def roll(
        self,
        name: str,
        kind: str,
        by: int | None = None,
        *,
        sides: int = 6,
        need: int | None = None,
        reroll: str | None = None,
        causes: tuple[str, ...] = (),
        detail: Data | None = None,
    ) -> Roll:
        label = self.place + name
        return Roll(label, sides, self.source(label, sides), by, kind, need, reroll, causes, detail)


def seeded(key: str, beacon: str = "") -> Dice:
    lead = hmac.new(bytes.fromhex(key), utf8(beacon + "\n"), "sha256")

    def face(label: str, sides: int) -> int:
        # Copying is quicker than setting the key up again.
        whole = lead.copy()
        whole.update(utf8(label))
        return int.from_bytes(whole.digest()) % sides + 1

    return Dice(face)


class GivenDice:
    """Faces in the order in which they fell on someone's table."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0
        self.dice = Dice(self._next)

    def _next(self, label: str, sides: int) -> int:
        if self._used == len(self._faces):
            cause = f"Too few dice: all {self._used} are used, and {label} is still to roll."
            raise refuse("--dice", cause, "Add more to the end of the list.")
        face = self._faces[self._used]
        self._used += 1
        if not 1 <= face <= sides:
            cause = f"Die number {self._used} is {face}, which a D{sides} cannot show."
            raise refuse("--dice", cause, f"Give a number from 1 to {sides}.")
        return face

    def finish(self) -> None:
        if spare := self._faces[self._used :]:
            cause = f"Too many dice: it was over after {self._used} of the {len(self._faces)}."
            raise refuse("--dice", cause, f"Leave out {','.join(map(str, spare))} at the end.")
