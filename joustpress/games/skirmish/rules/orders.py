"""Secret orders: one leaf for each model, as in `charge/leader/attack`. A part may be blank."""

from typing import NamedTuple

from joustpress.games.skirmish.rules.settings import MOST_MODELS

ACTIONS = ("charge", "hold", "shoot", "form up")
TARGETS = ("nearest", "leader", "weakest")
STANCES = ("attack", "balanced", "guard")
SLOTS = tuple(f"model-{number}" for number in range(1, MOST_MODELS + 1))


class Order(NamedTuple):
    action: str = ""
    target: str = ""
    stance: str = ""

    @property
    def leaf(self) -> str:
        return "/".join(self) if any(self) else ""

    def over(self, other: "Order") -> "Order":
        """This order, with its blanks filled from the other."""
        return Order(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))


def order_in(leaf: str) -> Order:
    parts = leaf.split("/") if leaf else ["", "", ""]
    allowed = (ACTIONS, TARGETS, STANCES)
    if len(parts) != 3 or any(p and p not in a for p, a in zip(parts, allowed, strict=True)):
        raise ValueError(f"{leaf!r} is not an order")
    return Order(*parts)
