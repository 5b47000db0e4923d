"""Sealing the next round, and holding the organiser to the seal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations, islice

from joustpress.dice import beacons
from joustpress.dice.leaves import leaf_hash, salt_of
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.by_hand import refuse_under_seal
from joustpress.event.playing.covers import covered
from joustpress.event.playing.event import Event
from joustpress.event.playing.inputs import orders_of
from joustpress.event.playing.round import Inputs
from joustpress.problems import BadInput, Problem, refuse
from joustpress.record.bouts import Data
from joustpress.record.codec import fingerprint
from joustpress.record.draws import Changes
from joustpress.record.rounds import Round, Salt, Seal, opened_in, standing_seal
from joustpress.registry import terms_of
from joustpress.wording import proof

TIME = "%Y-%m-%dT%H:%M:%SZ"
_MOST_GUESSES = 64


def beacon_is_out(seal: Seal, now: datetime) -> bool:
    return now.astimezone(UTC).strftime(TIME) >= seal.time


def covers_now(event: Event, inputs: Inputs, source: str, time: str) -> Data:
    number, root = len(event.rounds), event.chain.root

    def hashed_orders(entrant: int) -> list[str]:
        leaves = inputs.orders.get(entrant, {})
        return [
            leaf_hash(salt_of(root, number, entrant, slot), leaves.get(slot, ""))
            for slot in event.game.slots
        ]

    rules, commitment, previous = event.tourney.rules, event.chain.commitment, event.previous_digest
    field = event.fresh_field()
    return covered(field, inputs, rules, commitment, previous, (source, time), hashed_orders)


def seal(
    ledger: Ledger, event: Event, inputs: Inputs, at: datetime, lottery: str, now: datetime
) -> Ledger:
    """The beacon is that lottery's draw, or else the first drand round from that time."""
    number, seals = len(event.rounds), ledger.record.next_seals
    refuse_under_seal(event.tourney, number, "Take them out, or play it without a seal.")
    if old := standing_seal(seals):
        if beacon_is_out(old, now):
            cause = f"Round {number} is sealed and its beacon is out, so the seal cannot change."
            remedy = "Play the round, then joustpress amend it; or give up the seal with --abandon."
            raise refuse(event.tourney.place_of("rounds"), cause, remedy)
        seals = (*seals[:-1], replace(old, fate="replaced"))
    if at <= now:
        raise refuse("--at", "That time has passed.", "Name one after your post will be up.")
    if inputs.beacon:
        cause = f"Round {number} has a beacon already, but a seal must come before its beacon."
        raise refuse(event.tourney.plan(number).beacon_place, cause, "Take this line out.")
    drand_round = None if lottery else beacons.drand_round(int(at.timestamp()))
    if drand_round is not None:
        at = datetime.fromtimestamp(beacons.drand_time(drand_round), UTC)
    source, time = lottery or beacons.DRAND, at.astimezone(UTC).strftime(TIME)
    covers = covers_now(event, inputs, source, time)
    made = Seal(
        number, fingerprint(covers), source, time, drand_round, revision=event.game.revision
    )
    return replace(ledger, record=replace(ledger.record, next_seals=(*seals, made)), sealed=covers)


def abandon(ledger: Ledger, reason: str) -> Ledger:
    """The seal stays in the record, and the round is no longer called sealed."""
    seals = ledger.record.next_seals
    if standing_seal(seals):
        seals = (*seals[:-1], replace(seals[-1], fate="abandoned", reason=reason))
    return replace(ledger, record=replace(ledger.record, next_seals=seals), sealed=None)


def under_seal(ledger: Ledger, event: Event, inputs: Inputs, made: Seal) -> tuple[Inputs, Data]:
    """The inputs, with withdrawals since the seal set apart. Any other change is refused."""
    for sealed_leavers in islice(_sealed_leavers(ledger.sealed, inputs), _MOST_GUESSES):
        kept = replace(
            inputs,
            after_draw=_set_apart(inputs.after_draw, sealed_leavers[0]),
            before_next_draw=_set_apart(inputs.before_next_draw, sealed_leavers[1]),
        )
        covers = covers_now(event, kept, made.source, made.time)
        if fingerprint(covers) == made.hash:
            return kept, covers
    raise BadInput(_breaches(event, ledger.sealed, covers))


def _sealed_leavers(
    sealed: Data | None, inputs: Inputs
) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Who had left this round and the next when sealed. A restored ledger must guess."""
    if sealed is not None:
        yield sealed["withdraw"], sealed["next_draw"].get("withdraw", [])
        return
    leavers = inputs.after_draw.withdraw + inputs.before_next_draw.withdraw
    for size in range(len(leavers), -1, -1):
        yield from ((some, some) for some in combinations(leavers, size))


def _set_apart(changes: Changes, sealed: Sequence[int]) -> Changes:
    return replace(
        changes,
        withdraw=tuple(one for one in changes.withdraw if one in sealed),
        withdraw_after_seal=tuple(one for one in changes.withdraw if one not in sealed),
    )


def _breaches(event: Event, sealed: Data | None, covers: Data) -> Iterator[Problem]:
    tourney, number = event.tourney, len(event.rounds)
    remedy = "Undo it until the round is played, or run joustpress seal again before the beacon."
    if sealed is None:
        cause = f"This file does not give the seal that was published for round {number}."
        remedy = "Enter the orders as they were, or give it up with joustpress seal --abandon."
        yield Problem(tourney.place_of("rounds"), cause, remedy)
        return
    entries = {event.ids[e.name]: e for e in tourney.entries if e.name in event.ids}
    named: set[int] = set()
    for key, what in (("roster", "entry"), ("orders", terms_of(tourney.game).orders)):
        was, now = ({row["id"]: row for row in side[key]} for side in (sealed, covers))
        for one in sorted(entries.keys() & (was | now).keys() - named):
            if was.get(one) != now.get(one):
                named.add(one)
                sent = orders_of(tourney, entries[one], number) if key == "orders" else None
                cause = f"The seal on round {number} covers the {what} of {entries[one].name}."
                yield Problem((sent or entries[one]).place, f"{cause} That has changed.", remedy)
    others = {
        "rules": (tourney.place_of("house_rules"), "the rules"),
        "adjustments": (tourney.plan(number).place, "its adjustments"),
        "rulings": (tourney.plan(number).place, "its rulings"),
        "next_draw": (tourney.plan(number + 1).place, "the next round's joins and pairings"),
    }
    changed = [others[key] for key in others if sealed.get(key) != covers.get(key)]
    if not changed and not named:
        changed = [(tourney.plan(number).place, "who meets whom")]
    for place, what in changed:
        yield Problem(place, f"The seal on round {number} covers {what}. That has changed.", remedy)


def refuse_without_beacon(event: Event, inputs: Inputs, made: Seal) -> None:
    # These look just like a beacon, and stand beside its address. A wrong one cannot be amended.
    near = {made.hash, beacons.QUICKNET, event.chain.commitment}
    near.update(value for played in event.rounds for value in (played.key, played.digest))
    if beacons.fits(inputs.beacon, made.source) and inputs.beacon not in near:
        return
    plan = event.tourney.plan(made.round)
    cause = f"Round {made.round} is sealed, and needs its beacon: {proof.beacon_source(made)}."
    if inputs.beacon:
        cause += " The value given is something else."
    address = proof.beacon_address(made)
    value = f'the "randomness" from {address}' if address else "those numbers"
    remedy = f'Run next with --beacon "VALUE", where VALUE is {value}'
    raise refuse(plan.beacon_place if plan.beacon else plan.place, cause, remedy)


def opened(event: Event, played: Round, covers: Data) -> Round:
    """The round with its seal made public: the document, and the salts of the orders used."""
    salts = tuple(
        Salt(entrant, slot, salt_of(event.chain.root, played.number, entrant, slot))
        for entrant, leaves in sorted(opened_in(played).items())
        if entrant in event.field.newcomers
        for slot in leaves
    )
    public = replace(played.seals[-1], covers=covers, salts=salts)
    return replace(played, seals=(*played.seals[:-1], public))
