"""A round before it is worded: what hangs on each joust, and which are given room."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from joustpress.formats.series import Series, series_in
from joustpress.games.joust.story.day import Day
from joustpress.output.story.cut import AtStake, stakes_in
from joustpress.output.story.form import FormBook
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout, Roll

Pace = Literal["full", "brisk", "terse"]

# A round of this many jousts has room for three, and a smaller one for two.
_LARGE_ROUND = 8
# In a round of no more than this many, every joust is told blow by blow.
_SMALL_ROUND = 4
# What a round may spend on each joust, in words; it is allowed for ten jousts at the least.
_WORDS_TO_A_JOUST, _FEWEST_JOUSTS = 166, 10
# A round may run so far over before its second joust loses its room.
_SECOND_IS_WORTH = 70
# The figures below were fitted to the tellings of benchmarks/story.py.
# About how many words go to a joust apart from its passes, and to each pass.
_WORDS: dict[Pace, tuple[int, int]] = {"full": (98, 20), "brisk": (65, 14), "terse": (60, 12)}
# And to what may happen in a pass.
_WORDS_FOR: dict[Pace, dict[str, int]] = {
    "full": {"lance": 17, "wounded": 11, "crest": 13, "re-roll": 5},
    "brisk": {"lance": 12, "wounded": 7, "crest": 11, "re-roll": 5, "unhorsed": 7, "dodge": 14},
    "terse": {"lance": 7, "wounded": 3, "crest": 11, "re-roll": 5, "dodge": 8},
}
# And to each knight whose place in the cut is in doubt.
_WORDS_AT_STAKE = 19


class TeamScore(NamedTuple):
    """The teams' wins before a joust, and how many jousts that count come after it."""

    wins: tuple[int, int]
    to_come: int

    @property
    def decided(self) -> bool:
        return abs(self.wins[0] - self.wins[1]) > self.to_come + 1

    def could_clinch(self, team: int) -> bool:
        return not self.decided and self.wins[team] + 1 > self.wins[1 - team] + self.to_come


class Planned(NamedTuple):
    bout: Bout
    stake: AtStake | None
    teams: TeamScore | None
    series: Series | None
    # Nothing before the first pass may depend on this, since it tells that something happens.
    roomy: bool = False
    pace: Pace = "brisk"

    @property
    def words(self) -> int:
        """About how long its telling will be."""
        (around, a_pass), cost = _WORDS[self.pace], _WORDS_FOR[self.pace]
        events = (event for ridden in self.bout.passes for event in ridden.events)
        kinds = ("re-roll" if isinstance(e, Roll) and e.reroll else e.kind for e in events)
        told = a_pass * len(self.bout.passes) + sum(cost.get(kind, 0) for kind in kinds)
        return told + around + _WORDS_AT_STAKE * len(self.stake.in_doubt if self.stake else ())


def drama(bout: Bout) -> int:
    """Lances, changes of the lead, and a fall that was worth the wait."""
    scores = [(0, 0), *(ridden.tallies["lances"] for ridden in bout.passes)]
    leads = [(a > b) - (a < b) for a, b in scores]
    turns = sum(was != now for was, now in pairwise(leads))
    fall = 0 if bout.outcome == "lances" else min(len(bout.passes), 3)
    rarity = 100 if bout.loser == DEFENDER else 3 * (bout.winner is None)
    return sum(scores[-1]) + 2 * turns + fall + rarity


def plan(day: Day, book: FormBook) -> list[Planned]:
    points, bouts = day.rules.points, day.played.bouts
    stakes = stakes_in(day.then, (points.down, points.two_lances, points.one_lance), points.draw)
    series = series_in(day.then.rules.format, day.played)
    jousts = [
        Planned(bout, stakes.get(bout.pairing), teams, series.get((bout.pairing, bout.ride)))
        for bout, teams in zip(bouts, _team_scores(day), strict=True)
    ]
    ridden = [at for at, bout in enumerate(bouts) if bout.passes]
    ridden.sort(key=lambda at: -_weight(day, book, jousts[at]))
    for place, at in enumerate(ridden):
        roomy = place < (3 if len(ridden) >= _LARGE_ROUND else 2)
        if roomy or len(ridden) <= _SMALL_ROUND:
            jousts[at] = jousts[at]._replace(roomy=roomy, pace="full")
    if len(ridden) > _SMALL_ROUND:
        _shorten(jousts, ridden)
    return jousts


def _shorten(jousts: list[Planned], ranked: list[int]) -> None:
    """Quickens jousts until the round is short enough. The one that matters most keeps its room."""
    excess = sum(one.words for one in jousts) - _WORDS_TO_A_JOUST * max(len(jousts), _FEWEST_JOUSTS)
    steps: list[tuple[int, Pace]] = [(ranked[2], "brisk")]
    steps += [(at, "terse") for at in reversed(ranked[2:])]
    steps += [(ranked[1], "brisk"), (ranked[1], "terse")]
    for at, pace in steps:
        if excess <= (_SECOND_IS_WORTH if at == ranked[1] else 0):
            return
        quicker = jousts[at]._replace(roomy=False, pace=pace)
        excess -= jousts[at].words - quicker.words
        jousts[at] = quicker


def _weight(day: Day, book: FormBook, joust: Planned) -> int:
    bout, (a, b) = joust.bout, joust.bout.sides
    weight = drama(bout) + 100 * (day.played.role_of(bout) == "final")
    weight += 2 * (b in book[a].met) + 2 * (day.before.leaders in ([a], [b]))
    if joust.stake:
        weight += 3 * len(joust.stake.in_doubt) + 2 * len(joust.stake.settled)
    if joust.series:
        weight += 5 * joust.series.is_over
    if joust.teams:
        weight += 5 * (joust.teams.could_clinch(0) or joust.teams.could_clinch(1))
    return weight - 3 * (STAND_IN in bout.sides)


def _team_scores(day: Day) -> Iterator[TeamScore | None]:
    played, wins = day.played, [0, 0]
    to_come = sum(STAND_IN not in bout.sides for bout in played.bouts)
    for bout in played.bouts:
        if not played.teams or STAND_IN in bout.sides:
            yield None
            continue
        to_come -= 1
        yield TeamScore((wins[0], wins[1]), to_come)
        if bout.winner is not None:
            wins[day.then.by_id[bout.winner].team or 0] += 1
