"""Arms in plain words."""

import re
from dataclasses import replace

import pytest

from joustpress.output.story.devices import Devices
from tests.support.fields import record_of


def words_for(arms="", number=1):
    record = record_of(4)
    knight = record.by_id[1]
    knight = replace(knight, id=number, colour=replace(knight.colour, arms=arms))
    return Devices(record).of(knight)


@pytest.mark.parametrize(
    ("blazon", "plainly"),
    [
        ("Sable, a tower or", "a gold tower on black"),
        ("Or, on a bend gules three roses or", "three gold roses on a red band"),
        ("Per pale vert and argent, an eagle counterchanged", "an eagle on green and silver"),
        ("Per pale vert and argent, a lion argent", "a silver lion"),
        ("Azure, three pegasi rampant argent", "three silver winged horses on blue"),
        ("Azure semy of fleurs-de-lis or", "a scattering of gold lilies on blue"),
        ("Ermine, a unicorn rampant gules", "a red unicorn"),
    ],
)
def test_arms_are_told_with_their_count_and_ground(blazon, plainly):
    assert words_for(blazon)["arms"] == plainly


def test_no_device_is_said_to_lie_on_its_own_colour():
    for number in range(1, 70):
        words = words_for(number=number)
        colour = words.get("device", "").rpartition(" ")[0]
        assert not colour or colour not in words["field"].split(" and "), words
        same = r"\b(gold|silver|red|blue|green|black|purple)\b.* on .*\b\1\b"
        assert not re.search(same, words.get("arms", "")), words
