"""What is so between rounds, though no round has recorded it yet. No ledger holds any of it."""

from joustpress.frozen import frozen
from joustpress.record.details import PLAIN, Persona
from joustpress.record.draws import Changes, Pairing, Team


@frozen
class Signup:
    """One who has entered. What he brings stays unseen until the Parade."""

    name: str
    colour: Persona = PLAIN
    team: Team | None = None


@frozen
class Interim:
    """Comings and goings since the last draw was made, and what they leave of it."""

    changes: Changes
    pairings: tuple[Pairing, ...]
    byes: tuple[int, ...] = ()
