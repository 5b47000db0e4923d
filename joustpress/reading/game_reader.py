"""What reading asks of a game."""

from collections.abc import Mapping
from typing import Protocol, cast

from joustpress.reading.game_messages import GameMessages
from joustpress.reading.hints import FormGuide
from joustpress.reading.keys import Given, Key
from joustpress.reading.kinds import Schema
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.record.bouts import Data
from joustpress.registry import descriptor
from joustpress.tourney import Orders


class GameReader(Protocol):
    """Reads under `rules`. After reporting an error a method gives any value of the right type."""

    # The rule set's, until `apply_house_rules` changes them.
    rules: Data

    # "knight". The other two are keys in the file as well: "knights" and "ploys".
    entrant: str
    entrants: str
    orders_key: str
    # Beyond the keys that every game has. Sheets' columns are matched to `entry_keys` too.
    entry_keys: tuple[Key, ...]
    house_keys: tuple[Key, ...]
    orders_schema: Schema
    # Keys, each with a pattern for the heading that a form may give it; see headings.py.
    headings: Mapping[str, str]
    # Lines of instructions for the top of a round's sheet.
    sheet_help: tuple[str, ...]

    def apply_house_rules(self, given: Given, report: Report) -> None: ...

    def profile(self, given: Given, report: Report) -> Data: ...

    def policy(self, given: Given, report: Report) -> Data: ...

    def orders(self, node: Node, profile: Data, report: Report) -> Orders | None:
        """The orders, if any. From a text sheet they come as Items, a Scalar for each line."""

    def messages(self) -> GameMessages:
        """The game's part in reading players' messages."""

    def continues_orders(self, heading: str) -> bool:
        """Whether the text before a colon in a sheet is part of some orders, and not a name."""

    def form_guide(self) -> FormGuide:
        """What the desk's forms need to know of these keys, under `rules`."""

    def written_house_rules(self, in_force: Data) -> Data:
        """The `house_rules:` that turn `rules` into these, as plain data to write as YAML."""

    def written_entry(self, profile: Data, policy: Data) -> Data:
        """The keys of an entry that give this profile and policy."""


def reader_for(game: str, rules: Data) -> GameReader:
    return cast(GameReader, descriptor(game).reader(rules))
