import hashlib
import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest

import joustpress
from joustpress.event.live import sealing
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.finding import open_ledger
from joustpress.operations.sealing import moment
from tests.support.commands import EventFolder, command

BEACON = "ab" * 32


def desk_in(folder):
    cup = EventFolder(folder, 5)
    cup.plan(1, ploys={"Brun": ["helm", "swipe", {"ahead": "dodge", "else": "helm"}]})
    return cup


@pytest.fixture(scope="module")
def sealed_folder(tmp_path_factory):
    cup = desk_in(tmp_path_factory.mktemp("sealed"))
    cup.play()
    cup.do("seal")
    return cup.file.parent


@pytest.fixture
def sealed(sealed_folder, tmp_path):
    """Round 1 is sealed, and its beacon is still to be entered."""
    shutil.copytree(sealed_folder, tmp_path / "copy")
    return desk_in(tmp_path / "copy")


def test_the_parade_can_be_sealed_on_a_drand_round_worked_out_from_a_time(tmp_path):
    cup = EventFolder(tmp_path)
    said = cup.do("seal", "--at", "2099-01-02 18:00:01 UTC")
    number = (int(datetime(2099, 1, 2, 18, 0, 3, tzinfo=UTC).timestamp()) - 1692803367) // 3 + 1
    assert f"/public/{number}" in said.err
    cup.do("build")
    assert "The round to come" in cup.verify()
    assert f"/public/{number}" in cup.refuses("next")
    cup.plan(0, beacon=BEACON.upper())
    parade = cup.play()["rounds"][0]
    (seal,) = parade["seals"]
    document = json.dumps(seal["covers"], sort_keys=True, separators=(",", ":"))
    assert hashlib.sha256(document.encode()).hexdigest() == seal["hash"]
    assert seal["hash"] in said.out
    assert not any(word in document for word in ("Aubin", "Gindle", "The Cup"))
    assert parade["beacon"] == BEACON
    assert "Sealed, if posted before 2099-01-02 18:00:03 UTC and not edited." in cup.verify()
    assert parade["rolls"] != EventFolder(tmp_path / "plain").play()["rounds"][0]["rolls"]


def test_a_lottery_seal_takes_only_lottery_numbers(tmp_path):
    cup = EventFolder(tmp_path)
    cup.do("seal", "--lottery", "the Saturday Lotto", "--at", "2d")
    cup.plan(0, beacon=BEACON)
    assert "the Saturday Lotto" in cup.refuses("next")
    cup.plan(0, beacon="16, 04, 8")
    assert cup.play()["rounds"][0]["beacon"] == "4 8 16"
    cup.verify()


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda cup: cup.edit("Aubin", ploys=["swipe"]), "ploys of Aubin"),
        (lambda cup: cup.edit("Aubin", ploys=["helm"] * 6), "ploys of Aubin"),
        (lambda cup: cup.sheet(1).write_text("Eudes: crest\n"), "ploys of Eudes"),
        (lambda cup: cup.edit("Aubin", rerolls="never"), "entry of Aubin"),
        (lambda cup: cup.edit("Aubin", reserve=0), "entry of Aubin"),
        (lambda cup: cup.edit("Aubin", virtue="purity"), "another virtue"),
        (lambda cup: cup.edit("Aubin", favour="tress"), "another favour"),
        (lambda cup: cup.enter("Late"), "entry of Late"),
        (lambda cup: cup.enter("Late", joins=2), "next round's joins"),
        (
            lambda cup: cup.plan(2, pairings=[["Aubin", "Brun"]]),
            "next round's joins and pairings",
        ),
        (lambda cup: cup.plan(1, note="x", adjust={"Aubin": 1}), "adjustments"),
        (lambda cup: cup.data.update(house_rules={"pairing": "swiss"}), "rules"),
    ],
)
def test_each_sealed_input_is_held_to_the_seal(sealed, edit, words):
    edit(sealed)
    sealed.plan(1, beacon=BEACON)
    assert words in sealed.refuses("next")
    assert words in sealed.refuses("check")


def test_a_sealed_withdrawal_cannot_be_taken_back(sealed):
    sealed.plan(1, withdraw=["Aubin"])
    sealed.seal(1)
    sealed.plan(1, withdraw=[])
    assert "entry of Aubin" in sealed.refuses("next")


def test_the_beacon_can_be_given_to_next(sealed):
    assert "Copy it again" in sealed.refuses("next", "--beacon", BEACON[1:])
    sealed.plan(1, beacon="cd" * 32)
    assert "Keep only one" in sealed.refuses("next", "--beacon", BEACON)
    desk_in(sealed.file.parent).do("next", "--beacon", BEACON.upper())
    assert sealed.record["rounds"][1]["beacon"] == BEACON


def test_names_and_prose_are_free_under_a_seal(sealed):
    sealed.edit("Aubin", name="Aubin the Tall", was="Aubin", motto="Onward")
    sealed.plan(1, beacon=BEACON, intro="Rain.")
    sealed.play()
    assert "Round 1. Sealed" in sealed.verify()


def test_a_withdrawal_is_accepted_and_changes_no_other_jousts_dice(sealed, tmp_path):
    sealed.plan(1, beacon=BEACON)
    shutil.copytree(sealed.file.parent, tmp_path / "twin")
    twin = desk_in(tmp_path / "twin")
    twin.plan(1, beacon=BEACON)
    (leaver, _), (later, _), _ = sealed.drawn()
    sealed.plan(1, withdraw=[leaver])
    sealed.plan(2, withdraw=[later])
    assert sealed.play()["rounds"][1]["bouts"][0] == twin.play()["rounds"][1]["bouts"][1]
    assert f"Not under the seal: the withdrawal of {leaver}" in sealed.verify()
    assert f"Not under the seal: the withdrawal of {later}" in sealed.verify()


def test_sealing_twice_by_accident_gives_the_same_seal(sealed):
    before = sealed.ledger.read_bytes()
    assert "its post again" in sealed.do("seal").err
    assert sealed.ledger.read_bytes() == before


def test_a_replaced_seal_stays_in_the_record(sealed):
    sealed.edit("Aubin", ploys=["swipe"])
    post = sealed.seal(1).out
    old, new = sealed.play()["rounds"][1]["seals"]
    assert (old["fate"], "covers" in old) == ("replaced", False)
    assert old["hash"] in post
    assert new["hash"] in post
    assert f"Replaced seal: {old['hash']}" in sealed.verify()


def test_once_the_beacon_is_out_a_seal_can_only_be_abandoned(sealed):
    tourney = joustpress.load(sealed.file)
    coming = ComingRound(tourney, open_ledger(tourney))
    later = datetime.now(UTC) + timedelta(hours=2)
    with pytest.raises(joustpress.BadInput, match="its beacon is out"):
        sealing.seal(coming.ledger, coming.event, coming.inputs, later + timedelta(1), "", later)
    sealed.do("seal", "--abandon", "The orders were lost.")
    sealed.edit("Aubin", ploys=["swipe"])
    sealed.play()
    assert "Round 1. Reproducible" in sealed.verify()
    assert "The orders were lost." in sealed.last_post()


def test_a_seal_must_come_before_its_beacon(tmp_path):
    cup = EventFolder(tmp_path)
    assert "has passed" in cup.refuses("seal", "--at", "2020-01-01 12:00")
    assert "one way only" in cup.refuses("seal", "--at", "01/02/2099")
    cup.plan(0, beacon=BEACON)
    assert "before its beacon" in cup.refuses("seal")


def test_times_are_read_as_typed():
    now = datetime(2027, 1, 1, tzinfo=UTC)
    assert moment("+90 min", now) == now + timedelta(minutes=90)
    assert moment("2027-01-02T18:00+01:00", now) == datetime(2027, 1, 2, 17, tzinfo=UTC)


def test_verify_catches_orders_other_than_those_sealed(sealed, monkeypatch):
    """An organiser who has patched his own copy makes a record that is consistent but for this."""
    covers = open_ledger(joustpress.load(sealed.file)).sealed
    monkeypatch.setattr(sealing, "under_seal", lambda ledger, event, inputs, made: (inputs, covers))
    sealed.edit("Aubin", ploys=["swipe"])
    sealed.plan(1, beacon=BEACON)
    sealed.play()
    said = command("verify", sealed.site)
    assert said.code == 1
    assert "is not the one that was sealed" in said.out


def test_verify_catches_a_roster_other_than_that_sealed(sealed, monkeypatch):
    covers = open_ledger(joustpress.load(sealed.file)).sealed
    monkeypatch.setattr(sealing, "under_seal", lambda ledger, event, inputs, made: (inputs, covers))
    sealed.edit("Aubin", reserve=0)
    sealed.plan(1, beacon=BEACON)
    sealed.play()
    assert '"roster" differs' in command("verify", sealed.site).out
