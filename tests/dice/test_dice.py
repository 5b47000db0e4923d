import hashlib
import hmac

import pytest

from joustpress.dice import beacons
from joustpress.dice.chain import Chain, friendly_key, link_before, rehearsal_seed
from joustpress.dice.rolls import seeded

KEY = "080ed8b487bd5173180dfc3be3b430b84dd1b8ebd78d7480f1ccfc38c709065c"


def test_the_chain_gives_the_published_test_values():
    chain = Chain("example")
    assert chain.commitment == "e8b95a4f80c0982cec6bfbd1fc6256f29df68808d224d40dec57c027b987f4a8"
    assert chain.key(1) == KEY
    assert link_before(link_before(KEY)) == chain.commitment
    assert chain.root == hashlib.sha256(b"joustpress/1/example").digest()


@pytest.mark.parametrize(
    ("beacon", "faces"), [("", [3, 2, 1, 3, 5, 3]), ("4 8 15 16", [5, 1, 3, 2, 4, 4])]
)
def test_dice_give_the_published_test_values(beacon, faces):
    assert [seeded(KEY, beacon).roll(label, "test").value for label in "abcdef"] == faces


def test_a_die_is_an_hmac_of_its_whole_label():
    roll = seeded(KEY).at("draw").roll("entrant-7/lot", "lot", sides=1_000_000)
    mac = hmac.new(bytes.fromhex(KEY), b"\ndraw/entrant-7/lot", "sha256").hexdigest()
    assert (roll.label, roll.value) == ("draw/entrant-7/lot", int(mac, 16) % 1_000_000 + 1)


def test_a_seed_is_the_same_however_its_accents_are_encoded():
    assert Chain("e\u0301").commitment == Chain("\xe9").commitment


def test_rehearsals_and_friendlies_have_their_own_secrets():
    assert rehearsal_seed("x") == hashlib.sha256(b"joustpress/rehearsal/x").hexdigest()
    assert friendly_key("x") == hashlib.sha256(b"joustpress/friendly/x").hexdigest()


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("16, 04,8  15", "4 8 15 16"),
        ("4-8-15", "4 8 15"),
        (" " + "AB" * 32, "ab" * 32),
        ("ab" * 48, None),
        ("42", None),
        ("٤ ٨", None),
        ("heads", None),
    ],
)
def test_a_beacon_has_one_spelling(typed, spelt):
    assert beacons.spell(typed) == spelt


@pytest.mark.parametrize(("seconds", "number"), [(0, 1), (1, 2), (3, 2), (4, 3), (3000, 1001)])
def test_the_drand_round_never_falls_before_the_time_asked(seconds, number):
    assert beacons.drand_round(1692803367 + seconds) == number
    assert beacons.drand_time(number) == 1692803367 + 3 * (number - 1)
