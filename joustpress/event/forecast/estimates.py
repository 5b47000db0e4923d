"""Each entrant's chance of the cut and of the title, by playing the rest out many times."""

import gc
import math
import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from joustpress.event.forecast.simulation import Feat, Present, Simulator, feats_of
from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.format import Goal
from joustpress.frozen import frozen
from joustpress.record.draws import Newcomer
from joustpress.record.rounds import Policy
from joustpress.record.whole import Record
from joustpress.registry import descriptor
from joustpress.tourney import Tourney

_NO_CHANGES = "Entries, withdrawals and pairings that are not yet public are left out."
# The normal curve's 97.5% point.
_Z = 1.959964
# Windows allows no more.
_MOST_WORKERS = 61


class Estimate(NamedTuple):
    chance: float
    # The true chance is within this of it, 19 times in 20. It is 0 only for what is settled.
    margin: float


@frozen
class Outlook:
    id: int
    name: str
    chances: dict[Goal, Estimate]


@frozen
class Forecast:
    runs: int
    seed: int
    # The last round that was played; None before the Parade.
    after_round: int | None
    assumes: str
    # The favourite first. In a team event, the cut is a place in the tableaux.
    entrants: tuple[Outlook, ...]
    no_champion: Estimate
    # In a team event, each team's chance to take the day, then the chance that it is shared.
    day: tuple[Estimate, ...]


def present_of(tourney: Tourney, record: Record) -> tuple[Present, dict[int, str]]:
    """What is public, and the entrants' names. The file matters only before the Parade."""
    if record.rounds:
        names = {entrant.id: entrant.name for entrant in record.field}
        return Present(record.game, record.rules, record.rounds), names
    gone = {leaver.name for leaver in tourney.plan(0).withdraw}
    riding = [one for one in tourney.entries if (one.joins or 0) <= 1 and one.name not in gone]
    entries = dict(enumerate(riding, 1))
    entering = tuple(Newcomer(one, entry.profile, entry.team) for one, entry in entries.items())
    policies = tuple(Policy(one, entry.policy) for one, entry in entries.items())
    present = Present(tourney.game, tourney.rules, (), entering, policies)
    return present, {one: entry.name for one, entry in entries.items()}


def usual_runs(game: str, entrants: int) -> int:
    """The runs that are made unless the organiser asks for others: fewer for a large field."""
    usual = descriptor(game).forecasting
    scaled = round(usual.most_runs * usual.small_field // max(1, entrants), -1)
    return max(usual.least_runs, min(usual.most_runs, scaled))


def forecast(
    tourney: Tourney,
    record: Record,
    runs: int,
    seed: int = 0,
    *,
    workers: int = 1,
    tick: Callable[[], None] | None = None,
) -> Forecast:
    """The figures do not depend on `workers`. `tick` is called once for each run."""
    present, names = present_of(tourney, record)
    rules, forecasting = present.rules.format, descriptor(present.game).forecasting
    # Each batch has its own seed, and their size follows from the tourney alone.
    size = max(1, forecasting.batch // max(1, len(names)))
    batches = [(min(size, runs - done), f"{seed}/{done}") for done in range(0, runs, size)]
    feats: Counter[Feat] = Counter()
    if not record.finished:
        for (played, _), counted in zip(batches, _count(present, batches, workers), strict=True):
            feats.update(counted)
            if tick:
                for _run in range(played):
                    tick()
    estimate = _Estimator(record, feats, runs)
    goals = format_of(rules).goals(rules)
    outlooks = [
        Outlook(one, name, {goal: estimate.of(goal, one) for goal in goals})
        for one, name in names.items()
    ]
    outlooks.sort(key=lambda one: [-one.chances[goal].chance for goal in reversed(goals)])
    days = (0, 1, None) if format_of(rules).has_teams else ()
    return Forecast(
        runs,
        seed,
        record.rounds[-1].number if record.rounds else None,
        f"{forecasting.assumes} {_NO_CHANGES}",
        tuple(outlooks),
        estimate.of("title", None),
        tuple(estimate.of("day", team) for team in days),
    )


class _Estimator:
    """Tells what the record has settled from what the runs can only suggest."""

    def __init__(self, record: Record, feats: Counter[Feat], runs: int) -> None:
        self._feats = feats
        self._runs = runs
        self._done: set[Feat] = set()
        for played in record.rounds:
            self._done.update(feats_of(stage_of(played), played.next_draw, played.champion))
            if played.teams:
                self._done.add(("day", played.teams.winner))
        self._settled = {goal for goal, _ in self._done}
        self._over = record.finished
        self._out = {one.id for one in record.field if one.withdrew is not None}
        if (draw := record.next_draw) and stage_of(draw).eliminates:
            self._out |= record.by_id.keys() - draw.contenders

    def of(self, goal: Goal, who: int | None) -> Estimate:
        if self._over or goal in self._settled or (goal != "day" and who in self._out):
            return Estimate(float((goal, who) in self._done), 0.0)
        return wilson(self._feats[goal, who], self._runs)


def wilson(hits: int, runs: int) -> Estimate:
    """The margin reaches the far end of Wilson's interval, which holds for rare things too."""
    share, pull = hits / runs, _Z * _Z / runs
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, abs(middle - share) + half)


def _count(
    present: Present, batches: list[tuple[int, str]], workers: int
) -> Iterator[Counter[Feat]]:
    # A worker takes about as long to start as to play a few batches.
    workers = min(workers, len(batches) // 4, _MOST_WORKERS)
    if workers < 2:
        simulator = Simulator(present)
        yield from (simulator.count(*batch) for batch in batches)
        return
    # Windows has no other way to start a process, so all systems use this one.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, _start_worker, (present,))
    try:
        yield from pool.map(_work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


_workers_own: list[Simulator] = []


def _start_worker(present: Present) -> None:
    # Ctrl-C is for the parent to answer, or every worker would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a worker remembers has no cycles, and the collector would keep walking it.
    gc.set_threshold(200_000, 50, 100)
    _workers_own.append(Simulator(present))


def _work(batch: tuple[int, str]) -> Counter[Feat]:
    return _workers_own[0].count(*batch)
