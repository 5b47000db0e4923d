"""The record to publish: the ledger's rounds, and what the file says has happened since."""

from dataclasses import replace
from typing import NamedTuple

from joustpress.event.live import sealing
from joustpress.event.live.coming import ComingRound, current_record
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.roster import entrants_of
from joustpress.event.playing.round import interim_after
from joustpress.problems import BadInput, Problem
from joustpress.record.details import Persona
from joustpress.record.draws import NO_RULINGS, Changes
from joustpress.record.interim import Signup
from joustpress.record.whole import Entrant, Record
from joustpress.tourney import Tourney


class UpToDate(NamedTuple):
    record: Record
    # What would stop the coming round, and so keeps its changes out of the record.
    warnings: tuple[Problem, ...] = ()


def up_to_date(tourney: Tourney, ledger: Ledger) -> UpToDate:
    record = current_record(tourney, ledger)
    if record.finished:
        return UpToDate(record)
    if not record.rounds:
        return UpToDate(replace(record, signups=_signups(tourney)))
    try:
        coming = ComingRound(tourney, ledger)
    except BadInput as bad:
        return UpToDate(record, tuple(bad.problems))
    changes, warnings = _changes(coming)
    event = coming.event
    if (interim := interim_after(event.fresh_field(), changes)) is None:
        return UpToDate(record, warnings)
    entries = {event.ids[e.name]: e for e in tourney.entries if e.name in event.ids}

    def named(now: Entrant) -> Entrant:
        if known := record.by_id.get(now.id):
            return replace(known, withdrew=now.withdrew, withdrawal_listed=now.withdrawal_listed)
        entry = entries.get(now.id)
        return replace(now, name=entry.name, colour=entry.colour) if entry else now

    entrants = tuple(map(named, entrants_of(record.rounds, event.game, interim).values()))
    return UpToDate(replace(record, entrants=entrants, interim=interim), warnings)


def _signups(tourney: Tourney) -> tuple[Signup, ...]:
    gone = {leaver.name for leaver in tourney.plan(0).withdraw}
    return tuple(
        Signup(
            e.name, Persona(e.colour.player, arms=e.colour.arms, picture=e.colour.picture), e.team
        )
        for e in tourney.entries
        if (e.joins or 0) <= 1 and e.name not in gone
    )


def _changes(coming: ComingRound) -> tuple[Changes, tuple[Problem, ...]]:
    """Under a seal, only what it allows: an edit that breaks it has not happened."""
    changes, sealed = coming.inputs.after_draw, coming.ledger.sealed
    if coming.seal is None:
        return changes, ()
    try:
        kept, _ = sealing.under_seal(coming.ledger, coming.event, coming.inputs, coming.seal)
    except BadInput as bad:
        if sealed is not None:
            in_it = {row["id"] for row in sealed["roster"]} | set(sealed["withdraw"])
            changes = replace(
                changes,
                joins=tuple(new for new in changes.joins if new.id in in_it),
                rulings=NO_RULINGS,
                withdraw=tuple(sealed["withdraw"]),
                withdraw_after_seal=tuple(
                    one for one in changes.withdraw if one in in_it - set(sealed["withdraw"])
                ),
            )
            # One whom the seal has, but the file has lost, cannot be shown.
            if not in_it <= set(coming.event.ids.values()) | coming.event.field.newcomers.keys():
                changes = Changes()
        return changes, tuple(bad.problems)
    return kept.after_draw, ()
