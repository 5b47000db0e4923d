"""Pairings that the seed does not decide: dice from the organiser's table, and bare results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from joustpress.dice.rolls import Dice
from joustpress.english import counted
from joustpress.frozen import frozen
from joustpress.protocol.game import Game
from joustpress.protocol.results import TakesResults
from joustpress.record.bouts import DEFENDER, Bout, Data, Roll
from joustpress.record.draws import Pairing
from joustpress.record.results import FORFEIT, BareResult
from joustpress.record.rounds import Round


@frozen
class ByHand:
    """The dice or else the results of one entrant's pairing, through all its rides."""

    entrant: int
    dice: tuple[int, ...] = ()
    results: tuple[BareResult, ...] = ()

    def seen_by(self, entrant: int) -> "ByHand":
        """The same, as if written under that side's name."""
        if entrant == self.entrant:
            return self
        return ByHand(entrant, self.dice, tuple(result.turned() for result in self.results))


class DoesNotFit(ValueError):
    """What was given for that entrant does not settle his pairing."""

    def __init__(
        self,
        entrant: int,
        cause: str,
        remedy: str,
        why: Literal["wrong", "short", "spare", "unfought"] = "wrong",
        die: Roll | None = None,
    ) -> None:
        super().__init__(cause.rstrip("."))
        self.entrant, self.cause, self.remedy, self.why = entrant, cause, remedy, why
        # The die that is wanted next, with a value of 0, if the dice ran out.
        self.die = die


class Feed:
    """Hands out one pairing's dice or results, in their order."""

    def __init__(self, given: ByHand) -> None:
        self.given = given
        self.rolled: list[Roll] = []
        self._results_used = 0

    def dice(self, place: str) -> Dice:
        return _TableDice(lambda label, sides: 0, place, self)

    def take(self, die: Roll) -> Roll:
        given, used = self.given, len(self.rolled)
        if used == len(given.dice):
            cause = f"There are too few dice: it is not over after {counted(used, 'die', 'dice')}."
            remedy = "Add the rest to the end of the list."
            raise DoesNotFit(given.entrant, cause, remedy, "short", die)
        if not 1 <= (face := given.dice[used]) <= die.sides:
            cause = f"Die number {used + 1} is {face}, which a D{die.sides} cannot show."
            remedy = f"It is the {die.kind} roll: give a number from 1 to {die.sides}."
            raise DoesNotFit(given.entrant, cause, remedy)
        self.rolled.append(replace(die, value=face))
        return self.rolled[-1]

    def next_result(self, game: Game, sides: tuple[int, int]) -> Bout:
        entrant = self.given.entrant
        if self._results_used == len(self.given.results):
            cause = "These results do not settle who goes through."
            raise DoesNotFit(entrant, cause, "Give every meeting's result in turn, with commas.")
        result = self.given.seen_by(sides[0]).results[self._results_used]
        self._results_used += 1
        try:
            points = points_for(game, result, challenge=DEFENDER in sides)
        except ValueError as error:
            raise DoesNotFit(entrant, str(error), "Correct the result.") from error
        winner = None if result.won is None else sides[not result.won]
        tallies = dict.fromkeys(game.tallies, (0, 0)) | {next(iter(game.tallies)): result.score}
        return Bout(sides, winner, points, result.outcome, tallies, (), by_hand="given")

    def finish(self) -> None:
        given, used = self.given, len(self.rolled)
        if not (used or self._results_used):
            cause = "This challenge is never made, since an earlier one has won."
            raise DoesNotFit(given.entrant, cause, "Take it out.", "unfought")
        if spare := given.dice[used:]:
            cause = f"There are too many dice: it was over after {used} of the {len(given.dice)}."
            remedy = f"Check their order, or leave out {', '.join(map(str, spare))} at the end."
            raise DoesNotFit(given.entrant, cause, remedy, "spare")
        if self._results_used < len(given.results):
            cause = f"It was settled after {counted(self._results_used, 'result')}."
            raise DoesNotFit(given.entrant, cause, "Leave out the rest.", "spare")


@frozen
class _TableDice(Dice):
    feed: Feed | None = None

    def at(self, place: str) -> Dice:
        return replace(self, place=f"{self.place}{place}/")

    def roll(
        self,
        name: str,
        kind: str,
        by: int | None = None,
        *,
        sides: int = 6,
        need: int | None = None,
        reroll: str | None = None,
        causes: tuple[str, ...] = (),
        detail: Data | None = None,
    ) -> Roll:
        assert self.feed is not None
        blank = Roll(self.place + name, sides, 0, by, kind, need, reroll, causes, detail)
        return self.feed.take(blank)


def points_for(game: Game, result: BareResult, *, challenge: bool = False) -> tuple[int, int]:
    """His points and his foe's. Raises ValueError, with the reason, for an impossible result."""
    if not isinstance(game, TakesResults):
        raise ValueError("This game takes no bare results.")
    if min(result.score) < 0 or (result.outcome == FORFEIT and any(result.score)):
        raise ValueError("It cannot have that score.")
    if result.outcome not in game.bare_outcomes or (
        game.bare_outcomes[result.outcome] == (result.won is None)
    ):
        raise ValueError("The game has no such result.")
    if result.won is False:
        his, foes = game.bare_points(result.outcome, result.turned().score, challenge)
        return foes, his
    return game.bare_points(result.outcome, result.score, challenge)


def feeds_for(pairings: Sequence[Pairing], given: Sequence[ByHand]) -> dict[int, Feed]:
    """By pairing. What stands under both sides' names must say the same."""
    feeds: dict[int, Feed] = {}
    held = {side: p for p in pairings if not p.absent for side in p.sides} if given else {}
    for one in given:
        if (pairing := held.get(one.entrant)) is None:
            raise DoesNotFit(one.entrant, "There is no foe to meet in this round.", "Take it out.")
        first = feeds.setdefault(pairing.number, Feed(one)).given
        if first.seen_by(one.entrant) != one:
            cause = "Something else is given under the foe's name."
            raise DoesNotFit(one.entrant, cause, "Keep one of the two: it serves for both.")
    return feeds


def by_hand_in(played: Round) -> tuple[ByHand, ...]:
    """What the organiser gave for a played round, each under its pairing's first-named."""
    rides: dict[int, list[Bout]] = {}
    for bout in (bout for bout in played.bouts if bout.by_hand):
        rides.setdefault(bout.pairing, []).append(bout)
    return tuple(
        ByHand(
            bouts[0].sides[0],
            tuple(roll.value for roll in table_dice(played, bouts)),
            tuple(_as_given(bout) for bout in bouts if bout.by_hand == "given"),
        )
        for bouts in rides.values()
    )


def table_dice(played: Round, bouts: Sequence[Bout]) -> Iterator[Roll]:
    """Those bouts' dice that were rolled by hand. The stand-in's orders are rolled first."""
    for bout in (bout for bout in bouts if bout.by_hand == "rolled"):
        place = f"pairing-{bout.pairing}/stand-in/"
        yield from (roll for roll in played.rolls if roll.label.startswith(place))
        yield from bout.rolls


def _as_given(bout: Bout) -> BareResult:
    won = None if bout.winner is None else bout.winner == bout.sides[0]
    # A record from elsewhere may list its tallies in any order. Only the leading one can be set.
    return BareResult(bout.outcome, won, max(bout.tallies.values(), default=(0, 0)))
