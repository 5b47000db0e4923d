from joustpress.operations.opening import open_tourney
from joustpress.operations.state import event_state
from tests.support.commands import EventFolder


def standing(cup):
    state = event_state(open_tourney(cup.file))
    return state.phase, state.due and state.due.number, [step.kind for step in state.steps]


def test_the_state_follows_an_event_from_its_call_to_its_end(tmp_path):
    cup = EventFolder(tmp_path, knights=1, rules="knockout")
    assert standing(cup) == ("too_few", None, ["call"])
    cup.enter("Brun")
    assert standing(cup) == ("unplayed", 1, ["next"])
    cup.play()
    assert standing(cup) == ("playing", 1, ["next"])
    cup.finish()
    assert standing(cup) == ("over", None, ["build"])


def test_the_state_says_whose_orders_are_in(tmp_path):
    cup = EventFolder(tmp_path, knights=2)
    cup.enter("Clovis")
    cup.plan(1, ploys={"Aubin": ["dodge"]})
    due = event_state(open_tourney(cup.file)).due
    sources = {one.entry.name: one.source for one in due.orders}
    assert sources == {"Aubin": "sent", "Brun": "standing", "Clovis": "none"}
    assert "Dodge" in due.orders[0].words
    assert due.silent == ("Clovis",)
