"""Each ridden joust's odds beforehand and after every pass, from the public record alone."""

import json
from collections.abc import Iterator
from functools import lru_cache

from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.position import pack
from joustpress.games.joust.odds.prospects import Prospects
from joustpress.games.joust.odds.tilt import Tilt
from joustpress.games.joust.rules.events import DieKind, FactKind
from joustpress.games.joust.rules.game import Joust, mount
from joustpress.games.joust.rules.knight import Knight, Rider
from joustpress.games.joust.rules.passes import Riders, ride_pass
from joustpress.games.joust.rules.ploys import PLOYS, SPEED
from joustpress.games.joust.rules.stance import Causes
from joustpress.output.game_output import Chances
from joustpress.record.bouts import DEFENDER, Bout, Pass, Roll
from joustpress.record.codec import canonical
from joustpress.record.rounds import Round
from joustpress.record.whole import Record

ASSUMPTION = (
    "These odds assume that both knights aim for the Shield in every pass not yet ridden, "
    "and they leave favours out."
)
# A win is an upset if the loser's chance beforehand was higher by this much.
UPSET_MARGIN = 0.05
# Under house rules that give a joust more positions than this, pages go without odds.
LARGEST_ON_A_PAGE = 4000
# What is known of this many pairs is kept, so that a field of unlike knights fits in memory.
_PAIRS_KEPT = 1000


class _PairCache:
    """The pairs that have been worked out under one set of rules, whichever record asked."""

    def __init__(self, rules: str) -> None:
        self._game = Joust(json.loads(rules))
        self._strikes = StrikeCache(self._game.rules)
        self._knights: dict[str, Knight] = {}
        self._pairs: dict[tuple[str, str], tuple[Tilt, Prospects]] = {}

    def pair(self, profiles: tuple[str, str]) -> tuple[Tilt, Prospects]:
        if profiles not in self._pairs:
            if len(self._pairs) == _PAIRS_KEPT:
                self._pairs.clear()
            tilt = Tilt(self._strikes, (self._knight(profiles[0]), self._knight(profiles[1])))
            self._pairs[profiles] = tilt, Prospects(tilt)
        return self._pairs[profiles]

    def _knight(self, profile: str) -> Knight:
        if profile not in self._knights:
            self._knights[profile] = self._game.knight(json.loads(profile), {})
        return self._knights[profile]


# The story and the site ask about the same jousts, one after the other.
_cache_for = lru_cache(maxsize=1)(_PairCache)


class Swings:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._cache = _cache_for(json.dumps(record.rules.game))
        self._profiles: dict[int, str] = {}

    def of(self, bout: Bout) -> tuple[Chances, ...] | None:
        """The chances beforehand, then after each pass, so that the last is the result."""
        if not bout.passes or not bout.before or DEFENDER in bout.sides:
            return None
        tilt, prospects = self._cache.pair(
            (self._profile(bout.sides[0]), self._profile(bout.sides[1]))
        )
        a, b = (
            mount(knight, carry)._replace(rerolls=0)
            for knight, carry in zip(tilt.knights, bout.before, strict=True)
        )
        if tilt.size((a, b)) > LARGEST_ON_A_PAGE:
            return None
        worths = [
            prospects.after(pack(riders), ridden)
            for ridden, riders in enumerate(_before_each_pass(tilt, (a, b), bout))
        ]
        # Rounded, so that like knights have the very same chance.
        swing = [Chances(round(worth.a_wins, 12), round(worth.b_wins, 12)) for worth in worths]
        return (*swing, Chances(*(float(bout.winner == side) for side in bout.sides)))

    def upset(self, played: Round) -> Bout | None:
        """The round's win against the longest odds, if an underdog won at all."""
        found, least = None, 1.0
        for bout in played.bouts:
            if bout.winner is not None and (swing := self.of(bout)):
                side = bout.sides.index(bout.winner)
                his, foes = swing[0][side], swing[0][1 - side]
                if foes - his >= UPSET_MARGIN and his < least:
                    found, least = bout, his
        return found

    def _profile(self, entrant: int) -> str:
        if entrant not in self._profiles:
            profile = self._record.by_id[entrant].profile | {"favour": None}
            self._profiles[entrant] = canonical(profile)
        return self._profiles[entrant]


def _before_each_pass(tilt: Tilt, start: Riders, bout: Bout) -> Iterator[Riders]:
    """The riders have no habits, so that a knight without orders aims for the Shield."""
    riders = start
    for number, ridden in enumerate(bout.passes, 1):
        yield riders
        if tilt.once_only:
            # The record does not say which of his re-rolls a knight used, but the rules do.
            first, second = (PLOYS[SPEED[ploy] - 1] for ploy in ridden.ploys)  # type: ignore[index]
            judge = _RecordedJudge(ridden)
            riders = ride_pass(
                tilt.strike_cache.rules, tilt.knights, riders, number, (first, second), judge
            )
        wounds, lances = ridden.tallies["wounds"], ridden.tallies["lances"]
        a, b = (
            Rider(start[side].wounds_left - wounds[side], 0, lances[side], riders[side].spent)
            for side in (0, 1)
        )
        riders = a, b


class _RecordedJudge:
    """The judge who answers from the record, as if a favour's re-roll had been the first roll."""

    def __init__(self, ridden: Pass) -> None:
        answers: list[bool] = []
        for event in ridden.events:
            if isinstance(event, Roll):
                if event.reroll == "favour":
                    answers.pop()
                answers.append(event.passed)
        self._answers = iter(answers)

    def passes(
        self, side: int, kind: DieKind, need: int, causes: Causes, reroll: str | None
    ) -> bool:
        return next(self._answers, True)

    def note(self, side: int | None, kind: FactKind, causes: Causes = ()) -> None:
        pass
