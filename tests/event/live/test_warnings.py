import pytest

from joustpress.dice.beacons import QUICKNET
from tests.support.commands import SEED, EventFolder, succeeds

AMEND = ("amend", "--reason", "A slip.")


def ploys_of(cup, entrant):
    (bout,) = (b for b in cup.record["rounds"][1]["bouts"] if entrant in b["sides"])
    return [one["ploys"][bout["sides"].index(entrant)] for one in bout["passes"]]


def test_a_beacon_without_a_seal_is_not_passed_off_as_dice_that_nobody_chose(tmp_path):
    cup = EventFolder(tmp_path, 2)
    assert "warning" not in cup.do("next").err
    cup.plan(1, beacon="4 8 15")
    assert "beacon but no seal" in cup.do("next").err
    for text in (cup.last_post(), cup.verify()):
        assert text.count("could choose its dice") == 1


def test_what_only_looks_like_the_beacon_is_refused_and_an_early_one_is_doubted(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    cup.do("seal")
    cup.do("build")
    record = cup.record
    seal, parade = record["next_seals"][0], record["rounds"][0]
    for value in (seal["hash"], QUICKNET, record["commitment"], parade["key"], parade["digest"]):
        assert "something else" in cup.refuses("next", "--beacon", value)
    assert "not due until" in cup.do("next", "--beacon", "ab" * 32).err


def test_a_knight_who_has_withdrawn_is_not_left_out_in_silence(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.plan(1, withdraw=["Brun"])
    cup.play()
    assert "warning" not in cup.do("check").err
    cup.plan(1, withdraw=[])
    assert "Brun is not under withdraw:" in cup.do("next").err
    cup.plan(2, ploys={"Brun": ["swipe"]})
    assert "Brun has withdrawn" in cup.do("check").err


def test_amend_points_out_what_may_have_been_changed_for_later_rounds(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play(2)
    cup.plan(1, ploys={"Aubin": ["swipe"]})
    assert "warning" not in cup.do(*AMEND).err
    cup.edit("Brun", ploys=["crest"])
    cup.edit("Clovis", reserve=3)
    said = cup.do(*AMEND).err
    assert "Brun has new standing ploys" in said
    assert "Clovis has a new re-roll policy" in said
    assert said.count("warning") == 2


def test_an_amendment_that_reopens_a_tourney_says_that_its_seed_is_out(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    cup.plan(1, withdraw=["Aubin", "Brun"])
    assert cup.play()["seed"] == SEED
    cup.plan(1, withdraw=[])
    assert "its seed is public" in cup.do(*AMEND).err
    cup.verify()


@pytest.mark.parametrize("file_is_lost", [False, True])
def test_an_amended_joust_that_runs_longer_after_a_restore(file_is_lost, tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.edit("Aubin", ploys=["dodge"] * 3 + ["shield", "swipe"])
    cup.edit("Brun", ploys=["crest", "swipe", "swipe"], virtue="disdain", favour="tress")
    cup.play(2)
    assert len(ploys_of(cup, 1)) <= 3
    cup.ledger.unlink()
    if file_is_lost:
        cup.file.unlink()
    succeeds("restore", cup.site, cup.file, "--seed", SEED)
    cup.data = cup.load()
    cup.plan(1, ploys={"Brun": ["dodge"] * 4})
    said = cup.do(*AMEND).err
    assert ("ploys of Aubin that the site never had" in said) == file_is_lost
    assert ploys_of(cup, 1)[4] == ("shield" if file_is_lost else "swipe")


def test_a_sealed_round_asks_for_no_more_ploys_and_is_not_unsealed_in_silence(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play(2)
    assert "Aubin" in cup.do("check").out
    cup.do("seal")
    said = cup.do("check")
    assert not said.out
    assert "The seal on round 2 holds" in said.err
    cup.plan(1, ploys={"Aubin": ["swipe"]})
    assert "gives up the seal on round 2" in cup.do(*AMEND).err
