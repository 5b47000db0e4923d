"""One against one, blow by blow, with the dice in the prose."""

from joustpress.games.skirmish.recorded import deeds_of, detail_of
from joustpress.games.skirmish.rules.events import Action, Blow, Combat, Move
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.hosts import Hosts, topic_of
from joustpress.games.skirmish.story.log import Log, throws_of
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.sentences import paragraph, passage
from joustpress.record.bouts import Bout, Pass

_SENTENCES_A_PARAGRAPH = 4


def tell_duel(dealer: Dealer, hosts: Hosts, bout: Bout) -> tuple[PassStory, ...]:
    log, told, opening = Log(hosts), [], True
    counters = None
    for count, turn in enumerate(bout.passes, 1):
        priority, *deeds = deeds_of(bout, turn)
        lines, said = list(log.head(turn, priority)), list[Paragraph]()
        for place, deed in enumerate(deeds):
            if isinstance(deed, Combat):
                if deed.counters != counters:
                    lines.append(log.counters(deed))
                counters = deed.counters
                quicker = hosts.band(deeds[place + 1].side).given({"opening": opening})
                opening = False
                said.append(dealer.say("duel-quicker", quicker, log.initiative(deed)))
            elif isinstance(deed, Action):
                said.append(_sentence(dealer, hosts, deed))
                if isinstance(deed, Blow) and deed.wound is not None:
                    lines.append(log.reckoning(deed))
        said = said or [dealer.say("saga-lull", hosts.band(0))]
        if count < len(bout.passes) and any(isinstance(d, Blow) and d.now for d in deeds):
            said[-1] = paragraph(said[-1], _how_they_stand(dealer, hosts, turn))
        parts = (
            paragraph(*said[at : at + _SENTENCES_A_PARAGRAPH])
            for at in range(0, len(said), _SENTENCES_A_PARAGRAPH)
        )
        told.append(PassStory(f"Turn {count}", passage(*parts), tuple(lines)))
    return tuple(told)


def _how_they_stand(dealer: Dealer, hosts: Hosts, turn: Pass) -> Paragraph:
    """A sentence from the side of whoever is worse hurt."""
    states = [side[0][2] for side in detail_of(turn).models]
    worse = int(STATES.index(states[1]) > STATES.index(states[0]))
    ours, theirs = (hosts.band(side).plus(states[side]) for side in (worse, 1 - worse))
    return dealer.say("duel-pause", ours.against(theirs))


def _sentence(dealer: Dealer, hosts: Hosts, deed: Action) -> Paragraph:
    scene = hosts.of_deed(deed)
    if isinstance(deed, Blow):
        return dealer.say(topic_of(deed), scene, throws_of(deed))
    if isinstance(deed, Move) and deed.foe:
        return dealer.say("saga-closes", scene)
    return dealer.say(f"duel-{deed.kind}", scene)
