from dataclasses import replace

import pytest

from joustpress.event.playing.event import play_whole
from joustpress.output.story.lines import line_of
from joustpress.output.story.prose import Said
from joustpress.record.lines import MOMENTS
from joustpress.record.rounds import NO_WORDS
from joustpress.record.text import record_text
from joustpress.tourney import Plan
from tests.support.fields import tourney_of, with_lines


def spoken(record):
    return [(played, line) for played in record.rounds for line in played.words.lines]


@pytest.mark.parametrize("rules", ["leaderboard", "knockout", "full-tilt"])
def test_a_line_reaches_the_record_once_at_its_moment_and_changes_nothing_else(rules):
    silent = tourney_of(7, rules=rules)
    record = play_whole(with_lines(silent))
    texts = [line.text for _, line in spoken(record)]
    assert len(set(texts)) == len(texts)
    assert {line.moment for _, line in spoken(record)} == set(MOMENTS)
    for played, line in spoken(record):
        at = (line.pairing, line.ride)
        bout = next((one for one in played.bouts if (one.pairing, one.ride) == at), None)
        said = Said(line.text, line.entrant, line.moment)
        assert line_of(played, line.entrant, line.moment, bout) == (said,)
        assert line.text.startswith(f"{line.moment}-{line.entrant}-")
        if line.moment in ("victory", "defeat"):
            assert line.entrant == (bout.winner if line.moment == "victory" else bout.loser)
    wordless = [
        [replace(r, words=NO_WORDS) for r in x.rounds] for x in (record, play_whole(silent))
    ]
    assert wordless[0] == wordless[1]


def test_a_line_for_one_round_goes_first_and_is_not_carried_over():
    record = play_whole(with_lines(tourney_of(4)))
    bout = next(one for one in record.rounds[1].bouts if one.winner)
    text = record_text(record)
    assert f"victory-{bout.winner}-round-1" in text
    assert f"defeat-{bout.winner}-round-1" not in text
    assert f"taunt-{bout.winner}-entry" in record_text(record.as_of(2))
    assert f"taunt-{bout.winner}-entry" not in record_text(record.as_of(1))


def test_the_same_line_sent_again_is_not_spoken_again():
    plans = {
        n: Plan(lines={"Sir Odo": {"taunt": t}}) for n, t in ((1, "En garde!"), (2, "en garde"))
    }
    assert [line.text for _, line in spoken(play_whole(tourney_of(4, plans=plans)))] == [
        "En garde!"
    ]


def test_a_line_that_is_struck_out_is_not_saved_for_later():
    tourney = tourney_of(4, plans={1: Plan(struck=(("Sir Aubin", "taunt"),))})
    first, *rest = tourney.entries
    tourney = replace(tourney, entries=(replace(first, lines={"taunt": "A rude word"}), *rest))
    assert "rude" not in record_text(play_whole(tourney))
