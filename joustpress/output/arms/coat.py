"""A coat of arms as its blazon describes it."""

from joustpress.frozen import frozen

# In place of a tincture: the field's two, swapped.
COUNTERCHANGED = "counterchanged"


class BlazonError(ValueError):
    """Its text is a sentence for the organiser."""


@frozen
class CoatField:
    tinctures: tuple[str, ...]
    division: str = ""
    line: str = ""
    # Of a striped field.
    pieces: int = 6


@frozen
class Charges:
    """One or more of the same charge."""

    kind: str
    count: int
    tincture: str
    # "in chief", "in pale", "between", "over all", "semy" and so on; "" is the usual place.
    place: str = ""
    # The tincture of claws, tongue and the like; "" is the usual one.
    armed: str = ""
    # Such as "contourny", "inverted", "combatant" and "fesswise".
    turns: tuple[str, ...] = ()
    # How many stand in each row, as in "three, two and one".
    rows: tuple[int, ...] = ()
    # Others that share these places, as in "a sword and a key in saltire".
    companions: tuple["Charges", ...] = ()
    # What each of them has on it.
    bears: "Charges | None" = None


@frozen
class Ordinary:
    kind: str
    count: int
    tincture: str
    line: str = ""
    bears: Charges | None = None
    # "cotised" or "fimbriated", and in what tincture.
    edging: tuple[str, str] | None = None
    inverted: bool = False
    # It lies over the charges.
    covers: bool = False


@frozen
class Coat:
    field: CoatField
    ordinary: Ordinary | None = None
    charges: tuple[Charges, ...] = ()
    # Those at the edge: a base, bordure, chief or canton.
    additions: tuple[Ordinary, ...] = ()
    # Those that lie over the charges.
    over: tuple[Ordinary, ...] = ()
    # Whole coats in place of the field: two side by side, or four quarters.
    parts: tuple["Coat", ...] = ()
