"""One round, from its inputs to its results. The audit plays it again through the same code."""

from collections.abc import Callable
from dataclasses import replace

from joustpress.dice.rolls import Dice, seeded
from joustpress.formats import schedule, teams
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.by_hand import ByHand
from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.field import Field
from joustpress.formats.rulings import apply_rulings
from joustpress.formats.standings import leaderboard
from joustpress.frozen import frozen
from joustpress.record.bouts import Leaves, Roll
from joustpress.record.draws import NO_CHANGES, Changes, Draw, Pairing
from joustpress.record.interim import Interim
from joustpress.record.rounds import Adjustment, Arrival, Policy, Round, Standing


@frozen
class Inputs:
    """All that the organiser brings to a round."""

    after_draw: Changes
    before_next_draw: Changes
    policies: tuple[Policy, ...]
    adjustments: tuple[Adjustment, ...]
    orders: dict[int, Leaves]
    beacon: str = ""
    # The next draw, if an earlier version of this round has made it public.
    announced: Draw | None = None
    by_hand: tuple[ByHand, ...] = ()


def apply_changes(field: Field, inputs: Inputs) -> tuple[Pairing, ...]:
    """Applies the changes that a seal would cover, and gives the pairings that they leave."""
    changes, draw = inputs.after_draw, field.draw
    if draw is None:
        raise ValueError("the tourney was already over")
    if inputs.before_next_draw.rulings != NO_CHANGES.rulings:
        raise ValueError("a ruling is made a round early")
    apply_rulings(field, changes)
    draw = field.draw or draw
    following = schedule.stage_after(field.rules, draw)
    if (changes.joins and not stage_of(draw).takes_entries) or (
        inputs.before_next_draw.joins and not (following and following.takes_entries)
    ):
        raise ValueError("someone joins outside the league")
    field.admit(changes.joins)
    field.withdraw(changes.withdraw)
    field.instruct(inputs.policies)
    return schedule.repair_pairings(field, draw, draw.pairings, changes.pairings)


def mended_draw(field: Field, inputs: Inputs) -> Draw:
    """Applies every change since the draw, and gives the draw that is to be fought."""
    pairings = apply_changes(field, inputs)
    assert field.draw is not None
    # A second step, so that these cannot part any pair that the seal names.
    field.withdraw(inputs.after_draw.withdraw_after_seal)
    return replace(
        field.draw,
        pairings=schedule.repair_pairings(field, field.draw, pairings),
        byes=tuple(field.still_in(field.draw.byes)),
    )


def interim_after(field: Field, changes: Changes) -> Interim | None:
    """What those changes leave of the coming draw; None if all is as announced. Changes `field`."""
    draw = mended_draw(field, Inputs(changes, NO_CHANGES, (), (), {}))
    if changes == NO_CHANGES and draw == field.draw:
        return None
    return Interim(changes, draw.pairings, draw.byes)


def play_round(
    field: Field, inputs: Inputs, key: str, tick: Callable[[], None] | None = None
) -> Round:
    """Plays a round and readies the field for the next. The caller adds digest, seals and words."""
    dice = seeded(key, inputs.beacon)
    draw = mended_draw(field, inputs)
    arrivals, rolls = welcome_newcomers(field, dice)
    stage = stage_of(draw)
    runner = BoutRunner(field, stage, draw, inputs.orders, dice, inputs.by_hand)
    runner.fight_all(tick)
    field.adjust(inputs.adjustments)
    field.admit(inputs.before_next_draw.joins)
    field.withdraw(inputs.before_next_draw.leavers)
    table: tuple[Standing, ...] = ()
    tie_dice: tuple[Roll, ...] = ()
    if stage.scores:
        last = format_of(field.rules).settles_table(field.rules, draw.round)
        table, tie_dice = leaderboard(field, dice if last else None)
    field.table = [row.id for row in table]
    given = inputs.before_next_draw.pairings
    follows = schedule.what_follows(field, draw, runner.bouts, table, given, dice)
    field.draw = inputs.announced if _same_field(inputs.announced, follows.draw) else follows.draw
    return Round(
        number=draw.round,
        stage=draw.stage,
        revision=field.revision,
        key=key,
        beacon=inputs.beacon,
        rolls=(*rolls, *runner.rolls, *tie_dice, *follows.rolls),
        standings=table,
        bouts=tuple(runner.bouts),
        digest="",
        next_draw=field.draw,
        pairings=draw.pairings,
        byes=draw.byes,
        size=draw.size,
        arrivals=arrivals,
        teams=stage.team_result(field, runner.bouts),
        champion=follows.champion,
        after_draw=inputs.after_draw,
        before_next_draw=inputs.before_next_draw,
        policies=inputs.policies,
        adjustments=inputs.adjustments,
    )


def welcome_newcomers(field: Field, dice: Dice) -> tuple[tuple[Arrival, ...], list[Roll]]:
    newcomers = [field.newcomers[one] for one in field.present if one not in field.scores]
    sides = teams.pick(newcomers) if format_of(field.rules).has_teams else {}
    arrivals, rolls = [], list[Roll]()
    for one in newcomers:
        welcome = field.game.welcome(one.id, one.profile, dice.at(f"welcome/entrant-{one.id}"))
        arrivals.append(Arrival(one.id, welcome.favour, welcome.carry, sides.get(one.id)))
        field.welcome(arrivals[-1])
        rolls += welcome.rolls
    return tuple(arrivals), rolls


def _same_field(announced: Draw | None, made: Draw | None) -> bool:
    """An announced draw stands unless the qualifiers change."""
    if announced is None or made is None:
        return False
    qualifiers = stage_of(made).qualifiers
    return announced.stage == made.stage and qualifiers(announced) == qualifiers(made)
