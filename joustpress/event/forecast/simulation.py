"""The rest of a tourney, played again and again from what is public, on a plain generator."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal

from joustpress.dice.rolls import Dice
from joustpress.event.playing.round import welcome_newcomers
from joustpress.formats import schedule, teams
from joustpress.formats.bouts import BoutRunner
from joustpress.formats.field import Field, Score
from joustpress.formats.league import pair_off
from joustpress.formats.standings import leaderboard
from joustpress.games.joust.odds.position import lances, wounds
from joustpress.games.joust.odds.quick import Chance, QuickJoust
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Newcomer, Pairing, Stage
from joustpress.record.rounds import Policy, Round
from joustpress.record.rules import Rules
from joustpress.registry import open_game

Goal = Literal["cut", "final", "title", "day"]
# A goal and who reached it: an entrant, or for the day a team. None is nobody.
Feat = tuple[Goal, int | None]


@dataclass(frozen=True, slots=True)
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
    if draw.stage == "tableaux" or (ridden, draw.stage) == ("league", "knockout"):
        yield from (("cut", one) for one in contenders(draw))
    if draw.size == 2:
        yield from (("final", one) for one in contenders(draw))


def contenders(draw: Draw) -> list[int]:
    pairings = [pairing for pairing in draw.pairings if not pairing.third_place]
    return [*draw.byes, *(one for p in pairings for one in p.sides if one not in p.absent)]


class _QuickLists(BoutRunner):
    def _fight(self, pairing: Pairing, ride: int, dice: Dice) -> Bout:
        sides, game = pairing.sides, self._field.game
        assert isinstance(game, QuickJoust)
        result, change = game.joust(self._field, *sides)
        winner = None if result.winner is None else sides[result.winner]
        tallies = {"lances": lances(change), "wounds": wounds(change)}
        self.bouts.append(Bout(sides, winner, None, result.outcome, tallies, (), pairing.number))
        return self.bouts[-1]


def _quick_league(field: Field, game: QuickJoust, draw: Draw, chance: Chance) -> Draw:
    """All the league that is left, without a Bout or a Roll. Gives its last round's draw."""
    scores, pairs = field.scores, [pairing.sides for pairing in draw.pairings]
    for number in range(max(1, draw.round), field.rules.league_rounds + 1):
        if number > draw.round:
            line = sorted(field.present, key=lambda _: chance())
            if field.rules.pairing == "swiss":
                line.sort(key=lambda one: -scores[one].points)
            pairs = list(zip(line[::2], line[1::2], strict=False))
            # Neighbours meet, unless someone is left over or would meet an old foe.
            if len(line) % 2 or any(b in field.met[a] for a, b in pairs):
                pairs = [pairing.sides for pairing in pair_off(field, line)]
        for sides in pairs:
            (winner, _, points), change = game.joust(field, *sides)
            broken, received = lances(change), wounds(change)
            for side, one in enumerate(sides):
                met, foe = field.met[one], sides[1 - side]
                met[foe] = met.get(foe, 0) + 1
                if score := scores.get(one):
                    score.points += points[side]
                    score.wins += winner == side
                    score.losses += winner == 1 - side
                    score.tallies["lances"] += broken[side]
                    score.tallies["wounds"] += received[side]
    return Draw(field.rules.league_rounds, "league", ())


class Simulator:
    def __init__(self, present: Present) -> None:
        self._generator = random.Random()
        # Of the generator's methods, only this is promised to be the same in every Python.
        chance = self._generator.random
        self._dice = Dice(lambda label, sides: int(chance() * sides) + 1)
        self._quick = present.game == "joust"
        rules = present.rules
        game = (
            QuickJoust(rules.game, chance) if self._quick else open_game(present.game, rules.game)
        )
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
            feats.update(self._play_out(_twin(self._now)))
        return feats

    def _play_out(self, field: Field) -> Iterator[Feat]:
        dice = self._dice
        welcome_newcomers(field, dice)
        while draw := field.draw:
            in_league = field.rules.kind == "league" and draw.stage != "knockout"
            if in_league and isinstance(field.game, QuickJoust):
                draw = _quick_league(field, field.game, draw, self._generator.random)
            bouts = self._fight(field, draw)
            league_ends = draw.stage == "league" and draw.round == field.rules.league_rounds
            table = leaderboard(field, dice)[0] if league_ends else ()
            follows = schedule.what_follows(field, draw, bouts, table, (), dice)
            if draw.stage == "teams":
                yield "day", teams.result(field, bouts).winner
            yield from feats_of(draw.stage, follows.draw, follows.champion)
            field.draw = follows.draw

    def _fight(self, field: Field, draw: Draw) -> list[Bout]:
        lists: BoutRunner
        if self._quick and draw.stage != "tableaux":
            lists = _QuickLists(field, draw, {}, self._dice)
        else:
            sides = (one for pairing in draw.pairings for one in pairing.sides)
            orders = {one: field.game.stand_in_orders(self._dice)[0] for one in sides}
            lists = BoutRunner(field, draw, orders, self._dice)
        lists.fight_all()
        return lists.bouts


def _twin(field: Field) -> Field:
    """A copy whose play leaves the field itself as it is."""
    twin = copy(field)
    twin.carries, twin.teams = field.carries.copy(), field.teams.copy()
    twin.scores = {
        one: Score(s.points, s.wins, s.losses, s.draws, s.tallies.copy())
        for one, s in field.scores.items()
    }
    twin.met = defaultdict(Counter, {one: foes.copy() for one, foes in field.met.items()})
    return twin
