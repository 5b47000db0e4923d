"""A stage: one kind of round, with how it is drawn and repaired, and who goes on from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Sized
from typing import NamedTuple

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.formats.lots import Next, Pairs
from joustpress.formats.title import Title
from joustpress.protocol.forecasting import Chance
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Standing, TeamResult


class Advance(NamedTuple):
    """What a round hands on. If no round follows, the first who is through is champion."""

    through: Sequence[int]
    beaten: Sequence[int] = ()
    # Whether `through` is in order of merit.
    ranked: bool = False


class Stage(ABC):
    """A stage keeps no state: that is in the Field."""

    # Its name in the record.
    name: str
    has_bouts = True
    # Its bouts give points, and each of its rounds has a leaderboard.
    scores = False
    # Whoever loses is out.
    eliminates = False
    # Its rounds are the levels of a tree, so a drawn bout is fought again.
    is_knockout = False
    # Challengers meet the defender in turn, until one of them wins.
    is_challenge = False
    takes_orders = True
    takes_entries = False
    # What its pairings follow from, if the organiser cannot give them.
    paired_by = ""

    @property
    def told_as(self) -> str:
        """The fact by which phrases know it."""
        return self.name

    def title(self, number: int, size: int, terms: Terms) -> Title:
        return Title(f"Round {number}", f"round {number}", str(number))

    def bout_noun(self, terms: Terms) -> str:
        return terms.bout

    def bye_label(self, byes: Sized) -> str:
        """What stands before the names of those who have no foe."""
        return "Bye" if len(byes) == 1 else "Byes"

    @abstractmethod
    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        """Draws round `number`, from what the round before handed on and the organiser's pairs."""

    def quick_draw(
        self, field: Field, number: int, came: Advance, dice: Dice, chance: Chance
    ) -> Next:
        """Draws for a quick forecast, which has no use for a record of the lots."""
        return self.draw(field, number, came, (), dice)

    def draws_after(self, draw: Draw) -> Iterator[Draw]:
        """The later rounds whose pairings are known as soon as that one's are."""
        yield from ()

    def repair(
        self, field: Field, pairings: Sequence[Pairing], given: Pairs, first_number: int
    ) -> tuple[Pairing, ...]:
        """The pairings of a public draw, after late comings and goings."""
        return tuple(pairing for pairing in pairings if field.withdrawn.isdisjoint(pairing.sides))

    def advance(
        self, field: Field, ridden: Draw, bouts: Sequence[Bout], table: Sequence[Standing]
    ) -> Advance:
        """Who goes on: by default everyone, in the order of the table if there is one."""
        if self.scores:
            return Advance([row.id for row in table if not row.withdrawn], ranked=True)
        return Advance(field.present)

    def team_result(self, field: Field, bouts: Sequence[Bout]) -> TeamResult | None:
        return None

    def qualifiers(self, draw: Draw) -> set[frozenset[int]]:
        """What an amendment must leave as it was for a public draw to stand."""
        main = (pairing.sides for pairing in draw.pairings if not pairing.third_place)
        return {frozenset(draw.byes).union(*main)}


class Parade(Stage):
    """Round 0 of every format, in which the field is presented."""

    name = "parade"
    has_bouts = False
    takes_entries = True

    def title(self, number: int, size: int, terms: Terms) -> Title:
        return Title.the(terms.parade)

    def draw(self, field: Field, number: int, came: Advance, given: Pairs, dice: Dice) -> Next:
        return Next(Draw(number, self.name, ()))


PARADE = Parade()
