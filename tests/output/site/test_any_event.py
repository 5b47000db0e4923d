"""Whoever comes and goes, the site is made at every stage and agrees with its record."""

import random

import pytest

from joustpress.event.audit.pages import check_pages
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.event import empty_record
from joustpress.output.site.site import make_site
from joustpress.output.story.narrator import tell
from joustpress.tourney import Named, Plan, ThemeFiles
from tests.support import sites
from tests.support.fields import tourney_of


def stages(seed):
    """The record after each round of a small event, from which many withdraw."""
    chance = random.Random(seed)
    rules = ("leaderboard", "knockout", "full-tilt")[seed % 3]
    house = {"league_rounds": 2, "cut": chance.choice([0, 2, 4]), "third_place": True}
    tourney = tourney_of(chance.randint(2, 7), seed=str(seed), rules=rules, **house)
    ledger, present = Ledger(empty_record(tourney)), [entry.name for entry in tourney.entries]
    while not ledger.record.finished:
        ledger = ComingRound(tourney, ledger).play()
        yield ledger.record
        gone = [name for name in present if chance.random() < 0.25]
        present = [name for name in present if name not in gone]
        tourney.plans[len(ledger.record.rounds)] = Plan(withdraw=tuple(map(Named, gone)))


@pytest.mark.parametrize("seed", range(9))
def test_the_site_is_made_and_passes_the_audit(seed, tmp_path):
    for record in stages(seed):
        site = make_site(record, tell(record, ThemeFiles()), ThemeFiles()).files
        folder = sites.write(site, tmp_path / str(len(record.rounds)))
        assert check_pages(record, folder).mismatch is None
