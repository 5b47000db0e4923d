"""The rest of a tourney, played again and again from what is public, on a plain generator."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from joustpress.dice.rolls import Dice
from joustpress.event.playing.round import welcome_newcomers
from joustpress.formats import schedule
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.field import Field, Score
from joustpress.formats.format import Goal
from joustpress.formats.stage import Stage
from joustpress.formats.standings import leaderboard
from joustpress.frozen import frozen
from joustpress.protocol.forecasting import QuickGame
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Newcomer, Pairing
from joustpress.record.rounds import Policy, Round
from joustpress.record.rules import Rules
from joustpress.registry import descriptor, open_game

# A goal and who reached it: an entrant, or for the day a team. None is nobody.
Feat = tuple[Goal, int | None]


@frozen
class Present:
    """All that a forecast knows. It has no place for the seed or for anyone's orders."""

    game: str
    rules: Rules
    rounds: tuple[Round, ...]
    # Before the Parade, those who will ride in it.
    entering: tuple[Newcomer, ...] = ()
    policies: tuple[Policy, ...] = ()


def feats_of(ridden: Stage, draw: Draw | None, champion: int | None) -> Iterator[Feat]:
    """What is won by the end of a round of that stage, given the draw that follows it."""
    if draw is None:
        yield "title", champion
        return
    if ridden.has_bouts and not ridden.eliminates and stage_of(draw).eliminates:
        yield from (("cut", one) for one in draw.contenders)
    if draw.has_final:
        yield from (("final", one) for one in draw.contenders)


class _QuickRunner(BoutRunner):
    def __init__(self, field: Field, stage: Stage, draw: Draw, dice: Dice, game: QuickGame) -> None:
        super().__init__(field, stage, draw, {}, dice)
        self._game = game

    def _fight(self, pairing: Pairing, ride: int) -> Bout:
        return self._game.quick_bout(self._field, pairing)


class Simulator:
    def __init__(self, present: Present) -> None:
        self._generator = random.Random()
        # Of the generator's methods, only this is promised to be the same in every Python.
        chance = self._generator.random
        self._dice = Dice(lambda label, sides: int(chance() * sides) + 1)
        rules = present.rules
        self._quick = descriptor(present.game).quick(rules.game, chance)
        game = self._quick or open_game(present.game, rules.game)
        self._now = now = Field(rules.format, game, present.rounds)
        now.admit(present.entering)
        now.instruct(present.policies)
        if now.draw:
            now.draw = replace(
                now.draw, pairings=schedule.repair_pairings(now, now.draw, now.draw.pairings)
            )

    def count(self, runs: int, seed: str) -> Counter[Feat]:
        """How often each feat that is still to come was done. The same seed gives the same."""
        self._generator.seed(seed)
        feats: Counter[Feat] = Counter()
        for _ in range(runs):
            feats.update(self._play_out(_copy_of(self._now)))
        return feats

    def _play_out(self, field: Field) -> Iterator[Feat]:
        dice = self._dice
        chance = self._generator.random if self._quick else None
        welcome_newcomers(field, dice)
        while draw := field.draw:
            stage = stage_of(draw)
            bouts = self._fight(field, stage, draw)
            settled = format_of(field.rules).settles_table(field.rules, draw.round)
            table = leaderboard(field, dice)[0] if settled else ()
            follows = schedule.what_follows(field, draw, bouts, table, (), dice, chance)
            if day := stage.team_result(field, bouts):
                yield "day", day.winner
            yield from feats_of(stage, follows.draw, follows.champion)
            field.draw = follows.draw

    def _fight(self, field: Field, stage: Stage, draw: Draw) -> list[Bout]:
        runner: BoutRunner
        if self._quick and not stage.is_challenge:
            runner = _QuickRunner(field, stage, draw, self._dice, self._quick)
        else:
            sides = (one for pairing in draw.pairings for one in pairing.sides)
            orders = {one: field.game.stand_in_orders(self._dice)[0] for one in sides}
            runner = BoutRunner(field, stage, draw, orders, self._dice)
        runner.fight_all()
        return runner.bouts


def _copy_of(field: Field) -> Field:
    """A copy whose play leaves the field itself as it is."""
    copied = copy(field)
    copied.carries, copied.teams = field.carries.copy(), field.teams.copy()
    copied.byes = field.byes.copy()
    copied.scores = {
        one: Score(s.points, s.wins, s.losses, s.draws, s.tallies.copy())
        for one, s in field.scores.items()
    }
    copied.met = defaultdict(Counter, {one: foes.copy() for one, foes in field.met.items()})
    return copied
