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
        return _bonus(self.gifts, kind)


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
    lances: bool


def _moment(
    side: int,
    knights: tuple[Knight, Knight],
    riders: tuple[Rider, Rider],
    number: int,
    ploys: tuple[Ploy | None, Ploy | None],
    lances: bool,
) -> Moment:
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
        lances,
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


def _awake(knight: Knight, now: Moment, outmatched: bool) -> tuple[Gift, ...]:
    return tuple(gift for gift in knight.gifts if _holds(gift.effect.when, now, outmatched))


def _strength(rules: JoustRules, knight: Knight, now: Moment) -> tuple[int, Causes]:
    bonus, causes = _bonus(_awake(knight, now, outmatched=False), "strength")
    if now.ploy == "helm":
        bonus, causes = bonus + 1, ("ploy:helm", *causes)
    if rules.outrance and now.lances:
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
    moments = [_moment(side, knights, riders, number, ploys, lances) for side in (0, 1)]
    strengths = [_strength(rules, knights[side], moments[side]) for side in (0, 1)]

    def stance(side: int) -> Stance:
        knight, now = knights[side], moments[side]
        outmatched = strengths[1 - side][0] > strengths[side][0]
        return Stance(knight, now.ploy, _awake(knight, now, outmatched), *strengths[side])

    return stance(0), stance(1)
