"""What a pass can do, worked out once for all knights who need the same rolls."""

from collections.abc import Hashable
from functools import cached_property, partial

from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.memo import Memo
from joustpress.games.joust.odds.parts import ROLLS_DICE, Moves, Part, Rolls, part
from joustpress.games.joust.odds.paths import explore
from joustpress.games.joust.odds.position import SEEN_BY, Position
from joustpress.games.joust.rules import needs
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.passes import Result, Turns, result_of, take_turns, won_by
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Stance
from joustpress.games.joust.rules.strike import Clash

# A strike is an attack and a defence. A pass is two strikes, and a die for who leads.
PASS_DICE = 4 * ROLLS_DICE + 1
STRIKE_WAYS: int = 6 ** (2 * ROLLS_DICE)
PASS_WAYS: int = 6**PASS_DICE

# A change in the score, in how many ways, and each side's moves that go with it. Any move of one
# goes with any of the other, and their ways multiply.
Branch = tuple[int, float, Moves, Moves]
# Each side's attack and defence.
_Sides = tuple[tuple[Rolls, Rolls], tuple[Rolls, Rolls]]
_PartKey = tuple[int, Rolls, Rolls, Turns, int]


class Course:
    """A pass whose ploys are chosen. `turns` has each order of striking, in sixths."""

    def __init__(
        self, rolls: _Sides, turns: dict[Turns, int], parts: Memo[_PartKey, Memo[Position, Part]]
    ) -> None:
        self.rolls = rolls
        self.turns = turns
        self._parts = [
            (parts[0, *rolls[0], order, sixths], parts[1, *rolls[1], order, 1])
            for order, sixths in turns.items()
        ]

    def branches(self, position: Position) -> list[Branch]:
        a, b = position & SEEN_BY[0], position & SEEN_BY[1]
        return [
            (change + foes_change, ways * more, moves, replies)
            for his_part, foes_part in self._parts
            for his, foes in zip(his_part[a], foes_part[b], strict=True)
            for change, ways, moves in his
            for foes_change, more, replies in foes
        ]

    @cached_property
    def changes(self) -> list[int]:
        """Those that leave both in the saddle. Re-rolls make them likelier, but add none."""
        return sorted({one[0] for one in self.branches(at.NO_REROLLS) if not one[0] & at.FALLS})


def _verdict(rules: JoustRules, ridden: int, position: Position) -> Result | Position:
    """The result after so many passes, or else the position from which they ride on."""
    result = result_of(rules, at.unpack(position), ridden)
    # Lances that both have broken no longer count, but on the way to the end of a race.
    spare = max(0, min(at.lances(position)) - (rules.first_to or 0))
    return result or position - spare * at.LANCE_EACH


class StrikeCache:
    """The strikes and passes that have been worked out under one set of rules."""

    def __init__(self, rules: JoustRules) -> None:
        self.rules = rules
        # From this pass on, each is judged like the one before.
        self.last_set_pass = 1 if rules.first_to else rules.passes
        self._verdicts = [Memo(partial(_verdict, rules, n)) for n in (0, self.last_set_pass)]
        # The two ends, equally likely, of a joust that no pass can decide.
        self.lots = [won_by(side, "lots", rules.points.one_lance) for side in (0, 1)]
        self._rolls: dict[Hashable, tuple[Rolls, Rolls]] = {}
        self._parts: Memo[_PartKey, Memo[Position, Part]]
        self._parts = Memo(lambda key: Memo(partial(part, *key)))
        self._courses: dict[Hashable, Course] = {}

    def verdicts(self, ridden: int) -> dict[Position, Result | Position]:
        return self._verdicts[ridden >= self.last_set_pass]

    def course(self, stances: tuple[Stance, Stance], ploys: tuple[Ploy, Ploy]) -> Course:
        turns = explore(lambda judge: take_turns(self.rules, stances, ploys, judge), 1)
        rolls = self._rolls_of(0, *stances), self._rolls_of(1, stances[1], stances[0])
        key = *rolls, *turns.items()
        if key not in self._courses:
            self._courses[key] = Course(rolls, turns, self._parts)
        return self._courses[key]

    def _rolls_of(self, side: int, his: Stance, foes: Stance) -> tuple[Rolls, Rolls]:
        rules = self.rules
        if his.ploy == "crest":
            aim, need = "crest", needs.to_take_crest(his)
        else:
            aim, need = "wound", needs.to_wound(rules, his, foes)
        attack = aim, needs.to_hit(rules, his, foes).need, need.need, _rerolls(his, {"hit", aim})
        save, seat = needs.to_save(rules, foes, his), needs.to_keep_seat(foes, his)
        defence = save.need, seat.need, _rerolls(his, {"save", "seat"})
        for likeness, play in (attack, Clash.attack), (defence, Clash.take_blow):
            if likeness not in self._rolls:
                by_first = Rolls(rules, (his, foes), play)
                self._rolls[likeness] = by_first, Rolls(rules, (his, foes), play, by_first)
        return self._rolls[attack][side], self._rolls[defence][side]


def _rerolls(stance: Stance, kinds: set[str]) -> Hashable:
    """All that decides whether he rolls one of those kinds again, and what it costs him."""
    knight = stance.knight
    gifts = [
        (gift.effect.rolls, gift.effect.once and 1 + knight.gifts.index(gift))
        for gift in stance.gifts
        if gift.effect.kind == "reroll" and not kinds.isdisjoint(gift.effect.rolls)
    ]
    return knight.policy.rerolls, knight.policy.reserve, *gifts
