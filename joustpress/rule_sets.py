"""The rule sets that `rules:` can name, before any house rule."""

from dataclasses import replace
from typing import NamedTuple

from joustpress.games.joust.rules.settings import FULL_TILT, LEADERBOARD
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.record.codec import to_data
from joustpress.record.rules import FormatRules, Rules


class RuleSet(NamedTuple):
    game: str
    rules: Rules


_LEAGUE = FormatRules(
    kind="league",
    league_rounds=4,
    cut=8,
    pairing="random",
    third_place=False,
    tie_breaks=("points", "wins", "losses", "lances"),
    team_names=("Red", "Blue"),
)
_BY_BLOWS = ("points", "wins", "losses", "blows")

RULE_SETS = {
    name: RuleSet(game, Rules(name, format_rules, to_data(game_rules)))
    for name, game, format_rules, game_rules in (
        ("leaderboard", "joust", _LEAGUE, LEADERBOARD),
        ("knockout", "joust", replace(_LEAGUE, kind="knockout"), LEADERBOARD),
        ("full-tilt", "joust", replace(_LEAGUE, kind="teams"), FULL_TILT),
        ("dark-ages", "skirmish", replace(_LEAGUE, tie_breaks=_BY_BLOWS), DARK_AGES),
    )
}
