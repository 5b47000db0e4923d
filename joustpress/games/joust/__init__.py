"""The joust: its rules, reading, rulebook, story, pages and odds."""
