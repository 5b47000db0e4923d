"""Two knights at the tilt: from a position and their orders to all that the pass can do."""

from joustpress.games.joust.effects import Ploy
from joustpress.games.joust.knight import Knight
from joustpress.games.joust.passes import Result, Riders, commit, square_up, won_by
from joustpress.games.joust.ploys import LONGEST_LIST, SCORES, choose, slot
from joustpress.odds import position as at
from joustpress.odds.courses import Book, Course
from joustpress.odds.position import Position
from joustpress.record.bouts import Leaves

# What each side's orders say for one pass; "" if his list has run out.
Call = tuple[str, str]

_SILENCE: tuple[Call, ...] = (("", ""),) * len(SCORES)


class Calls:
    """Both knights' orders, pass by pass."""

    def __init__(self, a: Leaves, b: Leaves) -> None:
        self._passes = [
            tuple(
                (a.get(slot(number, his), ""), b.get(slot(number, foes), ""))
                for his, foes in zip(SCORES, reversed(SCORES), strict=True)
            )
            for number in range(1, LONGEST_LIST + 1)
        ]
        while self._passes and self._passes[-1] == _SILENCE:
            self._passes.pop()
        self.length = len(self._passes)

    def of(self, number: int) -> tuple[Call, ...]:
        """By how the first-named stands."""
        return self._passes[number - 1] if number <= self.length else _SILENCE


NO_CALLS = Calls({}, {})


class Tilt:
    def __init__(self, book: Book, knights: tuple[Knight, Knight]) -> None:
        self.book = book
        self.knights = knights
        effects = [gift.effect for knight in knights for gift in knight.gifts]
        whens = [effect.when for effect in effects if effect.when]
        self.once_only = sum(effect.kind == "reroll" and effect.once for effect in effects)
        self._minds_score = any(when.score for when in whens)
        # From this pass on, no condition on a pass's number changes.
        self._settled = max(
            (max(when.from_pass or 1, (when.to_pass or 0) + 1) for when in whens), default=1
        )
        self._courses: dict[tuple[int, int, tuple[Ploy, Ploy]], Course] = {}
        self._known: dict[tuple[int, int, int, Call], tuple[Course, int]] = {}

    def steady_from(self, calls: Calls) -> int:
        """The pass from which all are alike. From then a position recurs at once or never."""
        return max(self._settled, self.book.last_set_pass, calls.length + 1)

    def course(
        self, position: Position, number: int, calls: tuple[Call, ...]
    ) -> tuple[Course, Position]:
        """The pass that they ride, and the position once their ploys are chosen."""
        standing = at.standing(position)
        key = (
            number if number < self._settled else self._settled,
            standing if self._minds_score else 1,
            position & at.MEMORY,
            calls[standing],
        )
        course, chosen = self._known.get(key) or self._choose(position, key)
        return course, position + chosen

    def _choose(self, position: Position, key: tuple[int, int, int, Call]) -> tuple[Course, int]:
        number, standing, _, call = key
        a, b = riders = at.unpack(position)
        ploys = choose(self.knights[0], a, call[0]), choose(self.knights[1], b, call[1])
        if (number, standing, ploys) not in self._courses:
            stances = square_up(self.book.rules, self.knights, riders, number, ploys)
            self._courses[number, standing, ploys] = self.book.course(stances, ploys)
        chosen = at.pack((commit(a, ploys[0]), commit(b, ploys[1]))) - position
        self._known[key] = self._courses[number, standing, ploys], chosen
        return self._known[key]

    def lots(self) -> tuple[Result, Result]:
        """The two ends, equally likely, of a joust that no pass can decide."""
        points = self.book.rules.points.one_lance
        return won_by(0, "lots", points), won_by(1, "lots", points)

    def size(self, riders: Riders) -> int:
        """About how many positions their joust has, and so how long its odds will take."""
        rules, (a, b) = self.book.rules, riders
        scores = (rules.first_to + 1) ** 2 if rules.first_to else rules.passes**2
        scores = max(scores, self._settled)
        stores = (a.rerolls + 1) * (b.rerolls + 1) << self.once_only
        return scores * a.wounds_left * b.wounds_left * stores
