from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from joustpress.event.playing.event import play_whole
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.keeping.renaming import up_to_date
from joustpress.output.story.keeping.script import Script, dice_in
from joustpress.output.story.keeping.spoken import without_struck
from joustpress.output.story.keeping.stored import kept_from, stored_rounds, stored_text
from joustpress.output.story.keeping.typed import as_typed, divided, from_typed
from joustpress.output.story.narrator import narrate, tell, tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import Name, Quoted, Said, Strong, Throw, Throws, plain
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import Roll
from joustpress.tourney import ThemeFiles
from tests.support.commands import ROOT
from tests.support.fields import tourney_of, with_lines

LOOK = ThemeFiles()
HIT, WOUND, SAVE = (Throw(k, (Roll(k, 6, 5, 1, k, 4, None),)) for k in ("hit", "wound", "save"))
ODO, STRUCK = Name(1, "Odo"), Said("", 1, "taunt")
TOLD = (ODO, " struck ", Throws((HIT, WOUND)), ". It ", Strong("held"), " ", Throws((SAVE,)), ".")


def kept_rounds(record):
    return [one.kept for one in narrate(record, LOOK).rounds]


@pytest.fixture(scope="module", params=["leaderboard", "knockout", "full-tilt", "dark-ages"])
def tourney(request):
    if request.param != "dark-ages":
        return tourney_of(7, rules=request.param)
    tourney = read_tourney(ROOT / "tourneys" / "dark-ages.yaml")
    return replace(tourney, entries=tourney.entries[:3], plans={})


def test_nothing_of_a_story_is_lost_in_a_script_or_in_the_store(tourney):
    record = play_whole(tourney)
    told = narrate(record, LOOK)
    assert told.story == tell_with(record, Dealer(phrasebook(record.game, LOOK), record.commitment))
    stored = stored_rounds(stored_text(one.public_line for one in told.rounds))
    assert list(map(kept_from, stored, record.rounds)) == [one.kept for one in told.rounds]


def test_each_line_in_the_record_is_told_exactly_once(tourney):
    record = play_whole(with_lines(tourney))
    for played, kept in zip(record.rounds, kept_rounds(record), strict=True):
        spans = [span for spot in kept.script.spots() for span in kept.script.at(spot)]
        said = sorted(span.text for span in spans if isinstance(span, Said))
        assert said == sorted(line.text for line in played.words.lines)


def test_a_round_told_after_kept_ones_is_as_it_would_be_in_one_go(tourney):
    record = play_whole(tourney)
    kept = {one.digest: one for one in kept_rounds(record.as_of(0))}
    assert narrate(record, LOOK, lambda one: kept.get(one.digest)).story == tell(record, LOOK)


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("Mine.", "Mine. (hit 4+: 5; wound 4+: 5; save 4+: 5)"),
        ("A {dice}, b {dice}, c{dice}.", "A (hit 4+: 5; wound 4+: 5), b (save 4+: 5), c."),
        ("A (hit 4+: 5) b (save 4+: 5).", "A (hit 4+: 5) b (wound 4+: 5; save 4+: 5)."),
        ("A (hit 4+: 6).", "A (hit 4+: 6). (hit 4+: 5; wound 4+: 5; save 4+: 5)"),
        ("", "(hit 4+: 5; wound 4+: 5; save 4+: 5)"),
    ],
)
def test_dice_stand_where_he_puts_them(text, reads):
    assert plain(from_typed(text, TOLD)) == reads


PIECES = [
    "{dice}",
    "(hit 4+: 5)",
    "(save 4+: 5; hit 4+: 5)",
    "(wound 4+: 5",
    ")",
    "**",
    "Odo",
    "\n\n",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4)).map("".join))
def test_every_die_is_shown_once_and_in_order_whatever_he_writes(text):
    assert dice_in(tuple(divided(from_typed(text, TOLD)))) == ["hit", "wound", "save"]


def test_a_paragraph_comes_back_from_its_own_text():
    assert from_typed(as_typed(TOLD), TOLD) == TOLD


@pytest.mark.parametrize(
    ("spans", "left"),
    [
        (
            ("Rain fell. ", ODO, ' cried, "', STRUCK, '." Then ', ODO, " rode."),
            "Rain fell. Then Odo rode.",
        ),
        ((ODO, ' cried, "', STRUCK, '" ', ODO, " rode."), "Odo rode."),
        (('Rain fell. "', STRUCK, '" ', ODO, " cried. It stopped."), "Rain fell. It stopped."),
        (('Rain fell. "', STRUCK, '," said ', ODO, "."), "Rain fell."),
        (
            ('It read "', Quoted("Go!"), '" ', ODO, ' said, "', STRUCK, '" and spat.'),
            'It read "Go!"',
        ),
        ((ODO, ' said, "', STRUCK, '" ', Throws((HIT,)), "."), "(hit 4+: 5)."),
    ],
)
def test_a_line_that_is_struck_out_takes_its_sentence_and_no_more(spans, left):
    assert plain(without_struck(spans)) == left


def test_an_article_comes_and_goes_with_a_name():
    heron = {"name": "The Heron", "short": "Heron", "article": "the "}
    odo = {"name": "Sir Odo", "short": "Odo"}

    def renamed(paragraph, old, new):
        wordings = ({"event": {}, "1": one} for one in (old, new))
        return plain(up_to_date(Script({"opening": (paragraph,)}), *wordings).parts["opening"][0])

    assert renamed(("The ", Name(1, "Heron"), " fell."), heron, odo) == "Odo fell."
    picts = {"name": "The Picts of Fortriu", "short": "Picts", "article": "the "}
    assert renamed(("by the ", Name(1, "Picts of Fortriu")), picts, heron) == "by the Heron"
    assert renamed(("by the ", Name(1, "Picts of Fortriu")), picts, odo) == "by Sir Odo"
    assert renamed((ODO, " fell."), odo, heron) == "The Heron fell."


def test_striking_out_every_line_leaves_no_quotation_mark_of_theirs_and_every_die(tourney):
    record = play_whole(with_lines(tourney))
    for kept in kept_rounds(record):
        for told in map(kept.script.at, kept.script.spots()):
            lines = [span for span in told if isinstance(span, Said)]
            left = without_struck(tuple(replace(s, text="") if s in lines else s for s in told))
            assert dice_in((left,)) == dice_in((told,))
            assert plain(left).count('"') == plain(told).count('"') - 2 * len(lines)
            assert not any(isinstance(span, Said) for span in left)
