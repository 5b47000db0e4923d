"""The saga in its own words: whole, with every die, and in step with the log and the maps."""

import re
from collections import Counter

from joustpress.games.skirmish.course import is_stalemate, turns_of
from joustpress.games.skirmish.pages import SkirmishView
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.warbands import members_of
from joustpress.output.story.narrator import tell
from joustpress.output.story.phrasebook import bundled_files
from joustpress.output.story.proofreading import proofread
from joustpress.output.story.prose import Quoted, Throws, plain
from joustpress.record.bouts import STAND_IN
from joustpress.tourney import ThemeFiles
from tests.support.sagas import accounts, sagas


def rolls_in(passage):
    spans = (span for line in passage for span in line if isinstance(span, Throws))
    return [roll for span in spans for throw in span.throws for roll in throw.rolls]


def text_of(passage):
    return " ".join(map(plain, passage))


def rosters(record, bout):
    return [members_of(skirmish_rules(record.rules), record.by_id[side]) for side in bout.sides]


def test_the_bundled_phrases_have_no_mistakes():
    files = list(bundled_files("skirmish").values())
    assert proofread(files, files) == []


def test_there_is_a_phrase_for_all_that_happens():
    assert set().union(*(dealer.unsaid for _, _, dealer in sagas())) == set()


def test_only_a_turn_in_which_nobody_is_hurt_goes_untold():
    untold = 0
    for _, _, bout, account in accounts():
        for turn, words in zip(turns_of(bout), account.passes, strict=True):
            quiet = is_stalemate(bout) or not any(blow.now for blow in turn.blows)
            assert words.told or (turn.number > 1 and quiet)
            untold += not words.told
    assert untold


def test_each_die_is_shown_once_and_a_duels_wounds_have_theirs_in_the_prose():
    for record, _, bout, account in accounts():
        duel = all(len(roster) == 1 for roster in rosters(record, bout)) and not is_stalemate(bout)
        for played, turn, words in zip(bout.passes, turns_of(bout), account.passes, strict=True):
            rolled = Counter(event.label for event in played.events if hasattr(event, "label"))
            assert Counter(roll.label for roll in rolls_in(words.told + words.log)) == rolled
            wounding = [roll for blow in turn.blows if blow.now and duel for roll in blow.rolls]
            assert set(map(id, rolls_in(words.told))) == set(map(id, wounding))


def test_the_stand_ins_die_is_told_with_the_stance_that_it_chose():
    seen = 0
    for _, played, bout, account in accounts():
        label = f"pairing-{bout.pairing}/stand-in/stance"
        rolls = [roll for roll in played.rolls if roll.label == label and bout.passes]
        assert rolls_in(account.opening) == rolls
        for roll in rolls:
            stance = ("attack", "balanced", "guard")[roll.value - 1]
            assert f'"{stance}"' in plain(account.opening[0])
            seen += 1
    assert seen


def test_whoever_falls_has_one_name_in_the_story_the_log_and_the_maps_key():
    falls = 0
    for record, _, bout, account in accounts():
        view = SkirmishView(record)
        for turn, words in zip(turns_of(bout), account.passes, strict=True):
            for blow in (blow for blow in turn.blows if blow.felled):
                key = view.map(bout, turn.number).key[1 - blow.side]
                assert key[blow.foe - 1].state == "fallen"
                for passage in (words.told, words.log) if len(key) > 1 else ():
                    assert any(Quoted(key[blow.foe - 1].member.label) in line for line in passage)
                    falls += 1
    assert falls > 500


def test_the_story_the_log_and_the_map_agree_on_each_wall():
    breaks = 0
    for record, _, bout, account in accounts():
        view, listed = SkirmishView(record), [[], []]
        for turn, words in zip(turns_of(bout), account.passes, strict=True):
            drawn = view.map(bout, turn.number)
            for side, entrant in enumerate(bout.sides):
                band = f"the {record.by_id[entrant].name[4:]}"
                wall = [one.member.label for one in drawn.key[side] if one.in_wall]
                for line in words.log:
                    if plain(line).startswith(f"In the wall of {band} now"):
                        listed[side] = [span.text for span in line if isinstance(span, Quoted)]
                assert not wall or wall == listed[side]
                if f"The wall of {band} was broken" in text_of(words.log):
                    assert not wall
                    told = re.search("wall.*(?:broke|came apart)", text_of(words.told))
                    assert told or 0 in drawn.standing
                    breaks += 1
    assert breaks


def test_the_log_names_the_striker_first_and_then_who_fell():
    duels = 0
    for record, _, bout, account in accounts():
        duel = all(len(roster) == 1 for roster in rosters(record, bout))
        if duel and bout.outcome == "felled" and STAND_IN not in bout.sides:
            winner, loser = (record.by_id[one].name[4:] for one in (bout.winner, bout.loser))
            line = rf"The {winner} (?:attacked|shot at) the {loser}\b[^.]*\. The {loser} fell\."
            assert re.search(line, text_of(account.passes[-1].log))
            duels += 1
    assert duels


def test_sentences_are_whole():
    for _, _, _, account in accounts():
        passages = [account.opening, account.closing, *(p.told + p.log for p in account.passes)]
        for text in (plain(line) for passage in passages for line in passage):
            assert re.fullmatch(r'[A-Z"].*[.!)"]', text), text
            assert not re.search(
                r"  | [,.]|\.\.|\. [a-z]|[{}<>*]|\b(\w+) \1\b(?<!\d)(?<!had had)|\ba [aeio]", text
            ), text


def test_a_stalemate_is_told_in_one_sentence():
    stalemates = [account for _, _, bout, account in accounts() if is_stalemate(bout)]
    assert stalemates
    for account in stalemates:
        assert text_of([line for turn in account.passes for line in turn.told]).count(".") == 1


def test_a_round_is_told_the_same_whatever_comes_after():
    record, story, _ = sagas()[0]
    assert tell(record.as_of(1), ThemeFiles()) == story[:2]
