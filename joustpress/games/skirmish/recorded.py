"""Reads the skirmish's own data out of a record, as the types that the rules wrote it from."""

from typing import cast

from joustpress.games.skirmish.rules.events import DEEDS, Blow, Combat, Deed, Initiative, TurnDetail
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.record.bouts import Bout, Pass, Roll
from joustpress.record.codec import from_data, from_data_once
from joustpress.record.rules import Rules


def skirmish_rules(in_force: Rules) -> SkirmishRules:
    return from_data_once(SkirmishRules, in_force.game)


def detail_of(turn: Pass) -> TurnDetail:
    return from_data(TurnDetail, turn.detail)


def deeds_of(bout: Bout, turn: Pass) -> list[Deed]:
    deeds, rolls = [], []
    for event in turn.events:
        if isinstance(event, Roll):
            rolls.append(event)
        else:
            side = int(event.by == bout.sides[1])
            deeds.append(DEEDS[event.kind](side, event.causes, tuple(rolls), **event.detail or {}))
            rolls = []
    return deeds


def falls_in(bout: Bout) -> list[tuple[int, Blow]]:
    """Each blow that felled a model, after the number of its turn."""
    return [
        (number, deed)
        for number, turn in enumerate(bout.passes, 1)
        for deed in deeds_of(bout, turn)
        if isinstance(deed, Blow) and deed.felled
    ]


def initiatives_in(combat: Combat) -> list[tuple[Roll, Initiative]]:
    return [(roll, cast(Initiative, roll.detail)) for roll in combat.rolls]
