"""A record's texts are what the standard library would give, whatever has been remembered."""

import json
from dataclasses import replace

import pytest

from joustpress.record.codec import to_data
from joustpress.record.rounds import Words
from joustpress.record.text import canonical_pieces, compact_pieces, record_text
from tests.support.fields import record_of

RECORD = record_of(3)


def with_round_1(**changes):
    parade, first, *later = RECORD.rounds
    return replace(RECORD, rounds=(parade, replace(first, **changes), *later))


@pytest.mark.parametrize(
    "record",
    [
        RECORD,
        replace(RECORD, rounds=()),
        with_round_1(words=Words(intro='"rounds":[] \\ \0\x1f\x7f\u2028 é 🐎')),
        with_round_1(bouts=RECORD.rounds[1].bouts[:1]),
        # Equal in Python, and not in JSON.
        with_round_1(number=True),
    ],
)
def test_each_text_is_that_of_the_records_data(record):
    data, before = to_data(record), record_text(record)
    for pieces, sort_keys in ((compact_pieces, False), (canonical_pieces, True)):
        pieces(RECORD)
        wanted = json.dumps(data, sort_keys=sort_keys, ensure_ascii=False, separators=(",", ":"))
        assert "".join(pieces(record)) == wanted
    assert record_text(record) == before and json.loads(before) == data
