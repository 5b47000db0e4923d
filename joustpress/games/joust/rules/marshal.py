"""The judge who rolls real dice, and writes the bout down."""

from joustpress.dice.rolls import Dice
from joustpress.games.joust.rules.events import DieKind, FactKind
from joustpress.games.joust.rules.passes import Result, Riders, won_by
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Causes
from joustpress.record.bouts import Bout, Event, Fact, Pass, Tallies

# After this many passes, lots decide.
LAST_PASS = 100


class Marshal:
    def __init__(self, sides: tuple[int, int], start: Riders, dice: Dice) -> None:
        self._sides = sides
        self._start = start
        self._dice = dice
        self._passes: list[Pass] = []
        self._events: list[Event] = []
        # Tells apart the labels of a knight's several blows in one exchange.
        self.blow = ""

    @property
    def number(self) -> int:
        """The number of the pass that is being ridden."""
        return len(self._passes) + 1

    def passes(
        self, side: int, kind: DieKind, need: int, causes: Causes, reroll: str | None
    ) -> bool:
        name = f"pass-{self.number}/{'ab'[side]}/{self.blow}{kind}{'/again' if reroll else ''}"
        by = self._sides[side]
        roll = self._dice.roll(name, kind, by, need=need, reroll=reroll, causes=causes)
        self._events.append(roll)
        return roll.passed

    def note(self, side: int | None, kind: FactKind, causes: Causes = ()) -> None:
        self._events.append(Fact(kind, None if side is None else self._sides[side], causes))

    def lots_if_due(self, rules: JoustRules) -> Result | None:
        if self.number < LAST_PASS:
            return None
        return won_by(
            0 if self.passes(0, "lots", 4, (), None) else 1, "lots", rules.points.one_lance
        )

    def end_pass(self, ploys: tuple[str, ...], riders: Riders) -> None:
        (a, b), (was_a, was_b) = riders, self._start
        tallies: Tallies = {
            "lances": (a.lances, b.lances),
            "wounds": (was_a.wounds_left - a.wounds_left, was_b.wounds_left - b.wounds_left),
        }
        self._passes.append(Pass(ploys, tuple(self._events), tallies))
        self._events = []

    def bout(self, result: Result) -> Bout:
        winner = None if result.winner is None else self._sides[result.winner]
        passes = tuple(self._passes)
        return Bout(self._sides, winner, result.points, result.outcome, passes[-1].tallies, passes)
