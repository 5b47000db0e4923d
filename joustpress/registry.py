"""The games that joustpress has. No other module outside a game's package names one."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from joustpress.protocol import revisions
from joustpress.protocol.descriptor import Descriptor
from joustpress.protocol.game import Game
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Data
from joustpress.record.rules import Rules

# Each game's name in the record, and the module that holds its DESCRIPTOR.
GAMES = {
    "joust": "joustpress.games.joust.descriptor",
    "skirmish": "joustpress.games.skirmish.descriptor",
}
DEFAULT_RULE_SET = "leaderboard"


class RuleSet(NamedTuple):
    game: str
    rules: Rules


@cache
def descriptor(game: str) -> Descriptor:
    """Raises ValueError for a game that we do not have."""
    if game not in GAMES:
        raise ValueError(f"there is no game called {game!r}")
    found: Descriptor = import_module(GAMES[game]).DESCRIPTOR
    return found


def terms_of(game: str) -> Terms:
    return descriptor(game).terms


def open_game(game: str, rules: Data, revision: int | None = None) -> Game:
    """The game under that rules revision, or else the latest.

    Raises ValueError for a game that we do not have, or rules that are not its own.
    """
    return descriptor(game).open(rules, revisions.LATEST if revision is None else revision)


def rule_set_names() -> dict[str, tuple[str, ...]]:
    """Every name that `rules:` can give, with its other spellings."""
    return {name: also for game in GAMES for name, also in descriptor(game).rule_sets.items()}


@cache
def rule_set(name: str) -> RuleSet:
    """`name` is one of `rule_set_names()`."""
    game = next(game for game in GAMES if name in descriptor(game).rule_sets)
    return RuleSet(game, descriptor(game).rules(name))
