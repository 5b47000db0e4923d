import json

import jsonschema
import pytest

from joustpress.record.parsing import parse_record
from joustpress.record.schema import schema_text
from joustpress.record.text import record_text
from tests.support.commands import ROOT
from tests.support.fields import record_of

SCHEMA = (ROOT / "docs/record.schema.json").read_text("utf-8")


def test_the_published_schema_is_current():
    assert json.loads(SCHEMA) == json.loads(schema_text()), "run: make site"


@pytest.mark.parametrize("rules", ["leaderboard", "knockout", "full-tilt"])
def test_a_record_fits_the_schema_and_reads_back_whole(rules):
    record = record_of(5, rules=rules)
    text = record_text(record)
    jsonschema.validate(json.loads(text), json.loads(SCHEMA))
    assert parse_record(text.encode(), "record.json") == record


def test_the_schema_refuses_a_round_without_its_key():
    data = json.loads(record_text(record_of(2)))
    del data["rounds"][1]["key"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, json.loads(SCHEMA))
