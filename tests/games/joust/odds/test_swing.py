from dataclasses import replace

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.games.joust.odds.swing import UPSET_MARGIN, Swings
from joustpress.games.joust.rules.effects import Effect
from joustpress.games.joust.rules.settings import LEADERBOARD
from joustpress.record.bouts import DEFENDER
from joustpress.tourney import Named, Plan
from tests.support.fields import record_of, tourney_of
from tests.support.tilts import joust_of, knight, with_virtues

FAVOURS = {worth: name for name, worth in LEADERBOARD.favours.items()}


def bouts_of(record):
    return [bout for played in record.rounds for bout in played.bouts]


def as_ridden(record, bout, side, skip=0, **changes):
    """The knight with the ploys that he rode, and a favour as good as what was left of his."""
    ploys = [ridden.ploys[side] for ridden in bout.passes][skip:6]
    favour = FAVOURS.get(bout.before[side]["rerolls"], "none")
    return knight(ploys, **record.by_id[bout.sides[side]].profile | {"favour": favour} | changes)


def without_dodges(record):
    return [b for b in bouts_of(record) if all("dodge" not in one.ploys for one in b.passes)]


def wins(a, b, **house_rules):
    odds = joust_of(a, b, **house_rules).odds()
    return pytest.approx((odds.wins(0), odds.wins(1)), abs=1e-11)


def test_a_swing_runs_from_the_odds_on_the_ploys_ridden_and_favours_held_to_the_result():
    record = record_of(12)
    swings, bouts = Swings(record), without_dodges(record)
    assert any(bout.before[0]["rerolls"] for bout in bouts)
    for bout in bouts:
        swing = swings.of(bout)
        assert len(swing) == len(bout.passes) + 1
        assert swing[0] == wins(as_ridden(record, bout, 0), as_ridden(record, bout, 1))
        assert swing[-1] == tuple(bout.winner == side for side in bout.sides)


def test_a_dodge_counts_only_at_the_score_at_which_it_was_ridden():
    orders = ["helm", "helm", {"ahead": "dodge", "else": "helm"}]
    dodger, other = knight(orders, favour="none"), knight(["shield"], favour="none")
    tourney = tourney_of(80)
    entries = (replace((dodger, other)[n % 2], name=e.name) for n, e in enumerate(tourney.entries))
    record = play_whole(replace(tourney, entries=tuple(entries)))
    met = [b for b in bouts_of(record) if b.passes[-1].ploys == ("dodge", "shield")]
    assert met
    assert Swings(record).of(met[0])[0] == wins(dodger, other)


def test_a_ploy_that_was_not_ridden_changes_no_odds():
    def quick_joust(later):
        for seed in range(100):
            tourney = tourney_of(2, f"seed {seed}", "knockout")
            one = knight(["helm", later, later], favour="none")
            entries = tuple(replace(one, name=entry.name) for entry in tourney.entries)
            record = play_whole(replace(tourney, entries=entries))
            if len((bout := bouts_of(record)[0]).passes) == 1:
                return Swings(record).of(bout)

    assert quick_joust("crest") == quick_joust("swipe") is not None


def test_wounds_carried_in_count():
    record = record_of(8, game={"wounds_carry": True})
    hurt = [b for b in without_dodges(record) if any(carry["wounds"] for carry in b.before)]
    assert hurt
    for bout in hurt:
        a, b = (
            as_ridden(record, bout, side, stats={"wounds": 3 - bout.before[side]["wounds"]})
            for side in (0, 1)
        )
        assert Swings(record).of(bout)[0] == wins(a, b)


def test_after_a_level_pass_it_is_a_shorter_joust_less_what_was_spent():
    own = with_virtues(
        lucky=[Effect("ws", 0), Effect("reroll", rolls=("wound", "save"), once=True)]
    )
    tourney = tourney_of(24, game=own)
    lucky = knight(["helm"], virtue="lucky", favour="kirtle")
    entries = tuple(replace(lucky, name=entry.name) for entry in tourney.entries)
    record = play_whole(replace(tourney, entries=entries))
    swings, seen = Swings(record), set()
    for bout in bouts_of(record):
        first = bout.passes[0]
        if len(bout.passes) > 1 and len(set(first.tallies["lances"])) == 1:
            again = [(roll.by, roll.reroll) for roll in first.events if hasattr(roll, "reroll")]
            a, b = (
                knight(
                    ["helm"],
                    virtue=None if (one, "virtue") in again else "lucky",
                    favour=FAVOURS.get(carry["rerolls"] - again.count((one, "favour")), "none"),
                    stats={"wounds": 3 - wounds},
                )
                for one, carry, wounds in zip(
                    bout.sides, bout.before, first.tallies["wounds"], strict=True
                )
            )
            assert swings.of(bout)[1] == wins(a, b, passes=2, **own)
            seen.update(reroll for _, reroll in again)
    assert seen == {None, "virtue", "favour"}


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
