"""A warband's models in words."""

from collections.abc import Sequence

from joustpress.english import listed
from joustpress.frozen import frozen
from joustpress.games.skirmish.rules.naming import labels_of
from joustpress.games.skirmish.rules.orders import order_in
from joustpress.games.skirmish.rules.settings import Model, SkirmishRules, Warband
from joustpress.games.skirmish.rules.warband import cost_of
from joustpress.record.codec import from_data
from joustpress.record.whole import Entrant

_TIMES = ("", "", " twice", " three times")


@frozen
class Member:
    # From 1, as the record and the maps have it.
    number: int
    model: Model
    # No other in his warband has it: "Cadoc", "Spearman 4".
    label: str
    # His label is a name of his own.
    named: bool
    leads: bool
    cost: int


def members_of(rules: SkirmishRules, entrant: Entrant) -> list[Member]:
    band = from_data(Warband, entrant.profile)
    alone, members = len(band.models) == 1, []
    for number, (model, label) in enumerate(zip(band.models, labels_of(band), strict=True), 1):
        named, leads = alone or label == model.name, number == band.leader and not alone
        label = (model.name or entrant.name) if alone else label
        members.append(Member(number, model, label, named, leads, cost_of(rules, model)))
    return members


def gear(model: Model) -> str:
    """His gear, as in "rank 3, sword, light armour, shield, Command"."""
    parts = [
        f"rank {model.rank}",
        model.weapon,
        *model.missiles,
        model.armour and f"{model.armour} armour",
        model.shield,
        model.mount,
        *(attribute.title() for attribute in model.attributes),
        f"Divine Tattoos{_TIMES[model.tattoos]}" if model.tattoos else "",
        f"Marksman ({listed(model.marksman)})" if model.marksman else "",
    ]
    return ", ".join(filter(None, parts))


def alike(members: Sequence[Member]) -> list[list[Member]]:
    """The members in groups with the same gear, and the leader apart."""
    groups: dict[tuple[str, bool], list[Member]] = {}
    for one in members:
        groups.setdefault((gear(one.model), one.leads), []).append(one)
    return list(groups.values())


def order_words(leaf: str) -> str:
    """The words for an order with no blanks, as a turn's detail has it."""
    order = order_in(leaf)
    return f"{order.action}, {order.target} foe, {order.stance}".replace("leader foe", "the leader")
