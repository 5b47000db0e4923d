"""Draws against their definition, worked out here by plain enumeration."""

import random
from collections import Counter, defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from joustpress.formats.matching import pair_line
from joustpress.record.bouts import STAND_IN
from joustpress.wording.notices import draw_notices, pairing_note
from tests.support.fields import record_of


def ways(line, met, allowed):
    """Every pairing with at most that many rematches, earliest foes first."""
    if not line:
        yield []
    for foe in line[1:]:
        if (spare := allowed - (foe in met[line[0]])) >= 0:
            for rest in ways([one for one in line[1:] if one != foe], met, spare):
                yield [(line[0], foe), *rest]


def by_definition(line, met):
    return next(way for allowed in range(len(line) + 1) for way in ways(line, met, allowed))


@given(st.integers(1, 6), st.floats(0, 1), st.integers(0, 10**6))
def test_a_line_is_paired_as_defined_however_many_have_met(pairs, share, seed):
    chance, line, met = random.Random(seed), list(range(2 * pairs)), defaultdict(set)
    for a in line:
        for b in line[:a]:
            if chance.random() < share:
                met[a].add(b)
                met[b].add(a)
    assert [match.sides for match in pair_line(line, met)] == by_definition(line, met)


@pytest.mark.parametrize("knights", range(2, 41))
def test_every_league_keeps_the_invariants(knights):
    pairing = "swiss" if knights % 3 == 0 else "random"
    record = record_of(knights, f"seed {knights}", pairing=pairing, league_rounds=5)
    met = defaultdict(Counter)
    for before, played in zip(record.rounds, record.rounds[1:6], strict=False):
        lots = {roll.by: roll.value for roll in before.rolls if roll.kind == "lot"}
        points = Counter({row.id: row.points for row in before.standings if pairing == "swiss"})
        line = sorted(range(1, knights + 1), key=lambda one: (-points[one], -lots[one], one))
        odd_one = []
        if knights % 2:
            least = min(met[one][STAND_IN] for one in line)
            last = [one for one in line if met[one][STAND_IN] == least][-1]
            line.remove(last)
            odd_one = [(last, STAND_IN)]
        assert [bout.sides for bout in played.bouts] == by_definition(line, met) + odd_one
        riders = [side for bout in played.bouts for side in bout.sides]
        assert len(set(riders)) == len(riders) == knights + knights % 2
        for bout in played.bouts:
            assert sum(bout.points) == 10
            for side in bout.sides:
                met[side][bout.foe_of(side)] += 1
    for played in record.rounds:
        labels = [r.label for r in (*played.rolls, *(r for b in played.bouts for r in b.rolls))]
        assert len(labels) == len(set(labels))
    assert record.champion == record.rounds[-1].bouts[-1].winner


def test_the_draw_avoids_a_rematch_further_down_and_says_why():
    met = defaultdict(set, {3: {4}, 4: {3}})
    first, second = pair_line([1, 2, 3, 4], met)
    assert (first.sides, second.sides) == ((1, 3), (2, 4))
    assert (first.passed_over, first.because) == (2, "rematch_below")
    record = record_of(8)
    notes = [pairing_note(record, p) for played in record.rounds for p in played.pairings]
    assert any("next in line, because they had met" in note for note in notes)


def test_four_knights_in_four_rounds_have_as_few_rematches_as_can_be():
    record = record_of(4)
    assert [sum(p.rematch for p in r.pairings) for r in record.rounds[1:5]] == [0, 0, 0, 2]
    assert "2 rematches could not be avoided" in draw_notices(record, record.rounds[3])[0]


@pytest.mark.parametrize("pairing", ["random", "swiss"])
def test_sir_gindle_meets_four_different_knights_of_five(pairing):
    record = record_of(5, pairing=pairing)
    bouts = [bout for played in record.rounds for bout in played.bouts if STAND_IN in bout.sides]
    assert len({bout.sides[0] for bout in bouts}) == len(bouts) == 4
    assert all(row.id != STAND_IN for row in record.rounds[4].standings)


def test_dice_pick_sir_gindles_ploys():
    played = record_of(3).rounds[1]
    picked = [("shield", "helm", "swipe")[r.value - 1] for r in played.rolls if r.kind == "ploy"]
    ridden = [one.ploys[1] for one in played.bouts[-1].passes[:3]]
    assert len(picked) == 3
    assert ridden == picked[: len(ridden)]
