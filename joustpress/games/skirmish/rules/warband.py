"""What a roster costs, and what makes one illegal."""

from collections.abc import Iterator
from typing import NamedTuple

from joustpress.games.skirmish.rules.settings import Model, Option, SkirmishRules, Warband


class RosterFault(NamedTuple):
    # Follows the name of the model or warband: "has Marksman without Hawkeye."
    cause: str
    remedy: str


def cost_of(rules: SkirmishRules, model: Model) -> int:
    prices = rules.attributes
    return (
        rules.ranks[model.rank].points
        + rules.weapons[model.weapon].points
        + sum(rules.missiles[missile].points for missile in model.missiles)
        + (rules.armour[model.armour].points if model.armour else 0)
        + (rules.shields[model.shield].points if model.shield else 0)
        + (rules.mounts[model.mount].points if model.mount else 0)
        + sum(prices.get(attribute, 0) for attribute in model.attributes)
        + prices.get("divine tattoos", 0) * model.tattoos
        + prices.get("marksman", 0) * len(model.marksman)
    )


def total_cost(rules: SkirmishRules, band: Warband) -> int:
    return sum(cost_of(rules, model) for model in band.models)


def model_faults(rules: SkirmishRules, model: Model) -> Iterator[RosterFault]:
    """The faults of a model whose rank and gear are all in the tables."""
    taken: dict[Option, bool] = {
        "divine tattoos": model.tattoos > 0,
        "hawkeye": "hawkeye" in model.attributes,
        "marksman": bool(model.marksman),
    }
    for option, has in taken.items():
        if has and option not in rules.optional:
            remedy = f"Take it off, or list {option} under optional: in house_rules."
            yield RosterFault(f"has {option.title()}, an optional rule that is off.", remedy)
    if model.tattoos and model.armour:
        remedy = "A tattooed model may have only a shield or buckler: take off one or the other."
        yield RosterFault(f"has Divine Tattoos and {model.armour} armour.", remedy)
    if "berserker" in model.attributes and "shieldwall" in model.attributes:
        yield RosterFault("has both Berserker and Shieldwall.", "Keep one of them.")
    if model.marksman and not taken["hawkeye"]:
        yield RosterFault("has Marksman without Hawkeye.", "Add Hawkeye, or take off Marksman.")
    far = [weapon for weapon in model.missiles if rules.missiles[weapon].long_range]
    for weapon in (weapon for weapon in model.marksman if weapon not in far):
        cause = f"is a Marksman with the {weapon}, which is not a Long Range weapon it carries."
        cause = cause if model.missiles else "is a Marksman, but carries no Long Range weapon."
        yield RosterFault(cause, "Give it such a weapon, or take off Marksman.")
    for kept in (model.attributes, model.missiles, model.marksman):
        for twice in sorted({one for one in kept if kept.count(one) > 1}):
            yield RosterFault(f"has {twice} twice.", "Take one off.")


def band_faults(rules: SkirmishRules, band: Warband) -> Iterator[RosterFault]:
    if len(band.models) > rules.most_models:
        cause = f"has {len(band.models)} models, and the most allowed is {rules.most_models}."
        yield RosterFault(cause, "Take some out.")
    if (cost := total_cost(rules, band)) > rules.budget:
        cause = f"costs {cost} points, which is {cost - rules.budget} over the budget"
        yield RosterFault(f"{cause} of {rules.budget}.", "Take out a model or some gear.")


def check_warband(rules: SkirmishRules, band: Warband, *, house: bool = False) -> None:
    """Raises ValueError. The organiser's own warband is held to no budget."""
    if band.leader > len(band.models):
        raise ValueError(f"there is no model {band.leader} to lead")
    for number, model in enumerate(band.models, 1):
        try:
            cost_of(rules, model)
        except KeyError as unknown:
            raise ValueError(f"model {number} has {unknown}, which the rules lack") from None
        for fault in model_faults(rules, model):
            raise ValueError(f"model {number} {fault.cause}")
    for fault in () if house else band_faults(rules, band):
        raise ValueError(f"a warband {fault.cause}")
