"""Knights and their odds, made in code."""

from dataclasses import replace

from hypothesis import strategies as st

from joustpress.games.joust.odds.matchup import matchup
from joustpress.games.joust.rules.effects import Effect, Virtue, When
from joustpress.games.joust.rules.knight import Gift, Knight
from joustpress.games.joust.rules.ploys import PLOYS, SCORES, leaves_of
from joustpress.games.joust.rules.settings import ALL_ROLLS, LEADERBOARD, RerollPolicy
from joustpress.games.joust.rules.virtues import ORIGINS, VIRTUES
from joustpress.record.codec import to_data
from joustpress.tourney import Entry, Orders
from tests.support.fields import tourney_of


def knight(ploys=(), policy=None, origin="bretonnian", **profile):
    entries = [
        one
        if isinstance(one, str)
        else {score: one.get(score, one.get("else")) for score in SCORES}
        for one in ploys
    ]
    return Entry(
        "Sir Test", {"origin": origin, **profile}, policy or {}, Orders(leaves_of(entries))
    )


def with_virtues(**own):
    """The house rule that adds those Virtues, each given as its effects."""
    made = {key: Virtue(key.title(), "own", tuple(effects)) for key, effects in own.items()}
    return {"virtues": to_data(VIRTUES | made)}


def joust_of(a, b, rules="leaderboard", **house_rules):
    return matchup(replace(tourney_of(0, rules=rules, game=house_rules), entries=(a, b)), a, b)


def some(items, least=0):
    return st.lists(st.sampled_from(items), min_size=least, max_size=3, unique=True).map(tuple)


ploys = st.sampled_from(PLOYS)
lists = st.lists(ploys | st.fixed_dictionaries(dict.fromkeys(SCORES, ploys)), max_size=6)
profiles = st.one_of(
    st.fixed_dictionaries({"virtue": st.sampled_from(list(VIRTUES))}),
    st.fixed_dictionaries({"origin": st.sampled_from(list(ORIGINS))}),
)
_number = st.none() | st.integers(1, 5)
_when = st.none() | st.builds(
    When, some(SCORES), _number, _number, some(PLOYS), some(PLOYS), st.booleans()
)
_maybe = st.none() | st.booleans()
_when |= st.builds(When, wounded=_maybe, foe_wounded=_maybe, foe_origins=some(list(ORIGINS)))
_FIGURES = "ws strength toughness to_hit save wound_at_worst crest_need foe_seat strikes_first"
_FIGURES += " wounds to_save foe_to_hit foe_to_save"
effects = st.one_of(
    st.builds(Effect, st.sampled_from(_FIGURES.split()), st.integers(-3, 6), when=_when),
    st.builds(Effect, st.sampled_from(["auto_hit", "no_seat_roll"]), when=_when),
    st.builds(Effect, st.just("reroll"), rolls=some(ALL_ROLLS, 1), once=st.booleans(), when=_when),
    st.builds(Effect, st.just("forbid"), ploys=some(PLOYS, 1)),
)
knights = st.builds(
    Knight,
    st.just(LEADERBOARD.figures),
    st.lists(effects, max_size=3).map(lambda made: tuple(Gift(one, "virtue:own") for one in made)),
    st.builds(RerollPolicy, st.just(ALL_ROLLS) | some(ALL_ROLLS), st.integers(0, 2)),
    origin=st.sampled_from(list(LEADERBOARD.origins)),
)
