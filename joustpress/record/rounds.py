"""A played round: what went into it and what came of it."""

from typing import Literal

from joustpress.frozen import frozen
from joustpress.record.bouts import Bout, Data, Leaves, Roll
from joustpress.record.draws import FINAL, NO_CHANGES, Changes, Draw, Pairing, Role, Team
from joustpress.record.lines import Line
from joustpress.record.rules import Rules


@frozen
class Standing:
    id: int
    rank: int
    points: int
    wins: int
    losses: int
    tallies: dict[str, int]
    draws: int = 0
    withdrawn: bool = False
    # The tie-break, or "die", that puts him above the next in the table; None if nothing does.
    # It is "taking_part" if the next withdrew without a bout.
    above_by: str | None = None
    tie_dice: tuple[int, ...] = ()


@frozen
class TeamResult:
    wins: tuple[int, int]
    # The game's leading tally, such as lances.
    score: tuple[int, int]
    winner: Team | None


@frozen
class Arrival:
    """What an entrant was given in his first round."""

    id: int
    favour: str
    carry: Data
    team: Team | None = None


@frozen
class Policy:
    """An entrant's public standing instructions, from this round until he changes them."""

    id: int
    policy: Data


@frozen
class Adjustment:
    id: int
    points: int


@frozen
class Salt:
    """Opens one sealed leaf of an entrant's orders."""

    id: int
    slot: str
    salt: str


@frozen
class Seal:
    round: int
    hash: str
    # "drand", or the name of a lottery draw.
    source: str
    # When the beacon comes into being, in UTC: 2027-01-02T18:00:00Z.
    time: str
    drand_round: int | None = None
    # The very document that was hashed. It is public once the round is.
    covers: Data | None = None
    salts: tuple[Salt, ...] = ()
    fate: Literal["stands", "replaced", "abandoned"] = "stands"
    reason: str = ""
    # The rules revision that it binds its round to.
    revision: int = 1


@frozen
class Aside:
    """The organiser's own Markdown, before and after the bout in which `entrant` takes part."""

    entrant: int
    before: str = ""
    after: str = ""


@frozen
class Words:
    """What organiser and players wrote for a round. It decides nothing, and no digest covers it."""

    intro: str = ""
    # A public note, such as the reason for an adjustment. Markdown, like the intro.
    note: str = ""
    # For the orders of the round after this one.
    next_deadline: str = ""
    asides: tuple[Aside, ...] = ()
    lines: tuple[Line, ...] = ()


NO_WORDS = Words()


@frozen
class Amendment:
    """A version of a round that was public, and why it was played again."""

    reason: str
    was: "Round"
    # Only an amended Parade can have changed the rules.
    rules: Rules | None = None


@frozen
class Round:
    number: int
    stage: str
    revision: int
    key: str
    beacon: str
    rolls: tuple[Roll, ...]
    standings: tuple[Standing, ...]
    bouts: tuple[Bout, ...]
    digest: str
    # None once the tourney is over.
    next_draw: Draw | None
    # As ridden, after late comings and goings. Each has no bout, one, or several if re-ridden.
    pairings: tuple[Pairing, ...] = ()
    byes: tuple[int, ...] = ()
    size: int = 0
    arrivals: tuple[Arrival, ...] = ()
    teams: TeamResult | None = None
    champion: int | None = None
    # This round's changes that came after its draw was public. At the Parade, the whole field.
    after_draw: Changes = NO_CHANGES
    # The next round's changes that came in time for its draw.
    before_next_draw: Changes = NO_CHANGES
    policies: tuple[Policy, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    # Oldest first. Only the last can still stand.
    seals: tuple[Seal, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    words: Words = NO_WORDS

    @property
    def seal(self) -> Seal | None:
        """The seal that this round was played under."""
        return standing_seal(self.seals)

    @property
    def has_final(self) -> bool:
        return self.size == FINAL

    @property
    def last_bouts(self) -> list[Bout]:
        """Each pairing's last bout. In a knock-out, its winner goes through."""
        return list({bout.pairing: bout for bout in self.bouts}.values())

    def role_of(self, bout: Bout) -> Role:
        return self.pairing_of(bout).role(self.size) if self.has_final else ""

    def pairing_of(self, bout: Bout) -> Pairing:
        return next(pairing for pairing in self.pairings if pairing.number == bout.pairing)


def standing_seal(seals: tuple[Seal, ...]) -> Seal | None:
    return seals[-1] if seals and seals[-1].fate == "stands" else None


def opened_in(played: Round) -> dict[int, Leaves]:
    """Each entrant's orders, as far as the round used them."""
    opened: dict[int, Leaves] = {}
    for bout in played.bouts:
        for entrant, leaves in zip(bout.sides, bout.orders or (), strict=False):
            opened.setdefault(entrant, {}).update(leaves)
    return opened
