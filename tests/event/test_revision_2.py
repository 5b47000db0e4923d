"""What revision 2 of the rules changes, and events that were begun under revision 1."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from joustpress.event.audit.replay import first_mismatch
from joustpress.event.playing.event import Event
from joustpress.record.parsing import parse_record
from joustpress.tourney import GivenAdjustment, Named, Plan
from joustpress.wording.rulebook import rules_in_force
from tests.support.commands import succeeds
from tests.support.fields import name_of, tourney_of

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1"
BEACON = "ab" * 32


def played(tourney, revision):
    event = Event(tourney, None, revision)
    while event.field.draw:
        event.play(event.gather())
    record = event.record()
    assert first_mismatch(record) is None
    return record


def leaving(tourney, number, *entrants):
    names = tuple(Named(name_of(one)) for one in entrants)
    return replace(tourney, plans={number: Plan(withdraw=names)})


def test_a_later_bye_goes_to_the_first_in_line_of_those_who_have_had_fewest():
    twice = {1: 0, 2: 0}
    for seed in range(12):
        tourney = tourney_of(6, f"mill-cup-{seed}", "knockout")
        tourney = leaving(tourney, 2, played(tourney, 1).rounds[1].bouts[-1].winner)
        for revision in twice:
            first = played(tourney, revision).rounds[1]
            draw = first.next_draw
            twice[revision] += draw.byes[0] in first.byes
        assert draw.byes == (next(one for one in draw.line if one not in first.byes),)
    assert twice[1] and not twice[2]


def test_one_who_never_rode_is_last_even_under_a_knight_on_negative_points():
    fine = (GivenAdjustment(name_of(2), -50),)
    plans = {1: Plan(withdraw=(Named(name_of(1)),), adjust=fine)}
    old, new = (played(tourney_of(5, plans=plans), revision) for revision in (1, 2))
    assert old.rounds[1].standings[-1].id == 2
    for table in (one.standings for one in new.rounds if one.standings):
        assert [(row.id, row.rank) for row in table[-2:]] == [(2, 4), (1, 5)]


def test_one_who_rode_and_then_withdrew_keeps_his_place():
    tourney = tourney_of(6)
    leader = played(tourney, 2).rounds[1].standings[0].id
    assert played(leaving(tourney, 2, leader), 2).rounds[1].standings[0].id == leader


@pytest.mark.parametrize("rules", ["knockout", "leaderboard"])
@pytest.mark.parametrize("gone", [1, 2])
def test_the_joust_for_third_place_is_ridden_though_finalists_withdraw(rules, gone):
    tourney = tourney_of(4, rules=rules, third_place=True, league_rounds=1)
    last = played(tourney, 2).rounds[-1]
    third, final = last.pairings
    record = played(leaving(tourney, last.number, *final.sides[:gone]), 2)
    ridden = [bout.sides for bout in record.rounds[last.number].bouts if bout.passes]
    assert set(ridden) == {third.sides}
    assert record.champion == (final.sides[1] if gone == 1 else None)


def test_revision_1_still_ends_with_the_sole_survivor():
    tourney = tourney_of(4, rules="knockout", third_place=True)
    finalist = played(tourney, 1).champion
    assert len(played(leaving(tourney, 2, finalist), 1).rounds) == 2


def go_on(folder, *commands):
    for name, *more in commands:
        out = ("--out", folder / "site", "--yes") if name == "next" else ()
        succeeds(name, folder / "cup.yaml", *out, *more)
    succeeds("verify", folder / "site")
    return json.loads((folder / "site/record.json").read_bytes())["rounds"]


@pytest.fixture
def sealed(tmp_path):
    """The first release played its Parade, and sealed round 1."""
    ignore = shutil.ignore_patterns("site")
    return shutil.copytree(FROZEN / "sealed-before-upgrade", tmp_path / "event", ignore=ignore)


def test_a_round_sealed_before_an_upgrade_keeps_its_revision_and_the_next_moves_on(sealed):
    beacon = ("next", "--beacon", BEACON)
    rounds = go_on(sealed, beacon, ("seal",), beacon)
    assert [one["revision"] for one in rounds] == [1, 1, 2]
    assert [one["standings"][-1]["id"] == 1 for one in rounds[1:]] == [False, True]
    assert rounds[2]["seals"][0]["covers"]["revision"] == 2
    assert "This holds from round 2" in (sealed / "site/rules.html").read_text(encoding="utf-8")


def test_abandoning_the_seal_gives_no_choice_of_revision(sealed):
    assert go_on(sealed, ("seal", "--abandon", "A slip."), ("next",))[1]["revision"] == 1


def test_the_audit_holds_a_round_to_the_revision_of_its_seal():
    file = FROZEN / "revision-2-sealed/site/record.json"
    record = parse_record(file.read_bytes(), str(file))
    parade, first = record.rounds
    first = replace(first, seals=(replace(first.seal, revision=1),))
    assert "for rules revision 1" in first_mismatch(replace(record, rounds=(parade, first)))
    down = (replace(record.next_seals[0], revision=1),)
    assert "for rules revision 1" in first_mismatch(replace(record, next_seals=down))


def test_the_rules_name_only_what_the_events_revision_has():
    def names(revision):
        record = played(tourney_of(4, rules="knockout"), revision)
        return {rule.name for section in rules_in_force(record) for rule in section.rules}

    assert names(2) - names(1) == {"Later byes"}
