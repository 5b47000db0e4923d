"""What the pages show of warbands: rosters, the fallen, and a map of each turn."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from joustpress.games.skirmish.course import Turn, turns_of
from joustpress.games.skirmish.maps import Map, map_of
from joustpress.games.skirmish.recorded import (
    detail_of,
    falls_in,
    skirmish_rules,
)
from joustpress.games.skirmish.warbands import Member, gear, members_of, order_words
from joustpress.output.round_view import Career
from joustpress.record.bouts import Bout
from joustpress.record.whole import Record


class RosterRow(NamedTuple):
    member: Member
    gear: str
    # In a bout, his orders. Over a career, how many he has felled and how often he has fallen.
    orders: str = ""
    felled: int = 0
    fell: int = 0


class Fall(NamedTuple):
    side: int
    member: Member
    turn: int
    to: Member
    weapon: str


class SkirmishView:
    def __init__(self, record: Record) -> None:
        rules = self.rules = skirmish_rules(record.rules)
        self._members = cache(lambda entrant: members_of(rules, record.by_id[entrant]))
        # The last bout that was mapped, since its page asks for each turn in order.
        self._mapped: tuple[Bout, list[Turn]] | None = None

    def roster(self, bout: Bout, side: int) -> list[RosterRow]:
        orders = detail_of(bout.passes[0]).orders[side]
        members = zip(self._members(bout.sides[side]), orders, strict=True)
        return [RosterRow(one, gear(one.model), order_words(order)) for one, order in members]

    def map(self, bout: Bout, turn: int) -> Map:
        """The map as that turn ends; 0 is the start."""
        if self._mapped is None or self._mapped[0] is not bout:
            self._mapped = bout, turns_of(bout)
        members = [self._members(side) for side in bout.sides]
        return map_of(self.rules, members, self._mapped[1], turn)

    def fallen(self, bout: Bout) -> list[Fall]:
        falls = []
        for turn, blow in falls_in(bout):
            victim = self._members(bout.sides[1 - blow.side])[blow.foe - 1]
            victor = self._members(bout.sides[blow.side])[blow.model - 1]
            falls.append(Fall(1 - blow.side, victim, turn, victor, blow.weapon))
        return falls

    def muster(self, career: Career) -> list[RosterRow]:
        own, felled, fell = career.entrant.id, Counter[int](), Counter[int]()
        for meeting in career.meetings:
            for fall in self.fallen(meeting.bout):
                if meeting.bout.sides[fall.side] == own:
                    fell[fall.member.number] += 1
                else:
                    felled[fall.to.number] += 1
        members = self._members(own)
        return [RosterRow(m, gear(m.model), "", felled[m.number], fell[m.number]) for m in members]
