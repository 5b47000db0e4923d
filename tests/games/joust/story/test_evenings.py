"""What a round's closing counts, and the people whom the story invents."""

import re
from collections import Counter
from dataclasses import replace

from joustpress.output.story.dealer import Dealer
from joustpress.output.story.occasion import names_in, new_name
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import plain
from joustpress.output.story.sentences import amount
from joustpress.tourney import ThemeFiles
from tests.support.stories import bouts_told, tellings, text_of


def closings():
    for record, story, _ in tellings():
        for played, told in zip(record.rounds, story, strict=True):
            yield played, text_of(told.closing)


def test_the_days_count_tells_a_fall_from_a_knock_out():
    said = Counter()
    for played, text in closings():
        if found := re.search(r"knights? (unhorsed or knocked out|unhorsed|knocked out)", text):
            events = (e for bout in played.bouts for one in bout.passes for e in one.events)
            kinds = {event.kind for event in events} & {"unhorsed", "knocked_out"}
            assert set(found[1].replace("knocked ", "knocked_").split(" or ")) == kinds, text
            said[found[1]] += 1
    assert len(said) == 3


def test_a_tie_for_the_last_place_counts_all_who_are_in_it():
    ties = 0
    for played, text in closings():
        if found := re.search(r"fell among (\w+ knights)|level on points for|fell between", text):
            through = {one for pairing in played.next_draw.pairings for one in pairing.sides}
            through |= set(played.next_draw.byes)
            least = min(row.points for row in played.standings if row.id in through)
            level = sum(row.points == least for row in played.standings)
            assert (found[1] or "two knights") == amount(level, "knight"), text
            ties += bool(found[1])
    assert ties


def test_a_bye_is_remarked_on_only_if_the_other_knight_had_none():
    remarks = 0
    for record, played, bout, story in bouts_told():
        if re.search(r"\bbye\b", text_of(story.opening)):
            assert len(set(bout.sides) & set(record.rounds[played.number - 1].byes)) == 1
            remarks += 1
    assert remarks


def test_nobody_is_invented_whose_name_is_nearly_a_knights():
    record = tellings()[0][0]
    record = replace(record, entrants=(replace(record.entrants[0], name="Sir Osebert"),))
    dealer = Dealer(phrasebook("joust", ThemeFiles()), "names")
    names = {plain(new_name(dealer, "veteran", names_in(record))) for _ in range(12)}
    assert len(names) > 1
    assert "old Osbert" not in names
