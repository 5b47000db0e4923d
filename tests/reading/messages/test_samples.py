from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from benchmarks.inbox import FAULTS, outcomes

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.yaml"))
scored = cache(outcomes)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_nothing_is_misread_or_taken_for_chatter(path):
    assert [case["text"] for case, outcome, _ in scored(path) if outcome in FAULTS] == []
    assert all(read["questions"] for _, _, read in scored(path) if read["kind"] == "unclear")


@pytest.mark.parametrize(
    "path", [path for path in SAMPLES if path.stem != "traps"], ids=lambda path: path.stem
)
def test_nine_clear_messages_in_ten_need_no_question(path):
    counts = Counter(outcome for _, outcome, _ in scored(path))
    assert counts["read"] >= 9 * counts["asked"]


def test_two_thirds_of_chatter_needs_no_question():
    counts = Counter(outcome for path in SAMPLES for _, outcome, _ in scored(path))
    assert counts["rightly let by"] >= 2 * counts["chatter asked about"]
