"""What the dice gave, against what they should have. It knows nothing of any game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from joustpress.output.round_view import Career
from joustpress.record.bouts import Roll
from joustpress.record.whole import Record

# Dice with more sides than this are lots, and have no faces worth counting.
_MOST_SIDES = 20


@dataclass(slots=True)
class Measure:
    """A sum over some dice, with the mean and variance that fair dice would give it."""

    rolled: int = 0
    got: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, got: int, expected: float, variance: float) -> None:
        self.rolled += 1
        self.got += got
        self.expected += expected
        self.variance += variance

    @property
    def deviations(self) -> float:
        return (self.got - self.expected) / sqrt(self.variance) if self.variance else 0


class Luck(NamedTuple):
    # Of the dice that had a need, how many made it: in all, and for each kind.
    made: Measure
    kinds: dict[str, Measure]
    # Of every die, the faces added up.
    faces: Measure
    verdict: str


def luck_of(career: Career) -> Luck | None:
    """None if he has rolled nothing."""
    own = career.entrant.id
    return luck_in(r for meeting in career.meetings for r in meeting.bout.rolls if r.by == own)


def luck_in(rolls: Iterable[Roll]) -> Luck | None:
    made, faces = Measure(), Measure()
    kinds: defaultdict[str, Measure] = defaultdict(Measure)
    for roll in rolls:
        faces.add(roll.value, (roll.sides + 1) / 2, (roll.sides * roll.sides - 1) / 12)
        if roll.need is not None:
            chance = min(max(roll.sides + 1 - roll.need, 0), roll.sides) / roll.sides
            for measure in (made, kinds[roll.kind]):
                measure.add(roll.passed, chance, chance * (1 - chance))
    if not faces.rolled:
        return None
    # Where a game adds its dice up, few have a need, and the faces say more.
    telling = made if 2 * made.rolled > faces.rolled else faces
    most_first = sorted(kinds.items(), key=lambda kind: -kind[1].rolled)
    return Luck(made, dict(most_first), faces, _verdict(telling.deviations))


def _verdict(deviations: float) -> str:
    if abs(deviations) < 1:
        return "The dice have been about even."
    return f"The dice have been {'very ' * (abs(deviations) >= 2)}{'un' * (deviations < 0)}kind."


class Tally(NamedTuple):
    sides: int
    rolled: int
    # For each face from 1.
    counts: list[int]
    expected: float
    # A fair die's count for one face is between these about 19 times in 20.
    low: int
    high: int


def tallies_of(record: Record) -> list[Tally]:
    """Every die of every bout, for each size of die."""
    bouts = (bout for played in record.rounds for bout in played.bouts)
    seen = Counter((roll.sides, roll.value) for bout in bouts for roll in bout.rolls)
    tallies = []
    for sides in sorted({sides for sides, _ in seen if sides <= _MOST_SIDES}):
        counts = [seen[sides, face] for face in range(1, sides + 1)]
        rolled = sum(counts)
        expected, margin = rolled / sides, 2 * sqrt(rolled * (sides - 1)) / sides
        low, high = max(0, round(expected - margin)), round(expected + margin)
        tallies.append(Tally(sides, rolled, counts, expected, low, high))
    return tallies
