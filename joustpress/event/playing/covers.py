"""The document that a seal hashes: everything that can affect a round."""

from collections.abc import Callable
from dataclasses import replace

from joustpress.event.playing.round import Inputs, apply_changes
from joustpress.formats.field import Field
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data
from joustpress.record.draws import NO_RULINGS
from joustpress.record.nameless import nameless
from joustpress.record.rules import Rules


def covered(
    field: Field,
    inputs: Inputs,
    rules: Rules,
    commitment: str,
    previous: str,
    beacon: tuple[str, str],
    hashed_orders: Callable[[int], list[str]],
) -> Data:
    """The document for a round. This changes `field`. `beacon` is its source and time."""
    pairings = apply_changes(field, inputs)
    assert field.draw is not None
    sides = {side for pairing in pairings for side in pairing.sides}
    document: Data = {
        "seal": 1,
        "commitment": commitment,
        "round": field.draw.round,
        "previous": previous,
        "rules": nameless(rules),
        "roster": [
            {**nameless(field.newcomers[one]), "policy": field.policies.get(one, {})}
            for one in field.present
        ],
        "withdraw": list(inputs.after_draw.withdraw),
        "bouts": [{"pairing": p.number, "sides": list(p.sides)} for p in pairings],
        "orders": [
            {"id": one, "leaves": hashed_orders(one)} for one in field.present if one in sides
        ],
        "adjustments": to_data(inputs.adjustments),
        "next_draw": nameless(replace(inputs.before_next_draw, withdraw_after_seal=())),
        "beacon": {"source": beacon[0], "time": beacon[1]},
    }
    if inputs.after_draw.rulings != NO_RULINGS:
        document["rulings"] = nameless(inputs.after_draw.rulings)
    return document | {"revision": field.revision} if field.revision >= 2 else document
