"""Each ridden joust's odds beforehand and after every pass, from the public record alone."""

import json
from collections.abc import Iterator
from functools import lru_cache

from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.position import pack
from joustpress.games.joust.odds.prospects import Prospects
from joustpress.games.joust.odds.tilt import Calls, Tilt
from joustpress.games.joust.rules.events import DieKind, FactKind
from joustpress.games.joust.rules.game import Joust, mount
from joustpress.games.joust.rules.knight import Knight
from joustpress.games.joust.rules.passes import Riders, ride_pass
from joustpress.games.joust.rules.ploys import PLOYS, SCORES, SPEED, score_of, slot
from joustpress.games.joust.rules.stance import Causes
from joustpress.output.game_output import Chances
from joustpress.record.bouts import DEFENDER, Bout, Data, Leaves, Pass, Roll
from joustpress.record.codec import canonical
from joustpress.record.rounds import Round
from joustpress.record.whole import Record

ASSUMPTION = (
    "These odds count the ploys that were ridden and the favours that were held. "
    "In a pass that was not ridden, each knight keeps to his last Shield, Helm or Swipe."
)
# A win is an upset if the loser's chance beforehand was higher by this much.
UPSET_MARGIN = 0.1
# Under house rules that give a joust more positions than this, pages go without odds.
LARGEST_ON_A_PAGE = 4000
# Few of the positions that the richest favours allow are ever reached.
_LARGEST_WITH_FAVOURS = 4 * LARGEST_ON_A_PAGE
# So many pairs and jousts are kept, so that a field of unlike knights fits in memory.
_PAIRS_KEPT, _JOUSTS_KEPT = 1000, 5000
_FRESH = {"rerolls": 0, "wounds": 0}

Swing = tuple[Chances, ...]


class _PairCache:
    """What has been worked out under one set of rules, whichever record asked."""

    def __init__(self, rules: str) -> None:
        self._game = Joust(json.loads(rules))
        self._strikes = StrikeCache(self._game.rules)
        self._knights: dict[str, Knight] = {}
        self._tilts: dict[tuple[str, str], Tilt] = {}
        # By the bout's identity. Holding the bout keeps that from being used again.
        self._swings: dict[tuple[int, tuple[str, str]], tuple[Bout, Swing | None]] = {}

    def swing(self, bout: Bout, knights: tuple[str, str]) -> Swing | None:
        key = id(bout), knights
        if key not in self._swings:
            if len(self._swings) == _JOUSTS_KEPT:
                self._swings.clear()
            self._swings[key] = bout, _swing(self._tilt(knights), bout)
        return self._swings[key][1]

    def _tilt(self, knights: tuple[str, str]) -> Tilt:
        if knights not in self._tilts:
            if len(self._tilts) == _PAIRS_KEPT:
                self._tilts.clear()
            a, b = map(self._knight, knights)
            self._tilts[knights] = Tilt(self._strikes, (a, b))
        return self._tilts[knights]

    def _knight(self, text: str) -> Knight:
        if text not in self._knights:
            self._knights[text] = self._game.knight(*json.loads(text))
        return self._knights[text]


# The story and the site ask about the same jousts, one after the other.
_cache_for = lru_cache(maxsize=1)(_PairCache)


class Swings:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._cache = _cache_for(json.dumps(record.rules.game))
        # How each side of each bout meant to spend his favour, by the bout's identity.
        self._policies: dict[int, list[Data]] = {}
        self._rounds = {id(bout): one.number for one in record.rounds for bout in one.bouts}
        in_force: dict[int, Data] = {}
        for played in record.rounds:
            in_force |= {given.id: given.policy for given in played.policies}
            for bout in played.bouts:
                self._policies[id(bout)] = [in_force.get(one, {}) for one in bout.sides]

    def of(self, bout: Bout) -> Swing | None:
        """The chances beforehand, then after each pass, so that the last is the result."""
        if not bout.passes or not bout.before or DEFENDER in bout.sides:
            return None
        number = self._rounds[id(bout)]
        a, b = (
            # Knights who differ only in re-rolls and wounds are one knight to the cache.
            canonical(
                [
                    self._record.by_id[one].profile_in(number) | {"favour": None},
                    policy,
                    carry | _FRESH,
                ]
            )
            for one, policy, carry in zip(
                bout.sides, self._policies[id(bout)], bout.before, strict=True
            )
        )
        return self._cache.swing(bout, (a, b))

    def upset(self, played: Round) -> Bout | None:
        """The round's win against the longest odds, if a clear underdog won at all."""
        found, least = None, 1.0
        for bout in played.last_bouts:
            if bout.winner is not None and (swing := self.of(bout)):
                side = bout.sides.index(bout.winner)
                his, foes = swing[0][side], swing[0][1 - side]
                if foes - his >= UPSET_MARGIN and his < least:
                    found, least = bout, his
        return found


def _swing(tilt: Tilt, bout: Bout) -> Swing | None:
    a, b = map(mount, tilt.knights, bout.before or ())
    bare = a._replace(rerolls=0), b._replace(rerolls=0)
    if tilt.size(bare) > LARGEST_ON_A_PAGE or tilt.size((a, b)) > _LARGEST_WITH_FAVOURS:
        return None
    starts = list(_before_each_pass(tilt, (a, b), bout))
    prospects = Prospects(tilt, Calls(*(_as_ridden(bout, starts, side) for side in (0, 1))))
    worths = [prospects.after(pack(riders), ridden) for ridden, riders in enumerate(starts)]
    # Rounded, so that like knights have the very same chance.
    swing = [Chances(round(worth.a_wins, 12), round(worth.b_wins, 12)) for worth in worths]
    return (*swing, Chances(*(float(bout.winner == side) for side in bout.sides)))


def _as_ridden(bout: Bout, starts: list[Riders], side: int) -> Leaves:
    """His ploys as orders. A Dodge holds only for the score at which it was ridden."""
    leaves = {}
    for number, (ridden, riders) in enumerate(zip(bout.passes, starts, strict=True), 1):
        ploy = ridden.ploys[side]
        for score in (score_of(riders[side], riders[1 - side]),) if ploy == "dodge" else SCORES:
            leaves[slot(number, score)] = ploy
    return leaves


def _before_each_pass(tilt: Tilt, start: Riders, bout: Bout) -> Iterator[Riders]:
    riders = start
    for number, ridden in enumerate(bout.passes, 1):
        yield riders
        first, second = (PLOYS[SPEED[ploy] - 1] for ploy in ridden.ploys)  # type: ignore[index]
        # The record does not say which of his re-rolls a knight used, but the rules do.
        rules, judge = tilt.strike_cache.rules, _RecordedJudge(ridden)
        riders = ride_pass(rules, tilt.knights, riders, number, (first, second), judge)


class _RecordedJudge:
    """The judge who answers from the record."""

    def __init__(self, ridden: Pass) -> None:
        self._answers = (event.passed for event in ridden.events if isinstance(event, Roll))

    def passes(
        self, side: int, kind: DieKind, need: int, causes: Causes, reroll: str | None
    ) -> bool:
        return next(self._answers, True)

    def note(self, side: int | None, kind: FactKind, causes: Causes = ()) -> None:
        pass
