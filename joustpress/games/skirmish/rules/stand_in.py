"""The warband that an odd field meets, raised to fit whatever budget and prices are in force."""

from dataclasses import replace

from joustpress.games.skirmish.rules.settings import HouseBand, Model, SkirmishRules, Warband
from joustpress.games.skirmish.rules.warband import cost_of

_NAMES = (
    "Ulf Grim Orm Ketil Bersi Hrapp Skeggi Thrand Kol Hauk"
    " Svart Glum Bard Geir Stein Hall Mord Vali Ozur An"
).split()
# Plain gear on purpose: the best buys, such as heavy armour for all, beat most players' warbands.
_CHIEF = Model(_NAMES[0], "1", "sword", armour="medium", shield="shield")
_FOLLOWER = Model("", "1", "spear", ("javelin",))
_POINTS_A_HEAD = 12


def levy(rules: SkirmishRules, *, alone: bool = False) -> HouseBand:
    """A chief on about a quarter of the budget, and spearmen on the rest."""
    if alone or rules.most_models == 1:
        return HouseBand("Ulf the Outlaw", Warband((_best(rules, _CHIEF, rules.budget),), 1))
    share = rules.budget // min(4, rules.most_models)
    models = [_best(rules, replace(_CHIEF, armour="light", attributes=("command",)), share)]
    left = rules.budget - cost_of(rules, models[0])
    for wanted in range(min(rules.most_models - 1, max(3, left // _POINTS_A_HEAD)), 0, -1):
        follower = _best(rules, _FOLLOWER, left // wanted)
        if cost_of(rules, follower) * wanted <= left:
            models.append(replace(follower, name=_NAMES[len(models)]))
            left -= cost_of(rules, follower)
    return HouseBand("The Outlaws", Warband(tuple(models), 1))


def _best(rules: SkirmishRules, pattern: Model, purse: int) -> Model:
    """The highest rank that the purse will buy with that gear, or failing that with none."""
    ranks = sorted(rules.ranks, key=lambda rank: rules.ranks[rank].points, reverse=True)
    bare = Model(pattern.name, "", "sax")
    choices = [replace(model, rank=rank) for model in (pattern, bare) for rank in ranks]
    return next((model for model in choices if cost_of(rules, model) <= purse), choices[-1])
