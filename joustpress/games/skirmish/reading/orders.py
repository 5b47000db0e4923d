"""A warband's orders as players write them: `charge, leader, attack`, or `Cadoc: hold, guard`."""

import re
from collections import defaultdict
from collections.abc import Iterator

from joustpress.games.skirmish.rules.naming import calling, labels_of, plural
from joustpress.games.skirmish.rules.orders import ACTIONS, SLOTS, STANCES, TARGETS, Order, order_in
from joustpress.games.skirmish.rules.settings import Warband
from joustpress.reading.kinds import Schema
from joustpress.reading.nodes import Items, Node, Scalar, is_blank
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, fold_name, listed, means_none, quoted
from joustpress.record.bouts import Leaves
from joustpress.tourney import Orders

_PARTS = {"action": ACTIONS, "target": TARGETS, "stance": STANCES}
_WORDS = {fold(word): (part, word) for part, words in _PARTS.items() for word in words}
_ALSO = {"shieldwall": "formup", "closest": "nearest", "defend": "guard", "fire": "shoot"}
_FILLER = {"the", "their", "at", "on", "and", "with", "foe", "enemy", "order", *_PARTS}
_EVERYONE = {"", "all", "everyone", "warband", "rest", "therest", "others", "models"}
_HEADINGS = {"order", "orders", *_PARTS}
_KNOWN = [word for words in _PARTS.values() for word in words]

ORDERS_SCHEMA: Schema = {"type": ["string", "array", "object"]}


def read_listed_orders(node: Node, band: Warband, report: Report) -> Orders | None:
    """An order to fewer models overrides one to more, part by part."""
    given: dict[tuple[int, ...], Order] = {}
    everyone = tuple(range(len(band.models)))
    for heading, line in _lines(node, ""):
        models = everyone if fold(heading) in _EVERYONE else _models(heading, line, band, report)
        order = _order(line, given.get(models, Order()), report)
        if models:
            given[models] = order
    orders = [Order()] * len(everyone)
    for models in sorted(given, key=len, reverse=True):
        for model in models:
            orders[model] = given[models].over(orders[model])
    leaves = {slot: order.leaf for slot, order in zip(SLOTS, orders, strict=False) if order.leaf}
    if not leaves:
        return None
    if any(order.action == "form up" for order in orders) and not can_form_up(band):
        cause = "This warband cannot form up: that takes Command, and Shieldwall with a shield."
        report.warn(node.place, cause, "Its models will fight as they are armed.")
    return Orders(leaves, _read_back(band, orders), node.place)


def can_form_up(band: Warband) -> bool:
    afoot = [model for model in band.models if not model.mount]
    commanded = any("command" in model.attributes for model in afoot)
    return commanded and any("shieldwall" in model.attributes and model.shield for model in afoot)


def headings_of(band: Warband) -> list[str]:
    """For each model, a word that heads an order for him alone: his name, or else his number."""
    headings = []
    for at, label in enumerate(labels_of(band)):
        plain = label.isalpha() and fold(label) not in (*_EVERYONE, *_HEADINGS)
        # Another model may have a number for his name.
        words = [*[label] * plain, str(at + 1), f"model {at + 1}", f"{at + 1}-{at + 1}"]
        headings.append(next((w for w in words if models_called(w, band) == [at]), words[-1]))
    return headings


def written_orders(leaves: Leaves, band: Warband) -> str:
    """Orders in the wording that `read_listed_orders` takes."""
    groups: dict[str, list[str]] = defaultdict(list)
    for slot, heading in zip(SLOTS, headings_of(band), strict=False):
        groups[", ".join(filter(None, order_in(leaves.get(slot, ""))))].append(heading)
    if len(groups) == 1:
        return next(iter(groups))
    return "; ".join(f"{', '.join(whom)}: {words}" for words, whom in groups.items() if words)


def _lines(node: Node, heading: str) -> Iterator[tuple[str, Scalar]]:
    """Each lot of words, and whom it is for."""
    if isinstance(node, Items):
        for item in node.items:
            yield from _lines(item, heading)
    elif isinstance(node, Scalar):
        for line in () if is_blank(node) else re.split("[;\n]", node.text):
            own, _, words = line.rpartition(":")
            own = own.strip(" -*•")
            yield heading if fold(own) in _HEADINGS else own or heading, Scalar(words, node.place)
    else:
        for key, value in node.pairs:
            yield from _lines(value, heading if fold(key.text) in _HEADINGS else key.text)


def _order(line: Scalar, so_far: Order, report: Report) -> Order:
    text = re.sub(r"\b(form|shield)[\s_-]+(up|wall)\b", r"\1\2", line.text.lower())
    parts = so_far._asdict()
    for word in () if means_none(text) else re.findall(r"[^\W_]+", text):
        if word in _FILLER:
            continue
        if _ALSO.get(word, word) not in _WORDS:
            report.error(line.place, f"{quoted(word)} is not an order.", did_you_mean(word, _KNOWN))
            break
        part, value = _WORDS[_ALSO.get(word, word)]
        if parts[part] not in ("", value):
            cause = f"There can be only one {part}, and here are {parts[part]} and {value}."
            report.error(line.place, cause, "Ask the player which is meant.")
        parts[part] = value
    return Order(**parts)


def _models(heading: str, line: Scalar, band: Warband, report: Report) -> tuple[int, ...]:
    whole = models_called(heading, band)
    parts = [heading] if whole else re.split(r",| and ", heading)
    found = [models_called(part, band) for part in parts]
    for part, models in zip(parts, found, strict=True):
        if not models:
            labels = labels_of(band)
            remedy = did_you_mean(part, labels, f"Its models are {listed(labels, 'and')}.")
            cause = (
                f"{quoted(part)} is neither a warband nor a model of the one that is meant here."
            )
            report.error(line.place, cause, remedy)
    return tuple(sorted({model for models in found for model in models}))


def models_called(heading: str, band: Warband) -> list[int]:
    """By name; failing that by number, by calling, or as the leader."""
    name, models = fold_name(heading), band.models
    labels = [fold_name(label) for label in labels_of(band)]
    if named := [n for n, one in enumerate(models) if name in (labels[n], fold_name(one.name))]:
        return named if name else []
    if span := re.fullmatch(r"(?:models? ?)?([0-9]{1,2})(?: ?(?:-|to) ?([0-9]{1,2}))?", name):
        first, last = int(span[1]), int(span[2] or span[1])
        return list(range(first - 1, last)) if first >= 1 and last <= len(models) else []
    name = name.removeprefix("the ")
    if name == "leader":
        return [band.leader - 1]
    nouns = [{calling(model), fold_name(model.name) or calling(model)} for model in models]
    return [n for n, own in enumerate(nouns) if name in own or name in map(plural, own)]


def _read_back(band: Warband, orders: list[Order]) -> str:
    groups: dict[Order, list[str]] = defaultdict(list)
    for label, order in zip(labels_of(band), orders, strict=True):
        groups[order].append(label)

    def words(order: Order) -> str:
        action, target, stance = order.over(Order("fight as armed", "nearest", "balanced"))
        return f"{action}, target {target}, stance {stance}"

    if len(groups) == 1:
        return words(orders[0])
    return "; ".join(f"{listed(labels, 'and')}: {words(order)}" for order, labels in groups.items())
