"""The rules in force: the format's part, and the game's as data."""

from dataclasses import replace
from typing import Annotated, Literal

from joustpress import limits
from joustpress.frozen import frozen
from joustpress.record.bounds import Between
from joustpress.record.bouts import Data

Length = Annotated[int, Between(1, limits.BEST_OF)]


@frozen
class BestOf:
    """How many bouts a knock-out pairing is the best of. None is as `every_round` says."""

    every_round: Length = 1
    quarter_final: Length | None = None
    semi_final: Length | None = None
    third_place: Length | None = None
    final: Length | None = None


SINGLE_BOUTS = BestOf()


@frozen
class FormatRules:
    # The name of one of the formats in `formats`.
    kind: str
    league_rounds: Annotated[int, Between(1, limits.LEAGUE_ROUNDS)]
    # Under 2 there is no knock-out, and the league's leader is champion.
    cut: Annotated[int, Between(0, limits.ENTRANTS)]
    pairing: Literal["random", "swiss", "round robin"]
    third_place: bool
    # "points", "wins", "losses" or one of the game's tallies. A die always comes last.
    tie_breaks: tuple[str, ...]
    team_names: tuple[str, str]
    best_of: BestOf = SINGLE_BOUTS
    # The cut is not rounded down, and the best placed miss the first knock-out round.
    byes: bool = False

    @property
    def has_cut(self) -> bool:
        return self.cut >= 2


def usual_format(kind: str, score: str) -> FormatRules:
    """What a rule set starts from. `score` is the tally that breaks ties last."""
    return FormatRules(
        kind=kind,
        league_rounds=4,
        cut=8,
        pairing="random",
        third_place=False,
        tie_breaks=("points", "wins", "losses", score),
        team_names=("Red", "Blue"),
    )


@frozen
class Rules:
    """`name` is the rule set that the event started from; the rest has its house rules applied."""

    name: str
    format: FormatRules
    game: Data


def with_league_rounds(rules: Rules, count: int) -> Rules:
    same = count == rules.format.league_rounds
    return rules if same else replace(rules, format=replace(rules.format, league_rounds=count))
