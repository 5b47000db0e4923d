"""What telling a duel and a skirmish have in common: the plans, the quiet turns and the log."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import Attack, Blow, Move, Shot
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.rules.orders import order_in
from joustpress.games.skirmish.story.hosts import Hosts
from joustpress.games.skirmish.story.log import Log
from joustpress.games.skirmish.story.plot import has_melee, stretches
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, Passage, PassStory
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount


class Room(NamedTuple):
    # The fight is one of the round's chief ones.
    roomy: bool
    # It follows a draw between the same two, under the same orders.
    again: bool
    # Its winner is champion.
    deciding: bool


class TurnTeller(ABC):
    def __init__(self, dealer: Dealer, hosts: Hosts, turns: list[Turn], room: Room) -> None:
        self.dealer = dealer
        self.hosts = hosts
        self.turns = turns
        self.roomy, self.again, self.deciding = room
        # The blows whose dice are in the prose, and so not in the log.
        self.in_prose: list[Blow] = []

    @abstractmethod
    def prose(self, turn: Turn) -> Passage: ...

    def stretches(self) -> Iterator[list[Turn]]:
        """The turns, in the lots that are told as one."""
        return stretches(self.turns)

    def run_together(self, stretch: list[Turn]) -> Paragraph:
        return self.quiet("saga-quiet", stretch)

    def tell(self) -> tuple[PassStory, ...]:
        log, told = Log(self.hosts), []
        for stretch in self.stretches():
            prose = (self.run_together(stretch),) if stretch[1:] else self.prose(stretch[0])
            told += _passes(stretch, prose, [log.whole(turn, self.in_prose) for turn in stretch])
        return tuple(told)

    def tell_stalemate(self) -> tuple[PassStory, ...]:
        """One sentence, from the side that was worse hurt."""
        worst = [
            max(STATES.index(state) for _, _, state in side) for side in self.turns[-1].after.models
        ]
        side = int(worst[1] > worst[0])
        ours, theirs = (self.hosts.band(s).plus(STATES[worst[s]]) for s in (side, 1 - side))
        log, prose = (
            Log(self.hosts),
            (self.quiet("saga-stalemate", self.turns, ours.against(theirs)),),
        )
        logs = map(log.whole if _has_wound(self.turns) else log.brief, self.turns)
        return tuple(_passes(self.turns, prose, list(logs)))

    def plans(self, topic: str) -> Paragraph:
        """What each side meant to do: the parts of an order that most of its models had."""
        if self.again:
            return ()
        plans = [self._plan(side) for side in (0, 1)]
        ours, theirs = (self.hosts.band(side).plus(*plans[side]) for side in (0, 1))
        truths = {"alike": plans[0][0] == plans[1][0], "one-stance": plans[0][2] == plans[1][2]}
        return self.dealer.maybe(topic, ours.given(truths).against(theirs))

    def _plan(self, side: int) -> list[str]:
        orders = [order_in(leaf) for leaf in self.turns[0].after.orders[side]]
        members = self.hosts.sides[side].members
        # A berserker attacks, whatever he is told.
        stances = [
            "attack" if "berserker" in one.model.attributes else order.stance
            for one, order in zip(members, orders, strict=True)
        ]
        plan = []
        for parts in ([o.action for o in orders], [o.target for o in orders], stances):
            usual, count = Counter(parts).most_common(1)[0]
            plan.append(f"to-{usual.replace(' ', '-')}" if 2 * count > len(parts) else "")
        return plan

    def quiet(self, topic: str, stretch: list[Turn], scene: Scene | None = None) -> Paragraph:
        """One sentence for turns that have no turning point."""
        deeds = [deed for turn in stretch for deed in turn.deeds]
        truths = {
            "melee": any(map(has_melee, stretch)),
            "hits": any(isinstance(deed, Attack) and deed.wound is not None for deed in deeds),
            "shooting": any(isinstance(deed, Shot) and deed.hit is not None for deed in deeds),
            "moving": any(isinstance(deed, Move) for deed in deeds),
            "closing": not any(map(has_melee, self.turns[: stretch[-1].number]))
            and not any("back" in deed.causes for deed in deeds),
            "blood": _has_wound(stretch),
            "duel": self.hosts.duel,
        }
        scene = (scene or self.hosts.band(0)).given(truths)
        return self.dealer.say(topic, scene.plus(turns=amount(len(stretch), "turn")))


def _has_wound(turns: list[Turn]) -> bool:
    return any(blow.now for turn in turns for blow in turn.blows)


def _passes(stretch: list[Turn], prose: Passage, logs: list[Passage]) -> list[PassStory]:
    return [
        PassStory(f"Turn {turn.number}", () if at else prose, log, runs_on=at > 0)
        for at, (turn, log) in enumerate(zip(stretch, logs, strict=True))
    ]
