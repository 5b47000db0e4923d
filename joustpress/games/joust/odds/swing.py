"""Each ridden joust's odds beforehand and after every pass, from the public record alone."""

import json
from collections.abc import Iterator
from functools import lru_cache

from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.position import pack
from joustpress.games.joust.odds.prospects import Prospects, Stakes, wins_of_each
from joustpress.games.joust.odds.tilt import Calls, Tilt
from joustpress.games.joust.rules.events import DieKind, FactKind
from joustpress.games.joust.rules.game import Joust, mount
from joustpress.games.joust.rules.knight import Knight
from joustpress.games.joust.rules.passes import Riders, ride_pass
from joustpress.games.joust.rules.ploys import PLOYS, SCORES, SPEED, score_of, slot
from joustpress.games.joust.rules.stance import Causes
from joustpress.output.game_output import Chances
from joustpress.record.bouts import DEFENDER, Bout, Data, Leaves, Pass, Roll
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
# So many pairs, stages and jousts are kept, so that a large field fits in memory.
_PAIRS_KEPT, _STAGES_KEPT, _JOUSTS_KEPT = 1000, 10_000, 5000

Swing = tuple[Chances, ...]


class _PairCache:
    """What has been worked out under one set of rules, whichever record asked."""

    def __init__(self, rules: str) -> None:
        self._game = Joust(json.loads(rules))
        self._knights: dict[str, Knight] = {}
        # By the bout's identity. Holding the bout keeps that from being used again.
        self._swings: dict[tuple[int, tuple[str, str]], tuple[Bout, Swing | None]] = {}
        self.keep_only_swings()

    def keep_only_swings(self) -> None:
        self._strikes = StrikeCache(self._game.rules)
        self._forget()

    def _forget(self) -> None:
        self._stakes = Stakes(self._strikes, wins_of_each)
        self._tilts: dict[tuple[str, str], Tilt] = {}

    def knight(self, profile: Data, policy: Data, carry: Data) -> str:
        """His name in the cache. Knights who differ only in re-rolls and wounds share one."""
        name = repr((profile | {"favour": None}, policy, carry.get("favour", "")))
        if name not in self._knights:
            self._knights[name] = self._game.knight(profile, policy, carry)
        return name

    def swing(self, bout: Bout, knights: tuple[str, str]) -> Swing | None:
        key = id(bout), knights
        if key not in self._swings:
            if len(self._swings) == _JOUSTS_KEPT:
                self._swings.clear()
            self._swings[key] = bout, _swing(self._tilt(knights), self._stakes, bout)
        return self._swings[key][1]

    def _tilt(self, knights: tuple[str, str]) -> Tilt:
        if len(self._tilts) == _PAIRS_KEPT or len(self._stakes.stages) > _STAGES_KEPT:
            self._forget()
        if knights not in self._tilts:
            a, b = knights
            self._tilts[knights] = Tilt(self._strikes, (self._knights[a], self._knights[b]))
        return self._tilts[knights]


# The story and the site ask about the same jousts, one after the other.
_cache_for = lru_cache(maxsize=1)(_PairCache)


class Swings:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._cache = _cache_for(json.dumps(record.rules.game))
        # By each bout's identity: its round, and how each side meant to spend his favour.
        self._settings: dict[int, tuple[int, list[Data]]] = {}
        in_force: dict[int, Data] = {}
        for played in record.rounds:
            in_force |= {given.id: given.policy for given in played.policies}
            for bout in played.bouts:
                policies = [in_force.get(one, {}) for one in bout.sides]
                self._settings[id(bout)] = played.number, policies

    def of(self, bout: Bout) -> Swing | None:
        """The chances beforehand, then after each pass, so that the last is the result."""
        if not bout.passes or not bout.before or DEFENDER in bout.sides:
            return None
        number, policies = self._settings[id(bout)]
        a, b = (
            self._cache.knight(self._record.by_id[one].profile_in(number), policy, carry)
            for one, policy, carry in zip(bout.sides, policies, bout.before, strict=True)
        )
        return self._cache.swing(bout, (a, b))

    def work_out_all(self) -> None:
        """The working takes far more memory than the answers, so it is then let go."""
        for played in self._record.rounds:
            for bout in played.bouts:
                self.of(bout)
        self._cache.keep_only_swings()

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


def _swing(tilt: Tilt, stakes: Stakes, bout: Bout) -> Swing | None:
    a, b = map(mount, tilt.knights, bout.before or ())
    bare = a._replace(rerolls=0), b._replace(rerolls=0)
    if tilt.size(bare) > LARGEST_ON_A_PAGE or tilt.size((a, b)) > _LARGEST_WITH_FAVOURS:
        return None
    starts = list(_before_each_pass(tilt, (a, b), bout))
    prospects = Prospects(tilt, Calls(*(_as_ridden(bout, starts, side) for side in (0, 1))), stakes)
    worths = [prospects.after(pack(riders), ridden) for ridden, riders in enumerate(starts)]
    # Rounded, so that like knights have the very same chance.
    swing = [Chances(round(worth.real, 12), round(worth.imag, 12)) for worth in worths]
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
        if number == len(bout.passes):
            return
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
