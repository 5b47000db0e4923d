"""Starting a new tourney file."""

from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import ledger_path
from joustpress.event.live.seeds import fresh_seed
from joustpress.operations.exposure import refuse_live_site
from joustpress.operations.steps import Step, step
from joustpress.problems import refuse
from joustpress.reading.starter import starter_from, starter_text
from joustpress.registry import DEFAULT_RULE_SET


def new(file: Path, rules: str | None = None, old: Path | None = None) -> tuple[Step, ...]:
    """The file gets a fresh seed, and the settings of that rule set or of that old tourney."""
    if file.exists() or ledger_path(file).exists():
        there = file if file.exists() else ledger_path(file)
        raise refuse(str(there), "This is there already.", "Choose another name for the new file.")
    if old and rules:
        raise refuse("--rules", "--from brings its own rules.", "Give one or the other.")
    refuse_live_site(file, "the seed")
    seed = fresh_seed()
    text = starter_from(old, seed, file) if old else starter_text(rules or DEFAULT_RULE_SET, seed)
    with disk.explained(file, "write"):
        file.parent.mkdir(parents=True, exist_ok=True)
    disk.write_whole(file, text.encode())
    return (step("edit", file),)
