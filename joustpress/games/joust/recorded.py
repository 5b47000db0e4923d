"""Reads the joust's own data out of a record, as the types that the rules wrote it from."""

from typing import cast

from joustpress.games.joust.rules.effects import Favour, Origin, Virtue
from joustpress.games.joust.rules.events import Cause, EventKind
from joustpress.games.joust.rules.settings import Carry, JoustRules, Profile
from joustpress.record.bouts import Bout, Data, Event
from joustpress.record.codec import from_data_once, from_small_data
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant


def joust_rules(in_force: Rules) -> JoustRules:
    return from_data_once(JoustRules, in_force.game)


def profile_of(entrant: Entrant) -> Profile:
    return from_small_data(Profile, entrant.profile)


def carry_of(carry: Data) -> Carry:
    return from_small_data(Carry, carry)


def brought_to(bout: Bout) -> dict[int, Carry]:
    """What each knight brought, by entrant; empty if the bout does not say."""
    return dict(zip(bout.sides, map(carry_of, bout.before or ()), strict=False))


def kind_of(event: Event) -> EventKind:
    return cast(EventKind, event.kind)


def events_in(bout: Bout, *kinds: EventKind) -> list[Event]:
    return [event for ridden in bout.passes for event in ridden.events if event.kind in kinds]


def gift_of(rules: JoustRules, cause: Cause) -> Virtue | Origin | Favour:
    if cause.source == "favour":
        return rules.favour(cause.key)
    return rules.virtues[cause.key] if cause.source == "virtue" else rules.origins[cause.key]
