"""The organiser's own pairings for a round."""

import re

from joustpress.problems import Place
from joustpress.reading.names import NameIndex
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold_name, means_none
from joustpress.tourney import GivenPairing

_AGAINST = re.compile(r"(?i) (?:vs?\.?|versus|against|[-–—]) |, ")


def read_pairings(
    node: Node, roll: NameIndex, stand_in: str | None, report: Report
) -> tuple[GivenPairing, ...]:
    """`stand_in` is his name, in a format where he can be given a foe."""

    def name_of(side: Node) -> str | None:
        if stand_in and isinstance(side, Scalar) and fold_name(side.text) == fold_name(stand_in):
            return stand_in
        entry = roll.read(side, report)
        return entry.name if entry else None

    paired: dict[str, Place] = {}
    pairings = []
    for item in _items(node, roll):
        sides = _sides(item, roll)
        if len(sides) != 2:
            remedy = "Write each as - [Sir A, Sir B], with quotes around a name that has a comma."
            report.error(item.place, "A pairing takes two names.", remedy)
            continue
        a, b = map(name_of, sides)
        for name in filter(None, (a, b)):
            if name in paired:
                cause = f"{name} is already paired in this round, at line {paired[name].line}."
                report.error(item.place, cause, "Each can have only one foe in a round.")
            paired[name] = item.place
        if a and b:
            pairings.append(GivenPairing((a, b), item.place))
    return tuple(pairings)


def _items(node: Node, roll: NameIndex) -> list[Node]:
    if isinstance(node, Pairs):
        return [Items([a, b], a.place) for a, b in node.pairs]
    if isinstance(node, Scalar):
        lines = [] if means_none(node.text) else node.text.split("\n")
        return [Scalar(line, node.place) for line in lines if line.strip()]
    one_pair = len(node.items) == 2 and all(
        isinstance(item, Scalar) and roll.find(item.text) for item in node.items
    )
    return [node] if one_pair else [item for item in node.items if not is_blank(item)]


def _sides(item: Node, roll: NameIndex) -> list[Node]:
    if isinstance(item, Items):
        return item.items
    if isinstance(item, Pairs):
        return [side for pair in item.pairs for side in pair]
    text = item.text[:1000]
    splits = [(text[: found.start()], text[found.end() :]) for found in _AGAINST.finditer(text)]
    known = [sum(roll.find(name) is not None for name in split) for split in splits]
    if not splits or known.count(2) > 1:
        return []
    return [Scalar(name, item.place) for name in splits[known.index(max(known))]]
