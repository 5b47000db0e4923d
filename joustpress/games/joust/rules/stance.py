"""A knight for the length of one pass: his ploy, and the gifts whose conditions hold."""

from joustpress.frozen import frozen
from joustpress.games.joust.rules.effects import EffectKind, Ploy, Score, When
from joustpress.games.joust.rules.knight import Gift, Knight, Rider, is_wounded
from joustpress.games.joust.rules.ploys import score_of
from joustpress.games.joust.rules.settings import JoustRules

Causes = tuple[str, ...]


@frozen
class Stance:
    knight: Knight
    # None in the tableaux, where there are no ploys.
    ploy: Ploy | None
    gifts: tuple[Gift, ...]
    strength: int
    strength_causes: Causes

    def find(self, kind: EffectKind) -> Gift | None:
        """The last gift of that kind, so a favour overrides a Virtue, and that an origin."""
        for gift in reversed(self.gifts):
            if gift.effect.kind == kind:
                return gift
        return None

    def bonus(self, kind: EffectKind) -> tuple[int, Causes]:
        return _bonus(self.gifts, kind) if self.gifts else (0, ())


@frozen
class Moment:
    """What a condition may ask about, from one knight's side."""

    number: int
    score: Score
    ploy: Ploy | None
    foe_ploy: Ploy | None
    wounded: bool
    foe_wounded: bool
    foe_origin: str


def _moment(
    side: int,
    knights: tuple[Knight, Knight],
    riders: tuple[Rider, Rider],
    number: int,
    ploys: tuple[Ploy | None, Ploy | None],
) -> Moment | None:
    """None if none of his gifts has a condition."""
    if not any(gift.effect.when for gift in knights[side].gifts):
        return None
    foe = 1 - side
    return Moment(
        number,
        # The tableaux has neither ploys nor a score.
        score_of(riders[side], riders[foe]) if ploys[side] else "level",
        ploys[side],
        ploys[foe],
        is_wounded(knights[side], riders[side]),
        is_wounded(knights[foe], riders[foe]),
        knights[foe].origin,
    )


def _bonus(gifts: tuple[Gift, ...], kind: EffectKind) -> tuple[int, Causes]:
    total = 0
    causes: Causes = ()
    for effect, cause in gifts:
        if effect.kind == kind:
            total, causes = total + effect.value, (*causes, cause)
    return total, causes


def _holds(when: When | None, now: Moment, outmatched: bool) -> bool:
    return when is None or (
        (not when.score or now.score in when.score)
        and (when.from_pass or 1) <= now.number <= (when.to_pass or now.number)
        and (not when.ploys or now.ploy in when.ploys)
        and (not when.foe_ploys or now.foe_ploy in when.foe_ploys)
        and (outmatched or not when.foe_stronger)
        and when.wounded in (None, now.wounded)
        and when.foe_wounded in (None, now.foe_wounded)
        and (not when.foe_origins or now.foe_origin in when.foe_origins)
    )


def _awake(knight: Knight, now: Moment | None, outmatched: bool) -> tuple[Gift, ...]:
    if now is None:
        return knight.gifts
    return tuple([gift for gift in knight.gifts if _holds(gift.effect.when, now, outmatched)])


def _strength(
    knight: Knight, now: Moment | None, ploy: Ploy | None, outrance: bool
) -> tuple[int, Causes]:
    bonus, causes = _bonus(_awake(knight, now, outmatched=False), "strength")
    if ploy == "helm":
        bonus, causes = bonus + 1, ("ploy:helm", *causes)
    if outrance:
        bonus, causes = bonus + 2, (*causes, "outrance")
    return knight.figures.strength + bonus, causes


def square_up(
    rules: JoustRules,
    knights: tuple[Knight, Knight],
    riders: tuple[Rider, Rider],
    number: int,
    ploys: tuple[Ploy | None, Ploy | None],
    *,
    lances: bool = True,
) -> tuple[Stance, Stance]:
    a, b = knights
    now_a = _moment(0, knights, riders, number, ploys)
    now_b = _moment(1, knights, riders, number, ploys)
    strength_a, causes_a = _strength(a, now_a, ploys[0], rules.outrance and lances)
    strength_b, causes_b = _strength(b, now_b, ploys[1], rules.outrance and lances)
    return (
        Stance(a, ploys[0], _awake(a, now_a, strength_b > strength_a), strength_a, causes_a),
        Stance(b, ploys[1], _awake(b, now_b, strength_a > strength_b), strength_b, causes_b),
    )
