"""Two knights at the tilt: from a position and their orders to all that the pass can do."""

from collections import defaultdict
from collections.abc import Mapping

from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.courses import Course, StrikeCache
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.knight import Knight, Rider
from joustpress.games.joust.rules.passes import Result, Riders, commit
from joustpress.games.joust.rules.ploys import LONGEST_LIST, SCORES, choose, slot
from joustpress.games.joust.rules.stance import square_up
from joustpress.record.bouts import Leaves

# One entry in a list of ploys.
Entry = Ploy | Mapping[Score, Ploy]
# What each side's orders say for one pass; "" if his list has run out.
Call = tuple[str, str]

_SILENCE: tuple[Call, ...] = (("", ""),) * len(SCORES)
# For each pass and each way that the first-named can stand: his slot, and his foe's.
_SLOTS = [
    [(slot(n, his), slot(n, foes)) for his, foes in zip(SCORES, reversed(SCORES), strict=True)]
    for n in range(1, LONGEST_LIST + 1)
]


class Calls:
    """Both knights' orders, pass by pass."""

    def __init__(self, a: Leaves, b: Leaves) -> None:
        self._passes = [
            tuple([(a.get(his, ""), b.get(foes, "")) for his, foes in slots]) for slots in _SLOTS
        ]
        while self._passes and self._passes[-1] == _SILENCE:
            self._passes.pop()
        self.length = len(self._passes)

    def of(self, number: int) -> tuple[Call, ...]:
        """The ploys of that pass, by how the first-named stands."""
        return self._passes[number - 1] if number <= self.length else _SILENCE


NO_CALLS = Calls({}, {})


class Tilt:
    def __init__(self, strike_cache: StrikeCache, knights: tuple[Knight, Knight]) -> None:
        self.strike_cache = strike_cache
        self.knights = knights
        effects = [gift.effect for knight in knights for gift in knight.gifts]
        whens = [effect.when for effect in effects if effect.when]
        self.once_only = sum(effect.kind == "reroll" and effect.once for effect in effects)
        self._minds_score = any(when.score for when in whens)
        # From this pass on, no condition on a pass's number changes.
        self._settled = max(
            (max(when.from_pass or 1, (when.to_pass or 0) + 1) for when in whens), default=1
        )
        self.minds_wounds = any((w.wounded, w.foe_wounded) != (None, None) for w in whens)
        self._unhurt = at.pack(
            (Rider(knights[0].figures.wounds, 0), Rider(knights[1].figures.wounds, 0))
        )
        self.has_occasions = self._minds_score or self.minds_wounds or self._settled > 1
        self._courses: dict[tuple[tuple[int, int], tuple[Ploy, Ploy]], Course] = {}
        self._chosen: dict[tuple[tuple[int, int], int, Call], tuple[Course, int]] = {}

    def steady_from(self, calls: Calls) -> int:
        """The pass from which all are alike. From then a position recurs at once or never."""
        return max(self._settled, self.strike_cache.last_set_pass, calls.length + 1)

    def occasion(self, position: Position, number: int) -> tuple[int, int]:
        """As much of the pass's number, the score and their wounds as their conditions can tell."""
        state = at.standing(position) if self._minds_score else 1
        if self.minds_wounds:
            a, b = (position & wounds > self._unhurt & wounds for wounds in at.WOUNDS)
            state += len(SCORES) * (a + 2 * b)
        return number if number < self._settled else self._settled, state

    def course_of(self, position: Position, number: int, ploys: tuple[Ploy, Ploy]) -> Course:
        key = self.occasion(position, number), ploys
        if key not in self._courses:
            stances = square_up(
                self.strike_cache.rules, self.knights, at.unpack(position), number, ploys
            )
            self._courses[key] = self.strike_cache.course(stances, ploys)
        return self._courses[key]

    def course(
        self, position: Position, number: int, calls: tuple[Call, ...]
    ) -> tuple[Course, Position]:
        """The pass that they ride on those orders, and the position once their ploys are chosen."""
        call = calls[at.standing(position)]
        key = self.occasion(position, number), position & at.MEMORY, call
        if key not in self._chosen:
            a, b = at.unpack(position)
            ploys = choose(self.knights[0], a, call[0]), choose(self.knights[1], b, call[1])
            move = at.pack((commit(a, ploys[0]), commit(b, ploys[1]))) - position
            self._chosen[key] = self.course_of(position, number, ploys), move
        course, move = self._chosen[key]
        return course, position + move

    def onward(
        self, position: Position, number: int, calls: tuple[Call, ...]
    ) -> dict[Result | Position, int]:
        """The results and positions that the pass can lead to, and in how many of PASS_WAYS."""
        course, start = self.course(position, number, calls)
        verdicts, (score, left) = self.strike_cache.verdicts(number), at.split(start)
        found: dict[Result | Position, int] = defaultdict(int)
        for change, all_ways, moves, replies in course.branches(left):
            if isinstance(verdict := verdicts[score + change], Result):
                found[verdict] += int(all_ways)
                continue
            for move, ways in moves:
                for reply, more in replies:
                    found[verdict + left + move + reply] += int(ways * more)
        return found

    def size(self, riders: Riders) -> int:
        """About how many positions their joust has, and so how long its odds will take."""
        rules, (a, b) = self.strike_cache.rules, riders
        scores = (rules.first_to + 1) ** 2 if rules.first_to else rules.passes**2
        scores = max(scores, self._settled)
        stores = (a.rerolls + 1) * (b.rerolls + 1) << self.once_only
        return scores * a.wounds_left * b.wounds_left * stores
