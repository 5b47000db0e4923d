"""The round that a live event has yet to play."""

from dataclasses import replace

from joustpress.dice import beacons
from joustpress.event.live import sealing
from joustpress.event.live.contradictions import refuse_contradictions, refuse_redraw
from joustpress.event.live.ledger import Ledger, SentOrders
from joustpress.event.playing.by_hand import refuse_under_seal
from joustpress.event.playing.event import Event
from joustpress.event.playing.round import apply_changes
from joustpress.formats.catalog import stage_of
from joustpress.problems import Place, refuse
from joustpress.protocol.revisions import in_force, refuse_newer
from joustpress.record.codec import fingerprint
from joustpress.record.rounds import standing_seal
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Entry, Tourney
from joustpress.wording.titles import draw_title


def refuse_thin_field(tourney: Tourney) -> None:
    if sum((entry.joins or 0) <= 1 for entry in tourney.entries) < 2:
        entrants = terms_of(tourney.game).entrants
        cause = f"A tourney needs at least two {entrants} from the start."
        raise refuse(tourney.place_of(entrants), cause, f"List them under {entrants}:.")


def current_record(tourney: Tourney, ledger: Ledger) -> Record:
    """The ledger's results, with the names and words that the file has now."""
    refuse_contradictions(tourney, ledger.record)
    return Event(tourney, ledger.record).record()


def sent_for(event: Event, number: int) -> tuple[SentOrders, ...]:
    orders = event.tourney.plan(number).orders.items()
    return tuple(SentOrders(event.ids[n], sent.leaves) for n, sent in orders if n in event.ids)


class ComingRound:
    """The next round's inputs, checked against the ledger. Nothing is rolled until `play`."""

    def __init__(self, tourney: Tourney, ledger: Ledger) -> None:
        if ledger.record.finished:
            remedy = "joustpress build writes its posts and site again."
            raise refuse(str(tourney.path), "This tourney is over.", remedy)
        refuse_newer(ledger.record, str(tourney.path))
        if not ledger.record.rounds:
            refuse_thin_field(tourney)
        refuse_contradictions(tourney, ledger.record)
        self.ledger = ledger
        self.event = Event(tourney, ledger.record, in_force(ledger.record))
        assert self.event.field.draw is not None
        self.number = self.event.field.draw.round
        self.title = draw_title(self.event.field.draw, tourney.game)
        self.stage = stage_of(self.event.field.draw)
        self.inputs = self.event.gather()
        refuse_redraw(tourney, self.event.fresh_field(), self.inputs, self.event.ids)
        self.seal = standing_seal(ledger.record.next_seals)

    def riders(self) -> list[Entry]:
        """Those whose orders this round can use."""
        pairings = (
            apply_changes(self.event.fresh_field(), self.inputs) if self.stage.takes_orders else ()
        )
        sides = {side for pairing in pairings if not pairing.absent for side in pairing.sides}
        return [e for e in self.event.tourney.entries if self.event.ids.get(e.name) in sides]

    def silent(self) -> list[Entry]:
        """Those who have sent no orders for this round."""
        sent = self.event.tourney.plan(self.number).orders
        return [entry for entry in self.riders() if entry.name not in sent]

    def take_beacon(self, typed: str) -> None:
        """Takes a beacon that was typed, in place of the file's."""
        if (beacon := beacons.read(typed)) is None:
            cause = "This is neither drand's randomness or whole reply, nor a lottery's numbers."
            raise refuse("--beacon", cause, "Copy it again, and put it in double quotes.")
        self._refuse_other_round(beacon.round, "--beacon")
        if self.inputs.beacon not in ("", beacon.value):
            place = self.event.tourney.plan(self.number).beacon_place
            raise refuse(place, "This is not the value given to --beacon.", "Keep only one.")
        self.inputs = replace(self.inputs, beacon=beacon.value)

    def _refuse_other_round(self, given: int | None, place: Place | str) -> None:
        if self.seal and (sealed := self.seal.drand_round) and given not in (None, sealed):
            cause = f"This is round {given} of drand, but the seal names round {sealed}."
            raise refuse(place, cause, f"Copy it from {beacons.drand_address(sealed)}")

    def seal_holds(self) -> bool:
        """Whether there is a seal, and the file still gives it."""
        if not (made := self.seal):
            return False
        covers = sealing.covers_now(self.event, self.inputs, made.source, made.time)
        return fingerprint(covers) == made.hash

    def check_seal(self, *, with_beacon: bool) -> None:
        if self.seal:
            remedy = "Take them out, or give up the seal with joustpress seal --abandon."
            refuse_under_seal(self.event.tourney, self.number, remedy)
            sealing.under_seal(self.ledger, self.event, self.inputs, self.seal)
            plan = self.event.tourney.plan(self.number)
            self._refuse_other_round(plan.beacon_round, plan.beacon_place)
            if with_beacon:
                sealing.refuse_without_beacon(self.event, self.inputs, self.seal)

    def play(self) -> Ledger:
        event, seals = self.event, self.ledger.record.next_seals
        if self.seal:
            self.check_seal(with_beacon=True)
            inputs, covers = sealing.under_seal(self.ledger, event, self.inputs, self.seal)
            event.rounds[-1:] = [sealing.opened(event, event.play(inputs, seals), covers)]
        else:
            event.play(self.inputs, seals)
        record = replace(event.record(), next_seals=())
        return Ledger(record, sent_for(event, self.number), unpublished=True)
