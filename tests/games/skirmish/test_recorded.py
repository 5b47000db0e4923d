"""What the rules write down is read back whole, as the types that they wrote it from."""

from joustpress.event.playing.event import play_whole
from joustpress.games.skirmish.recorded import deeds_of, detail_of
from joustpress.games.skirmish.rules.events import DEEDS, Attack
from joustpress.record.bouts import Fact
from joustpress.record.codec import to_data
from tests.support.warbands import random_tourney


def test_deeds_and_details_read_back_to_the_same_data():
    record, kinds = play_whole(random_tourney(1, names=3, budget=300)), set()
    for bout in (bout for played in record.rounds for bout in played.bouts):
        for turn in bout.passes:
            facts = [event for event in turn.events if isinstance(event, Fact)]
            deeds = deeds_of(bout, turn)
            assert [deed.as_fact(fact.by) for deed, fact in zip(deeds, facts, strict=True)] == facts
            assert sum(len(deed.rolls) for deed in deeds) == len(turn.events) - len(facts)
            assert to_data(detail_of(turn)) == turn.detail
            kinds |= {deed.kind for deed in deeds}
    assert {"priority", "move", "shot", "combat", "attack", "morale"} <= kinds <= DEEDS.keys()


def test_a_miss_is_stored_in_order_and_without_what_it_lacks():
    miss = Attack(0, ("parry",), model=2, foe=1, weapon="sax", scores=[7, 7], hit=0).as_fact(5)
    assert (miss.kind, miss.by, miss.causes) == ("attack", 5, ("parry",))
    assert list(miss.detail) == ["model", "foe", "weapon", "scores", "hit", "result"]
