"""A folder in which a test writes an organiser's files and reads them."""

from dataclasses import replace
from pathlib import Path

import pytest

from joustpress.problems import NOWHERE, BadInput
from joustpress.reading.tourney_file import read_tourney

SAMPLES = Path(__file__).parents[1] / "reading" / "samples"
AWKWARD_NAMES = (SAMPLES / "names.txt").read_text(encoding="utf-8").splitlines()
SEED = "c94e07b1d3a85f62e0b7a41d96c3f528"
# Two lines, so that a test's own text starts at line 3.
HEAD = f"title: The Trial\nseed: {SEED}\n"
FOUR = "knights: [Sir Kay, Sir Brun, Dame Ysolde, Sir Odo]\n"


class EventFolder:
    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "trial.yaml"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, text, head=HEAD):
        return read_tourney(self.write(self.path.name, head + text if head else text))

    def knight(self, keys):
        return self.read(f"knights:\n  - {{name: Sir Kay, {keys}}}\n").entries[0]

    def problems(self, text, head=HEAD):
        with pytest.raises(BadInput) as refusal:
            self.read(text, head)
        for problem in refusal.value.problems:
            assert problem.place.file and problem.cause
        return refusal.value.problems

    def problem(self, text, head=HEAD):
        """The only problem, without its folder."""
        (problem,) = self.problems(text, head)
        assert problem.remedy
        return str(
            replace(problem, place=replace(problem.place, file=Path(problem.place.file).name))
        )


def meaning(tourney):
    """All that a file says, without where it says it."""

    def placeless(thing):
        return thing and replace(thing, place=NOWHERE)

    entries = [
        replace(entry, standing_orders=placeless(entry.standing_orders), place=NOWHERE)
        for entry in tourney.entries
    ]
    plans = {
        number: (plan.intro, plan.deadline, {k: placeless(v) for k, v in plan.orders.items()})
        for number, plan in tourney.plans.items()
    }
    return tourney.billing, tourney.seed, tourney.rules, entries, plans
