"""A pass's events, gathered into strikes."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from joustpress.games.joust.recorded import (
    kind_of,
)
from joustpress.games.joust.rules.events import EventKind
from joustpress.output.story.scene import Scene
from joustpress.record.bouts import Event, Pass, Roll

_OPENS: tuple[EventKind, ...] = ("hit", "auto_hit")
_OUTSIDE: tuple[EventKind, ...] = (
    "first",
    "lots",
    "second_crest",
    "leads",
    "at_once",
    "dodge",
    "too_late",
    "maces",
)


@dataclass
class StrikeEvents:
    """One knight's blow, and what the other made of it."""

    by: int
    # By kind: a fact, or a roll and any re-roll of it.
    events: dict[EventKind, list[Event]] = field(default_factory=dict)

    def __contains__(self, kind: EventKind) -> bool:
        return kind in self.events

    def rolls(self, kind: EventKind) -> tuple[Roll, ...]:
        events = self.events.get(kind)
        return tuple([event for event in events if isinstance(event, Roll)]) if events else ()

    def passed(self, kind: EventKind) -> bool:
        return any(roll.passed for roll in self.rolls(kind))

    @cached_property
    def result(self) -> Literal["miss", "crest-held", "crest-taken", "glance", "blow"]:
        if "crest" in self:
            return "crest-taken" if "crest_taken" in self else "crest-held"
        if self.passed("wound"):
            return "blow"
        return "glance" if "auto_hit" in self or self.passed("hit") else "miss"

    @property
    def is_plain(self) -> bool:
        """Was the attack made on its first dice alone?"""
        attack = (self.events.get(kind, ()) for kind in ("hit", "wound", "crest"))
        helped = "auto_hit" in self or "cannot_wound" in self
        return not helped and all(len(events) < 2 for events in attack)

    @property
    def is_idle(self) -> bool:
        """Did it come to nothing, without so much as a re-roll?"""
        rerolled = any(len(events) > 1 for events in self.events.values())
        return self.result in ("miss", "glance") and not rerolled

    @property
    def fells(self) -> bool:
        return "unhorsed" in self or "knocked_out" in self


def strikes_in(ridden: Pass) -> list[StrikeEvents]:
    strikes: list[StrikeEvents] = []
    for event in ridden.events:
        if event.kind in _OUTSIDE or event.by is None:
            continue
        if event.kind in _OPENS and not (isinstance(event, Roll) and event.reroll):
            strikes.append(StrikeEvents(event.by))
        strikes[-1].events.setdefault(kind_of(event), []).append(event)
    return strikes


def best_of(strikes: list[StrikeEvents], scenes: dict[int, Scene]) -> Scene:
    """The scene of the knight who did best in a pass, with what the pass came to."""
    plucked = [strike.by for strike in strikes if strike.result == "crest-taken"]
    scored = [strike.by for strike in strikes if strike.result == "blow"]
    if plucked:
        return scenes[plucked[0]].plus("plucked")
    if scored:
        return scenes[scored[0]].plus("both-scored" if len(scored) > 1 else "scored")
    return scenes[strikes[0].by].plus("empty")
