"""Passes that are joined from shared strikes are the passes that play rides."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from joustpress.games.joust.odds.courses import PASS_DICE, PASS_WAYS, StrikeCache
from joustpress.games.joust.odds.paths import explore
from joustpress.games.joust.odds.position import pack, swapped, unpack
from joustpress.games.joust.odds.tilt import Tilt
from joustpress.games.joust.rules.effects import Effect
from joustpress.games.joust.rules.knight import Gift, Knight, Rider
from joustpress.games.joust.rules.passes import ride_pass
from joustpress.games.joust.rules.ploys import HABITS, PLOYS, choose
from joustpress.games.joust.rules.settings import FULL_TILT, LEADERBOARD, RerollPolicy
from tests.support.tilts import knights

# Kept from one example to the next, so that two strikes wrongly taken as alike would show.
BOOKS = [
    StrikeCache(LEADERBOARD),
    StrikeCache(FULL_TILT),
    StrikeCache(replace(LEADERBOARD, outrance=True)),
]

riders = st.builds(
    Rider,
    wounds_left=st.integers(1, 4),
    rerolls=st.integers(0, 6),
    lances=st.integers(0, 2),
    spent=st.integers(0, 7),
    crest_spent=st.booleans(),
    habit=st.sampled_from(HABITS),
    down=st.just(""),
)
orders = st.sampled_from(("", *PLOYS))
passes = st.tuples(st.tuples(riders, riders), st.integers(1, 7), st.tuples(orders, orders))


def what_matters(ends):
    found = Counter()
    for (a, b), ways in ends.items():
        found[(a.down, b.down) if a.down or b.down else (a, b)] += ways
    return found


def check(tilt, before, number, call):
    chosen = tuple(map(choose, tilt.knights, before, call))
    ride = partial(ride_pass, tilt.strike_cache.rules, tilt.knights, before, number, chosen)
    played = explore(ride, PASS_DICE)
    course, start = tilt.course(pack(before), number, (call,) * 3)
    joined = Counter()
    for change, all_ways, moves, replies in course.branches(start):
        ends = [(a + b, ways * more) for (a, ways), (b, more) in product(moves, replies)]
        assert all_ways == sum(ways for _, ways in ends)
        for move, ways in ends:
            joined[unpack(start + change + move)] += ways
    assert what_matters(joined) == what_matters(played)
    assert sum(played.values()) == PASS_WAYS


@settings(max_examples=120)
@given(
    st.sampled_from(BOOKS), st.tuples(knights, knights), st.lists(passes, min_size=3, max_size=3)
)
def test_a_pass_does_just_what_every_path_through_play_does(book, pair, tried):
    tilt = Tilt(book, pair)
    for one in tried:
        check(tilt, *one)


def test_no_virtue_is_taken_for_another_nor_any_pass_or_score():
    once = Effect("reroll", rolls=("hit",), once=True)
    own = [(once,), (Effect("ws", 0), once), (Effect("crest_need", 3),)]
    book, plain = StrikeCache(LEADERBOARD), Knight(LEADERBOARD.figures, (), RerollPolicy())
    for made in [(), *own, *(virtue.effects for virtue in LEADERBOARD.virtues.values())]:
        tilt = Tilt(book, (replace(plain, gifts=tuple(Gift(one, "own") for one in made)), plain))
        for number, lances, ploy in product((1, 2, 3), (1, 0), ("shield", "crest")):
            check(tilt, (Rider(3, 0, lances), Rider(3, 0, 1)), number, (ploy, "helm"))


def test_the_largest_riders_survive_packing():
    most = Rider(10, 100, 255, 2**40 - 3, True, "swipe", "knocked_out")
    least = Rider(0, 0, 0, 4, down="unhorsed")
    assert unpack(pack((most, least))) == (most, least)
    assert unpack(swapped(pack((most, least)))) == (least, most)


def test_paths_count_faces_and_skip_what_cannot_happen():
    def play(judge):
        return [judge.passes(0, "hit", need, (), None) for need in (5, 7, 1)].count(True)

    assert explore(play, 3) == {2: 2 * 36, 1: 4 * 36}
