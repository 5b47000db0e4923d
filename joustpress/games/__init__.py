"""The games: pure rules that know nothing of formats or output."""

from joustpress.protocol.game import Game
from joustpress.record.bouts import Data


def open_game(name: str, rules: Data) -> Game:
    """Raises ValueError for a game that we do not have, or rules that are not its own."""
    if name == "joust":
        from joustpress.games.joust.rules.game import Joust

        return Joust(rules)
    if name == "skirmish":
        from joustpress.games.skirmish.rules.game import Skirmish

        return Skirmish(rules)
    raise ValueError(f"there is no game called {name!r}")
