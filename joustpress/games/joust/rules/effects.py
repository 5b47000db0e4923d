"""The few kinds of effect from which Virtues, origins and favours are made."""

from typing import Annotated, Literal

from joustpress.frozen import frozen
from joustpress.record.bounds import Between

Ploy = Literal["shield", "helm", "crest", "swipe", "dodge"]
Score = Literal["ahead", "level", "behind"]
RollKind = Literal["hit", "wound", "crest", "save", "seat"]
# Where a rule comes from. "own" is this event's.
Source = Literal["published", "reported", "house", "own"]
Stat = Annotated[int, Between(1, 10)]
# A 7 never passes.
Need = Annotated[int, Between(1, 7)]
PassNumber = Annotated[int, Between(1, 20)]

EffectKind = Literal[
    "ws",  # adds `value`, as do the next seven
    "strength",
    "toughness",
    "wounds",  # takes no condition
    "to_hit",
    "to_save",
    "foe_to_hit",
    "foe_to_save",
    "save",  # his armour saves on `value`
    "wound_at_worst",  # on `value`
    "crest_need",  # the crest falls on `value`
    "foe_seat",  # his foe's seat rolls need `value`
    "strikes_first",  # before all with a lower `value`
    "auto_hit",
    "no_seat_roll",
    "reroll",  # failed `rolls`; only the first of a joust if `once`
    "forbid",  # `ploys`; takes no condition
    "favour",  # has `favour` without rolling; takes no condition
]


@frozen
class When:
    """All that is given must hold when the pass starts."""

    score: tuple[Score, ...] = ()
    from_pass: PassNumber | None = None
    to_pass: PassNumber | None = None
    ploys: tuple[Ploy, ...] = ()
    foe_ploys: tuple[Ploy, ...] = ()
    # Ploys counted. It never holds for an effect on Strength, which would chase its own tail.
    foe_stronger: bool = False
    # A wound that he brought from an earlier joust counts. None asks nothing.
    wounded: bool | None = None
    foe_wounded: bool | None = None
    foe_origins: tuple[str, ...] = ()


@frozen
class Effect:
    kind: EffectKind
    value: Annotated[int, Between(-10, 10)] = 0
    rolls: tuple[RollKind, ...] = ()
    once: bool = False
    ploys: tuple[Ploy, ...] = ()
    favour: str = ""
    when: When | None = None


@frozen
class Stats:
    """Changes to a profile. None leaves a figure as it is."""

    ws: Stat | None = None
    strength: Stat | None = None
    toughness: Stat | None = None
    wounds: Stat | None = None
    initiative: Stat | None = None
    attacks: Stat | None = None
    save: Need | None = None


UNCHANGED = Stats()


@frozen
class Virtue:
    # As in "the Virtue of ...".
    name: str
    source: Source
    effects: tuple[Effect, ...]
    description: str = ""


@frozen
class Origin:
    name: str
    source: Source
    stats: Stats = UNCHANGED
    has_virtues: bool = False
    effects: tuple[Effect, ...] = ()
    description: str = ""


@frozen
class Favour:
    """All of a favour but its re-rolls, which the rules list apart."""

    name: str
    effects: tuple[Effect, ...] = ()
    description: str = ""
