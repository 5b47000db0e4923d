"""What a strike and a pass can do, worked out once for all knights who need the same rolls."""

from collections.abc import Hashable

from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.paths import explore
from joustpress.games.joust.odds.position import Position
from joustpress.games.joust.rules import needs
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.passes import Result, Turns, result_of, take_turns
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Stance
from joustpress.games.joust.rules.strike import Clash, Judge

# What is added to a position, and in how many ways.
Moves = tuple[tuple[int, int], ...]

# A strike is at most four rolls, each made twice. A pass is two, and a die for who leads.
STRIKE_DICE = 8
PASS_DICE = 2 * STRIKE_DICE + 1
STRIKE_WAYS: int = 6**STRIKE_DICE
PASS_WAYS: int = 6**PASS_DICE

_DOWN = sum(at.DOWN)
_NO_STRIKE: Moves = ((0, STRIKE_WAYS),)


def _wounds_seen(position: Position, side: int) -> int:
    """A strike asks only whether this wound would be his last."""
    last = at.ONE_WOUND_LEFT[side]
    return last if position & at.WOUNDS[side] == last else at.TWO_WOUNDS_LEFT[side]


class Strike:
    """The first-named's; or, given `by_first`, the mirror image of that strike."""

    def __init__(
        self, rules: JoustRules, stances: tuple[Stance, Stance], by_first: "Strike | None" = None
    ) -> None:
        self.side = int(by_first is not None)
        self._rules = rules
        self._stances = stances
        self._by_first = by_first
        self._known: dict[Position, Moves] = {}

    def moves(self, position: Position) -> Moves:
        seen = position & at.REROLLS | _wounds_seen(position, 1 - self.side)
        if seen not in self._known:
            self._known[seen] = self._explore(seen)
        return self._known[seen]

    def _explore(self, seen: Position) -> Moves:
        if self._by_first:
            moves = self._by_first.moves(at.swapped(seen))
            return tuple((at.swapped(move), ways) for move, ways in moves)
        a, b = (
            # A strike asks two rolls of each at most, so any more to spare make no difference.
            rider._replace(rerolls=min(rider.rerolls, stance.knight.policy.reserve + 2))
            for rider, stance in zip(at.unpack(seen), self._stances, strict=True)
        )
        if (simpler := at.pack((a, b))) != seen:
            return self.moves(simpler)

        def strike(judge: Judge) -> int:
            clash = Clash(self._rules, self._stances, (a, b), judge)
            clash.strike(0)
            return at.pack((clash.riders[0], clash.riders[1])) - seen

        return tuple(explore(strike, STRIKE_DICE).items())


class Course:
    """A pass whose ploys are chosen. `turns` has each order of striking, in sixths."""

    def __init__(self, strikes: tuple[Strike, Strike], turns: dict[Turns, int]) -> None:
        self.strikes = strikes
        self.turns = turns
        self._known: dict[Position, Moves] = {}

    def moves(self, position: Position) -> Moves:
        seen = position & at.REROLLS | _wounds_seen(position, 0) | _wounds_seen(position, 1)
        return self._known.get(seen) or self._join(seen)

    def _join(self, seen: Position) -> Moves:
        found: dict[int, int] = {}
        for turns, sixths in self.turns.items():
            sides = turns.sides
            for first, ways in self.strikes[sides[0]].moves(seen) if sides else _NO_STRIKE:
                replies = _NO_STRIKE
                if len(sides) == 2 and not turns.too_late(bool(first & at.DOWN[sides[1]])):
                    replies = self.strikes[sides[1]].moves(seen + first)
                for second, more in replies:
                    # Once someone is down, nothing else matters to the result.
                    move = (first + second) & _DOWN or first + second
                    found[move] = found.get(move, 0) + sixths * ways * more
        self._known[seen] = tuple(found.items())
        return self._known[seen]


class Verdicts(dict[Position, Result | Position]):
    """Maps each position after a pass to the result, or to the position from which they ride on."""

    def __init__(self, rules: JoustRules, ridden: int) -> None:
        self._rules = rules
        self._ridden = ridden

    def __missing__(self, position: Position) -> Result | Position:
        if (down := position & _DOWN) and down != position:
            self[position] = self[down]
            return self[down]
        result = result_of(self._rules, at.unpack(position), self._ridden)
        # Lances that both have broken no longer count, but on the way to the end of a race.
        spare = max(0, min(at.lances(position)) - (self._rules.first_to or 0))
        self[position] = result or position - spare * at.LANCE_EACH
        return self[position]


class StrikeCache:
    """The strikes and passes that have been worked out under one set of rules."""

    def __init__(self, rules: JoustRules) -> None:
        self.rules = rules
        # From this pass on, each is judged like the one before.
        self.last_set_pass = 1 if rules.first_to else rules.passes
        self._verdicts = Verdicts(rules, 0), Verdicts(rules, self.last_set_pass)
        self._strikes: dict[Hashable, tuple[Strike, Strike]] = {}
        self._courses: dict[Hashable, Course] = {}

    def verdicts(self, ridden: int) -> Verdicts:
        return self._verdicts[ridden >= self.last_set_pass]

    def course(self, stances: tuple[Stance, Stance], ploys: tuple[Ploy, Ploy]) -> Course:
        turns = explore(lambda judge: take_turns(self.rules, stances, ploys, judge), 1)
        strikes = self._strike(stances, 0), self._strike(stances, 1)
        return self._courses.setdefault((*strikes, *turns.items()), Course(strikes, turns))

    def _strike(self, stances: tuple[Stance, Stance], side: int) -> Strike:
        rules, striker, foe = self.rules, stances[side], stances[1 - side]
        likeness: tuple[Hashable, ...] = (needs.to_hit(rules, striker, foe).need,)
        if striker.ploy == "crest":
            likeness += (needs.to_take_crest(striker).need, _rerolls(striker, {"hit", "crest"}))
        else:
            likeness += (
                needs.to_wound(rules, striker, foe).need,
                needs.to_save(rules, striker, foe).need,
                needs.to_keep_seat(striker, foe).need,
                _rerolls(striker, {"hit", "wound"}),
                _rerolls(foe, {"save", "seat"}),
            )
        if likeness not in self._strikes:
            by_first = Strike(rules, (striker, foe))
            self._strikes[likeness] = by_first, Strike(rules, (foe, striker), by_first)
        return self._strikes[likeness][side]


def _rerolls(stance: Stance, kinds: set[str]) -> Hashable:
    """All that decides whether he rolls one of those kinds again, and what it costs him."""
    knight = stance.knight
    gifts = [
        (gift.effect.rolls, gift.effect.once and 1 + knight.gifts.index(gift))
        for gift in stance.gifts
        if gift.effect.kind == "reroll" and not kinds.isdisjoint(gift.effect.rolls)
    ]
    return knight.policy.rerolls, knight.policy.reserve, *gifts
