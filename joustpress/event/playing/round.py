"""One round, from its inputs to its results. The audit plays it again through the same code."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from joustpress.dice.rolls import Dice, seeded
from joustpress.formats import schedule, teams
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.field import Field
from joustpress.formats.standings import leaderboard
from joustpress.record.bouts import Leaves, Roll
from joustpress.record.draws import Changes, Draw, Pairing
from joustpress.record.rounds import Adjustment, Arrival, Policy, Round, Standing


@dataclass(frozen=True, slots=True)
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


def apply_changes(field: Field, inputs: Inputs) -> tuple[Pairing, ...]:
    """Applies the changes that a seal would cover, and gives the pairings that they leave."""
    changes, draw = inputs.after_draw, field.draw
    if draw is None:
        raise ValueError("the tourney was already over")
    late_entry_ends = ("parade", "league")
    if (changes.joins and draw.stage not in late_entry_ends) or (
        inputs.before_next_draw.joins and schedule.stage_after(field.rules, draw) != "league"
    ):
        raise ValueError("someone joins outside the league")
    field.admit(changes.joins)
    field.withdraw(changes.withdraw)
    field.instruct(inputs.policies)
    return schedule.repair_pairings(field, draw, draw.pairings, changes.pairings)


def play_round(
    field: Field, inputs: Inputs, key: str, tick: Callable[[], None] | None = None
) -> Round:
    """Leaves the field ready for the next round. The caller adds the digest, seals and words."""
    dice = seeded(key, inputs.beacon)
    pairings = apply_changes(field, inputs)
    assert field.draw is not None
    # A second step, so that these cannot part any pair that the seal names.
    field.withdraw(inputs.after_draw.withdraw_after_seal)
    draw = replace(
        field.draw,
        pairings=schedule.repair_pairings(field, field.draw, pairings),
        byes=tuple(one for one in field.draw.byes if one not in field.withdrawn),
    )
    arrivals, rolls = welcome_newcomers(field, dice)
    lists = BoutRunner(field, draw, inputs.orders, dice)
    lists.fight_all(tick)
    field.adjust(inputs.adjustments)
    field.admit(inputs.before_next_draw.joins)
    field.withdraw(inputs.before_next_draw.leavers)
    table: tuple[Standing, ...] = ()
    tie_dice: tuple[Roll, ...] = ()
    if draw.stage == "league":
        last = draw.round == field.rules.league_rounds
        table, tie_dice = leaderboard(field, dice if last else None)
    given = inputs.before_next_draw.pairings
    follows = schedule.what_follows(field, draw, lists.bouts, table, given, dice)
    field.draw = inputs.announced if _same_field(inputs.announced, follows.draw) else follows.draw
    return Round(
        number=draw.round,
        stage=draw.stage,
        revision=field.revision,
        key=key,
        beacon=inputs.beacon,
        rolls=(*rolls, *lists.rolls, *tie_dice, *follows.rolls),
        standings=table,
        bouts=tuple(lists.bouts),
        digest="",
        next_draw=field.draw,
        pairings=draw.pairings,
        byes=draw.byes,
        size=draw.size,
        arrivals=arrivals,
        teams=teams.result(field, lists.bouts) if draw.stage == "teams" else None,
        champion=follows.champion,
        after_draw=inputs.after_draw,
        before_next_draw=inputs.before_next_draw,
        policies=inputs.policies,
        adjustments=inputs.adjustments,
    )


def welcome_newcomers(field: Field, dice: Dice) -> tuple[tuple[Arrival, ...], list[Roll]]:
    newcomers = [field.newcomers[one] for one in field.present if one not in field.scores]
    sides = teams.pick(newcomers) if field.rules.kind == "teams" else {}
    arrivals, rolls = [], list[Roll]()
    for one in newcomers:
        welcome = field.game.welcome(one.id, one.profile, dice.at(f"welcome/entrant-{one.id}"))
        arrivals.append(Arrival(one.id, welcome.favour, welcome.carry, sides.get(one.id)))
        field.welcome(arrivals[-1])
        rolls += welcome.rolls
    return tuple(arrivals), rolls


def _same_field(announced: Draw | None, made: Draw | None) -> bool:
    """An announced draw stands unless the qualifiers change."""

    def qualifiers(draw: Draw) -> set[frozenset[int]]:
        if draw.stage == "teams":
            # Here an amended Parade may have moved someone to the other team.
            return {frozenset(pairing.sides) for pairing in draw.pairings}
        main = (pairing.sides for pairing in draw.pairings if not pairing.third_place)
        return {frozenset(draw.byes).union(*main)}

    if announced is None or made is None:
        return False
    return announced.stage == made.stage and qualifiers(announced) == qualifiers(made)
