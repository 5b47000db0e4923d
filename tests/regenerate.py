"""Writes the JSON Schemas in docs/ again."""

from joustpress.reading import schema as tourney_schema
from joustpress.record import schema as record_schema
from tests.support.commands import ROOT

if __name__ == "__main__":
    (ROOT / "docs/record.schema.json").write_bytes(record_schema.schema_text().encode())
    (ROOT / "docs/tourney.schema.json").write_bytes(tourney_schema.schema_text().encode())
