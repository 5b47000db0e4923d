from collections import Counter
from dataclasses import replace

import pytest

from joustpress.output.game_output import honours
from tests.support.fields import record_of


def by_title(record):
    return {honour.title: honour for honour in honours(record)}


def leaders(counts):
    counts = {entrant: count for entrant, count in counts.items() if entrant > 0}
    best = max(counts.values())
    return best, tuple(sorted(entrant for entrant in counts if counts[entrant] == best))


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_each_honour_is_counted_from_the_dice(seed):
    record = record_of(9, seed=seed)
    bouts = [bout for played in record.rounds for bout in played.bouts]
    lances, foes, crests = Counter(), Counter(), Counter()
    for bout in bouts:
        for roll in bout.rolls:
            lances[roll.by] += roll.passed * {"wound": 1, "crest": 2}.get(roll.kind, 0)
            crests[roll.by] += roll.passed and roll.kind == "crest"
        last_seat = {roll.by: roll for roll in bout.rolls if roll.kind == "seat"}
        foes.update(bout.foe_of(rider) for rider, roll in last_seat.items() if not roll.passed)
    found = by_title(record)
    counted = {
        "Most lances broken": lances,
        "Most foes unhorsed": foes,
        "Most crests taken": crests,
    }
    for title, counts in counted.items():
        if not leaders(counts)[0]:
            assert title not in found
            continue
        assert (int(found[title].figure.split()[0]), found[title].entrants) == leaders(counts)
    assert found["Longest joust"].figure.startswith(f"{max(len(b.passes) for b in bouts)} passes")


def test_a_longest_joust_for_third_place_is_not_said_to_be_the_final():
    record = record_of(9, third_place=True)
    last = record.rounds[-1]
    third, final = last.bouts[0], last.bouts[-1]
    longer = replace(last, bouts=(replace(third, passes=third.passes * 20), final))
    found = by_title(replace(record, rounds=(*record.rounds[:-1], longer)))
    assert found["Longest joust"].figure.endswith("passes, in the joust for third place")


def test_places():
    record = record_of(9, third_place=True)
    found, (*_, final) = by_title(record), record.rounds[-1].bouts
    third = [bout for bout in record.rounds[-1].bouts if bout.pairing != final.pairing][-1]
    assert found["Runner-up"].entrants == (final.loser,)
    assert found["Third place"].entrants == (third.winner,)
    assert found["Top of the league"].entrants == (record.rounds[4].standings[0].id,)


def test_nothing_is_awarded_before_it_is_earned():
    record = record_of(9)
    assert honours(record.as_of(0)) == []
    assert "Runner-up" not in by_title(record.as_of(5))
