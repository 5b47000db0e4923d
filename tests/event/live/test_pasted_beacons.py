import hashlib
import json
from datetime import UTC, datetime, timedelta

import pytest

from joustpress.dice import beacons
from joustpress.operations.opening import open_tourney
from joustpress.operations.sealing import seal
from tests.support.commands import EventFolder

SIGNATURE = "b7" * 48
VALUE = hashlib.sha256(bytes.fromhex(SIGNATURE)).hexdigest()


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"round": 12, "randomness": VALUE, "signature": SIGNATURE}),
        json.dumps({"round": 12, "signature": SIGNATURE}, indent=2),
        f"{{round:12,signature:{SIGNATURE}}}",
        f'round\t12\nrandomness\t"{VALUE}"',
    ],
)
def test_either_version_of_drands_reply_is_read(text):
    assert beacons.read(text) == (VALUE, 12)


@pytest.mark.parametrize(
    "reply",
    [
        {"randomness": "ab" * 32, "signature": SIGNATURE},
        {"signature": SIGNATURE[:-2]},
        {"round": 1},
    ],
)
def test_a_damaged_reply_is_no_beacon(reply):
    assert beacons.read(json.dumps(reply)) is None


@pytest.mark.parametrize("in_file", [False, True])
def test_a_reply_plays_the_round_only_if_it_is_of_the_sealed_round(tmp_path, in_file):
    cup = EventFolder(tmp_path, 2)
    cup.do("seal", "--at", "2099-01-02 18:00 UTC")
    number = beacons.drand_round(int(datetime(2099, 1, 2, 18, tzinfo=UTC).timestamp()))

    def given(its_round):
        reply = {"round": its_round, "signature": SIGNATURE}
        if in_file:
            cup.plan(0, beacon=reply)
        return () if in_file else ("--beacon", json.dumps(reply))

    assert f"round {number - 1} of drand" in str(cup.refuses("next", "--yes", *given(number - 1)))
    cup.do("next", "--yes", *given(number))
    assert cup.record["rounds"][0]["beacon"] == VALUE


@pytest.mark.parametrize(("forum", "merges"), [("mybb", True), ("smf", False)])
def test_a_seal_on_mybb_warns_of_merging_and_waits_over_an_hour(tmp_path, forum, merges):
    cup = EventFolder(tmp_path, 2, forum=forum)
    done = seal(open_tourney(cup.file))
    cup.do("build")
    wait = datetime.fromisoformat(cup.record["next_seals"][-1]["time"]) - datetime.now(UTC)
    assert (wait > timedelta(minutes=90)) == merges
    assert any("voids a seal" in warning for warning in done.post.warnings) == merges
