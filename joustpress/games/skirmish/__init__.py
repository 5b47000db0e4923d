"""Dark Ages foot combat: its rules, reading, rulebook, story and pages."""
