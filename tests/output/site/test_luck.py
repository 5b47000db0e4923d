import pytest

from joustpress.output.site.luck import luck_in
from joustpress.record.bouts import Roll


def rolls(faces, need=None, kind="hit"):
    return [Roll(str(n), 6, face, 1, kind, need, None) for n, face in enumerate(faces)]


def test_what_was_made_is_set_against_each_dies_own_chance():
    luck = luck_in(rolls([4, 5, 1], need=4) + rolls([6, 2, 3], need=6, kind="save"))
    assert (luck.made.got, luck.made.expected) == (3, pytest.approx(2))
    assert (luck.kinds["save"].got, luck.kinds["save"].expected) == (1, pytest.approx(0.5))
    assert (luck.faces.got, luck.faces.expected) == (21, 21)


@pytest.mark.parametrize(
    ("made", "verdict"),
    [(8, "about even"), (10, "kind"), (12, "very kind"), (6, "unkind"), (4, "very unkind")],
)
def test_the_verdict_goes_by_standard_deviations(made, verdict):
    # Sixteen even chances have a deviation of two.
    luck = luck_in(rolls([6] * made + [1] * (16 - made), need=4))
    assert luck.verdict == f"The dice have been {verdict}."


def test_dice_without_needs_are_judged_by_their_faces():
    assert luck_in(rolls([6] * 8)).verdict == "The dice have been very kind."
    assert luck_in([]) is None
