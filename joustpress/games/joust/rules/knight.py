"""A knight as the rules see him, and his state in a joust."""

from dataclasses import fields, replace
from typing import NamedTuple

from joustpress.frozen import frozen
from joustpress.games.joust.rules.effects import UNCHANGED, Effect, Ploy, Stats
from joustpress.games.joust.rules.settings import Figures, JoustRules, Profile, RerollPolicy

_MOST_WOUNDS = 10


class Gift(NamedTuple):
    """An effect, and the Virtue, origin or favour that gives it, spelt as a cause."""

    effect: Effect
    cause: str


@frozen
class Knight:
    figures: Figures
    gifts: tuple[Gift, ...]
    policy: RerollPolicy
    # The cause to name when his origin changes his armour.
    armour: tuple[str, ...] = ()
    # A need for his seat rolls that nothing changes.
    seat: int | None = None
    origin: str = ""
    # His favour, if it has effects.
    favour: str = ""

    @property
    def forbidden(self) -> tuple[Ploy, ...]:
        return tuple(p for e, _ in self.gifts if e.kind == "forbid" for p in e.ploys)


class Rider(NamedTuple):
    """All of a knight that changes in a joust."""

    wounds_left: int
    rerolls: int
    lances: int = 0
    # A bit for each of his gifts, set once a once-a-joust re-roll is used.
    spent: int = 0
    crest_spent: bool = False
    # What he rides when his list runs out.
    habit: Ploy = "shield"
    # "", "unhorsed" or "knocked_out".
    down: str = ""


def _changed(figures: Figures, stats: Stats) -> Figures:
    if stats == UNCHANGED:
        return figures
    given = {field.name: getattr(stats, field.name) for field in fields(stats)}
    return replace(figures, **{name: n for name, n in given.items() if n is not None})


def arm(rules: JoustRules, profile: Profile, policy: RerollPolicy, favour: str = "") -> Knight:
    if profile.origin not in rules.origins:
        raise ValueError(f"there is no origin called {profile.origin!r}")
    origin = rules.origins[profile.origin]
    gifts = [Gift(effect, f"origin:{profile.origin}") for effect in origin.effects]
    if profile.virtue is not None:
        if profile.virtue not in rules.virtues:
            raise ValueError(f"there is no Virtue called {profile.virtue!r}")
        virtue = rules.virtues[profile.virtue]
        gifts += [Gift(effect, f"virtue:{profile.virtue}") for effect in virtue.effects]
    of_favour = rules.favour(favour).effects
    gifts += [Gift(effect, f"favour:{favour}") for effect in of_favour]
    figures = _changed(_changed(rules.figures, origin.stats), profile.stats)
    if extra := sum(effect.value for effect, _ in gifts if effect.kind == "wounds"):
        figures = replace(figures, wounds=min(max(1, figures.wounds + extra), _MOST_WOUNDS))
    armour = () if origin.stats.save is None else (f"origin:{profile.origin}",)
    worn = favour if of_favour else ""
    return Knight(figures, tuple(gifts), policy, armour, origin=profile.origin, favour=worn)


def is_wounded(knight: Knight, rider: Rider) -> bool:
    return rider.wounds_left < knight.figures.wounds


def sure_favour(rules: JoustRules, profile: Profile) -> str | None:
    """The favour that he has without a roll, "none" included; None if he must roll."""
    if profile.favour is not None:
        return profile.favour
    gifts = arm(rules, profile, RerollPolicy()).gifts
    return next((effect.favour for effect, _ in gifts if effect.kind == "favour"), None)
