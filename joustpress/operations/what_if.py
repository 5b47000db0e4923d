"""What an old bout would have been with other orders, on the same dice. It changes nothing."""

from typing import NamedTuple

from joustpress.event.live.coming import current_record
from joustpress.event.live.finding import open_ledger
from joustpress.event.playing.inputs import orders_of
from joustpress.event.playing.roster import recognise
from joustpress.event.playing.round import Inputs, play_round
from joustpress.formats.by_hand import DoesNotFit, by_hand_in
from joustpress.formats.field import Field
from joustpress.problems import Place, refuse
from joustpress.reading.game_reader import reader_for
from joustpress.reading.names import find_entry
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.record.bouts import Bout, Leaves
from joustpress.record.rounds import Round, opened_in
from joustpress.record.whole import Record
from joustpress.registry import open_game, terms_of
from joustpress.tourney import Tourney
from joustpress.wording.titles import result_line


class WhatIf(NamedTuple):
    # The orders as they were understood.
    orders: str
    # A line for each bout of the pairing.
    was: list[str]
    would_be: list[str]
    # The league points that would make up the difference, by name.
    adjustments: dict[str, int]
    caveats: list[str]


def what_if(tourney: Tourney, name: str, number: int, words: str) -> WhatIf:
    record, terms = current_record(tourney, open_ledger(tourney)), terms_of(tourney.game)
    entry, ids = find_entry(tourney, name), recognise(tourney, record)
    if not 1 <= number < len(record.rounds):
        raise refuse("--round", f"Round {number} has had no {terms.bouts}.", "Name a played round.")
    played, one = record.rounds[number], ids.get(entry.name)
    was = [bout for bout in played.bouts if one in bout.sides and (bout.passes or bout.by_hand)]
    if one is None or not was:
        raise refuse("--round", f"{entry.name} met no foe in round {number}.")
    if was[0].by_hand:
        cause = (
            f"That {terms.bout} was settled by hand, so it has no dice for other {terms.orders}."
        )
        raise refuse("--round", cause)
    report, reader = Report(), reader_for(tourney.game, tourney.rules.game)
    profile = record.by_id[one].profile_in(number)
    right = reader.orders(Scalar(words, Place("--orders")), profile, report)
    if report.errors:
        raise report.refusal()
    if right is None:
        raise refuse("--orders", f"There are no {terms.orders} in this.")
    orders, whole = _orders_then(tourney, played, ids)
    again = _played_again(record, played, orders | {one: right.leaves})
    now = [bout for bout in again.bouts if bout.pairing == was[0].pairing]
    foe, caveats = record.by_id[was[0].foe_of(one)], []
    if not foe.stand_in and foe.id not in whole:
        caveats.append(f"Of the {terms.orders} of {foe.name}, only those that were used are known.")
    gains = {
        record.by_id[side].name: _points(now, place) - _points(was, place)
        for place, side in enumerate(was[0].sides)
        if not record.by_id[side].stand_in
    }
    was_said, now_said = ([_line(record, bout) for bout in bouts] for bouts in (was, now))
    return WhatIf(right.words, was_said, now_said, {n: p for n, p in gains.items() if p}, caveats)


def _orders_then(
    tourney: Tourney, played: Round, ids: dict[str, int]
) -> tuple[dict[int, Leaves], set[int]]:
    """Everyone's orders in that round, and whose the file still has in full."""
    orders, whole = opened_in(played), set()
    for entry in tourney.entries:
        sent = orders_of(tourney, entry, played.number)
        leaves, used = sent.leaves if sent else {}, orders.get(ids.get(entry.name, 0))
        if entry.name in ids and used and all(leaves.get(at, "") == used[at] for at in used):
            orders[ids[entry.name]] = leaves
            whole.add(ids[entry.name])
    return orders, whole


def _played_again(record: Record, played: Round, orders: dict[int, Leaves]) -> Round:
    rules = record.rules_in(played.number)
    game = open_game(record.game, rules.game, played.revision)
    inputs = Inputs(
        played.after_draw,
        played.before_next_draw,
        played.policies,
        played.adjustments,
        orders,
        played.beacon,
        by_hand=by_hand_in(played),
    )
    try:
        return play_round(
            Field(rules.format, game, record.rounds[: played.number]), inputs, played.key
        )
    except DoesNotFit as unfit:
        cause = "Dice that were rolled by hand later in that round would no longer fit."
        raise refuse("--round", cause) from unfit


def _points(bouts: list[Bout], side: int) -> int:
    return sum(bout.points[side] for bout in bouts if bout.points)


def _line(record: Record, bout: Bout) -> str:
    points = " to ".join(map(str, sorted(bout.points or (), reverse=True)))
    return result_line(record, bout) + (f" ({points} on points)" if points else "")
