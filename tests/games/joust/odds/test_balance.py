import pytest

from joustpress.event.playing.event import empty_record
from joustpress.games.joust.odds.balance import balance
from joustpress.games.joust.rules.effects import Effect, Origin, When
from joustpress.games.joust.rules.ploys import PLOYS
from joustpress.games.joust.rules.virtues import ORIGINS, VIRTUES
from joustpress.record.codec import to_data
from tests.support.fields import tourney_of
from tests.support.tilts import joust_of, knight, with_virtues


def rows_under(**house_rules):
    return {row.name: row for row in balance(empty_record(tourney_of(2, game=house_rules)))}


def test_every_virtue_is_worth_something_and_a_plain_knight_is_even():
    rows = rows_under()
    assert rows.keys() == {one.name for one in (*VIRTUES.values(), *ORIGINS.values())}
    assert rows["Bretonnian"].points == 5
    points = [row.points for row in rows.values() if row.kind == "virtue"]
    assert points == sorted(points, reverse=True)
    assert min(points) > 5


def test_a_row_is_the_exact_odds_of_its_joust():
    odds = joust_of(knight(["helm"], virtue="purity"), knight(["helm"])).odds()
    assert rows_under()["Purity"][2:] == pytest.approx((odds.average(0), odds.wins(0)))


def test_own_virtues_are_weighed_and_banned_ones_are_not():
    own = with_virtues(
        swiper=[Effect("strength", 3, when=When(ploys=("swipe",)))],
        bound=[Effect("forbid", ploys=PLOYS)],
    )
    rows = rows_under(**own, banned=["audacity"])
    assert rows["Swiper"].points > 6
    assert rows["Bound"].points < 5
    assert "Audacity" not in rows


def test_where_no_origin_has_virtues_only_origins_are_weighed():
    rows = rows_under(origins=to_data({"ogre": Origin("Ogre", "own")}))
    assert [(row.kind, row.name, row.points) for row in rows.values()] == [("origin", "Ogre", 5)]
