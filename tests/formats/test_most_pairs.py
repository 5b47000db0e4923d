"""Our own matching against networkx's, in fields where most have met."""

import random

import networkx
import pytest

from joustpress.formats import matching
from joustpress.formats.most_pairs import most_pairs


def by_networkx(entrants, met):
    strangers = networkx.Graph((a, b) for a in entrants for b in entrants if a < b not in met[a])
    return len(networkx.max_weight_matching(strangers, maxcardinality=True))


def field(size, strangers_each, chance):
    """Returns a line, and whom each has met."""
    line = chance.sample(range(1, size + 1), size)
    met = {one: set(line) - {one} for one in line}
    for _ in range(round(size * strangers_each / 2)):
        a, b = chance.sample(line, 2)
        met[a].discard(b)
        met[b].discard(a)
    return line, met


@pytest.mark.parametrize(("size", "fields"), [(5, 100), (10, 300), (21, 200), (60, 40), (300, 4)])
def test_as_many_pairs_are_found_as_networkx_finds(size, fields):
    chance = random.Random(size)
    for _ in range(fields):
        line, met = field(size, chance.uniform(1, 5), chance)
        assert most_pairs(line, met) == by_networkx(line, met)


@pytest.mark.parametrize(("size", "strangers_each"), [(12, 2), (20, 3), (30, 1), (40, 2), (64, 3)])
def test_a_draw_with_many_rematches_is_the_one_that_networkx_gives(
    size, strangers_each, monkeypatch
):
    line, met = field(size, strangers_each, random.Random(size))
    ours = list(matching.pair_line(line, met))
    assert sum(match.rematch for match in ours) == size // 2 - by_networkx(line, met)
    monkeypatch.setattr(matching, "most_pairs", by_networkx)
    assert list(matching.pair_line(line, met)) == ours
