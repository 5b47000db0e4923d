"""How the points for a result are shared."""

import re

from joustpress.reading.keys import ListOf
from joustpress.reading.kinds import Schema, Whole
from joustpress.reading.nodes import Items, Node, Scalar
from joustpress.reading.report import Report

_POINTS = Whole(0, 100)


class _Split:
    """The winner's points and the loser's: [10, 0], 10-0 or 10 to 0."""

    def read(self, node: Node, what: str, report: Report) -> tuple[int, ...] | None:
        if isinstance(node, Scalar):
            parts = re.split(r"to|[-–:/,]", node.text[:50])
            node = Items([Scalar(part, node.place) for part in parts], node.place)
        points = ListOf(_POINTS, 10).read(node, what, report)
        if points is not None and (len(points) != 2 or points[0] < points[1]):
            cause = f"{what} takes the winner's points, and then the loser's, which are no higher."
            report.error(node.place, cause, "Write them as in [10, 0].")
            return None
        return points

    def schema(self) -> Schema:
        pair = {"type": "array", "items": _POINTS.schema(), "minItems": 2, "maxItems": 2}
        return {"anyOf": [pair, {"type": "string"}]}


SPLIT = _Split()
