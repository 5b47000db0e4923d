"""Random Dark Ages tourneys, played once for all the tests of their telling."""

from functools import cache

from joustpress.event.playing.event import play_whole
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.tourney import ThemeFiles
from tests.support.warbands import random_tourney

KINDS = [
    {"league_rounds": 4},
    {"budget": 300, "names": 3},
    {"budget": 40, "names": 6, "league_rounds": 3},
    {"start": "contact", "kind": "knockout"},
    {"budget": 1, "start": "contact", "kind": "knockout", "names": 12},
    {"budget": 1},
]


@cache
def records():
    return [play_whole(random_tourney(seed, **KINDS[seed % len(KINDS)])) for seed in range(18)]


@cache
def sagas(phrases=None):
    """Each record with its story and its dealer."""
    told = []
    for record in records():
        dealer = Dealer(phrasebook("skirmish", ThemeFiles(phrases=phrases)), record.commitment)
        told.append((record, tell_with(record, dealer), dealer))
    return told


def accounts(phrases=None):
    for record, story, _ in sagas(phrases):
        for played, told in zip(record.rounds, story, strict=True):
            for bout, account in zip(played.bouts, told.bouts, strict=True):
                yield record, played, bout, account
