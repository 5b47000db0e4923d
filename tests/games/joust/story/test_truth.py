"""No claim contradicts the record. These tests read the words, and know nothing of guards."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from joustpress.output.story.prose import Name, Strong, plain
from joustpress.record.bouts import DEFENDER
from tests.support.stories import bouts_told, rolls_in, sentences_of, tellings, text_of

BREAKS = (
    r"splinter|shatter|burst|snapped(?! back)|\bbroken?\b(?! off in the middle| out)"
    r"|kindling|matchwood|firewood|stump|to pieces|came apart|flew apart|split |exploded"
    r"|disintegrated|(?<!else )cracked(?! an)|crack the shaft|shivered (his|her|their)"
)
BLOOD = r"blood|bleed|\bbled\b|wounded|a wound|gored|pierced"
NEAR_MISS = r"an inch|whisker|a hair\b|finger|narrowly|just missed|thumb|barleycorn"
WILD_MISS = r"wildly|a barn|nowhere near|by a yard|by miles|hopelessly|county|disgrace|by a street"
NUMBERS = "none one two three four five six seven eight nine ten eleven twelve".split()

# Words, and the events or ploys of which the pass must have one.
CLAIMS = {
    BREAKS: {"lance"},
    BLOOD: {"wounded"},
    r"unhorsed|left the saddle|from the saddle(?! by|[,.;])|over the tail|crupper": {"unhorsed"},
    r"knocked out|senseless|out cold|fainted|passed out": {"knocked_out"},
    r"two lances'|counts (as|for) two|scoring two|crest (went spinning|took flight|flying)": {
        "crest_taken"
    },
    r"never (got to strike|struck)|no reply|not reply|undelivered|still whole": {"too_late"},
    r"same (instant|stride|heartbeat|moment)|struck together|come in together": {"at_once"},
    r"\bdodge": {"dodge"},
    r"\bswip": {"swipe"},
    r"\bcrest\b": {"crest", "second_crest"},
    r"(for|at) the (helm|visor|head)\b": {"helm"},
    r"(?<!designs )(for|at|to) the shield": {"shield"},
    r"\bmaces?\b": {"maces"},
    r"Both (were )?down|two (knights )?down": {"both"},
}


@cache
def passes_told():
    return [
        (bout, ridden, told)
        for *_, bout, story in bouts_told()
        for ridden, told in zip(bout.passes, story.passes, strict=True)
    ]


@cache
def passes_in_words():
    """The text of each pass, with the kinds of its events and its ploys."""
    found = []
    for _, ridden, told in passes_told():
        kinds = [event.kind for event in ridden.events]
        both = ["both"] * (kinds.count("unhorsed") + kinds.count("knocked_out") == 2)
        found.append((text_of(told.told), {*kinds, *ridden.ploys, *both}))
    return found


def test_every_roll_is_told_once_in_its_own_pass_and_in_order():
    for _, ridden, told in passes_told():
        assert rolls_in(told.told) == [e for e in ridden.events if hasattr(e, "label")]


def test_dice_outside_passes_are_told_where_they_belong():
    kinds = Counter()
    for _, played, bout, story in bouts_told():
        mine = [roll for roll in played.rolls if roll.label.startswith(f"pairing-{bout.pairing}/")]
        ploys = [roll for roll in mine if roll.kind == "ploy" and bout.passes]
        lots = [roll for roll in mine if roll.kind == "lots" and not bout.passes]
        assert rolls_in(story.opening) == []
        assert rolls_in(story.closing) == lots + ploys
        kinds.update(roll.kind for roll in lots + ploys)
    assert kinds["lots"] and kinds["ploy"]
    for record, story, _ in tellings():
        for played, told in zip(record.rounds, story, strict=True):
            assert list(told.presentations) == [new.id for new in played.arrivals]
            favours = [roll for roll in played.rolls if roll.kind in ("favour", "worth")]
            assert rolls_in(told.presentations.values()) == favours


@pytest.mark.parametrize("words", CLAIMS)
def test_a_pass_claims_only_what_happened_in_it(words):
    claim = re.compile(words)
    assert any(claim.search(text) for text, _ in passes_in_words())
    innocent = (text for text, happened in passes_in_words() if not CLAIMS[words] & happened)
    assert {found[0] for text in innocent if (found := claim.search(text))} == set()


def test_falls_and_crests_are_stressed_and_nothing_else_is():
    for _, ridden, told in passes_told():
        kinds = Counter(event.kind for event in ridden.events)
        downs = kinds["unhorsed"] + kinds["knocked_out"]
        stressed = [span for span in told.told[0] if isinstance(span, Strong)]
        assert len(stressed) == downs + (downs == 2) + kinds["crest_taken"], text_of(told.told)


def test_each_sentence_agrees_with_its_own_dice():
    for _, ridden, told in passes_told():
        with_lances = all(event.kind != "maces" for event in ridden.events)
        for sentence in sentences_of(told.told[0]):
            text, rolls = plain(sentence), rolls_in([sentence])
            stands = {(roll.by, roll.kind): roll for roll in rolls}.values()
            wounds = [roll for roll in stands if roll.kind == "wound"]
            hits = [roll for roll in stands if roll.kind == "hit"]
            if with_lances and (hits or wounds):
                assert bool(re.search(BREAKS, text)) == any(r.passed for r in wounds), text
            if any(roll.kind == "save" and roll.passed for roll in stands):
                assert not re.search(BLOOD, text), text
            if hits and not any(roll.passed for roll in hits):
                if re.search(NEAR_MISS, text):
                    assert any(1 < roll.value == roll.need - 1 for roll in hits), text
                if re.search(WILD_MISS, text):
                    assert any(roll.value == 1 for roll in hits), text


def test_whoever_rolls_is_named_in_the_sentence_or_the_one_before():
    for _, _, told in passes_told():
        before = set()
        for sentence in sentences_of(told.told[0]):
            named = {span.entrant for span in sentence if isinstance(span, Name)}
            rollers = {roll.by for roll in rolls_in([sentence])}
            # Armour that is said to hold against a blow is plainly the other knight's.
            saves = {roll.by for roll in rolls_in([sentence])[1:] if roll.kind == "save"}
            assert rollers - saves <= named | before, plain(sentence)
            by_pronoun = re.search(r"\b(s?he|his|her)\b", plain(sentence), re.IGNORECASE)
            before = named | rollers if by_pronoun else named


def test_a_pronoun_means_the_knight_whom_a_reader_would_take_it_for():
    """That is the only one who goes by it, or else the only one named in the sentence before."""
    checked = 0
    for record, _, bout, story in bouts_told():
        for told in story.passes:
            for before, sentence in pairwise(sentences_of(told.told[0])):
                opening = re.match(r"(He|His|She|Her) ", plain(sentence))
                if opening and (rolls := rolls_in([sentence])):
                    pronoun = "he" if opening[1] in ("He", "His") else "she"
                    fit = {s for s in bout.sides if record.by_id[s].colour.pronouns == pronoun}
                    named = {span.entrant for span in before if isinstance(span, Name)}
                    (meant,) = fit & named
                    assert meant in {roll.by for roll in rolls}, text_of([before, sentence])
                    checked += 1
    assert checked > 100


def test_a_score_in_mid_joust_names_the_leader():
    claims = 0
    for bout, ridden, told in passes_told():
        last = sentences_of(told.told[0])[-1]
        if re.search(r"first lance was|a lance up\.|drawn ahead|early lead|in front,", plain(last)):
            (leader,) = {span.entrant for span in last if isinstance(span, Name)}
            side = bout.sides.index(leader)
            assert ridden.tallies["lances"][side] > ridden.tallies["lances"][1 - side]
            claims += 1
    assert claims


def test_a_pass_does_not_speak_of_how_the_joust_ends():
    ends = re.compile(r"\b(had won|was the winner|went on to|not \w+'s day|would (win|lose)\.)")
    assert any(ends.search(text_of(story.closing)) for *_, story in bouts_told())
    assert [text for text, _ in passes_in_words() if ends.search(text)] == []


def test_no_lance_is_used_in_an_exchange_of_maces():
    exchanges = 0
    for bout, ridden, told in passes_told():
        if DEFENDER in bout.sides and ridden is not bout.passes[0]:
            exchanges += 1
            after_the_first = sentences_of(told.told[0])[ridden is bout.passes[1] :]
            assert not re.search(r"\blances?\b|the point\b", text_of(after_the_first))
    assert exchanges


def test_a_closing_gives_the_result_that_the_record_has():
    outcomes = {
        r"\bdraw\b(?!\.)": {"draw"},
        "walkover": {"walkover"},
        r"by a fall|with a fall|an unhorsing|empty saddle": {"unhorsed"},
        "knock-out": {"knocked_out"},
        r"\blots?\b(?! of)": {"lots"},
    }
    for record, played, bout, story in bouts_told():
        text = text_of(story.closing)
        for words, possible in outcomes.items():
            assert bout.outcome in possible or not re.search(words, text), text
        if bout.outcome == "lances":
            won, lost = sorted(bout.tallies["lances"], reverse=True)
            assert f"{NUMBERS[won]} to {NUMBERS[lost]}" in text.lower(), text
        if bout.winner is not None and DEFENDER not in bout.sides and bout.passes:
            names = [span.entrant for span in story.closing[0] if isinstance(span, Name)]
            assert bout.winner in names, text
        if re.search(r"went on to|would ride again in|was in the final|had to get ready", text):
            following = played.next_draw
            through = {*following.byes, *(s for p in following.pairings for s in p.sides)}
            assert bout.winner in through or record.by_id[bout.winner].withdrew, text


def test_what_is_remembered_did_happen():
    seen = Counter()
    for record, played, bout, story in bouts_told():
        if not bout.passes:
            continue
        before, after = text_of(story.opening), text_of(story.closing)
        claims = {
            "rematch": re.search(r"rematch|met before|last meeting|history here|they met", before),
            "unbeaten": re.search(r"won them all|yet beaten|unbeaten|no defeats", before),
            "first win": re.search(r"first (win|victory)|off the mark", after),
            "run": re.search(r"(\w+) (in a row for|on the trot)", after),
            "comeback": re.search(r"had led,|fell behind|still win\.", after),
        }
        if not any(claims.values()):
            continue
        seen.update(name for name, made in claims.items() if made)
        past = [b for r in record.rounds[: played.number] for b in r.bouts if b.passes]
        past += [b for b in played.bouts if b.pairing == bout.pairing and b.ride < bout.ride]
        results = {one: [b.winner for b in past if one in b.sides] for one in bout.sides}
        if claims["rematch"]:
            assert any(set(b.sides) == set(bout.sides) for b in past), before
        if claims["unbeaten"]:
            assert any(set(winners) == {one} for one, winners in results.items()), before
        if claims["first win"]:
            assert bout.winner not in results[bout.winner], after
        if claims["run"]:
            earlier = NUMBERS.index(claims["run"][1].lower()) - 1
            assert results[bout.winner][-earlier:] == [bout.winner] * earlier, after
        if claims["comeback"]:
            side = bout.sides.index(bout.winner)
            scores = [ridden.tallies["lances"] for ridden in bout.passes]
            assert any(score[side] < score[1 - side] for score in scores), after
    assert len(seen) == 5


def test_nobody_is_laid_up_who_has_to_ride_again():
    laid_up = 0
    for record, played, bout, story in bouts_told():
        if "a month mending" in text_of(story.closing):
            later = [b for r in record.rounds[played.number + 1 :] for b in r.bouts]
            later += played.bouts[played.bouts.index(bout) + 1 :]
            assert not any(bout.loser in one.sides for one in later)
            laid_up += 1
    assert laid_up


def test_a_winner_is_said_to_have_borne_wounds_only_if_he_took_one():
    claims = 0
    for record, story, _ in tellings():
        for played, told in zip(record.rounds, story, strict=True):
            found = [s for one in told.closing for s in sentences_of(one)]
            for sentence in (one for one in found if "could bear it longer" in plain(one)):
                (winner,) = (span.entrant for span in sentence if isinstance(span, Name))
                bout = [bout for bout in played.bouts if bout.winner == winner][-1]
                assert bout.tallies["wounds"][bout.sides.index(winner)]
                claims += 1
    assert claims
