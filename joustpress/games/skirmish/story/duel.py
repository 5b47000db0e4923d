"""One against one. A blow that tells has its dice in the prose, and the rest are run together."""

from collections.abc import Iterator
from itertools import pairwise

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import Action, Attack, Blow, Feint, Move, Riposte, Shot
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.hosts import topic_of
from joustpress.games.skirmish.story.log import throws_of
from joustpress.games.skirmish.story.plot import has_melee
from joustpress.games.skirmish.story.turns import TurnTeller
from joustpress.output.story.pronouns import with_pronouns
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.sentences import amount, number, paragraph

Stroke = Attack | Feint | Riposte


class Duel(TurnTeller):
    def prose(self, turn: Turn) -> Passage:
        deeds = [deed for deed in turn.deeds if isinstance(deed, Action)]
        melee = [deed for deed in deeds if isinstance(deed, Stroke)]
        said = self._approach(turn, [deed for deed in deeds if not isinstance(deed, Stroke)])
        if turn is next(filter(has_melee, self.turns), None) and melee:
            quicker = self.hosts.band(melee[0].side).plus("opening")
            plans = self.plans("duel-plans")
            said = [plans, *said] if said else [plans, self.dealer.say("duel-quicker", quicker)]
        said += self._exchange(melee)
        if turn is not self.turns[-1] and any(blow.now for blow in turn.blows):
            said.append(self._how_they_stand(turn))
        said = said or [self.dealer.say("saga-lull", self.hosts.band(0))]
        pronouns = {host.entrant.id: host.entrant.colour.pronouns for host in self.hosts.sides}
        return (paragraph(*with_pronouns(said, pronouns, self.dealer.book.bystanders)),)

    def _approach(self, turn: Turn, deeds: list[Action]) -> list[Paragraph]:
        """What they did while apart. Where both only came forward, that is one sentence."""
        moves = [deed for deed in deeds if isinstance(deed, Move)]
        if len(moves) == 2 and not any(move.foe or "back" in move.causes for move in moves):
            scene = self.hosts.band(0).given({"still": turn.number > 1})
            shots = (deed for deed in deeds if not isinstance(deed, Move))
            return [self.dealer.say("duel-approach", scene), *map(self._apart, shots)]
        return list(map(self._apart, deeds))

    def _apart(self, deed: Action) -> Paragraph:
        if isinstance(deed, Shot):
            return self._blow(deed)
        closes = isinstance(deed, Move) and deed.foe
        topic = "saga-closes" if closes else f"duel-{deed.kind}"
        return self.dealer.say(topic, self.hosts.of_deed(deed))

    def _blow(self, blow: Blow, link: str = "") -> Paragraph:
        scene = self.hosts.of_deed(blow).plus(link)
        if not blow.now:
            return self.dealer.say(topic_of(blow), scene)
        self.in_prose.append(blow)
        return self.dealer.say(topic_of(blow), scene, throws_of(blow))

    def _exchange(self, deeds: list[Stroke]) -> Iterator[Paragraph]:
        """Each wound, with the play that led up to it and the ploy that made room for it."""
        wounds = [at for at, deed in enumerate(deeds) if isinstance(deed, Attack) and deed.now]
        for last, at in pairwise([-1, *wounds]):
            blow, play = deeds[at], deeds[last + 1 : at]
            assert isinstance(blow, Attack)
            ploy = _ploy_behind(blow, deeds[:at])
            # The parried blow is told with the riposte.
            play = play[:-2] if isinstance(ploy, Riposte) else play
            lead_up = list(self._play(play)) if last < 0 or _has_stun(play) else []
            yield from lead_up
            link = ""
            if ploy:
                yield self.dealer.say(f"duel-{ploy.kind}", self.hosts.of_deed(ploy))
                link = f"after-{ploy.kind}"
            elif last >= 0 and not lead_up:
                link = "pressing" if deeds[last].side == blow.side else "replying"
            yield self._blow(blow, link)
        if not wounds:
            yield from self._play(deeds)

    def _play(self, deeds: list[Stroke]) -> Iterator[Paragraph]:
        """Blows that drew no blood: the last stun, or one by itself, or several as a whole."""
        blows = [deed for deed in deeds if isinstance(deed, Attack)]
        stuns = [blow for blow in blows if blow.result == "stunned"]
        rest = blows[: blows.index(stuns[0])] if stuns else blows
        if len(rest) == 1 and not stuns:
            yield self._blow(rest[0])
        elif len(rest) > 1 and (self.roomy or not stuns):
            yield self._flurry(rest)
        if stuns:
            yield self._blow(stuns[-1])

    def _flurry(self, blows: list[Attack]) -> Paragraph:
        """From the side of whoever had the better of it."""
        tries = [sum(blow.side == side for blow in blows) for side in (0, 1)]
        landed = [sum(b.side == side and b.wound is not None for b in blows) for side in (0, 1)]
        side = int((landed[1], tries[1]) > (landed[0], tries[0]))
        truths = {
            "one-sided": not tries[1 - side],
            "hits": landed[side],
            "both": landed[1 - side],
            "parry": all("parry" in blow.causes for blow in blows),
            "mighty": any(blow.side == side and "mighty" in blow.causes for blow in blows),
        }
        scene = self.hosts.band(side).given(truths)
        scene = scene.plus(
            blows=amount(len(blows), "blow") if len(blows) > 2 else None,
            tries=_times(tries[side]),
            landed=_times(landed[side]),
        )
        return self.dealer.say("duel-flurry", scene)

    def _how_they_stand(self, turn: Turn) -> Paragraph:
        """A sentence from the side of whoever is worse hurt."""
        states = [side[0][2] for side in turn.after.models]
        worse = int(STATES.index(states[1]) > STATES.index(states[0]))
        if not self.roomy and states[worse] != "grievous":
            return ()
        ours, theirs = (self.hosts.band(side).plus(states[side]) for side in (worse, 1 - worse))
        return self.dealer.say("duel-pause", ours.against(theirs))


def _ploy_behind(blow: Attack, before: list[Stroke]) -> Stroke | None:
    if before and isinstance(before[-1], Riposte) and before[-1].side == blow.side:
        return before[-1]
    feints = (deed for deed in before if isinstance(deed, Feint) and deed.side == blow.side)
    return next(feints, None) if "feinted" in blow.causes else None


def _has_stun(deeds: list[Stroke]) -> bool:
    return any(isinstance(deed, Attack) and deed.result == "stunned" for deed in deeds)


def _times(count: int) -> str:
    """Empty for one or none."""
    return "" if count < 2 else "twice" if count == 2 else f"{number(count)} times"
