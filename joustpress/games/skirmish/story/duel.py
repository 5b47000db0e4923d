"""One against one, blow by blow, with the dice in the prose."""

from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.deeds import Deed, deeds_of
from joustpress.games.skirmish.story.hosts import Hosts, topic_of
from joustpress.games.skirmish.story.log import Log
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.sentences import paragraph, passage
from joustpress.record.bouts import Bout, Pass

# Sentences to a paragraph.
_BREATH = 4


def tell_duel(dealer: Dealer, hosts: Hosts, bout: Bout) -> tuple[PassStory, ...]:
    log, told, opening = Log(hosts), [], True
    counters = None
    for count, turn in enumerate(bout.passes, 1):
        priority, *deeds = deeds_of(bout, turn)
        lines, said = list(log.head(turn, priority)), list[Paragraph]()
        for place, deed in enumerate(deeds):
            if deed.kind == "combat":
                if deed.detail["counters"] != counters:
                    lines.append(log.counters(deed))
                counters = deed.detail["counters"]
                quicker = hosts.band(deeds[place + 1].side).given({"opening": opening})
                opening = False
                said.append(dealer.say("duel-quicker", quicker, log.initiative(deed)))
            else:
                said.append(_sentence(dealer, hosts, deed))
                lines += [log.reckoning(deed)] if "wound" in deed.detail else []
        said = said or [dealer.say("saga-lull", hosts.band(0))]
        if count < len(bout.passes) and any("now" in deed.detail for deed in deeds):
            said[-1] = paragraph(said[-1], _how_they_stand(dealer, hosts, turn))
        breaths = (paragraph(*said[at : at + _BREATH]) for at in range(0, len(said), _BREATH))
        told.append(PassStory(f"Turn {count}", passage(*breaths), tuple(lines)))
    return tuple(told)


def _how_they_stand(dealer: Dealer, hosts: Hosts, turn: Pass) -> Paragraph:
    """From the side of whoever is worse hurt."""
    states = [side[0][2] for side in (turn.detail or {})["models"]]
    worse = int(STATES.index(states[1]) > STATES.index(states[0]))
    ours, theirs = (hosts.band(side).plus(states[side]) for side in (worse, 1 - worse))
    return dealer.say("duel-pause", ours.against(theirs))


def _sentence(dealer: Dealer, hosts: Hosts, deed: Deed) -> Paragraph:
    scene = hosts.of_deed(deed)
    if deed.kind in ("attack", "shot"):
        return dealer.say(topic_of(deed), scene, deed.throws)
    if deed.kind == "move" and "foe" in deed.detail:
        return dealer.say("saga-closes", scene)
    return dealer.say(f"duel-{deed.kind}", scene)
