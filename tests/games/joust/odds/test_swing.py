from dataclasses import replace

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.games.joust.odds.swing import UPSET_MARGIN, Swings
from joustpress.games.joust.rules.effects import Effect
from joustpress.record.bouts import DEFENDER
from joustpress.tourney import Named, Plan
from tests.support.fields import record_of, tourney_of
from tests.support.tilts import joust_of, knight, with_virtues


def bouts_of(record):
    return [bout for played in record.rounds for bout in played.bouts]


def bare(record, bout, side, **changes):
    return knight(**record.by_id[bout.sides[side]].profile | {"favour": "none"} | changes)


def wins(a, b, **house_rules):
    odds = joust_of(a, b, **house_rules).odds()
    return pytest.approx((odds.wins(0), odds.wins(1)), abs=1e-11)


def test_a_swing_runs_from_the_odds_on_shields_without_favours_to_the_result():
    record = record_of(19)
    swings = Swings(record)
    for bout in bouts_of(record):
        swing = swings.of(bout)
        assert len(swing) == len(bout.passes) + 1
        assert swing[0] == wins(bare(record, bout, 0), bare(record, bout, 1))
        assert swing[-1] == tuple(bout.winner == side for side in bout.sides)


def test_wounds_carried_in_count():
    record = record_of(8, game={"wounds_carry": True})
    hurt = [bout for bout in bouts_of(record) if any(carry["wounds"] for carry in bout.before)]
    assert hurt
    for bout in hurt:
        a, b = (
            bare(record, bout, side, stats={"wounds": 3 - bout.before[side]["wounds"]})
            for side in (0, 1)
        )
        assert Swings(record).of(bout)[0] == wins(a, b)


def test_after_a_level_pass_it_is_a_shorter_joust_on_shields_less_what_was_spent():
    own = with_virtues(
        lucky=[Effect("ws", 0), Effect("reroll", rolls=("wound", "save"), once=True)]
    )
    tourney = tourney_of(24, game=own)
    lucky = knight(["helm"], virtue="lucky", favour="tress")
    entries = tuple(replace(lucky, name=entry.name) for entry in tourney.entries)
    record = play_whole(replace(tourney, entries=entries))
    swings, seen = Swings(record), set()
    for bout in bouts_of(record):
        first = bout.passes[0]
        if len(bout.passes) > 1 and len(set(first.tallies["lances"])) == 1:
            spent = [roll.by for roll in first.events if getattr(roll, "reroll", "") == "virtue"]
            a, b = (
                knight(virtue=None if one in spent else "lucky", stats={"wounds": 3 - wounds})
                for one, wounds in zip(bout.sides, first.tallies["wounds"], strict=True)
            )
            assert swings.of(bout)[1] == wins(a, b, passes=2, **own)
            seen.add(len(spent))
    assert seen == {0, 1, 2}


def test_a_lead_raises_the_leaders_chance():
    record = record_of(19)
    swings, leads = Swings(record), 0
    for bout in bouts_of(record):
        tallies = bout.passes[0].tallies
        if tallies["lances"][0] > 0 == tallies["lances"][1]:
            leads += 1
            assert swings.of(bout)[1].a > swings.of(bout)[0].a
    assert leads


def test_walkovers_tableaux_other_games_and_vast_jousts_have_no_odds():
    plans = {2: Plan(withdraw=(Named("Sir Aubin"), Named("Sir Brun")))}
    record = record_of(4, league_rounds=1, cut=4, plans=plans)
    bout = bouts_of(record)[0]
    assert Swings(record).of(bout)
    assert Swings(record).of(replace(bout, outcome="walkover", passes=())) is None
    teams = record_of(6, rules="full-tilt")
    assert {DEFENDER in b.sides for b in bouts_of(teams) if Swings(teams).of(b) is None} == {True}
    vast = record_of(2, rules="knockout", game={"first_to": 20, "figures": VAST})
    assert Swings(vast).of(bouts_of(vast)[0]) is None


VAST = {
    "ws": 5,
    "strength": 4,
    "toughness": 4,
    "wounds": 10,
    "initiative": 5,
    "attacks": 3,
    "save": 4,
}


def test_the_upset_is_the_least_likely_win_of_a_clear_underdog():
    record = record_of(19)
    swings = Swings(record)
    assert swings.upset(record.rounds[0]) is None
    upsets = [swings.upset(played) for played in record.rounds]
    assert any(upsets)
    for played, upset in zip(record.rounds, upsets, strict=True):
        chances = {}
        for bout in played.bouts:
            his, foes = swings.of(bout)[0][:: 1 if bout.winner == bout.sides[0] else -1]
            if bout.winner is not None and foes - his >= UPSET_MARGIN:
                chances[his] = chances.get(his, bout)
        assert upset == (chances[min(chances)] if chances else None)
