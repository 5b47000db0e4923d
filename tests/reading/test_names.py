import pytest

from joustpress.event.playing.event import play_whole
from joustpress.event.playing.roster import recognise
from joustpress.problems import BadInput
from joustpress.reading.names import find_entry

FIELD = """knights:
  - Sir Kay
  - Sir-Kay
  - Sir Odo l'Écuyer
  - Sir Odolric
  - {name: Dame Ysolde, was: Dame Isaut, player: marshlight}
  - "***"
"""


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("sir  kay", "Sir Kay"),
        ("SIR-KAY", "Sir-Kay"),
        ("Sir Odo l’Écuyer", "Sir Odo l'Écuyer"),
        ("ecuyer", "Sir Odo l'Écuyer"),
        ("odo", "Sir Odo l'Écuyer"),
        ("Ysol", "Dame Ysolde"),
        ("dame isaut", "Dame Ysolde"),
        ("***", "***"),
    ],
)
def test_finding_an_entry(cup, typed, name):
    assert find_entry(cup.read(FIELD), typed).name == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sir", "could be Sir Kay, "),
        ("Dame Isolda", 'Did you mean "Dame Ysolde"'),
        ("marshlight", "That is a player"),
        ("", "There is no knight"),
    ],
)
def test_a_name_that_is_not_one_entrants(cup, typed, message):
    with pytest.raises(BadInput, match=message):
        find_entry(cup.read(FIELD), typed)


def test_a_knight_is_still_himself_when_an_editor_curls_his_quotes(cup):
    record = play_whole(cup.read(FIELD))
    assert recognise(cup.read(FIELD.replace("'", "’")), record)["Sir Odo l’Écuyer"] == 3
