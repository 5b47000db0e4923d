import math
import random
from collections import Counter, defaultdict
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks import icepool_joust
from joustpress.dice.rolls import Dice
from joustpress.games.joust.odds.paths import explore
from joustpress.games.joust.odds.position import unpack
from joustpress.games.joust.odds.prospects import Prospects
from joustpress.games.joust.odds.tilt import Calls
from joustpress.games.joust.rules.effects import Effect, Favour, When
from joustpress.games.joust.rules.game import Joust
from joustpress.games.joust.rules.passes import result_of, ride_pass
from joustpress.games.joust.rules.ploys import SCORES, choose, score_of, slot
from joustpress.problems import BadInput
from joustpress.protocol.game import Side
from joustpress.record.codec import to_data
from tests.support.tilts import joust_of, knight, lists, ploys, profiles, with_virtues

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))
LATE = with_virtues(
    late=[
        Effect("auto_hit", when=When(from_pass=5, to_pass=6)),
        Effect("reroll", rolls=("wound",), once=True, when=When(from_pass=4)),
    ]
)
OWN = with_virtues(
    hardy=[Effect("wounds", 1), Effect("foe_to_hit", -1, when=When(wounded=True))],
    bully=[Effect("foe_to_save", -1, when=When(foe_wounded=False))],
) | {
    "favour_details": to_data(
        (Favour("veil", (Effect("to_save", 2, when=When(foe_origins=("empire",))),)),)
    )
}
HARD_CASES = {
    "wounds": (knight(["swipe"], virtue="hardy"), knight(["swipe"], virtue="bully"), OWN),
    "favour": (knight(["swipe"], favour="veil"), knight(["helm"], origin="empire"), OWN),
    "race": (knight(["crest", "helm"]), knight(["swipe"], origin="empire"), {"first_to": 3}),
    "late conditions": (knight(virtue="late"), knight(["dodge"] * 3), LATE),
    "long list": (knight(["dodge"] * 5 + ["crest"]), knight(["dodge"] * 4 + ["helm"]), {}),
    "one pass": (knight(["swipe", "crest"]), knight(virtue="valour"), {"passes": 1}),
    "re-rolls": (knight(["helm"], favour="wimple"), knight(["helm"], virtue="empathy"), {}),
}


@pytest.mark.parametrize("case", CASES)
def test_known_odds_match_as_fractions(case):
    odds = joust_of(knight(**case["a"]), knight(**case["b"])).odds()
    assert odds.points == {points: Fraction(chance) for points, chance in case["points"].items()}


@given(profiles, lists, profiles, lists, st.sampled_from(["leaderboard", "full-tilt"]))
def test_swapped_sides_mirror(a, his, b, foes, rules):
    # When both strike at once, these re-rolls go on the first-named's blow first.
    assume({a.get("virtue"), b.get("virtue")}.isdisjoint({"devotion", "empathy"}))
    one, other = knight(his, **a), knight(foes, **b)
    there, back = joust_of(one, other, rules).odds(), joust_of(other, one, rules).odds()
    assert there.points == {10 - points: chance for points, chance in back.points.items()}
    assert (there.wins(0), there.average(0)) == (back.wins(1), back.average(1))
    assert sum(there.points.values()) == 1


IN_ICEPOOL = [
    ({}, {}),
    ({"origin": "empire"}, {"save": 3}),
    ({"origin": "high elf"}, {"ws": 6, "toughness": 3}),
    ({"origin": "wood elf"}, {"ws": 6, "toughness": 3, "save": 5, "wood_elf": True}),
    *(({"virtue": key},) * 2 for key in ("discipline", "impetuous", "purity")),
]
in_both = st.tuples(
    st.sampled_from(IN_ICEPOOL), st.lists(ploys | st.tuples(ploys, ploys, ploys), max_size=3)
)


@given(in_both, in_both)
def test_icepool_agrees(a, b):
    ours, theirs = [], []
    for (profile, figures), sent in (a, b):
        entries = [e if isinstance(e, str) else dict(zip(SCORES, e, strict=True)) for e in sent]
        ours.append(knight(entries, **profile))
        theirs.append(icepool_joust.Knight(tuple(sent), **figures))
    assert joust_of(*ours).odds().points == icepool_joust.scores(*theirs)


def ridden_plainly(joust):
    """Pass after pass with no short cuts, until next to nothing is left."""
    rules, knights = joust.tilt.strike_cache.rules, joust.tilt.knights
    riding, points, number = {unpack(joust.start): 1.0}, defaultdict(float), 0
    while riding:
        number += 1
        before, riding = riding, defaultdict(float)
        for riders, chance in before.items():
            if chance < 2e-6:
                continue
            chosen = tuple(
                choose(one, me, orders.get(slot(number, score_of(me, foe)), ""))
                for one, me, foe, orders in zip(
                    knights, riders, riders[::-1], joust.orders, strict=True
                )
            )
            ride = partial(ride_pass, rules, knights, riders, number, chosen)
            for after, ways in explore(ride, 17).items():
                if result := result_of(rules, after, number):
                    points[result.points[0]] += chance * ways / 6**17
                else:
                    riding[after] += chance * ways / 6**17
    return points


@pytest.mark.parametrize("name", HARD_CASES)
def test_plain_enumeration_agrees(name):
    a, b, house_rules = HARD_CASES[name]
    joust = joust_of(a, b, "full-tilt", **house_rules)
    odds, plain = joust.odds(), ridden_plainly(joust)
    left_over = 1 - sum(plain.values())
    assert left_over < 5e-4
    for points, chance in odds.points.items():
        assert -1e-12 <= chance - plain[points] <= left_over + 1e-12
    worth = Prospects(joust.tilt, Calls(*joust.orders)).after(joust.start, 0)
    assert worth == pytest.approx(complex(odds.average(0), odds.wins(0)), abs=1e-12)


@pytest.mark.parametrize("name", ["race", "re-rolls", "favour"])
def test_seeded_play_agrees(name):
    a, b, house_rules = HARD_CASES[name]
    joust, runs, generator = joust_of(a, b, **house_rules), 2500, random.Random(name)
    game, dice = (
        Joust(to_data(joust.tilt.strike_cache.rules)),
        Dice(lambda _, n: generator.randint(1, n)),
    )
    sides = [
        Side(n, one.profile, {}, game.welcome(n, one.profile, None).carry, orders.__getitem__)
        for n, one in enumerate((a, b), 1)
        for orders in [defaultdict(str, one.standing_orders.leaves)]
    ]
    seen = Counter(game.contest(*sides, dice).points[0] for _ in range(runs))
    exact = joust.odds().points
    assert seen.keys() <= exact.keys()
    for points, chance in exact.items():
        assert abs(seen[points] - runs * chance) < 3.5 * math.sqrt(runs * chance * (1 - chance))


def test_devotion_brings_a_kirtle_unless_the_file_says_otherwise():
    def odds(**profile):
        return joust_of(knight(**profile), knight()).odds()

    assert odds(virtue="devotion") == odds(favour="kirtle") != odds()
    assert odds(virtue="devotion", favour="none") == odds()
    assert odds(favour="tress", policy={"rerolls": []}) == odds()


@pytest.mark.parametrize(("first", "endless"), [("shield", 1), ("crest", Fraction(5, 6))])
def test_a_joust_that_no_pass_can_decide_goes_to_lots(first, endless):
    oak = {"stats": {"toughness": 10}}
    joust = joust_of(knight([first], **oak), knight(**oak))
    odds = joust.odds()
    assert odds.endless == endless
    assert odds.points[6] == odds.points[4] == Fraction(endless, 2)
    worth = Prospects(joust.tilt, Calls(*joust.orders)).after(joust.start, 0)
    assert worth.real == pytest.approx(odds.average(0))


def test_a_joust_too_large_to_work_out_is_refused():
    rich = knight(favour="hoard")
    with pytest.raises(BadInput, match="Try fewer"):
        joust_of(rich, rich, favours={"hoard": 100})
