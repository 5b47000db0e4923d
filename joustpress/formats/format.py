"""A format: the stages that an event runs through, and how it is shown and explained."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Literal, NamedTuple

from joustpress import limits
from joustpress.formats.stage import Stage
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import DEFENDER
from joustpress.record.rules import FormatRules

# What a forecast gives the chance of. "day" is a team's.
Goal = Literal["cut", "final", "title", "day"]

GIVEN_PAIRINGS = Rule(
    "Pairings",
    "Any pairing that the organiser sets stands. A draw that is public is never made again.",
    "house",
)
WITHDRAWING = Rule("Withdrawing", "Your results stand, but you go no further.", "house")


class Revised(NamedTuple):
    """A rule that came with a later revision."""

    revision: int
    rule: Rule


class Format(ABC):
    # Its name under `format:` and in the record.
    name: str
    # Every stage that can follow the Parade.
    stages: tuple[Stage, ...]
    # The keys under `house_rules:` that count in it.
    settings: tuple[str, ...] = ()
    # Those of STAND_IN and DEFENDER who can be called on.
    stand_ins: tuple[int, ...] = ()
    has_teams = False
    # Its knock-out's tree is known to the end from the first draw.
    has_fixed_tree = False
    # The titles of the site's two pages of standings.
    table_title = "Placings"
    tree_title = "Bracket"
    # The most who can enter.
    largest_field = limits.ENTRANTS
    # Why one who comes after `last_entry` is refused.
    too_late = "late entries are for league rounds only"

    def for_field(self, rules: FormatRules, field_size: int) -> FormatRules:
        """The rules as the first draw would leave them, with a field of that size."""
        return rules

    @abstractmethod
    def stage_at(self, rules: FormatRules, number: int) -> Stage | None:
        """The stage of that round, from 1, if the event gets so far. None if it never can.

        The size of the field counts through `rules`: pass `field.rules`, `record.format_rules`,
        or before there is a draw what `for_field` gives.
        """

    @abstractmethod
    def last_round(self, rules: FormatRules, field_size: int) -> int: ...

    @abstractmethod
    def course(self, rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
        """The rulebook on how the event runs. `stand_in` is the game's word on who he is."""

    def small_print(self, rules: FormatRules, terms: Terms) -> Iterator[Rule]:
        """The rulebook on the draw, and on coming and going."""
        yield from (GIVEN_PAIRINGS, WITHDRAWING)

    def revised(self, rules: FormatRules, terms: Terms) -> Iterator[Revised]:
        """The small print that holds only from some revision on."""
        yield from ()

    def menu(self, rules: FormatRules) -> tuple[str, str]:
        """The menu's names for the table's page and the tree's; "" where there is none."""
        return "Leaderboard" if self.scores else "", ""

    def goals(self, rules: FormatRules) -> tuple[Goal, ...]:
        """What each entrant can reach, in the order in which he would."""
        return ("title",)

    def usual_bouts(self, rules: FormatRules, field_size: int) -> int:
        """About how many pairings the event has, for showing progress."""
        return field_size

    @property
    def scores(self) -> bool:
        return any(stage.scores for stage in self.stages)

    @property
    def has_defender(self) -> bool:
        return DEFENDER in self.stand_ins

    @property
    def takes_late_entries(self) -> bool:
        return any(stage.takes_entries for stage in self.stages)

    def last_entry(self, rules: FormatRules) -> int:
        """The last round in which an entrant can join. To join in round 1 is not to be late."""
        stages = {n: self.stage_at(rules, n) for n in range(1, limits.ROUNDS + 1)}
        return max((n for n, stage in stages.items() if stage and stage.takes_entries), default=1)

    def scores_in(self, rules: FormatRules, number: int) -> bool:
        stage = self.stage_at(rules, number) if number else None
        return stage is not None and stage.scores

    def table_rounds(self, rules: FormatRules) -> int:
        """How many of its rounds have a leaderboard."""
        return sum(self.scores_in(rules, number) for number in range(limits.ROUNDS + 1))

    def settles_table(self, rules: FormatRules, number: int) -> bool:
        """Whether that round's leaderboard is the last, in which no two share a rank."""
        return self.scores_in(rules, number) and not self.scores_in(rules, number + 1)
