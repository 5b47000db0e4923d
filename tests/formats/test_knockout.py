import pytest

from joustpress.dice.rolls import GivenDice
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.field import Field
from joustpress.formats.knockout import KNOCKOUT
from joustpress.record.draws import Draw, Pairing
from joustpress.registry import open_game
from joustpress.tourney import GivenPairing, Named, Plan
from tests.support.fields import record_of


def leaving(record, *entrants):
    return Plan(withdraw=tuple(Named(record.by_id[one].name) for one in entrants))


def ranks(record, played):
    rank = {row.id: row.rank for row in record.rounds[4].standings}
    return [rank[side] for pairing in played.pairings for side in pairing.sides]


def deciders(played):
    return [bout for bout in played.bouts if bout.winner is not None]


@pytest.mark.parametrize(
    ("knights", "cut", "order"),
    [
        (20, 8, [1, 8, 4, 5, 2, 7, 3, 6]),
        (7, 8, [1, 4, 2, 3]),
        (20, 6, [1, 4, 2, 3]),
        (3, 8, [1, 2]),
        (20, 16, [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]),
    ],
)
def test_the_bracket_nests_and_the_cut_rounds_down(knights, cut, order):
    record = record_of(knights, cut=cut)
    assert ranks(record, record.rounds[5]) == order
    for before, played in zip(record.rounds[5:], record.rounds[6:], strict=False):
        sides = [side for pairing in played.pairings for side in pairing.sides]
        assert sides == [bout.winner for bout in deciders(before)]


def test_without_a_cut_the_leader_is_champion():
    record = record_of(6, cut=0)
    assert record.champion == record.rounds[-1].standings[0].id


def test_the_ninth_moves_up_for_a_qualifier_who_withdraws_before_the_draw():
    whole = record_of(12)
    record = record_of(12, plans={5: leaving(whole, whole.rounds[4].standings[2].id)})
    assert ranks(record, record.rounds[5]) == [1, 9, 5, 6, 2, 8, 4, 7]


def test_when_both_leave_their_next_foe_has_a_walkover():
    whole = record_of(12)
    first, second = whole.rounds[6].pairings
    record = record_of(12, plans={6: leaving(whole, *first.sides)})
    assert {bout.pairing for bout in record.rounds[6].bouts} == {second.number}
    (final,) = record.rounds[7].bouts
    assert (final.outcome, record.champion) == ("walkover", deciders(record.rounds[6])[0].winner)


def test_with_no_survivor_there_is_no_champion():
    record = record_of(2, plans={5: leaving(record_of(2), 1, 2)})
    assert (record.finished, record.champion) == (True, None)


@pytest.mark.parametrize("rules", ["leaderboard", "knockout"])
def test_third_place_is_ridden_before_the_final(rules):
    semis, last = (record := record_of(11, rules=rules, third_place=True)).rounds[-2:]
    third, final = last.pairings
    assert third.third_place
    assert set(third.sides) == {bout.loser for bout in deciders(semis)}
    assert record.champion in final.sides


@pytest.mark.parametrize("knights", range(2, 34))
def test_byes_bring_a_knock_out_to_a_power_of_two(knights):
    record = record_of(knights, rules="knockout")
    draw = record.rounds[0].next_draw
    assert draw.size // 2 < knights <= draw.size
    assert draw.byes == draw.line[: draw.size - knights]
    assert not any(played.byes for played in record.rounds[2:])
    losers = [bout.loser for played in record.rounds for bout in deciders(played)]
    assert sorted([*losers, record.champion]) == list(range(1, knights + 1))


def test_given_pairings_stand_in_a_knock_out():
    plans = {1: Plan(pairings=(GivenPairing(("D", "A")),))}
    record = record_of(list("ABCDEF"), rules="knockout", plans=plans)
    assert record.rounds[1].bouts[0].sides == (4, 1)


def test_a_draw_is_ridden_again_and_after_ten_lots_decide():
    record = record_of(2)
    field = Field(record.rules.format, open_game("joust", record.rules.game), record.rounds[:1])
    for one in (1, 2):
        field.newcomers[one].profile.clear()
        field.newcomers[one].profile["origin"] = "bretonnian"
        field.carries[one] = {"rerolls": int(one == 1), "wounds": 0}
    both_fall = [4, 4, 1, 1] * 2
    dice = GivenDice([*both_fall, 1, *both_fall * 9, 3])
    runner = BoutRunner(
        field, KNOCKOUT, Draw(1, "knockout", (Pairing(1, (1, 2)),), size=2), {}, dice.dice
    )
    runner.fight_all()
    dice.finish()
    assert [bout.outcome for bout in runner.bouts] == ["draw"] * 10 + ["lots"]
    assert runner.bouts[1].before[0]["rerolls"] == 0
    assert runner.bouts[-1].winner == 2
