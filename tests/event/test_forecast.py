import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from joustpress.dice.rolls import Dice
from joustpress.event.forecast.estimates import forecast, wilson
from joustpress.event.forecast.simulation import feats_of
from joustpress.event.playing.event import Event, empty_record, play_whole
from joustpress.event.playing.round import Inputs, play_round
from joustpress.formats.catalog import stage_of
from joustpress.formats.field import Field
from joustpress.games.joust.odds.position import lances
from joustpress.games.joust.odds.quick import QuickJoust
from joustpress.games.joust.rules.ploys import HABITS, leaves_of
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.record.draws import NO_CHANGES
from joustpress.registry import open_game, rule_set
from joustpress.tourney import GivenPairing, Named, Orders, Plan
from tests.support.fields import tourney_of
from tests.support.tilts import joust_of, knight

UNEVEN = [
    {"virtue": "joust", "favour": "tress"},
    {"origin": "wood elf", "stats": {"wounds": 1}},
    {"virtue": "discipline"},
    {"virtue": "valour", "favour": "none"},
    {"virtue": "empathy"},
]


def uneven(**settings):
    tourney = tourney_of(len(UNEVEN), **settings)
    pairs = zip(tourney.entries, UNEVEN, strict=True)
    return replace(tourney, entries=tuple(replace(knight(**p), name=e.name) for e, p in pairs))


def chances(made):
    found = {(g, one.id): e.chance for one in made.entrants for g, e in one.chances.items()}
    days = {("day", team): e.chance for team, e in zip((0, 1, None), made.day, strict=False)}
    return found | days | {("title", None): made.no_champion.chance}


def really_played(tourney, past, runs):
    """By the code of play, on keyed dice, with ploys picked as a forecast says it picks them."""
    generator, feats = random.Random(0), Counter()
    game, parade = open_game("joust", tourney.rules.game), Event(tourney).gather()
    for _ in range(runs):
        field, rounds = Field(tourney.rules.format, game, past.rounds), list(past.rounds)
        while field.draw:
            orders = {one: leaves_of(generator.choices(HABITS, k=6)) for one in field.present}
            inputs = Inputs(NO_CHANGES, NO_CHANGES, (), (), orders) if rounds else parade
            rounds.append(play_round(field, inputs, generator.randbytes(32).hex()))
        for played in rounds:
            feats.update(feats_of(stage_of(played), played.next_draw, played.champion))
            feats.update([("day", played.teams.winner)] if played.teams else [])
    return feats


@pytest.mark.parametrize(
    ("settings", "played"),
    [
        ({"league_rounds": 2, "cut": 2, "game": {"wounds_carry": True}}, 0),
        ({"league_rounds": 3, "cut": 4, "pairing": "swiss", "tie_breaks": ("wins", "wounds")}, 2),
        ({"rules": "knockout", "third_place": True}, 0),
        ({"rules": "full-tilt"}, 1),
    ],
)
def test_it_agrees_with_real_play(settings, played):
    tourney, real_runs, runs = uneven(**settings), 300, 1200
    past = play_whole(tourney).as_of(played - 1) if played else empty_record(tourney)
    real = really_played(tourney, past, real_runs)
    for feat, chance in chances(forecast(tourney, past, runs)).items():
        share = (real[feat] + chance * runs) / (real_runs + runs)
        spread = math.sqrt(share * (1 - share) * (1 / real_runs + 1 / runs))
        assert abs(real[feat] / real_runs - chance) <= 3.5 * spread, feat


@pytest.mark.parametrize("rules", ["leaderboard", "full-tilt"])
def test_quick_jousts_agree_with_the_exact_odds(rules):
    # With one ploy left to each, there is nothing to pick at random.
    only_helm = {"kind": "forbid", "ploys": ["shield", "swipe"]}
    base = rule_set(rules).rules.game["virtues"]
    own = {key: base[key] | {"effects": [*base[key]["effects"], only_helm]} for key in VIRTUES}
    a, b = knight(["helm"], virtue="temper", favour="kirtle"), knight(["helm"], virtue="empathy")
    tourney = replace(
        tourney_of(0, rules=rules, game={"virtues": own, "favour_need": 7}),
        entries=(a, replace(b, name="Sir Other")),
    )
    game, runs = QuickJoust(tourney.rules.game, random.Random(0).random), 20_000
    field = Field(tourney.rules.format, game, play_whole(tourney).rounds[:1])
    fresh, seen = dict(field.carries), Counter()
    for _ in range(runs):
        field.carries.update(fresh)
        result, change = game.joust(field, 1, 2)
        seen[result.points[0]] += 1
        assert result.outcome != "lances" or lances(change)[result.winner] == max(lances(change))
    for points, chance in joust_of(a, b, rules, virtues=own).odds().points.items():
        assert abs(seen[points] - runs * chance) < 3.5 * math.sqrt(runs * chance * (1 - chance))


def test_quick_favours_are_as_likely_as_real_ones():
    game = QuickJoust(rule_set("leaderboard").rules.game, iter(n / 36 for n in range(36)).__next__)
    dice = Dice(lambda *_: 1)
    seen = Counter(game.welcome(1, {"origin": "empire"}, dice).favour for _ in range(36))
    assert seen == {"none": 18, **dict.fromkeys(game.rules.favours, 3)}


@pytest.mark.parametrize("played", [0, 3])
def test_no_secret_changes_it(played):
    tourney = tourney_of(9)
    past = play_whole(tourney).as_of(played - 1) if played else empty_record(tourney)
    dodges = Orders(leaves_of(["dodge"] * 6))
    plan = Plan(
        orders={"Sir Aubin": dodges},
        pairings=(GivenPairing(("Sir Aubin", "Sir Brun")),),
        withdraw=(Named("Sir Odo"),),
    )
    entries = tuple(replace(entry, standing_orders=dodges) for entry in tourney.entries)
    other = replace(tourney, seed="another", entries=entries, plans={3: plan, 4: plan})
    made = forecast(tourney, past, 60)
    assert forecast(other, past if played else empty_record(other), 60) == made
    assert chances(forecast(tourney, past, 60, seed=1)) != chances(made)


def test_any_number_of_cores_gives_the_same_figures():
    tourney, ticks = tourney_of(200, rules="knockout"), []
    entries = tuple(replace(knight(favour="none"), name=one.name) for one in tourney.entries)
    tourney = replace(tourney, entries=entries)
    past = play_whole(tourney).as_of(4)
    shared = forecast(tourney, past, 125, workers=3, tick=lambda: ticks.append(1))
    assert shared == forecast(tourney, past, 125)
    assert len(ticks) == 125


def test_what_the_record_has_settled_has_no_margin():
    tourney = tourney_of(12)
    record = play_whole(tourney)
    made = forecast(tourney, record.as_of(5), 200)
    assert Counter(one.chances["cut"] for one in made.entrants) == {(1, 0): 8, (0, 0): 4}
    titles = [one.chances["title"] for one in made.entrants]
    assert all(title.margin for title in titles[:4])
    assert titles[4:] == [(0, 0)] * 8
    assert sum(one.chances["final"].chance for one in made.entrants) == pytest.approx(2)
    first = forecast(tourney, record, 200).entrants[0]
    assert (first.id, first.chances["title"]) == (record.champion, (1, 0))


def test_public_comings_and_goings_count():
    tourney = tourney_of(6, cut=0, plans={2: Plan(withdraw=(Named("Sir Odo"),))})
    tourney = replace(tourney, entries=(*tourney.entries[:5], replace(tourney.entries[5], joins=2)))
    assert len(forecast(tourney, empty_record(tourney), 20).entrants) == 5
    made = forecast(tourney, play_whole(tourney).as_of(1), 300)
    titles = {one.name: one.chances["title"] for one in made.entrants}
    assert titles["Sir Odo"] == (0, 0)
    assert titles["Sir Hugues"].chance > 0
    assert sum(title.chance for title in titles.values()) == pytest.approx(1)


def test_knights_who_cannot_hurt_each_other_go_to_lots():
    oak = knight(stats={"toughness": 10})
    tourney = replace(tourney_of(0, rules="knockout"), entries=(oak, replace(oak, name="Sir Elm")))
    assert (
        0.5 <= forecast(tourney, empty_record(tourney), 200).entrants[0].chances["title"][0] < 0.6
    )


def test_margins_are_wilsons():
    assert wilson(5000, 10_000) == pytest.approx((0.5, 0.0098), abs=1e-5)
    assert wilson(0, 100) == pytest.approx((0, 0.03699), abs=1e-5)
