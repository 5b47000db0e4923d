"""`best_of:`, which is one number or a number for each part of a knock-out."""

from joustpress import limits
from joustpress.english import either
from joustpress.reading.keys import Key, KeySection
from joustpress.reading.kinds import Schema, text_of, whole_number
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import quoted

_LENGTHS = range(1, limits.BEST_OF + 1, 2)


class _Length:
    def read(self, node: Node, what: str, report: Report) -> int | None:
        text = text_of(node, what, report)
        if text is None:
            return None
        if (number := whole_number(text)) not in _LENGTHS:
            lengths = either([str(one) for one in _LENGTHS])
            remedy = f"Write {lengths}: the number must be odd."
            report.error(node.place, f"A series cannot be the best of {quoted(text)}.", remedy)
            return None
        return number

    def schema(self) -> Schema:
        return {"enum": list(_LENGTHS)}


_LENGTH = _Length()
BEST_OF = KeySection(
    (
        Key("every_round", _LENGTH, "For any pairing that has no number of its own.", ("all",)),
        Key("quarter_final", _LENGTH, "For each quarter-final.", ("quarter_finals",)),
        Key("semi_final", _LENGTH, "For each semi-final.", ("semi_finals",)),
        Key("third_place", _LENGTH, "For third place."),
        Key("final", _LENGTH, "For the final."),
    ),
    short="every_round",
)
