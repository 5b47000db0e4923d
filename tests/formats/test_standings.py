from collections import Counter
from itertools import pairwise

import pytest

from joustpress.dice.rolls import GivenDice
from joustpress.formats.field import Field, Score
from joustpress.formats.standings import leaderboard
from joustpress.registry import open_game, rule_set
from joustpress.wording.standings import tie_note
from tests.support.fields import record_of


def field_of(*scores):
    rules = rule_set("leaderboard").rules
    field = Field(rules.format, open_game("joust", rules.game))
    for entrant, (points, wins, losses, lances) in enumerate(scores, 1):
        field.scores[entrant] = Score(points, wins, losses, 0, Counter(lances=lances))
    return field


def test_each_tie_break_in_its_turn():
    scores = (19, 4, 0, 9), (20, 1, 0, 9), (20, 2, 2, 9), (20, 2, 1, 3), (20, 2, 1, 4)
    table, _ = leaderboard(field_of(*scores), None)
    assert [row.id for row in table] == [5, 4, 3, 2, 1]
    assert [row.above_by for row in table] == ["lances", "losses", "wins", "points", None]
    notes = [tie_note(record_of(2), a, b, a.above_by) for a, b in pairwise(table)]
    assert notes == ["more lances broken", "fewer losses", "more wins", ""]


def test_level_knights_share_a_rank_in_order_of_entry():
    table, _ = leaderboard(field_of((4, 0, 1, 0), (6, 1, 0, 1), (9, 1, 0, 1), (6, 1, 0, 1)), None)
    assert [(row.rank, row.id) for row in table] == [(1, 3), (2, 2), (2, 4), (4, 1)]


def test_at_the_end_those_still_tied_roll_again():
    table, rolls = leaderboard(field_of(*[(6, 1, 0, 1)] * 3), GivenDice([4, 2, 4, 1, 3]).dice)
    assert [(r.rank, r.id, r.tie_dice) for r in table] == [
        (1, 3, (4, 3)),
        (2, 1, (4, 1)),
        (3, 2, (2,)),
    ]
    assert rolls[-1].label == "tie/entrant-3/roll-2"
    assert tie_note(record_of(2), *table[:2], "die") == "the die, 4 then 3 against 4 then 1"


@pytest.mark.parametrize("knights", [7, 20, 33])
def test_the_final_leaderboard_is_the_sum_of_the_league_jousts_alone(knights):
    record = record_of(knights)
    table = record.rounds[4].standings
    for row in table:
        own = [b for r in record.rounds[1:5] for b in r.bouts if row.id in b.sides]
        assert row.points == sum(b.points[b.sides.index(row.id)] for b in own)
        assert row.tallies["lances"] == sum(b.tallies["lances"][b.sides.index(row.id)] for b in own)
        assert row.wins == sum(b.winner == row.id for b in own)
        assert row.losses == sum(b.winner not in (row.id, None) for b in own)
    assert [row.rank for row in table] == list(range(1, knights + 1))
    assert not any(played.standings for played in record.rounds[5:])


def test_a_favour_is_one_pool_for_the_whole_tourney():
    record = record_of(40)
    worth = {"none": 0, "veil": 1, "wimple": 2, "kirtle": 3, "girdle": 4, "garter": 5, "tress": 6}
    rolls = [roll for played in record.rounds for bout in played.bouts for roll in bout.rolls]
    spent = Counter(roll.by for roll in rolls if roll.reroll == "favour")
    assert all(spent[one.id] <= worth[one.favour] for one in record.entrants)
    assert any(spent[one.id] == worth[one.favour] > 1 for one in record.entrants)
    faces = {(roll.by, roll.kind): roll.value for roll in record.rounds[0].rolls}
    for one in record.field:
        if one.profile.get("virtue") != "devotion":
            assert worth[one.favour] == (faces[one.id, "favour"] >= 4 and faces[one.id, "worth"])
