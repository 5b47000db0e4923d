"""Scores the inbox on files of labelled messages: python -m benchmarks.inbox FILE... [-v]

Each item has a `text`, and `expect`: a list of ploys, the keys of an entry, `ask`, `none` or
`withdrawal`. Ploys are from Sir Odo in round 2, who sent Helm, Swipe, Shield in round 1.
"""

import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from joustpress.event.live.finding import open_ledger
from joustpress.operations import inbox, rounds
from joustpress.operations.inbox.occasion import occasion_of
from joustpress.operations.opening import open_tourney
from joustpress.reading.messages.reader import MessageReader
from joustpress.tourney import Tourney

EVENT = """\
title: The Trial
seed: c94e07b1d3a85f62e0b7a41d96c3f528
live: true
knights: [Sir Odo, Sir Quennel, Dame Ysolde, Sir Brun]
rounds: {1: {ploys: {Sir Odo: [helm, swipe, shield]}}}
"""
SCORES = ("ahead", "level", "behind")
FAULTS = ("misread", "order taken for chatter")


@cache
def event() -> tuple[Tourney, MessageReader]:
    with tempfile.TemporaryDirectory() as folder:
        file, out = Path(folder, "trial.yaml"), Path(folder, "site")
        file.write_text(EVENT, encoding="utf-8")
        for _ in range(2):
            rounds.commit_round(file, out, rounds.prepare_round(open_tourney(file), out).token)
        tourney = open_tourney(file)
        return tourney, MessageReader(occasion_of(tourney, open_ledger(tourney)))


def scored(text: str, expect: Any, *, is_entry: bool) -> tuple[str, dict[str, Any]]:
    """The outcome for one message, and how it was read."""
    tourney, reader = event()
    read = inbox.as_data(tourney, reader.read(text, "" if is_entry else "Sir Odo"))
    kind = read["kind"]
    if kind == "unclear":
        return {"ask": "rightly asked", "none": "chatter asked about"}.get(
            str(expect), "asked"
        ), read
    if kind == "none":
        return "rightly let by" if expect == "none" else "order taken for chatter", read
    if isinstance(expect, list):
        wanted = [one if isinstance(one, dict) else dict.fromkeys(SCORES, one) for one in expect]
        right = kind == "ploys" and read["ploys"] == wanted
    elif isinstance(expect, dict):
        right = kind == "entry" and all(read["entry"].get(k) == v for k, v in expect.items())
    else:
        right = kind == expect
    return "read" if right else "misread", read


def outcomes(path: Path) -> list[tuple[dict[str, Any], str, dict[str, Any]]]:
    """A file with any entry in it is taken to be all from players who have not yet entered."""
    cases = yaml.safe_load(path.read_text(encoding="utf-8"))
    is_entry = any(isinstance(case["expect"], dict) for case in cases)
    return [(case, *scored(case["text"], case["expect"], is_entry=is_entry)) for case in cases]


def main(arguments: list[str]) -> int:
    faults = 0
    for name in (one for one in arguments if one != "-v"):
        counts: Counter[str] = Counter()
        for case, outcome, read in outcomes(Path(name)):
            counts[outcome] += 1
            if "-v" in arguments and not outcome.startswith(("read", "rightly")):
                ploys = ["/".join(dict.fromkeys(one.values())) for one in read["ploys"]]
                question = "".join(read["questions"])[:40]
                print(f"{outcome}: {case['text']!r} -> {read['entry'] or ploys} {question}")
        clear = counts["read"] + counts["asked"]
        print(f"{name}: {', '.join(f'{count} {what}' for what, count in sorted(counts.items()))}")
        print(f"  {counts['read'] / max(clear, 1):.0%} of clear messages read without a question")
        faults += sum(counts[fault] for fault in FAULTS)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
