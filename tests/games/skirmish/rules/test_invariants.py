"""Random warbands, orders and fields, checked from the record alone."""

import copy
import random
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from math import dist

import pytest

from joustpress.dice.rolls import Dice
from joustpress.games.skirmish.rules.game import Skirmish
from joustpress.games.skirmish.rules.settings import Cover
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.protocol.game import Side
from joustpress.record.bouts import Fact
from joustpress.record.codec import to_data
from tests.support import warbands
from tests.support.warbands import dice_of, facts, fight, game_of, man, side_of, spearman

SEEDS = range(120)


@cache
def played(seed):
    chance = random.Random(seed)
    start = chance.choice(["edges"] * 4 + ["contact"])
    bands = [warbands.random_band(chance, chance.choice([30, 100, 100, 400])) for _ in "ab"]
    orders = [warbands.random_orders(chance, len(band)) for band in bands]
    cover = warbands.random_cover(chance, start)
    return bands, cover, fight(*bands, orders, seed, start=start, cover=cover)


def replay(bout):
    """Each fact with its turn, and where everyone who stands is just before it."""
    starts = bout.passes[0].detail["start"]
    at = {(s + 1, n): tuple(p) for s in (0, 1) for n, p in enumerate(starts[s], 1)}
    for number, turn in enumerate(bout.passes):
        for fact in (event for event in turn.events if isinstance(event, Fact)):
            yield number, fact, at
            if fact.kind == "move":
                at[fact.by, fact.detail["model"]] = tuple(fact.detail["path"][-1])
            elif fact.detail and fact.detail.get("now") == "fallen":
                del at[3 - fact.by, fact.detail["foe"]]
        ends = turn.detail["models"]
        standing = {(s + 1, n): m for s in (0, 1) for n, m in enumerate(ends[s], 1)}
        assert at == {who: (x, y) for who, (x, y, state) in standing.items() if state != "fallen"}


def test_bases_never_overlap_or_leave_the_field():
    for seed in SEEDS:
        bout = played(seed)[2]
        layouts = [bout.passes[0].detail["start"], *(t.detail["models"] for t in bout.passes)]
        for layout in layouts:
            places = [m[:2] for side in layout for m in side if m[-1] != "fallen"]
            assert all(dist(a, b) >= 10 for a, b in combinations(places, 2)), seed
            assert all(type(n) is int and 5 <= n <= 475 for place in places for n in place), seed


def test_moves_are_legal():
    for seed in SEEDS:
        bands, cover, bout = played(seed)
        movers = Counter()
        for turn, fact, at in replay(bout):
            if fact.kind != "move":
                continue
            who = fact.by, fact.detail["model"]
            movers[turn, who] += 1
            mount = bands[who[0] - 1][who[1] - 1].mount
            legs = list(pairwise([at[who], *fact.detail["path"]]))
            most = {"short": 30, "normal": 60, "wall": 60, "run": 90}[fact.causes[0]]
            assert sum(dist(*leg) for leg in legs) <= most * (2 if mount else 1), seed
            assert fact.causes[0] != "run" or "foe" not in fact.detail, seed
            assert all(dist(at[who], at[foe]) > 12 for foe in at if foe[0] != who[0]), seed
            for piece in (c for c in cover if c.blocks or mount == "chariot"):
                for (ax, ay), (bx, by) in legs:
                    for step in range(21):
                        x, y = (ax + (bx - ax) * step / 20) / 10, (ay + (by - ay) * step / 20) / 10
                        inside = 0 < x - piece.x < piece.width and 0 < y - piece.y < piece.depth
                        assert not inside, seed
        assert set(movers.values()) <= {1}, seed


def test_the_fallen_never_act_and_blows_need_contact():
    for seed in SEEDS:
        for _, fact, at in replay(played(seed)[2]):
            detail = fact.detail or {}
            assert "model" not in detail or (fact.by, detail["model"]) in at, seed
            assert "foe" not in detail or (3 - fact.by, detail["foe"]) in at, seed
            if fact.kind in ("attack", "feint"):
                assert dist(at[fact.by, detail["model"]], at[3 - fact.by, detail["foe"]]) <= 12


def test_no_counter_is_spent_twice():
    for seed in SEEDS:
        for turn in played(seed)[2].passes:
            fighting = []
            for fact in facts(turn.events, "combat", "attack", "feint", "riposte"):
                if fact.kind == "combat":
                    left = copy.deepcopy(fact.detail["counters"])
                    fighting += [(s, n) for s in (0, 1) for n in fact.detail["models"][s]]
                    continue
                ours, theirs = left[fact.by - 1], left[2 - fact.by]
                if fact.kind == "riposte":
                    ours[:] = ours[0] + 1, ours[1] - 1
                else:
                    ours[0] -= 1 + ("mighty" in fact.causes)
                    theirs[1] -= fact.kind == "feint" or "parry" in fact.causes
                assert min(*ours, *theirs) >= 0, seed
            assert len(fighting) == len(set(fighting)), seed


def test_every_game_ends_with_its_labels_unique_and_its_blows_counted():
    outcomes = set()
    for seed in SEEDS:
        bout = played(seed)[2]
        outcomes.add(bout.outcome)
        assert len(bout.passes) <= 8
        assert sum(bout.points) == 10
        assert len({roll.label for roll in bout.rolls}) == len(bout.rolls), seed
        hits = Counter(f.by for _, f, _ in replay(bout) if (f.detail or {}).get("hit", 0) > 0)
        assert bout.tallies["blows"] == (hits[1], hits[2])
    assert outcomes >= {"felled", "wiped_out", "routed", "ahead"}


MIXED = [
    spearman(3, "command"),
    *[spearman(1)] * 3,
    man(2, "great weapon", "berserker"),
    man(2, missiles=("bow",)),
    man(1, "hand axe", mount="horse"),
]


def test_changing_ends_and_dice_gives_the_same_game_the_other_way_round():
    game = game_of(cover=(Cover(21, 23, 6, 2, "heavy", blocks=True),))
    swap = str.maketrans("ab", "ba")
    for seed in range(20):
        dice = dice_of(seed)

        def swapped(label, sides, dice=dice):
            turn, who, rest = label.split("/", 2)
            return dice.source(f"{turn}/{who.translate(swap)}/{rest}", sides)

        a, b = side_of(1, MIXED), side_of(2, MIXED[::-1])
        one, other = game.contest(a, b, dice), game.contest(b, a, Dice(swapped))
        assert (one.winner, one.tallies["blows"]) == (other.winner, other.tallies["blows"][::-1])


@pytest.mark.parametrize(("band", "start"), [(MIXED, "edges"), (MIXED[:1], "contact")])
def test_mirror_images_each_win_about_half(band, start):
    game, a, b = game_of(start=start), side_of(1, band), side_of(2, band)
    wins = Counter(game.contest(a, b, dice_of(seed)).winner for seed in range(150))
    assert wins[1] + wins[2] > 100
    assert abs(wins[1] - wins[2]) < 30


def test_only_the_orders_of_models_on_the_field_are_opened():
    opened = []
    a = Side(1, side_of(1, MIXED[:2]).profile, {}, {}, lambda slot: opened.append(slot) or "")
    game_of().contest(a, side_of(2, MIXED), dice_of(0))
    assert opened == ["model-1", "model-2"]


def spoil(data, chance):
    junk = [None, -1, 0, 1, 10, 200, 10**30, 1.5, "", "x", "sax", [], {}, [[]], True]
    while True:
        key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if data[key] and isinstance(data[key], dict | list) and chance.random() < 0.85:
            data = data[key]
        elif chance.random() < 0.2:
            del data[key]
            return
        else:
            data[key] = chance.choice(junk)
            return


def test_wrong_data_raises_value_error_or_plays():
    chance, ends = random.Random(1), Counter()
    for seed in range(400):
        given = {"rules": to_data(DARK_AGES), "profile": side_of(1, MIXED[2:]).profile}
        spoil(given[chance.choice(["rules", "rules", "profile"])], chance)
        try:
            side = Side(1, given["profile"], {}, {}, lambda slot: "")
            Skirmish(given["rules"]).contest(side, side_of(2, MIXED[:3]), dice_of(seed))
            ends["played"] += 1
        except ValueError:
            ends["refused"] += 1
    assert min(ends["played"], ends["refused"]) > 40


@pytest.mark.parametrize("leaf", ["flee//", "charge", "charge/leader/attack/", "//leader"])
def test_a_leaf_that_is_no_order_is_refused(leaf):
    with pytest.raises(ValueError, match="not an order"):
        fight([man()], [man()], (leaf, ""))
