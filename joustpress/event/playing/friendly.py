"""One bout outside the tourney, which shows no die of the real event."""

from dataclasses import replace

from joustpress.dice.chain import friendly_key
from joustpress.dice.rolls import Dice, seeded
from joustpress.event.playing.event import empty_record
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.field import Field
from joustpress.formats.league import LEAGUE
from joustpress.formats.stage import PARADE
from joustpress.record.draws import Changes, Draw, Newcomer, Pairing
from joustpress.record.rounds import Arrival, Policy, Round
from joustpress.record.whole import Entrant, Record
from joustpress.registry import open_game
from joustpress.tourney import Entry, Tourney


def friendly(tourney: Tourney, a: Entry, b: Entry, dice: Dice | None = None) -> Record:
    """A record of a Parade for two and their one bout, so that it can be told like any other."""
    game, key = open_game(tourney.game, tourney.rules.game), friendly_key(tourney.seed)
    sides = tourney.entries.index(a) + 1, tourney.entries.index(b) + 1
    entries = dict(zip(sides, (a, b), strict=True))
    welcomes = {one: game.welcome(one, entry.profile, None) for one, entry in entries.items()}
    draw = Draw(1, LEAGUE.name, (Pairing(1, sides),))
    parade = replace(
        Round(0, PARADE.name, game.revision, key, "", (), (), (), "", draw),
        after_draw=Changes(tuple(Newcomer(one, entry.profile) for one, entry in entries.items())),
        policies=tuple(Policy(one, entry.policy) for one, entry in entries.items()),
        arrivals=tuple(Arrival(one, given.favour, given.carry) for one, given in welcomes.items()),
    )
    orders = {one: e.standing_orders.leaves for one, e in entries.items() if e.standing_orders}
    runner = BoutRunner(
        Field(tourney.rules.format, game, [parade]), LEAGUE, draw, orders, dice or seeded(key)
    )
    runner.fight_all()
    bouts = tuple(runner.bouts)
    ridden = Round(1, LEAGUE.name, game.revision, key, "", (), (), bouts, "", None, draw.pairings)
    entrants = tuple(
        Entrant(one, entry.name, welcomes[one].favour, False, entry.profile, entry.colour)
        for one, entry in entries.items()
    )
    return replace(empty_record(tourney), entrants=entrants, rounds=(parade, ridden))
