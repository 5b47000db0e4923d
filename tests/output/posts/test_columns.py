from joustpress.output.posts import document as doc
from joustpress.output.posts.columns import PHONE, aligned, width


def lines_of(*names):
    rows = tuple(doc.Row((str(9 + n), name, str(10**n))) for n, name in enumerate(names))
    return aligned(doc.Table(("#", "Knight", "Pts"), rows, names=1)).split("\n")


def test_wide_and_accented_letters_have_their_widths():
    assert [width(text) for text in ("Odo", "武田", "Géraud", "Ge\u0301raud", "🐴")] == [
        3,
        4,
        6,
        6,
        2,
    ]


def test_no_name_moves_a_figure():
    assert lines_of("武田 信玄", "Ge\u0301raud", "Odo") == [
        "#   Pts  Knight",
        "------------------",
        "9     1  武田 信玄",
        "10   10  Ge\u0301raud",
        "11  100  Odo",
    ]


def test_a_long_name_wraps_to_fit_a_phone():
    names = ["Dame Ysolde of the Marsh beyond the Western Hills", "武" * 40, "x" * 100]
    lines = lines_of(*names)
    assert max(map(width, lines)) <= PHONE
    assert "".join(line[8:] for line in lines[2:]).replace(" ", "") == "".join(names).replace(
        " ", ""
    )
    assert lines[2:4] == ["9    1  Dame Ysolde of the Marsh", "         beyond the Western Hills"]
