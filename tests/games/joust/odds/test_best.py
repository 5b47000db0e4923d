import random

import pytest
import yaml

from joustpress.games.joust.odds.advice import advise, as_written
from joustpress.games.joust.odds.best import plain_lists
from joustpress.games.joust.odds.minimax import maximin
from joustpress.games.joust.odds.prospects import Prospects
from joustpress.games.joust.odds.tilt import Calls
from joustpress.games.joust.rules.ploys import PLOYS, SCORES, leaves_of
from tests.support.tilts import joust_of, knight


def points(joust, his, foes):
    return Prospects(joust.tilt, Calls(leaves_of(his), foes)).after(joust.start, 0).real


@pytest.fixture(scope="module")
def disdain():
    foe = knight(["helm", {"ahead": "dodge", "else": "helm"}, "helm"])
    joust = joust_of(knight(virtue="disdain"), foe)
    return joust, advise(joust)


def test_no_plain_list_beats_the_plain_reply(disdain):
    joust, advice = disdain
    lists = plain_lists(joust.tilt.knights[0])
    assert len(lists) == 112
    most = max(points(joust, one, joust.orders[1]) for one in lists)
    assert advice.plain_reply.chances.average(0) == pytest.approx(most, abs=1e-9)


def test_conditions_do_better_and_no_change_of_them_does_better_still(disdain):
    joust, advice = disdain
    most, generator = advice.reply.chances.average(0), random.Random(1)
    assert most > advice.plain_reply.chances.average(0)
    for _ in range(200):
        entries = [dict.fromkeys(SCORES, e) if e in PLOYS else dict(e) for e in advice.reply.orders]
        for _ in range(generator.randint(1, 4)):
            generator.choice(entries)[generator.choice(SCORES)] = generator.choice(PLOYS)
        assert points(joust, entries, joust.orders[1]) <= most + 1e-9


def test_the_mix_guarantees_its_points_and_the_foes_mix_allows_no_more():
    a, b = knight(virtue="audacity"), knight()
    joust = joust_of(a, b)
    *_, mix, guaranteed = advise(joust)
    assert len(mix) > 1
    assert sum(one.share for one in mix) == pytest.approx(1)
    least = min(
        sum(share * points(joust, his, leaves_of(foes)) for his, _, share in mix)
        for foes in plain_lists(joust.tilt.knights[1])
    )
    assert least == pytest.approx(guaranteed, abs=1e-6)
    assert guaranteed + advise(joust_of(b, a)).guaranteed == pytest.approx(10, abs=1e-6)


def test_forbidden_ploys_are_never_advised():
    joust = joust_of(knight(virtue="heroism"), knight(virtue="heroism"))
    assert {p for one in plain_lists(joust.tilt.knights[0]) for p in one} == set(PLOYS[:3])


def test_the_linear_program_solves_a_known_game():
    value, rows = maximin([[3, -1], [-2, 1], [-3, -3]])
    assert (value, rows) == (pytest.approx(1 / 7), pytest.approx({0: 3 / 7, 1: 4 / 7}))


@pytest.mark.parametrize("seed", range(60))
def test_each_players_mix_holds_the_other_to_the_value_even_among_many_ties(seed):
    chance = random.Random(seed)
    height, width, top = chance.randint(1, 12), chance.randint(1, 12), chance.choice([1, 3, 999])
    table = [[chance.randint(-top, top) / 7 for _ in range(width)] for _ in range(height)]
    turned = [[-win for win in column] for column in zip(*table, strict=True)]
    for wins in (table, turned):
        value, shares = maximin(wins)
        assert sum(shares.values()) == pytest.approx(1) and min(shares.values()) > 0
        columns = zip(*wins, strict=True)
        least = min(sum(share * one[row] for row, share in shares.items()) for one in columns)
        assert least == pytest.approx(value, abs=1e-6)
    assert maximin(table).value == pytest.approx(-maximin(turned).value, abs=1e-9)


def test_advice_is_written_as_a_tourney_file_takes_it():
    three = dict(zip(SCORES, PLOYS, strict=False))
    written = as_written(["helm", {"ahead": "helm", "level": "crest", "behind": "helm"}, three])
    assert yaml.safe_load(written) == ["helm", {"level": "crest", "else": "helm"}, three]
