"""Where an event stands, as far as reading a message needs to know."""

from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.roster import recognise
from joustpress.reading.messages.readings import Occasion
from joustpress.record.bouts import Leaves
from joustpress.tourney import Entry, Tourney
from joustpress.wording.players import coming_round
from joustpress.wording.rulebook import entry_form
from joustpress.wording.titles import draw_title


def occasion_of(tourney: Tourney, ledger: Ledger, played: int = 0) -> Occasion:
    """With `played`, it is as it was before that round, when no orders for it had come."""
    record = ledger.record.as_of(played - 1) if played else ledger.record
    coming = coming_round(record)
    ids = recognise(tourney, ledger.record)

    def sent(entry: Entry) -> dict[int, Leaves]:
        found = {
            n: plan.orders[entry.name].leaves
            for n, plan in tourney.plans.items()
            if entry.name in plan.orders and not 0 < played <= n
        }
        # The last round's sheet may have been thrown away.
        for kept in () if played else ledger.sent:
            if kept.id == ids.get(entry.name) and not kept.used_only:
                found.setdefault(coming - 1, kept.leaves)
        if entry.standing_orders:
            found.setdefault(coming - 1, entry.standing_orders.leaves)
        return found

    title = draw_title(record.next_draw, tourney.game) if record.rounds and record.next_draw else ""
    return Occasion(tourney, coming, title or f"Round {coming}", sent, entry_form(record))
