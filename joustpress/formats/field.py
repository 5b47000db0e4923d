"""The entrants between rounds: who is in, what each carries, whom he has met, how he stands."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from joustpress import limits
from joustpress.protocol.game import Game
from joustpress.record.bouts import Bout, Data
from joustpress.record.draws import Correction, Draw, Newcomer, Team
from joustpress.record.rounds import Adjustment, Arrival, Policy, Round
from joustpress.record.rules import FormatRules


@dataclass(slots=True)
class Score:
    points: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    tallies: Counter[str] = field(default_factory=Counter)

    @property
    def bouts(self) -> int:
        return self.wins + self.losses + self.draws


class Field:
    def __init__(self, rules: FormatRules, game: Game, rounds: Iterable[Round] = ()) -> None:
        """The field after those rounds, by their stored results."""
        self.rules = rules
        self.game = game
        self.newcomers: dict[int, Newcomer] = {}
        self.withdrawn: set[int] = set()
        self.policies: dict[int, Data] = {}
        self.carries: dict[int, Data] = {}
        self.teams: dict[int, Team | None] = {}
        # Only those who have arrived have a score.
        self.scores: dict[int, Score] = {}
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.byes: Counter[int] = Counter()
        # The order of the table after the last round; empty if that round had none.
        self.table: list[int] = []
        self._draw: Draw | None = Draw(0, "parade", ())
        for played in rounds:
            self._remember(played)

    @property
    def draw(self) -> Draw | None:
        """That of the round in play, or of the coming one. None once the event is over."""
        return self._draw

    @draw.setter
    def draw(self, draw: Draw | None) -> None:
        self._draw = draw
        if draw:
            self.rules = draw.applied_to(self.rules)

    @property
    def revision(self) -> int:
        """The rules revision of the round in play."""
        return self.game.revision

    @property
    def present(self) -> list[int]:
        """Those who have joined and not left, in order of entry."""
        return sorted(self.newcomers.keys() - self.withdrawn)

    def still_in(self, entrants: Iterable[int]) -> list[int]:
        return [one for one in entrants if one not in self.withdrawn]

    def admit(self, newcomers: Iterable[Newcomer]) -> None:
        for newcomer in newcomers:
            if newcomer.id in self.newcomers or not 1 <= newcomer.id <= limits.ENTRANTS:
                raise ValueError(f"entry number {newcomer.id} is not free")
            self.newcomers[newcomer.id] = newcomer

    def withdraw(self, leavers: Iterable[int]) -> None:
        for leaver in leavers:
            if leaver not in self.newcomers or leaver in self.withdrawn:
                raise ValueError(f"entrant {leaver} withdraws, but is not in the field")
            self.withdrawn.add(leaver)

    def correct(self, corrections: Iterable[Correction]) -> None:
        for one in corrections:
            if one.id not in self.newcomers:
                raise ValueError(f"entrant {one.id} is corrected, but is not in the field")
            self.newcomers[one.id] = replace(self.newcomers[one.id], profile=one.profile)

    def instruct(self, policies: Iterable[Policy]) -> None:
        self.policies.update({given.id: given.policy for given in policies})

    def welcome(self, arrival: Arrival) -> None:
        self.carries[arrival.id] = arrival.carry
        self.teams[arrival.id] = arrival.team
        self.scores[arrival.id] = Score()

    def adjust(self, adjustments: Iterable[Adjustment]) -> None:
        for adjustment in adjustments:
            if adjustment.id not in self.scores:
                raise ValueError(f"entrant {adjustment.id} is not on the leaderboard")
            self.scores[adjustment.id].points += adjustment.points

    def count(self, bout: Bout, *, scored: bool) -> None:
        if bout.after:
            self.carries.update(zip(bout.sides, bout.after, strict=True))
        for side in (0, 1) if scored else ():
            entrant, foe = bout.sides[side], bout.sides[1 - side]
            if bout.outcome == "walkover" and entrant != bout.winner:
                # He has left, and his results stay as they were.
                continue
            met = self.met[entrant]
            met[foe] = met.get(foe, 0) + 1
            if score := self.scores.get(entrant):
                score.points += bout.points[side] if bout.points else 0
                score.wins += bout.winner == entrant
                score.losses += bout.winner == foe
                score.draws += bout.winner is None
                for name, tally in bout.tallies.items():
                    score.tallies[name] += tally[side]

    def _remember(self, played: Round) -> None:
        self.admit(played.after_draw.joins)
        self.withdraw(played.after_draw.leavers)
        self.correct(played.after_draw.rulings.corrected)
        self.table = [row.id for row in played.standings]
        self.instruct(played.policies)
        for arrival in played.arrivals:
            self.welcome(arrival)
        for bout in played.bouts:
            self.count(bout, scored=bool(played.standings))
        self.byes.update(played.byes)
        self.adjust(played.adjustments)
        self.admit(played.before_next_draw.joins)
        self.withdraw(played.before_next_draw.leavers)
        self.draw = played.next_draw
