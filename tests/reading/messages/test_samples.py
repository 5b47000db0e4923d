from collections import Counter
from pathlib import Path

import pytest

from benchmarks.inbox import FAULTS, outcomes

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_nothing_is_misread_and_nine_clear_messages_in_ten_need_no_question(path):
    scored = outcomes(path)
    assert [case["text"] for case, outcome, _ in scored if outcome in FAULTS] == []
    counts = Counter(outcome for _, outcome, _ in scored)
    assert counts["read"] >= 9 * counts["asked"]
    assert counts["rightly let by"] >= 4 * counts["chatter asked about"]
    assert all(read["questions"] for _, _, read in scored if read["kind"] == "unclear")
