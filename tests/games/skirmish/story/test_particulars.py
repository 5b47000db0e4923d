"""What the saga must not leave out, and the order in which a duel is told."""

import re
from dataclasses import replace

from joustpress.english import ordinal
from joustpress.event.playing.event import play_whole
from joustpress.games.skirmish.course import is_stalemate, turns_of
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.rules.events import Attack, Feint, Riposte
from joustpress.games.skirmish.rules.fighter import STATES
from joustpress.games.skirmish.story.exchange import Stroke, link, worth_telling
from joustpress.games.skirmish.warbands import members_of
from joustpress.output.story.narrator import tell
from joustpress.output.story.prose import Quoted, plain
from joustpress.reading.tourney_file import read_tourney
from joustpress.tourney import ThemeFiles
from joustpress.wording.notices import in_the_cut
from tests.support.sagas import accounts
from tests.support.warbands import random_tourney

WELL_GUARDED = """
title: The Long Duel
seed: "0"
rules: dark-ages
house_rules: {format: knockout, start: contact, most_models: 1, budget: 40, turns: 3}
warbands:
  - {name: Hjalmar, model: "rank 5, sax, heavy armour, shield", orders: guard}
  - {name: Ash, model: "rank 5, sax, heavy armour, shield", orders: guard}
"""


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


def test_a_place_that_is_left_to_a_die_is_said_to_be():
    seen = 0
    for seed in range(30, 36):
        record = play_whole(random_tourney(seed, budget=1, start="contact", league_rounds=1))
        league = record.rounds[1]
        last_in, first_out = league.standings[len(in_the_cut(record, league)) - 1 :][:2]
        closings = (one.closing for one in tell(record, ThemeFiles())[1].bouts)
        text = " ".join(plain(line) for closing in closings for line in closing)
        said = re.findall("could not part (.*?), so", text)
        assert len(said) == (last_in.above_by == "die")
        for names in said:
            assert all(record.by_id[row.id].name[4:] in names for row in (last_in, first_out))
            seen += 1
    assert seen


def test_a_duel_that_is_drawn_again_says_which_meeting_it_is_and_who_was_hurt(tmp_path):
    (phrases := tmp_path / "phrases").mkdir()
    (phrases / "own.yaml").write_text(
        "replace: [saga-again, saga-stalemate]\n"
        "saga-again: {nth: 'The {nth}.', -nth: Again.}\n"
        "saga-stalemate:\n"
        "  {unhurt: Nobody., light: '{full}: light.', grievous: '{full}: grievous.'}\n",
        "utf-8",
    )
    tourney = tmp_path / "duel.yaml"
    tourney.write_text(WELL_GUARDED, "utf-8")
    seen = set()
    for seed in range(20):
        record = play_whole(replace(read_tourney(tourney), seed=str(seed)))
        story = tell(record, ThemeFiles(phrases=phrases))[-1]
        for bout, account in zip(record.rounds[-1].bouts, story.bouts, strict=True):
            if bout.ride > 2 and is_stalemate(bout):
                assert plain(account.opening[0]) == f"The {ordinal(bout.ride)}."
                states = [side[0][2] for side in turns_of(bout)[-1].after.models]
                worst = max(states, key=STATES.index)
                name = record.by_id[bout.sides[states.index(worst)]].name
                told = plain(account.passes[0].told[0])
                assert told == ("Nobody." if worst == "unhurt" else f"{name}: {worst}.")
                seen.add(worst)
    assert seen == {"unhurt", "light", "grievous"}
