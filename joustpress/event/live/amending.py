"""Playing the last round again from the corrected file, on the same dice."""

from dataclasses import replace

from joustpress.event.live import sealing
from joustpress.event.live.coming import sent_for
from joustpress.event.live.contradictions import refuse_contradictions, refuse_redraw
from joustpress.event.live.ledger import Ledger, SentOrders
from joustpress.event.playing import roster
from joustpress.event.playing.by_hand import refuse_under_seal
from joustpress.event.playing.event import Event
from joustpress.event.playing.round import Inputs, mended_draw
from joustpress.formats.by_hand import ByHand, by_hand_in
from joustpress.formats.catalog import format_of, stage_of
from joustpress.problems import refuse
from joustpress.protocol.revisions import refuse_newer
from joustpress.record.draws import Changes, Newcomer
from joustpress.record.nameless import nameless
from joustpress.record.rounds import NO_WORDS, Amendment, Round
from joustpress.record.rules import with_league_rounds
from joustpress.record.whole import Record
from joustpress.tourney import Plan, Tourney

# The reason that is published for a seal that an amendment gives up.
AMENDED = "The round before it was amended."


def amend(tourney: Tourney, ledger: Ledger, reason: str) -> Ledger:
    if not ledger.record.rounds:
        cause = "No round has been played, so there is none to amend."
        raise refuse(str(tourney.path), cause, "Correct the file, then run joustpress next.")
    refuse_newer(ledger.record, str(tourney.path))
    refuse_contradictions(tourney, ledger.record, amending=True)
    record = sealing.abandon(ledger, AMENDED).record
    old = record.rounds[-1]
    if (old.amendments[0].was if old.amendments else old).seal:
        refuse_under_seal(tourney, old.number, "Take them out: an amendment keeps the seal's dice.")
    before = replace(record, rounds=record.rounds[:-1])
    event = Event(_as_it_was_due(tourney, record), before, old.revision)
    fresh = event.gather()
    sent = _sent(event, ledger, fresh)
    inputs = _corrected(event, tourney, old, fresh)
    inputs = replace(inputs, orders=fresh.orders | {one.id: one.leaves for one in sent})
    refuse_redraw(event.tourney, event.fresh_field(), inputs, event.ids)
    inputs = replace(inputs, by_hand=_by_hand(event, old, inputs))
    rules = record.rules if old.number == 0 else None
    was = replace(old, amendments=(), words=NO_WORDS)
    new = event.play(inputs, amendments=(*old.amendments, Amendment(reason, was, rules)))
    if _decided(new) == _decided(old) and nameless(event.tourney.rules) == nameless(record.rules):
        if ledger.unpublished and old.amendments:
            # This is the same amendment again, after a failure to write it out.
            return ledger
        cause = f"Round {old.number} comes out just as it did, so nothing was amended."
        remedy = (
            f"Write the correction under round {old.number}, or in its sheet: a line that is only"
            " deleted may be remembered. For new wording, use joustpress build."
        )
        if stage_of(old).takes_entries and len(event.ids) < len(tourney.entries):
            remedy += f" To add a forgotten entry, give it joins: {old.number}."
        raise refuse(str(tourney.path), cause, remedy)
    event.rounds[-1] = replace(new, words=old.words)
    event.tourney = tourney
    return Ledger(event.record(), sent, unpublished=True)


def _by_hand(event: Event, old: Round, inputs: Inputs) -> tuple[ByHand, ...]:
    """The file's dice and results, and the record's for any pair that the file has lost."""
    named = {one.entrant for one in inputs.by_hand}
    pairs = {p.sides for p in mended_draw(event.fresh_field(), inputs).pairings if not p.absent}
    silent = {p.sides[0] for p in old.pairings if p.sides in pairs and named.isdisjoint(p.sides)}
    return (*inputs.by_hand, *(one for one in by_hand_in(old) if one.entrant in silent))


def _decided(played: Round) -> object:
    return nameless(replace(played, digest="", seals=(), amendments=(), words=NO_WORDS))


def _as_it_was_due(tourney: Tourney, record: Record) -> Tourney:
    """The file without what has been added since for the coming round, whose draw is public."""
    number, known = len(record.rounds) - 1, roster.recognise(tourney, record)
    # Outside a league there is no late entry, so a forgotten name can only go into the Parade.
    all_new = number == 0 and not format_of(tourney.rules.format).takes_late_entries
    entries = tuple(
        e if e.name in known or e.joins == number or all_new else replace(e, joins=number + 2)
        for e in tourney.entries
    )
    # The round keeps the rulings that it was played under, whatever the file has now.
    unruled = replace(tourney.plan(number), correct=(), replace=(), new_length=None)
    plans, rules = {**tourney.plans, number: unruled, number + 1: Plan()}, tourney.rules
    if number:
        rules = with_league_rounds(rules, record.rules.format.league_rounds)
    return replace(tourney, entries=entries, plans=plans, rules=rules)


def _sent(event: Event, ledger: Ledger, fresh: Inputs) -> tuple[SentOrders, ...]:
    """The round's own orders: the file's, or the ledger's where the file has lost them."""

    def in_full(one: SentOrders) -> SentOrders:
        own = fresh.orders.get(one.id, {})
        agree = own and all(own.get(slot, "") == order for slot, order in one.leaves.items())
        return SentOrders(one.id, own) if one.used_only and agree else one

    sent = (*map(in_full, ledger.sent), *sent_for(event, len(event.rounds)))
    return tuple({one.id: one for one in sent}.values())


def _corrected(event: Event, tourney: Tourney, old: Round, fresh: Inputs) -> Inputs:
    entries = {event.ids[e.name]: e for e in tourney.entries if e.name in event.ids}

    def corrected(was: Changes, leavers: set[int]) -> Changes:
        # One who has left both the tourney and the file stays as he was.
        leavers = leavers | set(was.leavers) - entries.keys()
        after_seal = leavers.intersection(was.withdraw_after_seal)
        joins = tuple(
            Newcomer(new.id, entry.profile, entry.team) if (entry := entries.get(new.id)) else new
            for new in was.joins
        )
        return Changes(
            joins, tuple(sorted(leavers - after_seal)), was.pairings, tuple(sorted(after_seal))
        )

    now = corrected(old.after_draw, set(fresh.after_draw.withdraw))
    now = replace(now, joins=now.joins + fresh.after_draw.joins, pairings=fresh.after_draw.pairings)
    made = old.after_draw.rulings
    if any(gone not in now.leavers or heir in now.leavers for gone, heir in made.replaced):
        cause = f"A ruling replaced a qualifier in round {old.number}, and that stands."
        raise refuse(tourney.plan(old.number).place, cause, "Leave its withdrawals as they were.")
    now = replace(now, rulings=made)
    leaving = {event.ids.get(one.name, 0) for one in tourney.plan(old.number + 1).withdraw}
    leaving &= entries.keys() - event.field.withdrawn - set(now.leavers)
    # A newer withdrawal acts after the public draw, unless it corrects one that shaped that draw.
    if (shaped := (entries.keys() & old.before_next_draw.leavers) - set(now.leavers)) <= leaving:
        leaving = shaped
    return replace(
        fresh,
        after_draw=now,
        before_next_draw=corrected(old.before_next_draw, leaving),
        beacon=old.beacon,
        announced=old.next_draw,
    )
