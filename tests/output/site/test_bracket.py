import pytest

from joustpress.output.site.bracket import bracket_of
from joustpress.output.site.record_index import RecordIndex
from tests.support import sites
from tests.support.fields import record_of


@pytest.mark.parametrize("knights", [2, 3, 5, 8, 13, 21])
@pytest.mark.parametrize("rules", ["leaderboard", "knockout"])
def test_at_every_stage_each_tie_stands_between_its_feeders(knights, rules):
    whole = record_of(knights, rules=rules, league_rounds=1)
    for played in whole.rounds:
        levels = bracket_of(RecordIndex(whole.as_of(played.number))).levels
        rows = [tie.row for ties in levels for tie in ties]
        assert len(set(rows)) == len(rows)
        for tie in (tie for ties in levels[1:] for tie in ties):
            above, below = tie.feeders
            assert above.row < tie.row < below.row
            assert above.to == below.to == tie.row
            for entrant, feeder in zip(tie.entrants, tie.feeders, strict=False):
                assert entrant in feeder.entrants
    assert levels[-1][0].meeting.bout.winner == whole.champion


def test_a_seeded_bracket_shows_the_rounds_to_come():
    levels = bracket_of(RecordIndex(sites.record("cut"))).levels
    titles = [[tie.title for tie in ties] for ties in levels]
    assert titles == [["Quarter-finals"] * 4, ["Semi-finals"] * 2, ["The final"]]


def test_a_large_knock_out_starts_at_the_last_64():
    levels = bracket_of(RecordIndex(record_of(70, rules="knockout"))).levels
    assert [len(ties) for ties in levels] == [32, 16, 8, 4, 2, 1]
