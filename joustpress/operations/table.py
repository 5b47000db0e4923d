"""Rolling the coming round on a real table, one die at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from joustpress.dice.rolls import seeded
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import open_ledger
from joustpress.event.playing.by_hand import placed_in_file
from joustpress.event.playing.round import mended_draw, welcome_newcomers
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.by_hand import ByHand, DoesNotFit
from joustpress.operations.editing import edit, values_of
from joustpress.operations.opening import file_of
from joustpress.problems import refuse
from joustpress.reading.editing import Remove, Set
from joustpress.reading.editing.paths import Edit
from joustpress.record.bouts import DEFENDER, STAND_IN, Roll
from joustpress.record.draws import Pairing
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording.titles import outcome_line, pairing_title


class Match(NamedTuple):
    """A pairing of the coming round, and what the file gives for it."""

    number: int
    title: str
    names: tuple[str, str]
    dice: tuple[int, ...]
    has_result: bool


class Die(NamedTuple):
    # As in "Pass 2".
    when: str
    # As in "Sir Odo to hit, 4+".
    words: str
    # Its value is 0 while it is still to be rolled.
    roll: Roll


class SoFar(NamedTuple):
    rolled: list[Die]
    # None once the pairing is settled.
    wanted: Die | None
    # A line for each bout of it that is over.
    results: list[str]

    @property
    def faces(self) -> list[int]:
        return [die.roll.value for die in self.rolled]


class Table:
    """The coming round's pairings. Only `keep` writes anything."""

    def __init__(self, tourney: Tourney) -> None:
        self._tourney, self._terms = tourney, terms_of(tourney.game)
        self._coming = coming = ComingRound(tourney, open_ledger(tourney))
        if coming.seal:
            cause = f"Round {coming.number} is sealed, so its dice cannot be rolled by hand."
            raise refuse("--table", cause, "Give up the seal with joustpress seal --abandon.")
        self.title = coming.title
        self._names = {one: name for name, one in coming.event.ids.items()}
        self._draw = mended_draw(coming.event.fresh_field(), coming.inputs)
        held = [pairing for pairing in self._draw.pairings if not pairing.absent]
        for one in {STAND_IN, DEFENDER}.intersection(side for p in held for side in p.sides):
            self._names[one] = coming.event.game.stand_in(one).name
        self._pairings = {pairing.number: pairing for pairing in held}
        self.matches = {pairing.number: self._match(pairing) for pairing in held}

    def _match(self, pairing: Pairing) -> Match:
        a, b = (self._names[side] for side in pairing.sides)
        given = [one for one in self._coming.inputs.by_hand if one.entrant in pairing.sides]
        title = pairing_title(self._draw, pairing, self._tourney.game)
        dice = given[0].dice if given else ()
        return Match(pairing.number, title, (a, b), dice, any(one.results for one in given))

    def so_far(self, number: int, faces: Sequence[int]) -> SoFar | None:
        """Plays that pairing on those dice, and says which is wanted next.

        Dice after the last that is needed are left out. None if the pairing is not fought at all,
        since an earlier challenger has won.
        """
        coming, pairing = self._coming, self._pairings[number]
        field, inputs = coming.event.fresh_field(), coming.inputs
        dice = seeded(coming.event.chain.key(coming.number), inputs.beacon)
        mended_draw(field, inputs)
        welcome_newcomers(field, dice)
        # Only a defender carries anything from one pairing to the next.
        earlier = self._draw.pairings[: self._draw.pairings.index(pairing)]
        earlier = earlier if coming.stage.is_challenge else ()
        given = [one for one in inputs.by_hand if any(one.entrant in p.sides for p in earlier)]
        given.append(ByHand(pairing.sides[0], tuple(faces)))
        draw = replace(self._draw, pairings=(*earlier, pairing))
        runner, wanted = BoutRunner(field, coming.stage, draw, inputs.orders, dice, given), None
        with placed_in_file(self._tourney, coming.number, coming.event.ids):
            try:
                runner.fight_all()
            except DoesNotFit as unfit:
                if unfit.entrant != pairing.sides[0]:
                    raise
                if unfit.why == "unfought":
                    return None
                if unfit.why == "wrong":
                    raise refuse("--dice", unfit.cause, unfit.remedy) from unfit
                wanted = unfit.die
        results = [
            outcome_line(
                self._terms, bout, (self._names[bout.sides[0]], self._names[bout.sides[1]])
            )
            for bout in runner.bouts
            if bout.pairing == number
        ]
        rolled = [self._die(roll) for roll in runner.feeds[number].rolled]
        return SoFar(rolled, self._die(wanted) if wanted else None, results)

    def _die(self, roll: Roll) -> Die:
        terms = self._terms
        # A label is a path, such as pairing-3/ride-1/pass-2/a/hit.
        steps = dict(part.rpartition("-")[::2] for part in roll.label.split("/"))
        when = f"{terms.step.capitalize()} {steps[terms.step]}" if terms.step in steps else "First"
        if steps.get("ride", "1") != "1":
            when = f"Meeting {steps['ride']}, {when.lower()}"
        words = terms.rolls.get(roll.kind, f"for {roll.kind.replace('_', ' ')}")
        if roll.by is not None:
            words = f"{self._names[roll.by]} {words}"
        if roll.need:
            words += f", {roll.need}+"
        notes = [f"D{roll.sides}"] * (roll.sides != 6)
        notes += [f"re-roll, by {roll.reroll}"] * bool(roll.reroll)
        return Die(when, words + (f" ({'; '.join(notes)})" if notes else ""), roll)

    def keep(self, number: int, faces: Sequence[int]) -> None:
        """Writes the pairing's dice in the file, in place of whatever it had. No dice clears it."""
        file, names = file_of(self._tourney), self.matches[number].names
        at = ("rounds", self._coming.number)
        entries = [entry for entry in self._tourney.entries if entry.name in names]
        edits: list[Edit] = [
            Remove((*at, key, name))
            for key in ("dice", "results")
            if values_of(file).round(self._coming.number).get(key)
            for entry in entries
            for name in (entry.name, *entry.was)
        ]
        if faces:
            edits.append(Set((*at, "dice", names[0]), " ".join(map(str, faces))))
        edit(file, edits, f"{'Kept' if faces else 'Cleared'} the dice of {' v '.join(names)}")
