"""The one way into a game's package."""

from abc import ABC, abstractmethod
from typing import Any

from joustpress.protocol.forecasting import Chance, Forecasting, QuickGame
from joustpress.protocol.game import Game
from joustpress.protocol.odds import ExactOdds
from joustpress.protocol.rulebook import GameBook
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Data
from joustpress.record.rules import Rules
from joustpress.record.whole import Record


class Descriptor(ABC):
    """Each method imports its part when called, so that a command loads only what it uses.

    Readers, chroniclers and output belong to packages above this one. They are `object` here, and
    the package that asks for one checks its type.
    """

    terms: Terms
    # The names that `rules:` can give for this game, each with its other spellings.
    rule_sets: dict[str, tuple[str, ...]]
    # Whether it has a DEFENDER, without whom it cannot be played in a format that calls on one.
    has_defender = False
    forecasting = Forecasting()

    @abstractmethod
    def rules(self, rule_set: str) -> Rules:
        """The rules of that rule set, before any house rule."""

    @abstractmethod
    def open(self, rules: Data, revision: int) -> Game:
        """The game under these rules and that revision. Raises ValueError for another's rules."""

    def quick(self, rules: Data, chance: Chance) -> QuickGame | None:
        """A faster way to play for forecasts, under the latest revision, if the game has one."""
        return None

    @abstractmethod
    def reader(self, rules: Data) -> object:
        """The game's `reading.game_reader.GameReader`."""

    @abstractmethod
    def rulebook(self) -> GameBook:
        """The game's rules in words."""

    @abstractmethod
    def chronicler(self, dealer: Any) -> object:
        """The game's `output.story.narrator.Chronicler`, who draws his phrases from that Dealer."""

    @abstractmethod
    def output(self, record: Record) -> object:
        """The game's `output.game_output.GameOutput` for this record."""

    def odds(self) -> ExactOdds | None:
        """The game's exact odds, if it has any."""
        return None
