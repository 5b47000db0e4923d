"""House rules whose favours bear on every roll, for better and for worse."""

from joustpress.games.joust.rules.effects import Effect, Favour
from joustpress.games.joust.rules.settings import FavourTable
from joustpress.record.codec import to_data

_BONUSES = ("to_hit", "toughness", "to_save", "wounds")
_DETAILS = (
    Favour("ring", (*(Effect(kind, 1) for kind in _BONUSES), Effect("foe_seat", 6))),
    Favour("thorn", (*(Effect(kind, -1) for kind in _BONUSES), Effect("foe_seat", 2))),
    Favour("ribbon", description="Blue"),
)
OWN_FAVOURS = {
    "favours": {"ring": 1, "thorn": 0, "ribbon": 0},
    "favour_need": 1,
    "favour_details": to_data(_DETAILS),
    "favour_table": to_data(
        FavourTable(6, (("ring", (1, 2)), ("thorn", (3, 4)), ("ribbon", (5,))))
    ),
}
