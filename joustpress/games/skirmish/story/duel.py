"""One against one. A blow that tells has its dice in the prose, and the rest are run together."""

from collections.abc import Iterator
from itertools import pairwise

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import Action, Attack, Blow, Feint, Move, Riposte, Shot
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.hosts import topic_of
from joustpress.games.skirmish.story.log import throws_of
from joustpress.games.skirmish.story.plot import earlier_wound, has_melee
from joustpress.games.skirmish.story.turns import TurnTeller
from joustpress.output.story.pronouns import with_pronouns
from joustpress.output.story.prose import Name, Paragraph, Passage
from joustpress.output.story.sentences import amount, number, paragraph

Stroke = Attack | Feint | Riposte

# The blow that wins the final has phrases of its own, by what led up to it.
_WINNING = {
    **dict.fromkeys(("after-feint", "after-riposte"), "winning-ploy"),
    **dict.fromkeys(("replying", "trading", "dazed"), "winning-reply"),
}


class Duel(TurnTeller):
    def prose(self, turn: Turn) -> Passage:
        deeds = [deed for deed in turn.deeds if isinstance(deed, Action)]
        melee = [deed for deed in deeds if isinstance(deed, Stroke)]
        said = self._approach(turn, [deed for deed in deeds if not isinstance(deed, Stroke)])
        opens = melee and turn is next(filter(has_melee, self.turns))
        plans = [self.plans("duel-plans")] if opens else []
        blows = list(self._exchange(turn, melee))
        if opens and not said and blows:
            said = [self._quicker(melee, blows[0])]
        said = [*plans, *said, *blows]
        if turn is not self.turns[-1] and any(blow.now for blow in turn.blows):
            said.append(self._how_they_stand(turn))
        said = said or [self.quiet("saga-lull", [turn])]
        pronouns = {host.entrant.id: host.entrant.colour.pronouns for host in self.hosts.sides}
        return (paragraph(*with_pronouns(said, pronouns, self.dealer.book.bystanders)),)

    def _quicker(self, melee: list[Stroke], following: Paragraph) -> Paragraph:
        """Who began, unless the next sentence would seem to say that the other did."""
        side, other = melee[0].side, self.hosts.sides[1 - melee[0].side].entrant.id
        named = next((span.entrant for span in following if isinstance(span, Name)), None)
        telling = (d for d in melee if isinstance(d, Attack) and (d.now or d.result == "stunned"))
        if named == other or next(telling, melee[0]).side != side:
            return ()
        return self.dealer.say("duel-quicker", self.hosts.band(side).plus("opening"))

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
            return self._blow(deed, earlier_wound(turn, deed))
        closes = isinstance(deed, Move) and deed.foe
        topic = "saga-closes" if closes else f"duel-{deed.kind}"
        return self.dealer.say(topic, self.hosts.of_deed(deed))

    def _blow(self, blow: Blow, *facts: str) -> Paragraph:
        scene = self.hosts.of_deed(blow).plus(*facts)
        if not blow.now:
            return self.dealer.say(topic_of(blow), scene)
        self.in_prose.append(blow)
        return self.dealer.say(topic_of(blow), scene, throws_of(blow))

    def _exchange(self, turn: Turn, deeds: list[Stroke]) -> Iterator[Paragraph]:
        """Each wound, with the play that led up to it and the ploy that made room for it."""
        wounds = [at for at, deed in enumerate(deeds) if isinstance(deed, Attack) and deed.now]
        link = ""
        for last, at in pairwise([-1, *wounds]):
            blow, play = deeds[at], deeds[last + 1 : at]
            assert isinstance(blow, Attack)
            ploy = _ploy_behind(blow, deeds[:at])
            # The parried blow is told with the riposte.
            play = play[:-2] if isinstance(ploy, Riposte) else play
            stuns = _stuns(play)
            yield from self._play(play, more=True) if last < 0 else map(self._blow, stuns[-1:])
            if ploy:
                yield self.dealer.say(f"duel-{ploy.kind}", self.hosts.of_deed(ploy))
                link = f"after-{ploy.kind}"
            elif stuns:
                link = "unsteady" if stuns[-1].side == blow.side else "dazed"
            elif last < 0:
                link = ""
            elif deeds[last].side == blow.side:
                link = "pressing"
            else:
                link = "trading" if link == "replying" else "replying"
            if blow.felled and self.deciding:
                link = _WINNING.get(link, "winning")
            yield self._blow(blow, link, "linked" if link else "", earlier_wound(turn, blow))
        if not wounds:
            yield from self._play(deeds, more=False)

    def _play(self, deeds: list[Stroke], *, more: bool) -> Iterator[Paragraph]:
        """Blows that drew no blood: the last stun, or one by itself, or several as a whole.

        `more` says that a wound is to follow.
        """
        blows = [deed for deed in deeds if isinstance(deed, Attack)]
        stuns = _stuns(deeds)
        rest = blows[: blows.index(stuns[0])] if stuns else blows
        if len(rest) == 1 and not stuns:
            yield self._blow(rest[0])
        elif len(rest) > 1 and (self.roomy or not stuns):
            yield self._flurry(rest, more=more or bool(stuns))
        if stuns:
            yield self._blow(stuns[-1])

    def _flurry(self, blows: list[Attack], *, more: bool) -> Paragraph:
        """From the side of whoever had the better of it."""
        tries = [sum(blow.side == side for blow in blows) for side in (0, 1)]
        landed = [sum(b.side == side and b.wound is not None for b in blows) for side in (0, 1)]
        side = int((landed[1], tries[1]) > (landed[0], tries[0]))
        truths = {
            "at-first": more,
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
        return self.dealer.say("duel-pause", ours.given({"again": self.again}).against(theirs))


def _ploy_behind(blow: Attack, before: list[Stroke]) -> Stroke | None:
    if before and isinstance(before[-1], Riposte) and before[-1].side == blow.side:
        return before[-1]
    feints = (deed for deed in before if isinstance(deed, Feint) and deed.side == blow.side)
    return next(feints, None) if "feinted" in blow.causes else None


def _stuns(deeds: list[Stroke]) -> list[Attack]:
    return [deed for deed in deeds if isinstance(deed, Attack) and deed.result == "stunned"]


def _times(count: int) -> str:
    """Empty for one or none."""
    return "" if count < 2 else "twice" if count == 2 else f"{number(count)} times"
