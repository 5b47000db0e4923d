"""A tourney as its file describes it: the future, secrets included.

Wherever an entrant is named here, it is by the exact `name` of his Entry.
"""

from dataclasses import dataclass, field
from pathlib import Path

from joustpress.frozen import frozen
from joustpress.problems import NOWHERE, Place, Problem
from joustpress.record.bouts import Data, Leaves
from joustpress.record.details import PLAIN, EventDetails, Persona
from joustpress.record.draws import Team
from joustpress.record.lines import Moment
from joustpress.record.results import BareResult
from joustpress.record.rules import Rules

# A player's own words. Each is private until it is spoken.
Lines = dict[Moment, str]


@frozen
class Orders:
    """Secret orders, such as a list of ploys."""

    leaves: Leaves = field(repr=False)
    # As we read them back to the player.
    words: str = field(default="", repr=False)
    place: Place = NOWHERE


@frozen
class Entry:
    name: str
    # The game's: what is fixed on joining, and what is public but may change by the round.
    profile: Data
    policy: Data = field(default_factory=dict)
    standing_orders: Orders | None = None
    colour: Persona = PLAIN
    team: Team | None = None
    # None is as soon as he can.
    joins: int | None = None
    was: tuple[str, ...] = ()
    place: Place = NOWHERE
    lines: Lines = field(default_factory=dict, repr=False)
    # Those of his old names that must leave every public file.
    erase: tuple[str, ...] = field(default=(), repr=False)


@frozen
class Named:
    name: str
    place: Place = NOWHERE


@frozen
class GivenPairing:
    names: tuple[str, str]
    place: Place = NOWHERE


@frozen
class GivenAdjustment:
    name: str
    points: int
    place: Place = NOWHERE


@frozen
class GivenByHand:
    """The dice, or else the results, of one entrant's pairing."""

    dice: tuple[int, ...] = ()
    results: tuple[BareResult, ...] = ()
    place: Place = NOWHERE


@frozen
class Edit:
    """The organiser's own text for a paragraph of the story or, with None, another telling."""

    text: str | None
    telling: int = 0
    place: Place = NOWHERE
    # The text as the file has it, where an erased name has since been taken out.
    as_written: str = field(default="", repr=False)


@frozen
class Plan:
    """What the file, and the sheets beside it, say of one round."""

    intro: str = ""
    note: str = ""
    deadline: str = ""
    orders: dict[str, Orders] = field(default_factory=dict)
    pairings: tuple[GivenPairing, ...] = ()
    withdraw: tuple[Named, ...] = ()
    adjust: tuple[GivenAdjustment, ...] = ()
    # Markdown around the bout of the entrant who is named.
    before: dict[str, str] = field(default_factory=dict)
    after: dict[str, str] = field(default_factory=dict)
    # In its one spelling.
    beacon: str = ""
    beacon_place: Place = NOWHERE
    # The round of drand that the beacon came with, if it was given as the whole reply.
    beacon_round: int | None = None
    place: Place = NOWHERE
    # For this round alone, by name; and whose lines the organiser has struck out.
    lines: dict[str, Lines] = field(default_factory=dict, repr=False)
    struck: tuple[tuple[str, Moment], ...] = ()
    # By the labels of their paragraphs.
    edits: dict[str, Edit] = field(default_factory=dict)
    by_hand: dict[str, GivenByHand] = field(default_factory=dict)
    # Rulings: whose entry is corrected, who is replaced, and where a new length is announced.
    correct: tuple[Named, ...] = ()
    replace: tuple[Named, ...] = ()
    new_length: Place | None = None


@frozen
class ThemeFiles:
    """The organiser's own files, which change how a record is shown."""

    # Its files take the place of those with the same path under templates/.
    theme: Path | None = None
    # More phrases for the story.
    phrases: Path | None = None
    # By the file names in entrants' Colour.
    pictures: dict[str, bytes] = field(default_factory=dict, repr=False)


@dataclass(frozen=True, slots=True)
class Tourney:
    """A tourney file, read and checked."""

    billing: EventDetails
    seed: str = field(repr=False)
    game: str
    rules: Rules
    entries: tuple[Entry, ...]
    plans: dict[int, Plan] = field(default_factory=dict)
    live: bool = False
    look: ThemeFiles = field(default_factory=ThemeFiles)
    path: Path | None = None
    # Where each top-level key stands in the file.
    places: dict[str, Place] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()
    # For `check`: how sheets were read, what rosters cost.
    remarks: tuple[str, ...] = ()
    # An early release's `restore` wrote the file, and left the rounds' words in the ledger alone.
    lacks_words: bool = False

    def plan(self, number: int) -> Plan:
        return self.plans.get(number) or Plan(place=self.place_of("rounds"))

    def place_of(self, key: str) -> Place:
        return self.places.get(key) or Place(str(self.path or ""))
