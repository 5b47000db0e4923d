from dataclasses import replace

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.formats import teams
from joustpress.record.bouts import DEFENDER, STAND_IN
from joustpress.record.draws import Newcomer
from tests.support.fields import record_of, tourney_of


def test_a_knight_without_a_team_joins_the_smaller():
    newcomers = [Newcomer(n, {}, team) for n, team in enumerate([None, 0, 0, None, None], 1)]
    assert teams.pick(newcomers) == {1: 1, 2: 0, 3: 0, 4: 1, 5: 0}


@pytest.mark.parametrize("knights", range(2, 24))
def test_the_day_and_the_tableaux(knights):
    record = record_of(knights, f"seed {knights}", "full-tilt")
    day, team = record.rounds[1], {one.id: one.team for one in record.field}
    across = [bout for bout in day.bouts if STAND_IN not in bout.sides]
    assert [(team[b.sides[0]], team[b.sides[1]]) for b in across] == [(0, 1)] * (knights // 2)
    wins = tuple(sum(team[b.winner] == side for b in across) for side in (0, 1))
    lances = tuple(sum(b.tallies["lances"][side] for b in across) for side in (0, 1))
    red, blue = zip(wins, lances, strict=True)
    assert (day.teams.wins, day.teams.score) == (wins, lances)
    assert day.teams.winner == (None if red == blue else int(blue > red))
    winners = {bout.winner for bout in day.bouts} - {STAND_IN}
    assert set(day.next_draw.line) == winners
    *beaten, last = record.rounds[2].bouts
    assert all(bout.winner == DEFENDER for bout in beaten)
    assert last.before[1]["wounds"] == sum(bout.tallies["wounds"][1] for bout in beaten)
    if last.winner == DEFENDER:
        assert (record.champion, len(beaten) + 1) == (None, len(winners))
    else:
        assert record.champion == last.winner


def test_each_knight_left_over_meets_sir_gindle_and_counts_for_no_team():
    tourney = tourney_of(5, rules="full-tilt")
    entries = tuple(replace(e, team=int(n == 0)) for n, e in enumerate(tourney.entries))
    day = play_whole(replace(tourney, entries=entries)).rounds[1]
    assert [bout.sides[1] for bout in day.bouts] == [1, STAND_IN, STAND_IN, STAND_IN]
    assert sum(day.teams.wins) == 1
