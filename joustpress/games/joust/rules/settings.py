"""Every number of the joust that a house rule can change, and the defaults."""

from dataclasses import replace
from typing import Annotated, Literal

from joustpress.frozen import frozen
from joustpress.games.joust.rules.effects import (
    UNCHANGED,
    Favour,
    Need,
    Origin,
    PassNumber,
    RollKind,
    Stat,
    Stats,
    Virtue,
)
from joustpress.games.joust.rules.virtues import DEFAULT_ORIGIN, ORIGINS, VIRTUES
from joustpress.record.bounds import Between

Count = Annotated[int, Between(0, 100)]
Face = Annotated[int, Between(2, 6)]

ALL_ROLLS: tuple[RollKind, ...] = ("hit", "wound", "crest", "save", "seat")


@frozen
class Figures:
    ws: Stat
    strength: Stat
    toughness: Stat
    wounds: Stat
    initiative: Stat
    attacks: Stat
    save: Need


@frozen
class Profile:
    """What is fixed about a knight when he joins."""

    origin: str
    virtue: str | None = None
    # None leaves it to the dice; "none" is no favour.
    favour: str | None = None
    stats: Stats = UNCHANGED


@frozen
class RerollPolicy:
    """How he spends his favour."""

    rerolls: tuple[RollKind, ...] = ALL_ROLLS
    reserve: Count = 1


@frozen
class Carry:
    """What he takes from one joust to the next: re-rolls left, and wounds not healed."""

    rerolls: Count
    wounds: Count
    # His favour, if it has effects.
    favour: str = ""


@frozen
class FavourTable:
    """What favours are rolled on. The dice are added up, and a total in no row gives none."""

    sides: Annotated[int, Between(1, 100)]
    # Each favour's totals, in his order.
    rows: tuple[tuple[str, tuple[int, ...]], ...]
    dice: Annotated[int, Between(1, 2)] = 1

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def blanks(self) -> list[int]:
        return [total for total in self.totals if self.favour_on(total) == "none"]

    @property
    def die(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}D{self.sides}"

    def favour_on(self, total: int) -> str:
        return next((name for name, totals in self.rows if total in totals), "none")


@frozen
class HouseKnight:
    name: str
    profile: Profile


@frozen
class Points:
    """The winner's, then the loser's."""

    down: tuple[Count, Count]
    two_lances: tuple[Count, Count]
    one_lance: tuple[Count, Count]
    draw: Count


@frozen
class JoustRules:
    figures: Figures
    origins: dict[str, Origin]
    # Without those that are banned, unless a house knight has one.
    virtues: dict[str, Virtue]
    banned: tuple[str, ...]
    points: Points
    passes: PassNumber
    # A race to this many lances, in place of a set number of passes.
    first_to: PassNumber | None
    equal_speed: Literal["at_once", "die"]
    fall_wounds: bool
    wounds_carry: bool
    outrance: bool
    save_modifiers: Literal["usual", "net", "none"]
    # These stand in for the charts. Modifiers to hit still apply.
    to_hit: Face | None
    to_wound: Face | None
    favour_need: Need
    # Re-rolls, by name.
    favours: dict[str, Count]
    stand_in: HouseKnight
    black_knight: HouseKnight
    # With none, the die has a face for each favour, the fewest re-rolls first.
    favour_table: FavourTable | None = None
    # Those that have effects or a description.
    favour_details: tuple[Favour, ...] = ()

    @property
    def usual_origin(self) -> str:
        """The origin of a knight who names none."""
        return DEFAULT_ORIGIN if DEFAULT_ORIGIN in self.origins else next(iter(self.origins))

    @property
    def table_of_favours(self) -> FavourTable:
        if self.favour_table:
            return self.favour_table
        names = sorted(self.favours, key=lambda name: (self.favours[name], name))
        rows = tuple((name, (face,)) for face, name in enumerate(names, 1))
        return FavourTable(max(1, len(rows)), rows)

    @property
    def rolls_for_favours(self) -> bool:
        return self.favour_need <= 6 and any(totals for _, totals in self.table_of_favours.rows)

    @property
    def asks_for_favours(self) -> bool:
        """Is there a roll before the table's? His own table needs none that cannot fail."""
        return self.favour_need > 1 or self.favour_table is None

    def favour(self, name: str) -> Favour:
        return next((one for one in self.favour_details if one.name == name), Favour(name))


LEADERBOARD = JoustRules(
    figures=Figures(ws=5, strength=4, toughness=4, wounds=3, initiative=5, attacks=3, save=4),
    origins=ORIGINS,
    virtues=VIRTUES,
    banned=(),
    points=Points(down=(10, 0), two_lances=(8, 2), one_lance=(6, 4), draw=5),
    passes=3,
    first_to=None,
    equal_speed="at_once",
    fall_wounds=False,
    wounds_carry=False,
    outrance=False,
    save_modifiers="usual",
    to_hit=None,
    to_wound=None,
    favour_need=4,
    favours={"veil": 1, "wimple": 2, "kirtle": 3, "girdle": 4, "garter": 5, "tress": 6},
    stand_in=HouseKnight("Sir Gindle", Profile("bretonnian", "audacity", "none")),
    black_knight=HouseKnight(
        "The Black Knight",
        Profile("bretonnian", None, "none", Stats(6, 4, 4, 3, initiative=6, attacks=4, save=4)),
    ),
)

FULL_TILT = replace(
    LEADERBOARD,
    figures=replace(LEADERBOARD.figures, wounds=2),
    equal_speed="die",
    fall_wounds=True,
)
