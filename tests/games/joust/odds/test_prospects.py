"""Worths that many jousts share are each joust's exact odds."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.exact import exact_odds
from joustpress.games.joust.odds.position import pack
from joustpress.games.joust.odds.prospects import Prospects, Stakes, wins_of_each
from joustpress.games.joust.odds.tilt import Calls, Tilt
from joustpress.games.joust.rules.effects import Effect, When
from joustpress.games.joust.rules.knight import Gift, Knight, Rider
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.joust.rules.settings import FULL_TILT, LEADERBOARD, RerollPolicy
from tests.support.tilts import knights, lists

RULES = (
    LEADERBOARD,
    FULL_TILT,
    replace(LEADERBOARD, first_to=2),
    replace(LEADERBOARD, passes=1, outrance=True),
)
# Kept from one example to the next, so that two stages wrongly taken as alike would show.
BOOKS = [(cache, Stakes(cache, wins_of_each), Stakes(cache)) for cache in map(StrikeCache, RULES)]
PLAIN = Knight(LEADERBOARD.figures, (), RerollPolicy())

riders = st.builds(
    Rider,
    wounds_left=st.integers(1, 3),
    rerolls=st.integers(0, 3),
    lances=st.just(0),
    spent=st.just(0),
    crest_spent=st.just(False),
    habit=st.just("shield"),
    down=st.just(""),
)


def check(book, pair, start, his, foes):
    cache, wins, points = book
    tilt, calls = Tilt(cache, pair), Calls(leaves_of(his), leaves_of(foes))
    odds = exact_odds(tilt, pack(start), calls)
    found = [Prospects(tilt, calls, stakes).after(pack(start), 0) for stakes in (wins, points)]
    exact = [complex(odds.wins(0), odds.wins(1)), complex(odds.average(0), odds.wins(0))]
    assert found == pytest.approx(exact, abs=1e-12)
    # To the last bit, whatever was worked out before.
    fresh = StrikeCache(cache.rules)
    alone = Prospects(Tilt(fresh, pair), calls, Stakes(fresh, wins_of_each))
    assert alone.after(pack(start), 0) == found[0]


@settings(max_examples=100)
@given(st.sampled_from(BOOKS), st.tuples(knights, knights), st.tuples(riders, riders), lists, lists)
def test_a_worth_is_the_exact_odds_whatever_came_before(book, pair, start, his, foes):
    check(book, pair, start, his, foes)


@pytest.mark.parametrize("book", BOOKS)
def test_a_wound_may_open_a_way_to_score(book):
    enraged = Gift(Effect("wound_at_worst", 3, when=When(wounded=True)), "virtue:own")
    oak = replace(PLAIN, figures=replace(PLAIN.figures, toughness=10))
    for first in PLAIN, replace(PLAIN, gifts=(enraged,)):
        check(book, (first, oak), (Rider(3, 2), Rider(3, 0)), [], ["helm"])


def test_jousts_that_would_end_alike_share_their_stages():
    cache = StrikeCache(LEADERBOARD)
    tilt, stakes = Tilt(cache, (PLAIN, PLAIN)), Stakes(cache)

    def stages_after(*ploys):
        calls = Calls(leaves_of(ploys), {})
        Prospects(tilt, calls, stakes).after(pack((Rider(3, 0), Rider(3, 0))), 0)
        return len(set(stakes.stages.values()))

    first = stages_after("helm")
    assert stages_after(*["helm"] * 6) == first
    assert stages_after("swipe", "helm") == first + 1
