"""A round before it is worded: what hangs on each joust, and which are given room."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from joustpress.formats.series import Series, series_in
from joustpress.games.joust.story.day import Day
from joustpress.output.story.cut import AtStake, stakes_in
from joustpress.output.story.form import FormBook
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout

# A round of this many jousts has room for three, and a smaller one for two.
_LARGE_ROUND = 8
# So has one that is long already, with more than so many dice to a joust.
_USUAL_ROLLS = 12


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
    rolls = sum(len(bout.rolls) for bout in bouts)
    has_room = len(ridden) >= _LARGE_ROUND and rolls <= _USUAL_ROLLS * len(ridden)
    for at in ridden[: 3 if has_room else 2]:
        jousts[at] = jousts[at]._replace(roomy=True)
    return jousts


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
