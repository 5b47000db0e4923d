"""What an organiser may not have meant, said before he makes it public."""

from collections.abc import Iterator
from datetime import datetime

from joustpress.event.live import sealing
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import about_whereabouts
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing import roster
from joustpress.problems import Place, Problem
from joustpress.reading.orders_sheet import sheet_path, sheets_beside
from joustpress.record.rounds import opened_in, standing_seal
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording import proof
from joustpress.wording.corrections import corrected_policies


def about_coming(coming: ComingRound, now: datetime) -> Iterator[Problem]:
    event, seal, number = coming.event, coming.seal, coming.number
    plan, orders = event.tourney.plan(number), terms_of(event.tourney.game).orders
    yield from about_whereabouts(event.tourney, coming.ledger)
    if (file := event.tourney.path) and not plan.orders and coming.silent():
        sheet = sheet_path(file, number)
        if not (coming.ledger.unpublished or number in dict(sheets_beside(file))):
            cause = f'The sheet "{sheet.name}" is not there, and round {number} has no {orders}.'
            yield Problem(Place(str(sheet)), cause, "If it was left in another folder, fetch it.")
    yield from about_deleted(event.tourney, coming.ledger.record)
    listed = {leaver.name for leaver in plan.withdraw}
    for name, sent in plan.orders.items():
        if event.ids.get(name) in event.field.withdrawn and name not in listed:
            cause = f"{name} has withdrawn, so these {orders} count for nothing."
            yield Problem(sent.place, cause, "Check that they are under the right name.")
    if coming.inputs.beacon and not seal:
        cause = f"Round {number} has a beacon but no seal, so you could have chosen its dice."
        yield Problem(plan.beacon_place, cause, "Its post will say so, unless you take it out.")
    elif coming.inputs.beacon and seal and not sealing.beacon_is_out(seal, now):
        cause = f"The beacon is not due until {proof.when(seal)}, so this cannot be its value."
        yield Problem(plan.beacon_place, cause, "Wait for it, unless this clock is wrong.")


def about_deleted(tourney: Tourney, record: Record) -> Iterator[Problem]:
    """A played withdrawal or ruling is not undone by taking its line out of the file."""
    ids, last = roster.recognise(tourney, record), len(record.rounds) - 1
    names = {one: name for name, one in ids.items()}
    listed = {leaver.name for plan in tourney.plans.values() for leaver in plan.withdraw}

    def remedy(number: int) -> str:
        if number == last:
            return "If it was a mistake, run joustpress amend first. If not, put the line back."
        return "Put the line back: joustpress amend reaches only the last round."

    for one in record.field:
        if one.withdrew is None or one.id not in names or names[one.id] in listed:
            continue
        cause = f"{names[one.id]} is not under withdraw:, but the withdrawal is public, and stands."
        yield Problem(tourney.plan(one.withdrew).place, cause, remedy(one.withdrawal_listed or 0))
    for played in record.rounds:
        plan = tourney.plan(played.number)
        ruled = {given.name for given in plan.adjust}
        for name in (names[made.id] for made in played.adjustments if made.id in names):
            if name not in ruled:
                cause = f"{name} is not under adjust:, but the ruling is public, and stands."
                yield Problem(plan.place, cause, remedy(played.number))


def about_amendment(tourney: Tourney, before: Ledger, after: Ledger) -> Iterator[Problem]:
    old, new = before.record.rounds[-1], after.record.rounds[-1]
    ids, orders = roster.recognise(tourney, after.record), terms_of(tourney.game).orders
    was, now, sent = opened_in(old), opened_in(new), {one.id: one for one in after.sent}
    policies = corrected_policies(old, new)
    later = "If that is for later rounds, take it out until this one is amended."
    for entry in tourney.entries:
        if (one := ids.get(entry.name, 0)) not in was.keys() & now.keys() or not one:
            continue
        if one not in sent and any(
            now[one].get(k, order) != order for k, order in was[one].items()
        ):
            cause = f"{entry.name} has new standing {orders}, and the amended round uses them."
            yield Problem((entry.standing_orders or entry).place, cause, later)
        if one in sent and sent[one].used_only and now[one].keys() - sent[one].leaves.keys():
            cause = f"The amended round needs {orders} of {entry.name} that the site never had."
            yield Problem(entry.place, cause, f"Enter them in full, under round {old.number}.")
        if one in policies:
            cause = f"{entry.name} has a new re-roll policy, and the amended round uses it."
            yield Problem(entry.place, cause, later)
    if standing_seal(before.record.next_seals):
        cause = f"This gives up the seal on round {old.number + 1}, in public."
        yield Problem(tourney.place_of("rounds"), cause, "Run joustpress seal afterwards.")
    if before.record.finished and not after.record.finished:
        cause = "The tourney goes on, but its seed is public, so anyone can foresee its dice."
        yield Problem(tourney.place_of("seed"), cause, "Seal each round that is left.")
