import pytest

from joustpress.output.story.short_names import short_names
from joustpress.record.details import Persona
from joustpress.record.whole import Entrant
from tests.support.forums import NAMES


def shorts(*names):
    """A name may be a pair: the name, and the short form that the organiser gave."""
    pairs = [(name, "") if isinstance(name, str) else name for name in names]
    field = [
        Entrant(number, name, "none", False, {}, Persona(short=short))
        for number, (name, short) in enumerate(pairs, 1)
    ]
    return ["".join(form) for form in short_names(field).values()]


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Sir Aubin de Roche", "Aubin"),
        ("Dame Ysolde of the Marsh", "Ysolde"),
        ("Sir Odo l'Écuyer", "Odo"),
        ("Sir Odo, the Unready", "Odo"),
        ("Wolfram von Eck", "Wolfram"),
        ("The Knight of the Grey Heron", "the Grey Heron"),
        ("The Black Knight", "the Black Knight"),
        ("Иван Царевич", "Иван"),
        ("武田 信玄", "武田"),
        ("Łukasz 🐴", "Łukasz"),
        ("Henry (8)", "Henry"),
        ("Sir Pipe | Stem", "Pipe"),
    ],
)
def test_a_long_name_is_shortened(name, short):
    assert shorts(name) == [short]


@pytest.mark.parametrize(
    "name",
    ["No", "***", "Sir [b]old", "Sir {{ 7 * 7 }}", "Lord of Ashes", "Big Jim", "Crimson Baron"],
)
def test_a_name_with_no_good_half_is_left_whole(name):
    assert shorts(name) == [name]


def test_namesakes_are_told_apart():
    names = "Sir Odo de Roche", "Sir Odo le Gros", "Dame Odo le Gros", "Odo", "Sir Kay"
    assert shorts(*names) == ["Odo de Roche", "Sir Odo le Gros", "Dame Odo le Gros", "Odo", "Kay"]


def test_the_organisers_choice_wins_unless_it_is_anothers_too():
    assert shorts(("Sir Odo de Roche", "Kay"), "Sir Kay") == ["Kay", "Sir Kay"]
    assert shorts(("Sir Odo", "Kay"), ("Sir Brun", "Kay")) == ["Sir Odo", "Sir Brun"]
    assert shorts(("Sir Odo", "The Heron")) == ["the Heron"]


def test_awkward_names_stay_distinct():
    assert len({short.casefold() for short in shorts(*NAMES)}) == len(NAMES)
