"""What the saga must not leave out, and the order in which a duel is told."""

import re

from joustpress.games.skirmish.course import is_stalemate, turns_of
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.rules.events import Attack, Feint, Riposte
from joustpress.games.skirmish.story.exchange import Stroke, link, worth_telling
from joustpress.games.skirmish.warbands import members_of
from joustpress.output.story.prose import Quoted, plain
from tests.support.sagas import accounts


def blow(side, *causes, result="miss", now=None):
    return Attack(side, causes, model=1, foe=1, weapon="sword", hit=0, result=result, now=now)


def turns(*, duels):
    for record, _, bout, account in accounts():
        rosters = [members_of(skirmish_rules(record.rules), record.by_id[s]) for s in bout.sides]
        if duels == all(len(roster) == 1 for roster in rosters) and not is_stalemate(bout):
            for turn, words in zip(turns_of(bout), account.passes, strict=True):
                yield rosters, turn, words.told


def test_a_feint_is_told_before_the_stun_that_came_between_it_and_its_blow():
    feint, stun = Feint(0, model=1, foe=1), blow(1, result="stunned")
    wound = blow(0, "feinted", result="light", now="light")
    assert worth_telling([feint, stun, wound, blow(1)], 3) == [feint, stun, wound]
    assert (link(feint, stun), link(stun, wound)) == ("deceived", "after-feint")


def test_a_second_stun_need_not_be_told():
    stuns = [blow(0, result="stunned"), blow(0, result="stunned")]
    assert len(worth_telling(stuns, 1)) == 1


def test_each_duellist_who_struck_is_seen_to_and_no_ploy_is_parted_from_its_blow():
    ploys = 0
    for _, turn, _ in turns(duels=True):
        strokes = [deed for deed in turn.deeds if isinstance(deed, Stroke)]
        for room in (0, 3) if strokes else ():
            kept = set(map(id, worth_telling(strokes, room)))
            told = [at for at, stroke in enumerate(strokes) if id(stroke) in kept]
            blows = [stroke for stroke in strokes if isinstance(stroke, Attack)]
            assert {one.side for one in blows if id(one) in kept} == {one.side for one in blows}
            assert told[0] == 0 and all(id(one) in kept for one in blows if one.now)
            for at in told:
                if isinstance(strokes[at], Riposte):
                    assert at - 1 in told and at + 1 in told
                    assert strokes[at + 1].side == strokes[at].side
                    ploys += 1
                if "feinted" in strokes[at].causes:
                    own = (strokes[n] for n in told if strokes[n].side == strokes[at].side)
                    assert isinstance(next(own), Feint)
                    ploys += 1
    assert ploys


def test_a_grievous_wound_to_a_named_model_is_told():
    seen = 0
    for rosters, turn, told in turns(duels=False):
        for wound in (one for one in turn.blows if one.now == "grievous"):
            roster = rosters[1 - wound.side]
            if len(roster) > 1 and roster[wound.foe - 1].named:
                assert any(Quoted(roster[wound.foe - 1].label) in line for line in told)
                seen += 1
    assert seen


def test_a_riders_fall_tells_of_his_mount():
    seen = 0
    for rosters, turn, told in turns(duels=False):
        falls = [one for one in turn.blows if one.felled]
        # In a greater slaughter, the last are only listed.
        for fall in falls if len(falls) <= 7 else ():
            if mount := rosters[1 - fall.side][fall.foe - 1].model.mount:
                words = "chariot" if mount == "chariot" else "saddle|unhorsed"
                assert re.search(words, " ".join(map(plain, told)))
                seen += 1
    assert seen
