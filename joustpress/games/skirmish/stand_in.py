"""The warband that an odd field meets, raised to fit whatever budget and prices are in force."""

from dataclasses import replace

from joustpress.games.skirmish.rules import HouseBand, Model, SkirmishRules, Warband
from joustpress.games.skirmish.warband import cost_of

_NAMES = (
    "Ulf Grim Orm Ketil Bersi Hrapp Skeggi Thrand Kol Hauk"
    " Svart Glum Bard Geir Stein Hall Mord Vali Ozur An"
).split()


def levy(rules: SkirmishRules, *, alone: bool = False) -> HouseBand:
    """A chief on about a third of the budget, and spearmen on the rest."""
    if alone or rules.most_models == 1:
        return HouseBand("Ulf the Outlaw", Warband((_best(rules, "sword", rules.budget),), 1))
    models = [_best(rules, "sword", rules.budget // 3, command=True)]
    left = rules.budget - cost_of(rules, models[0])
    wanted = min(rules.most_models - 1, max(5, left // 14))
    while wanted:
        follower = _best(rules, "spear", left // wanted)
        if cost_of(rules, follower) * wanted <= left:
            models.append(replace(follower, name=_NAMES[len(models)]))
            left -= cost_of(rules, follower)
        wanted -= 1
    return HouseBand("The Outlaws", Warband(tuple(models), 1))


def _best(rules: SkirmishRules, weapon: str, purse: int, *, command: bool = False) -> Model:
    """The best rank and armour that the purse will buy, or failing that the cheapest model."""
    choices = [
        Model(_NAMES[0], rank, arm, (), armour, shield, None, ("command",) if command else ())
        for rank in rules.ranks
        for armour in (None, *rules.armour)
        for arm, shield in ((weapon, "shield"), ("sax", "shield"), ("sax", None))
    ]
    affordable = [model for model in choices if cost_of(rules, model) <= purse]
    if not affordable:
        return min(choices, key=lambda model: cost_of(rules, model))

    def worth(model: Model) -> tuple[int, int]:
        rank = rules.ranks[model.rank]
        armour = rules.armour[model.armour].rating if model.armour else 0
        return rank.pool + rank.fight + armour + bool(model.shield), cost_of(rules, model)

    return max(affordable, key=worth)
