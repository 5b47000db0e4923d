"""Playing rounds: from a tourney and the record so far to the next record. No files."""
