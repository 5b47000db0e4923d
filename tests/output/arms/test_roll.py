from dataclasses import replace

import pytest

from joustpress import limits
from joustpress.event.playing.event import empty_record
from joustpress.output.arms.blazon import read_blazon
from joustpress.output.arms.coat import COUNTERCHANGED
from joustpress.output.arms.roll import arms_of
from joustpress.output.arms.tinctures import COLOURS, METALS
from joustpress.record.bouts import DEFENDER, STAND_IN
from joustpress.record.details import Persona
from joustpress.record.whole import Entrant
from tests.support.fields import record_of, tourney_of


def knight(number, arms="", listed=0, name="Sir Odo"):
    return Entrant(number, name, "none", False, {}, Persona(arms=arms), listed=listed)


def roll(entrants, seed="example"):
    return arms_of(replace(empty_record(tourney_of(0, seed)), entrants=tuple(entrants)))


@pytest.fixture(scope="module")
def largest_field():
    return list(roll(map(knight, range(limits.ENTRANTS + 1))).values())


def test_the_largest_field_has_no_two_alike_and_all_are_small(largest_field):
    assert len({arms.svg for arms in largest_field}) == len(largest_field)
    assert max(len(arms.svg) for arms in largest_field) < 10_000


def test_generated_arms_never_put_metal_on_metal_or_colour_on_colour(largest_field):
    def shows(upper, lower):
        return (upper in METALS and lower in COLOURS) or (upper in COLOURS and lower in METALS)

    for arms in largest_field:
        coat = read_blazon(arms.blazon)
        ordinaries = [*filter(None, [coat.ordinary]), *coat.additions]
        on_field = [thing.tincture for thing in (*ordinaries, *coat.charges)]
        if coat.field.division:
            # A field of a metal and a colour is neutral, but a charge on it must change sides.
            assert shows(*coat.field.tinctures), arms.blazon
            assert all(charges.tincture == COUNTERCHANGED for charges in coat.charges)
        else:
            assert all(shows(one, *coat.field.tinctures) for one in on_field), arms.blazon
        assert all(shows(o.bears.tincture, o.tincture) for o in ordinaries if o.bears), arms.blazon


def test_a_generated_blazon_given_as_ones_own_draws_the_same_arms(largest_field):
    some = largest_field[:100]
    again = roll((knight(n, arms.blazon) for n, arms in enumerate(some)), seed="next year")
    assert list(again.values()) == some


def test_arms_depend_on_the_event_and_not_on_names_or_on_who_else_enters():
    first = roll(map(knight, range(1, 6)))
    copycat = knight(6, first[2].blazon, listed=2)
    later = roll([*(knight(n, name=f"Dame {n}") for n in range(1, 6)), copycat, knight(7)])
    assert {n: later[n] for n in first} == first
    assert roll(map(knight, range(1, 6)), seed="another") != first


def test_generated_arms_give_way_to_a_players_own():
    taken = roll([knight(1)])[1]
    both = roll([knight(1), knight(2, taken.blazon.upper())])
    assert both[2].svg == taken.svg != both[1].svg


def test_a_blazon_that_cannot_be_drawn_gives_generated_arms():
    assert roll([knight(1, "My father's wombat")]) == roll([knight(1)])
    assert roll([knight(1, " Azure,\n a lion or")])[1].blazon == "Azure, a lion or"


def test_stand_ins_have_arms_and_the_black_knights_are_black():
    record = record_of(7, rules="full-tilt")
    arms = arms_of(record)
    assert arms.keys() == {*range(1, 8), STAND_IN, DEFENDER}
    assert arms[DEFENDER].blazon == "Sable"
    assert arms_of(record.as_of(0)).items() <= arms.items()
