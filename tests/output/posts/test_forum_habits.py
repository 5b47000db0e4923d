"""What real forums were seen to do to posts."""

import re

import pytest

from joustpress.output.posts import document as doc
from tests.support.forums import JOINER, body, page_of


def table(size):
    name = "Sir Guillaume de la Tour du Pont Neuf the Younger"
    rows = [
        doc.Row((str(n), f"Knight {n}" if n % 7 else name, "10–0"), None, n == 8)
        for n in range(1, size + 1)
    ]
    return doc.Table(("#", "Knight", "Pts"), tuple(rows), 1)


def test_smf_cells_stay_apart_with_no_padding():
    cells = [cell.text for cell in page_of("smf", body("smf", table(3))).find_all("td")]
    assert len(cells) == 12 and all(cell.endswith("\u2003") for cell in cells)


@pytest.mark.parametrize("size", [2, 9, 10, 11, 20, 64])
def test_no_phpbb_code_box_is_taller_than_it_shows(size):
    boxes = re.findall(r"(?s)\[code\](.*?)\[/code\]", body("phpbb", table(size)))
    assert all(box.startswith("#") and 3 <= len(box.split("\n")) <= 12 for box in boxes)
    ranks = [int(rank) for box in boxes for rank in re.findall(r"(?m)^\d+", box)]
    assert ranks == list(range(1, size + 1))


def test_a_score_does_not_wrap_on_phpbb():
    text = body("phpbb", doc.Lines((("Kay wins 10–0",),)), table(1))
    assert text.count(f"10–{JOINER}0") == 2


@pytest.mark.parametrize(
    "smiley", [":D", "8-)", "B-)", ":horse:", ":+1:", ";)", ":'(", "^_^", "<3"]
)
def test_discourse_finds_no_emoji_once_it_has_read_the_escapes(smiley):
    seen = page_of("discourse", body("discourse", doc.Lines(((f"Sir {smiley} Kay",),)))).text
    assert smiley not in seen and seen.replace(JOINER, "").strip() == f"Sir {smiley} Kay"
