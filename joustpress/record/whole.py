"""The record of a whole tourney, as far as it has been played."""

from dataclasses import dataclass, replace
from functools import cached_property

from joustpress.frozen import frozen
from joustpress.record.bouts import Data
from joustpress.record.details import PLAIN, EventDetails, Persona
from joustpress.record.draws import NO_RULINGS, Draw, Rulings, Team
from joustpress.record.interim import Interim, Signup
from joustpress.record.rounds import Round, Seal, standing_seal
from joustpress.record.rules import FormatRules, Rules, with_league_rounds

FORMAT = 1
# What stands in the place of a former name that has been erased.
ERASED = "a name that has been erased"


@frozen
class FormerName:
    name: str
    # The last round that was played under it.
    until: int
    erased: bool = False


@frozen
class FormerProfile:
    profile: Data
    # The last round before a ruling corrected it.
    until: int


@frozen
class Entrant:
    id: int
    name: str
    favour: str
    stand_in: bool
    profile: Data
    colour: Persona = PLAIN
    team: Team | None = None
    # The round whose record first names him: a draw can name him a round before he joins.
    listed: int = 0
    joins: int = 0
    # The first round that he missed, and the round whose record says so.
    withdrew: int | None = None
    withdrawal_listed: int | None = None
    former_names: tuple[FormerName, ...] = ()
    # The players who had him before a substitute took over.
    former_players: tuple[FormerName, ...] = ()
    former_profiles: tuple[FormerProfile, ...] = ()

    def profile_in(self, number: int) -> Data:
        earlier = (old.profile for old in self.former_profiles if number <= old.until)
        return next(earlier, self.profile)

    def name_in(self, number: int) -> str:
        borne = (old.name for old in self.former_names if number <= old.until and not old.erased)
        return next(borne, self.name)

    def player_in(self, number: int) -> str:
        earlier = (old.name for old in self.former_players if number <= old.until)
        return next(earlier, self.colour.player)

    def as_of(self, number: int) -> "Entrant":
        former = self.former_profiles or self.former_names or self.former_players
        if not former and self.withdrew is self.withdrawal_listed is None and self.joins <= number:
            return self
        gone = self.withdrawal_listed is not None and self.withdrawal_listed <= number
        return replace(
            self,
            name=self.name_in(number),
            profile=self.profile_in(number),
            former_profiles=tuple(old for old in self.former_profiles if old.until < number),
            colour=replace(self.colour, player=self.player_in(number)),
            favour=self.favour if self.joins <= number else "none",
            withdrew=self.withdrew if gone else None,
            withdrawal_listed=self.withdrawal_listed if gone else None,
            former_names=tuple(old for old in self.former_names if old.until < number),
            former_players=tuple(old for old in self.former_players if old.until < number),
        )


@dataclass(frozen=True)
class Record:
    """Everything that is public about a tourney. Posts and pages are made from this alone."""

    format: int
    game: str
    commitment: str
    seed: str | None
    champion: int | None
    billing: EventDetails
    rules: Rules
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...]
    rehearsal: bool = False
    # For the round that is still to be played, oldest first.
    next_seals: tuple[Seal, ...] = ()
    # Before the Parade, those who have entered so far.
    signups: tuple[Signup, ...] = ()
    # Those whom it brings in or takes out are listed so in `entrants`, for the coming round.
    interim: Interim | None = None

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @property
    def field(self) -> list[Entrant]:
        """The players' entrants, without the organiser's stand-ins."""
        return [entrant for entrant in self.entrants if not entrant.stand_in]

    @property
    def format_rules(self) -> FormatRules:
        """The format's rules, with the league as long as the first draw has made it."""
        first = self.rounds[0].next_draw if self.rounds else None
        return first.applied_to(self.rules.format) if first else self.rules.format

    @property
    def next_draw(self) -> Draw | None:
        return self.rounds[-1].next_draw if self.rounds else None

    @property
    def coming_draw(self) -> Draw | None:
        """Who meets whom now. `next_draw` is the draw as it was announced."""
        if self.next_draw is None or self.interim is None:
            return self.next_draw
        return replace(self.next_draw, pairings=self.interim.pairings, byes=self.interim.byes)

    @property
    def coming_seal(self) -> Seal | None:
        """While it stands, it is too late to send orders or to enter."""
        return standing_seal(self.next_seals)

    @property
    def finished(self) -> bool:
        return bool(self.rounds) and self.next_draw is None

    def rulings_in(self, number: int) -> Rulings:
        """Those that count from that round, which may be the coming one."""
        if number < len(self.rounds):
            return self.rounds[number].after_draw.rulings
        is_coming = number == len(self.rounds)
        return self.interim.changes.rulings if self.interim and is_coming else NO_RULINGS

    def rules_in(self, number: int) -> Rules:
        """The rules of that round. `rules` are today's, and a ruling may have changed them."""
        for later in self.rounds[number + 1 :]:
            if length := later.after_draw.rulings.league_rounds:
                return with_league_rounds(self.rules, length[0])
        return self.rules

    def as_of(self, number: int) -> "Record":
        """The record as it stood when round `number` was published. Its post needs no more."""
        last = number == len(self.rounds) - 1
        return replace(
            self,
            seed=self.seed if last else None,
            champion=self.champion if last else None,
            entrants=tuple(one.as_of(number) for one in self.entrants if one.listed <= number),
            rules=self.rules_in(number),
            rounds=self.rounds[: number + 1],
            next_seals=(),
            interim=None,
        )

    def as_played(self) -> "Record":
        """The record as a ledger holds it, without what has happened between rounds."""
        number = len(self.rounds)
        entrants = tuple(
            replace(one, withdrew=None, withdrawal_listed=None)
            if one.withdrawal_listed == number
            else one
            for one in self.entrants
            if one.listed < number
        )
        return replace(self, entrants=entrants, signups=(), interim=None)
