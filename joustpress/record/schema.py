"""The JSON Schema of record.json, made from the record's own types."""

import json

from joustpress.record.codec import adapter
from joustpress.record.whole import Record


def schema_text() -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **adapter(Record).json_schema(),
        "title": "joustpress record, format 1",
    }
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"
