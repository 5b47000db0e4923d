"""One against one, stroke by stroke. Only a blow that wounds has its dice in the prose."""

from collections.abc import Iterator

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import Action, Attack, Blow, Feint, Move, Riposte, Shot
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.exchange import Stroke, link, worth_telling
from joustpress.games.skirmish.story.hosts import Hosts, topic_of
from joustpress.games.skirmish.story.log import throws_of
from joustpress.games.skirmish.story.plot import earlier_wound, has_melee, stretches
from joustpress.games.skirmish.story.turns import Room, TurnTeller
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.pronouns import with_pronouns
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import paragraph

# A turn has so many sentences, unless its wounds and what led to them need more.
_SENTENCES = 5
# So many bloodless turns running are told in full, before the rest are run together. A fight that
# follows a draw has none told in full, since the reader has seen these two parry before.
_BLOODLESS = 2
# A blow with none of these is `plain`, and its phrase need make room for nothing else.
_PARTICULARS = ("mighty", "tattoo", "after-feint", "after-riposte", "deceived")


class Duel(TurnTeller):
    def __init__(self, dealer: Dealer, hosts: Hosts, turns: list[Turn], room: Room) -> None:
        super().__init__(dealer, hosts, turns, room)
        # The sides that the reader has seen feint.
        self._feinters: set[int] = set()

    def stretches(self) -> Iterator[list[Turn]]:
        for stretch in stretches(self.turns):
            full = _BLOODLESS if has_melee(stretch[0]) and not self.again else 0
            yield from ([turn] for turn in stretch[:full])
            yield from filter(None, [stretch[full:]])

    def prose(self, turn: Turn) -> Passage:
        deeds = [deed for deed in turn.deeds if isinstance(deed, Action)]
        strokes = [deed for deed in deeds if isinstance(deed, Stroke)]
        said = self._approach(turn, [deed for deed in deeds if not isinstance(deed, Stroke)])
        if strokes and not said:
            said = self._first_move(turn, strokes[0].side)
        # One sentence is kept for how things stand, if the fight goes on and has been introduced.
        goes_on = turn is not self.turns[-1]
        room = _SENTENCES - len(said) - (goes_on and len(said) < 2)
        told = worth_telling(strokes, room) if strokes else []
        said += self._exchange(turn, told)
        if goes_on and len(said) < _SENTENCES:
            wounded = any(blow.now for blow in turn.blows)
            said.append(self._how_they_stand(turn) if wounded else self._breather(strokes, told))
        said = list(filter(None, said)) or [self.quiet("saga-lull", [turn])]
        pronouns = {host.entrant.id: host.entrant.colour.pronouns for host in self.hosts.sides}
        return (paragraph(*with_pronouns(said, pronouns, self.dealer.book.bystanders)),)

    def _first_move(self, turn: Turn, side: int) -> list[Paragraph]:
        """Who began the turn; and before the first blow of all, how each stood."""
        opening = turn is next(filter(has_melee, self.turns))
        plans = [self.plans("duel-plans")] if opening else []
        scene = self.hosts.band(side).plus(turn.before[side][0][2]).given({"opening": opening})
        return [*plans, self.dealer.say("duel-quicker", scene)]

    def _approach(self, turn: Turn, deeds: list[Action]) -> list[Paragraph]:
        """What they did while apart. Where both only came forward, that is one sentence."""
        moves = [deed for deed in deeds if isinstance(deed, Move)]
        if len(moves) == 2 and not any(move.foe or "back" in move.causes for move in moves):
            scene = self.hosts.band(0).given({"still": turn.number > 1})
            shots = (deed for deed in deeds if not isinstance(deed, Move))
            return [self.dealer.say("duel-approach", scene), *(self._apart(turn, s) for s in shots)]
        return [self._apart(turn, deed) for deed in deeds]

    def _apart(self, turn: Turn, deed: Action) -> Paragraph:
        if isinstance(deed, Shot):
            return self._blow(deed, self.hosts.of_deed(deed).plus(earlier_wound(turn, deed)))
        closes = isinstance(deed, Move) and deed.foe
        topic = "saga-closes" if closes else f"duel-{deed.kind}"
        return self.dealer.say(topic, self.hosts.of_deed(deed))

    def _blow(self, blow: Blow, scene: Scene) -> Paragraph:
        if not blow.now:
            return self.dealer.say(topic_of(blow), scene)
        self.in_prose.append(blow)
        return self.dealer.say(topic_of(blow), scene, throws_of(blow))

    def _exchange(self, turn: Turn, told: list[Stroke]) -> Iterator[Paragraph]:
        for before, stroke, after in zip([None, *told], told, [*told[1:], None], strict=False):
            scene = self.hosts.of_deed(stroke).plus("duel")
            if isinstance(stroke, Feint):
                scene = scene.given({"returning": isinstance(before, Feint)})
                scene = scene.given({"persisting": stroke.side in self._feinters})
                self._feinters.add(stroke.side)
                yield self.dealer.say("duel-feint", scene)
            elif isinstance(stroke, Attack):
                scene = scene.plus(link(before, stroke), earlier_wound(turn, stroke))
                scene = scene.given({"plain": scene.facts.isdisjoint(_PARTICULARS)})
                if isinstance(after, Riposte):
                    yield self.dealer.say("duel-riposte", scene.turned())
                else:
                    yield self._blow(stroke, scene.plus(self._winning(turn, before, stroke)))

    def _winning(self, turn: Turn, before: Stroke | None, blow: Attack) -> str:
        """The blow that wins the final has phrases of its own, by what led up to it."""
        if not (blow.felled and self.deciding):
            return ""
        if isinstance(before, Feint | Riposte) and before.side == blow.side:
            return "winning-ploy"
        sore = turn.after.models[blow.side][0][2] == "grievous"
        return "winning-reply" if sore and link(before, blow) == "replying" else "winning"

    def _breather(self, strokes: list[Stroke], told: list[Stroke]) -> Paragraph:
        """For a turn without a wound. One has pressed only if the log and the prose show it."""
        busier = _busier(strokes)
        pressed = busier is not None and busier == _busier(told)
        scene = self.hosts.band(busier or 0).given({"one-sided": pressed})
        return self.dealer.say("duel-breather", scene) if strokes else ()

    def _how_they_stand(self, turn: Turn) -> Paragraph:
        """A sentence from the side of whoever is worse hurt."""
        states = [side[0][2] for side in turn.after.models]
        worse = int(STATES.index(states[1]) > STATES.index(states[0]))
        ours, theirs = (self.hosts.band(side).plus(states[side]) for side in (worse, 1 - worse))
        return self.dealer.say("duel-pause", ours.given({"again": self.again}).against(theirs))


def _busier(strokes: list[Stroke]) -> int | None:
    """The side that struck more blows, if either did."""
    sides = [stroke.side for stroke in strokes if isinstance(stroke, Attack)]
    return None if 2 * sum(sides) == len(sides) else int(2 * sum(sides) > len(sides))
