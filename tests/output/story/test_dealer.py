import pytest

from joustpress.output.story.dealer import Dealer
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import Name, Quoted, Strong, Throw, plain
from joustpress.output.story.scene import NOBODY
from joustpress.record.bouts import Roll
from joustpress.tourney import ThemeFiles

ODO = NOBODY.plus("he", name=(Name(1, "odo"),), he="he")
WREN = NOBODY.plus("they", name=(Name(2, "Wren"),), he="they")


@pytest.fixture
def dealer_of(tmp_path):
    def make(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        book = phrasebook("joust", ThemeFiles(phrases=tmp_path))
        # As if they had come with joustpress, which gives them no head start.
        mine = {
            topic: [one._replace(rank="bundled") for one in groups]
            for topic, groups in book.items()
            if topic in "abc"
        }
        return Dealer(mine, "seed")

    return make


def deal(dealer, scene=NOBODY, times=1):
    return [plain(dealer.say("a", scene)) for _ in range(times)]


def throws(kind, value):
    return (Throw(kind, (Roll(kind, 6, value, 1, kind, 4, None),)),)


def test_no_phrase_comes_again_until_the_rest_have(dealer_of):
    dealt = deal(dealer_of("a: [P, Q, R, S]"), times=8)
    assert sorted(dealt[:4]) == ["P", "Q", "R", "S"]
    assert dealt[4:] == dealt[:4]


def test_the_most_specific_goes_first_and_does_not_hog_the_deal(dealer_of):
    dealer = dealer_of("a: {any: [P, Q, R], wet: Wet, wet cold: Sleet, dry: Dry}")
    dealt = deal(dealer, NOBODY.plus("wet", "cold"), times=5)
    assert dealt[:2] == ["Sleet", "Wet"]
    assert sorted(dealt[2:]) == ["P", "Q", "R"]


def test_a_guard_that_insists_shuts_out_the_others(dealer_of):
    dealer = dealer_of("a:\n  any: P\n  wet!: Wet\n  -wet: Dry\n")
    assert deal(dealer, NOBODY.plus("wet"), times=3) == ["Wet"] * 3
    assert set(deal(dealer, times=4)) == {"P", "Dry"}


def test_a_phrase_needs_its_words_and_its_clauses(dealer_of):
    dealer = dealer_of("a: |\n  P\n  On {horse}\n  With <b>\nb: {wet: rain}")
    assert set(deal(dealer, times=6)) == {"P"}
    assert "On Bay" in deal(dealer, NOBODY.plus(horse=(Quoted("Bay"),)), times=3)


def test_verbs_agree_on_each_side(dealer_of):
    dealer = dealer_of("a: '{he} {was/were} up; {foe.he} {foe.is/are} down; <foe.b>.'\nb: '{name}'")
    assert deal(dealer, ODO.against(WREN)) == ["He was up; they are down; Wren."]
    assert deal(dealer, WREN.against(ODO)) == ["They were up; he is down; odo."]


def test_only_our_own_text_gets_a_capital(dealer_of):
    dealer = dealer_of("a: '{name} fell. <b>'\nb: '*down* went {name}.'")
    odo = Name(1, "odo")
    assert dealer.say("a", ODO) == (odo, " fell. ", Strong("Down"), " went ", odo, ".")


def test_a_motto_with_its_own_stop_gets_no_second(dealer_of):
    dealer = dealer_of("""a: 'It says "{motto}".'""")
    assert deal(dealer, NOBODY.plus(motto=(Quoted("On!"),))) == ['It says "On!"']
    assert deal(dealer, NOBODY.plus(motto=(Quoted("On"),))) == ['It says "On".']


def test_choices_take_turns(dealer_of):
    assert sorted(deal(dealer_of("a: A [p|q|r]"), times=3)) == ["A p", "A q", "A r"]


def test_a_clause_avoids_a_word_that_its_sentence_has(dealer_of):
    dealer = dealer_of("a: The herald <b>\nb: [called the herald, coughed, sat, slept]")
    assert "The herald called the herald" not in deal(dealer, times=3)


@pytest.mark.parametrize(
    ("phrase", "told"),
    [
        ("P {dice}, Q {dice}.", "P (hit 4+: 5), Q (save 4+: 2)."),
        ("P {dice}, Q!", "P (hit 4+: 5), Q (save 4+: 2)!"),
        ("P and Q.", "P and Q (hit 4+: 5; save 4+: 2)."),
        ("P", "P (hit 4+: 5; save 4+: 2)"),
        ("P {dice} Q {dice} R {dice}.", "P (hit 4+: 5) Q (save 4+: 2) R."),
    ],
)
def test_dice_are_told_once_and_in_order_whatever_the_phrase(dealer_of, phrase, told):
    dealer = dealer_of(f"a: |\n  {phrase}")
    assert plain(dealer.say("a", NOBODY, throws("hit", 5), throws("save", 2))) == told


def test_dice_survive_a_topic_with_nothing_that_fits(dealer_of):
    dealer = dealer_of("a: {wet: P}")
    assert plain(dealer.say("a", NOBODY, throws("hit", 5))) == "(hit 4+: 5)"
    assert dealer.unsaid == {"a"}


def test_a_phrase_whose_clause_never_fits_does_not_stop_the_rest_taking_turns(dealer_of):
    dealer = dealer_of("a: {wet cold: Never <b>, any: [P, Q], wet: [R, S]}\nb: {dry: dust}")
    assert set(deal(dealer, NOBODY.plus("wet", "cold"), times=8)) == set("PQRS")
