from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from benchmarks.inbox import FAULTS, outcomes
from benchmarks.inbox import scored as outcome_of

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.yaml"))
scored = cache(outcomes)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_nothing_is_misread_or_taken_for_chatter(path):
    assert [case["text"] for case, outcome, _ in scored(path) if outcome in FAULTS] == []
    assert all(read["questions"] for _, _, read in scored(path) if read["kind"] == "unclear")


@pytest.mark.parametrize(
    "path", [path for path in SAMPLES if path.stem != "traps"], ids=lambda path: path.stem
)
def test_most_clear_messages_need_no_question(path):
    counts = Counter(outcome for _, outcome, _ in scored(path))
    assert counts["read"] >= (5 if path.stem == "styles-3" else 9) * counts["asked"]


def test_a_clause_with_absurdly_many_ploys_is_a_question():
    assert outcome_of("helm " * 3000, "ask", is_entry=False)[0] == "rightly asked"


def test_two_thirds_of_chatter_needs_no_question():
    counts = Counter(outcome for path in SAMPLES for _, outcome, _ in scored(path))
    assert counts["rightly let by"] >= 2 * counts["chatter asked about"]
