"""The last round of a league, against every way in which it could have gone."""

import re
from functools import cache
from itertools import product

from joustpress.event.playing.event import play_whole
from joustpress.output.story.cut import stakes_in
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import Name
from joustpress.tourney import ThemeFiles
from tests.support.fields import tourney_of
from tests.support.stories import text_of

WINS = [(10, 0), (8, 2), (6, 4)]
# Points, wins and losses for each side.
RESULTS = [((more, 1, 0), (less, 0, 1)) for more, less in WINS]
RESULTS += [result[::-1] for result in RESULTS] + [((5, 0, 0), (5, 0, 0))]
STAKE = r"top-\w+ finish|place in the|of the \w+ places|the title|first place"


class Listener(Dealer):
    """Notes whose fate each sentence gives."""

    def __init__(self, record):
        super().__init__(phrasebook(record.game, ThemeFiles()), record.commitment)
        self.fates = []

    def say(self, topic, scene, *dice):
        said = super().say(topic, scene, *dice)
        if topic in ("cut", "cut-settles") or scene.facts & {"safe", "hopeless"}:
            through = bool(scene.facts & {"kept", "gained", "through", "safe"})
            names = scene.words.get("group") or scene.words["name"]
            self.fates += [(said, s.entrant, through) for s in names if isinstance(s, Name)]
        return said


@cache
def last_rounds():
    found = []
    for seed in range(24):
        cut = (4, 2, 0)[seed % 3]
        record = play_whole(tourney_of(7 + seed % 2, f"cut {seed}", cut=cut, league_rounds=3))
        dealer = Listener(record)
        found.append((record.as_of(3), cut or 1, tell_with(record, dealer)[3], dealer.fates))
    return found


def as_ridden(bout):
    sides = zip(bout.sides, bout.points, strict=True)
    return [(points, bout.winner == one, bout.loser == one) for one, points in sides]


def fates_with(record, places, results):
    """True or False for each knight; None where only lances or a die could say."""
    totals = {row.id: [row.points, row.wins, row.losses] for row in record.rounds[2].standings}
    for bout, result in zip(record.rounds[3].bouts, results, strict=True):
        for one, gain in zip(bout.sides, result, strict=True):
            if one in totals:
                totals[one] = [was + more for was, more in zip(totals[one], gain, strict=True)]
    keys = {one: (points, wins, -losses) for one, (points, wins, losses) in totals.items()}

    def fate(key):
        if sum(other > key for other in keys.values()) >= places:
            return False
        return sum(other >= key for other in keys.values()) <= places or None

    return {one: fate(key) for one, key in keys.items()}


def endings(record, places, ridden):
    """Every end to the day that is possible once so many jousts are ridden."""
    bouts = record.rounds[3].bouts
    for rest in product(RESULTS, repeat=len(bouts) - ridden):
        yield fates_with(record, places, [*map(as_ridden, bouts[:ridden]), *rest])


def without_subject(sentence):
    """A name that opens a sentence may have become a pronoun."""
    return text_of([sentence[isinstance(sentence[0], Name) :]])


def test_each_joust_that_decides_a_place_is_announced_as_such():
    deciding = idle = 0
    for record, places, told, _ in last_rounds():
        actual = list(map(as_ridden, record.rounds[3].bouts))
        for at, story in enumerate(told.bouts):
            others = ([*actual[:at], result, *actual[at + 1 :]] for result in RESULTS)
            ends = [fates_with(record, places, results) for results in others]
            announced = re.search(STAKE, text_of(story.opening), re.IGNORECASE)
            if any(end != ends[0] for end in ends):
                assert announced, text_of(story.opening)
                deciding += 1
            idle += not announced
    assert deciding > 20 and idle


def test_no_fate_is_told_while_a_later_joust_could_change_it():
    claims = 0
    for record, places, told, fates in last_rounds():
        through = {row.id for row in record.rounds[3].standings[:places]}
        for at, story in enumerate(told.bouts):
            for passage, ridden in ((story.opening, at), (story.closing, at + 1)):
                said = text_of(passage)
                mine = [(one, fate) for words, one, fate in fates if without_subject(words) in said]
                named = {s.entrant for paragraph in passage for s in paragraph if type(s) is Name}
                for one, fate in (claim for claim in mine if claim[0] in named):
                    assert (one in through) == fate, said
                    if ridden:
                        assert (not fate) not in {
                            end[one] for end in endings(record, places, ridden)
                        }
                    claims += 1
    assert claims > 40


def test_what_a_knight_needs_holds_however_the_later_jousts_go():
    sure = {
        "safe": (True, True),
        "hopeless": (False, False),
        "all-or-nothing": (True, False),
        "win-will-do": (True, None),
        "must-win": (None, False),
    }
    seen = set()
    for record, places, *_ in last_rounds():
        bouts, stakes = record.rounds[3].bouts, stakes_in(record, WINS, 5)
        for at, bout in list(enumerate(bouts))[1:]:
            for one, need in stakes[bout.pairing].needs.items():
                seen.add(need)
                for result, *rest in product(RESULTS, repeat=len(bouts) - at):
                    _, won, lost = result[bout.sides.index(one)]
                    promised = sure.get(need, (None, None))[lost] if won or lost else None
                    if promised is not None:
                        results = [*map(as_ridden, bouts[:at]), result, *rest]
                        assert fates_with(record, places, results)[one] in (promised, None)
    assert seen >= set(sure)


def test_by_the_last_joust_every_knight_who_was_in_doubt_has_been_told():
    for record, *_ in last_rounds():
        stakes = stakes_in(record, WINS, 5).values()
        told = [one for stake in stakes for one in (*stake.settled, *stake.left_to_a_die)]
        assert sorted(told) == sorted(one for stake in stakes for one in stake.in_doubt)


def test_no_joust_settles_a_place_that_is_left_to_a_die():
    ties = 0
    for seed in range(12):
        record = play_whole(tourney_of(8, f"die {seed}", cut=2, league_rounds=1)).as_of(1)
        last_in, first_out = record.rounds[1].standings[1:3]
        stakes, pair = stakes_in(record, WINS, 5).values(), {last_in.id, first_out.id}
        left = {one for stake in stakes for one in stake.left_to_a_die}
        if last_in.above_by == "die":
            assert left >= pair
            assert left.isdisjoint(one for stake in stakes for one in stake.settled)
            ties += 1
        else:
            assert not left
    assert ties
