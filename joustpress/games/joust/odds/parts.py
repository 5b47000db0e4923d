"""One knight's part in a pass: his own attack and his own defence.

Knights affect each other only through whose blows land, so one part serves against many foes.
"""

from collections.abc import Callable

from joustpress.games.joust.odds import position as at
from joustpress.games.joust.odds.memo import Memo
from joustpress.games.joust.odds.paths import explore
from joustpress.games.joust.odds.position import FALLS, LEFT, Position
from joustpress.games.joust.rules.passes import Turns
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Stance
from joustpress.games.joust.rules.strike import Clash, Judge

# An attack or a defence is at most two rolls, each made twice.
ROLLS_DICE = 4

# Ways are whole numbers under 2 ** 53. As floats they are still exact, and multiply faster.
# What an attack or a defence adds to a position, whether a blow lands, and in how many ways.
Ends = list[tuple[int, bool, float]]
# What is added to the wounds and re-rolls left, and in how many ways.
Moves = list[tuple[int, float]]
# For no blow landing, the first-named's, his foe's, and both: each change that one knight can make
# to the score, in how many ways, and the moves that go with it.
Part = list[list[tuple[int, float, Moves]]]

NO_ROLLS: Ends = [(0, False, 6.0**ROLLS_DICE)]


class Rolls:
    """The first-named's attack or defence; or, given `by_first`, the mirror image of it."""

    def __init__(
        self,
        rules: JoustRules,
        stances: tuple[Stance, Stance],
        play: Callable[[Clash, int], bool | None],
        by_first: "Rolls | None" = None,
    ) -> None:
        self._rules = rules
        self._stances = stances
        self._play = play
        self._by_first = by_first
        self._seen = at.SEEN_BY[by_first is not None] & (at.REROLLS if play is Clash.attack else -1)
        self._known = Memo(self._explore)

    def ends(self, position: Position) -> Ends:
        return self._known[position & self._seen]

    def _explore(self, seen: Position) -> Ends:
        if self._by_first:
            ends = self._by_first.ends(at.swapped(seen))
            return [(at.swapped(move), lands, ways) for move, lands, ways in ends]
        rider, foe = at.unpack(seen)
        # He makes two rolls at most, so any more re-rolls to spare make no difference.
        spare = min(rider.rerolls, self._stances[0].knight.policy.reserve + 2)
        riders = rider._replace(rerolls=spare), foe._replace(spent=0)
        if (simpler := at.pack(riders)) != seen:
            return self.ends(simpler)

        def play(judge: Judge) -> tuple[int, bool]:
            clash = Clash(self._rules, self._stances, riders, judge)
            lands = bool(self._play(clash, 0))
            return at.pack_side(clash.riders[0], 0) - seen, lands

        return [(*end, float(ways)) for end, ways in explore(play, ROLLS_DICE).items()]


def part(side: int, attack: Rolls, defence: Rolls, turns: Turns, share: int, seen: int) -> Part:
    """All that can become of that side from a position, with its ways multiplied by `share`."""
    attacks = attack.ends(seen) if side in turns.sides else NO_ROLLS
    if side in turns.sides[1:]:
        stopped = FALLS if turns.too_late(down=True) else 0
        struck = [
            (first + second, lands, ways * more)
            for first, _, ways in defence.ends(seen)
            for second, lands, more in (NO_ROLLS if first & stopped else attack.ends(seen + first))
        ]
    else:
        struck = [
            (first + second, lands, ways * more)
            for first, lands, ways in attacks
            for second, _, more in defence.ends(seen + first)
        ]
    found: list[dict[int, dict[int, float]]] = [{}, {}, {}, {}]
    for blow, ends, times in (0, attacks, share * 6**ROLLS_DICE), (2 >> side, struck, share):
        for move, lands, ways in ends:
            # Once he is down, nothing else matters to the result.
            change, rest = (move & FALLS, 0) if move & FALLS else (move & ~LEFT, move & LEFT)
            moves = found[blow | lands << side].setdefault(change, {})
            moves[rest] = moves.get(rest, 0.0) + ways * times
    return [
        [(change, sum(moves.values()), [*moves.items()]) for change, moves in changes.items()]
        for changes in found
    ]
