"""Two knights of a tourney file, as they would meet in a friendly."""

from joustpress.frozen import frozen
from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.exact import Odds, exact_odds
from joustpress.games.joust.odds.position import Position, pack
from joustpress.games.joust.odds.tilt import Calls, Tilt
from joustpress.games.joust.rules.game import Joust, mount
from joustpress.problems import refuse
from joustpress.record.bouts import Leaves
from joustpress.tourney import Entry, Tourney

# The most positions that a joust may have: for its odds, and for a search through lists of ploys.
LARGEST = 100_000
LARGEST_SEARCHED = 16_000


@frozen
class Matchup:
    tilt: Tilt
    start: Position
    orders: tuple[Leaves, Leaves]

    def odds(self, orders: Leaves | None = None) -> Odds:
        """The odds, with `orders` in place of the first-named's own."""
        calls = Calls(self.orders[0] if orders is None else orders, self.orders[1])
        return exact_odds(self.tilt, self.start, calls)


def check_size(tourney: Tourney, size: int, largest: int) -> None:
    if size > largest:
        cause = f"This joust has about {size:,} positions, and {largest:,} is the most worked out."
        remedy = "Try fewer passes, lances, wounds or re-rolls, or use joustpress forecast."
        raise refuse(tourney.place_of("house_rules"), cause, remedy)


def matchup(tourney: Tourney, a: Entry, b: Entry, largest: int = LARGEST) -> Matchup:
    """The two knights on their standing ploys, with only the favours that need no roll."""
    game = Joust(tourney.rules.game)
    brought = game.welcome(1, a.profile, None).carry, game.welcome(2, b.profile, None).carry
    knights = (
        game.knight(a.profile, a.policy, brought[0]),
        game.knight(b.profile, b.policy, brought[1]),
    )
    riders = mount(knights[0], brought[0]), mount(knights[1], brought[1])
    tilt = Tilt(StrikeCache(game.rules), knights)
    check_size(tourney, tilt.size(riders), largest)
    his, foes = (one.standing_orders.leaves if one.standing_orders else {} for one in (a, b))
    return Matchup(tilt, pack(riders), (his, foes))
