"""What each model is called, so that orders and reports can tell one from another."""

from collections import Counter

from joustpress.games.skirmish.rules.settings import Model, Warband

_BY_MISSILE = {"bow": "archer", "longbow": "archer", "crossbow": "crossbowman", "sling": "slinger"}
_BY_WEAPON = {
    "spear": "spearman",
    "longspear": "spearman",
    "sword": "swordsman",
    "hand axe": "axeman",
}


def calling(model: Model) -> str:
    """What an onlooker would call him: "archer", "spearman"."""
    if model.mount:
        return "charioteer" if model.mount == "chariot" else "rider"
    if "berserker" in model.attributes:
        return "berserker"
    shoots = next((_BY_MISSILE[name] for name in model.missiles if name in _BY_MISSILE), None)
    return shoots or _BY_WEAPON.get(model.weapon, "skirmisher" if model.missiles else "warrior")


def plural(noun: str) -> str:
    return noun[:-3] + "men" if noun.endswith("man") else noun + "s"


def labels_of(band: Warband) -> list[str]:
    """His name if it is his alone; otherwise that or his calling, and his number."""
    bearers = Counter(model.name for model in band.models)
    return [
        model.name
        if model.name and bearers[model.name] == 1
        else f"{model.name or calling(model).capitalize()} {number}"
        for number, model in enumerate(band.models, 1)
    ]
