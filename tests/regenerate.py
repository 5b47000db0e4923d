"""Writes the JSON Schemas and the reference's tables in docs/ again."""

import runpy

from joustpress.record.schema import schema_text
from tests.support.commands import ROOT

if __name__ == "__main__":
    (ROOT / "docs/record.schema.json").write_bytes(schema_text().encode())
    runpy.run_module("tests.support.reference", run_name="__main__")
