"""One against one, blow by blow, with the dice in the prose."""

from joustpress.record.bouts import Bout
from joustpress.story.dealer import Dealer
from joustpress.story.prose import Paragraph, PassStory
from joustpress.story.sentences import paragraph, passage
from joustpress.story.skirmish.deeds import Deed, deeds_of
from joustpress.story.skirmish.hosts import Hosts, topic_of
from joustpress.story.skirmish.log import Log

# Sentences to a paragraph.
_BREATH = 4


def tell_duel(dealer: Dealer, hosts: Hosts, bout: Bout) -> tuple[PassStory, ...]:
    log, told, opening = Log(hosts), [], True
    for count, turn in enumerate(bout.passes, 1):
        priority, *deeds = deeds_of(bout, turn)
        lines, said = list(log.head(turn, priority)), list[Paragraph]()
        for place, deed in enumerate(deeds):
            if deed.kind == "combat":
                lines.append(log.counters(deed))
                quicker = hosts.band(deeds[place + 1].side).given({"opening": opening})
                opening = False
                said.append(dealer.say("duel-quicker", quicker, log.initiative(deed)))
            else:
                said.append(_sentence(dealer, hosts, deed))
                lines += [log.reckoning(deed)] if "wound" in deed.detail else []
        said = said or [dealer.say("saga-lull", hosts.band(0))]
        breaths = (paragraph(*said[at : at + _BREATH]) for at in range(0, len(said), _BREATH))
        told.append(PassStory(f"Turn {count}", passage(*breaths), tuple(lines)))
    return tuple(told)


def _sentence(dealer: Dealer, hosts: Hosts, deed: Deed) -> Paragraph:
    scene = hosts.of_deed(deed)
    if deed.kind in ("attack", "shot"):
        return dealer.say(topic_of(deed), scene, deed.throws)
    if deed.kind == "move" and "foe" in deed.detail:
        return dealer.say("saga-closes", scene)
    return dealer.say(f"duel-{deed.kind}", scene)
