import pytest

from joustpress.event.playing.event import play_whole
from joustpress.record.bouts import STAND_IN
from tests.support.event_folder import FOUR

FIVE = "knights: [Sir Kay, {name: Sir Brun the Bold, was: Sir Brun}, A, B, 'Sir Odo, l''Écuyer']\n"


def test_all_that_a_round_can_say(cup):
    plans = cup.read(
        FIVE + "rounds:\n  Parade: {intro: Welcome.}\n  Round 2:\n"
        "    note: Sorry.\n    deadline: 12:30\n    beacon: 16, 04, 8\n"
        "    ploys: {sir brun: 'helm, swipe', A: }\n"
        "    withdraw: Sir Odo, l’écuyer\n"
        "    adjust: {SIR KAY: -2}\n    before: {A: Hush.}\n    after: {Sir Brun: Cheers.}\n"
    ).plans
    plan = plans[2]
    assert plans[0].intro == "Welcome."
    assert (plan.note, plan.deadline, plan.beacon) == ("Sorry.", "12:30", "4 8 16")
    assert {name: sent.words for name, sent in plan.orders.items()} == {
        "Sir Brun the Bold": "Helm, Swipe"
    }
    assert [leaver.name for leaver in plan.withdraw] == ["Sir Odo, l'Écuyer"]
    assert [(one.name, one.points, one.place.line) for one in plan.adjust] == [("Sir Kay", -2, 12)]
    assert (plan.before, plan.after) == ({"A": "Hush."}, {"Sir Brun the Bold": "Cheers."})


@pytest.mark.parametrize(
    "pairings",
    ["[[Sir Kay, A]]", "[Sir Kay, A]", "[sir kay vs. a]", "{Sir Kay: A}", "Sir Kay against A"],
)
def test_pairings_in_any_plain_form(cup, pairings):
    plan = cup.read(f"{FIVE}rounds: {{1: {{pairings: {pairings}}}}}\n").plans[1]
    assert [pairing.names for pairing in plan.pairings] == [("Sir Kay", "A")]


def test_a_league_pairing_may_name_the_stand_in(cup):
    tourney = cup.read(FIVE + "rounds: {1: {pairings: [[sir gindle, A]]}}\n")
    assert play_whole(tourney).rounds[1].pairings[0].sides == (3, STAND_IN)


def test_the_stand_in_in_an_even_field_gets_a_warning(cup):
    tourney = cup.read(FOUR + "rounds: {1: {pairings: [[Sir Kay, Sir Gindle]]}}\n")
    assert "field is even" in tourney.warnings[0].cause


@pytest.mark.parametrize(
    ("settings", "last"),
    [
        ("", 6),
        ("live: true\n", 7),
        ("house_rules: {league_rounds: 2, cut: none}\n", 2),
        ("rules: knockout\n", 2),
        ("rules: full-tilt\n", 2),
    ],
)
def test_the_last_round_that_can_exist(cup, settings, last):
    tourney = cup.read(f"{settings}{FOUR}rounds: {{{last}: {{intro: x}}}}\n")
    assert tourney.live or len(play_whole(tourney).rounds) - 1 == last
    problem = cup.problem(f"{settings}{FOUR}rounds: {{{last + 1}: {{intro: x}}}}\n")
    assert f"to {last}." in problem


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        ("final: {}", "no round"),
        ("ploys: {Sir Kay: helm}", "under a round's number"),
        ("0: {ploys: {Sir Kay: helm}}", "Move it to round 1"),
        ("1: {ploys: {Kay: helm}}", 'Did you mean "Sir Kay"'),
        ("1: {ploys: missing.csv}", "no file"),
        ("1: {withdraw: [Sir Gindle]}", "no knight called"),
        ("1: {pairings: [[Sir Kay]]}", "two names"),
        ("1: {pairings: [[Sir Kay, Sir Kay]]}", "already paired"),
        ("1: {pairings: [[Sir Kay, Sir Odo], [Sir Brun, Sir Odo]]}", "already paired"),
        ("5: {pairings: [[Sir Kay, Sir Odo]]}", "the bracket"),
        ("1: {adjust: {Sir Kay: 2}}", "Add a note"),
        ("5: {adjust: {Sir Kay: 2}, note: x}", "not a league round"),
        ("1: {beacon: abc}", "drand"),
    ],
)
def test_a_mistake_in_a_round(cup, rounds, cause):
    assert cause in cup.problem(f"{FOUR}rounds: {{{rounds}}}\n")


def test_the_tableaux_take_no_pairings(cup):
    text = f"rules: full-tilt\n{FOUR}rounds: {{2: {{pairings: [[Sir Kay, Sir Odo]]}}}}\n"
    assert "challengers" in cup.problem(text)
