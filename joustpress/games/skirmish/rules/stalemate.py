"""Whether one warband could ever wound another, on the best dice."""

from joustpress.games.skirmish.rules.fighter import Fighter
from joustpress.games.skirmish.rules.settings import Model, SkirmishRules, Warband
from joustpress.games.skirmish.rules.shooting import missiles_of


def can_wound(rules: SkirmishRules, ours: Warband, theirs: Warband) -> bool:
    """False only if it is impossible while both are unhurt, whatever their orders."""
    foes = [Fighter(rules, model, 1, 1) for model in dict.fromkeys(theirs.models)]
    fighters = (Fighter(rules, model, 0, 1) for model in dict.fromkeys(ours.models))
    least = min(rules.wounds.light, rules.wounds.grievous, rules.wounds.critical)
    return any(score >= least for one in fighters for foe in foes for score in _best(one, foe))


def can_wound_anyone(rules: SkirmishRules, band: Warband) -> bool:
    """True only if it could wound the best-guarded model that the rules allow."""
    toughest = Model(
        "",
        max(rules.ranks, key=lambda name: rules.ranks[name].fight),
        min(rules.weapons, key=lambda name: rules.weapons[name].two_handed),
        armour=max(rules.armour, key=lambda name: rules.armour[name].rating, default=None),
        shield=max(rules.shields, key=lambda name: rules.shields[name].rating, default=None),
    )
    return can_wound(rules, band, Warband((toughest,), 1))


def _best(one: Fighter, foe: Fighter) -> list[int]:
    """The highest wound score of each of his weapons that can hit at all."""
    rules, numbers = one.rules, one.rules.shooting
    # He fights unarmed in a turn in which he has thrown his weapon.
    held = rules.weapons[one.weapon]
    weapons = [held, rules.weapons["unarmed"]] if held.throwing else [held]
    blow = 12 + one.fight - (1 + foe.fight)
    scores = [
        blow + weapon.wound + weapon.against_mounted * bool(foe.mount) - foe.armour(in_melee=True)
        for weapon in weapons
        if blow > 0
    ]
    helps = (numbers.close, numbers.aimed, numbers.large * bool(foe.mount and foe.mount.large))
    shot = 12 + one.rank.shoot + sum(max(n, 0) for n in helps) - numbers.difficulty
    missiles = missiles_of(one).values() if shot > 0 else ()
    return scores + [shot + missile.wound - foe.armour(in_melee=False) for missile in missiles]
