"""The roll of arms: a coat for every entrant."""

from contextlib import suppress

from joustpress import limits
from joustpress.frozen import frozen
from joustpress.output.arms.blazon import read_blazon
from joustpress.output.arms.coat import BlazonError
from joustpress.output.arms.generated import Pursuivant
from joustpress.output.arms.painter import picture_of
from joustpress.record.bouts import DEFENDER
from joustpress.record.whole import Entrant, Record


@frozen
class Arms:
    # A whole file, for an img. Its ids would clash if two were inlined in one page.
    svg: str
    # Plain text, fit for the picture's text alternative.
    blazon: str


def arms_of(record: Record) -> dict[int, Arms]:
    """Each entrant's own arms if we can draw them, and otherwise generated ones."""
    own = {entrant.id: arms for entrant in record.entrants if (arms := _own(entrant))}
    # The round from which each picture has been some player's own.
    claimed: dict[str, int] = {}
    for entrant in sorted(record.entrants, key=lambda entrant: entrant.listed):
        if entrant.id in own:
            claimed.setdefault(own[entrant.id].svg, entrant.listed)
    pursuivant = Pursuivant(record.commitment)

    def generated(entrant: Entrant) -> Arms:
        arms = _drawn(pursuivant.blazon(entrant.id))
        # He gives way to arms that were there when he came, but never to a later entrant's.
        if claimed.get(arms.svg, limits.ROUNDS + 1) <= entrant.listed:
            return _drawn(f"{arms.blazon}, a canton ermine")
        return arms

    return {entrant.id: own.get(entrant.id) or generated(entrant) for entrant in record.entrants}


def _own(entrant: Entrant) -> Arms | None:
    if blazon := "Sable" if entrant.id == DEFENDER else entrant.colour.arms:
        with suppress(BlazonError):
            return _drawn(" ".join(blazon.split()))
    return None


def _drawn(blazon: str) -> Arms:
    return Arms(picture_of(read_blazon(blazon)), blazon)
