import json
import random
from copy import deepcopy

import pytest

import joustpress
from joustpress import limits
from joustpress.bundled import TOURNEYS
from joustpress.event.audit.replay import first_mismatch
from joustpress.record.codec import to_data
from joustpress.record.parsing import parse_record
from tests.support.commands import SEED, EventFolder, command, files_in, refused, succeeds
from tests.support.fields import record_of

# They decide nothing, so the audit has nothing to hold them against.
WORDING = {
    "billing",
    "colour",
    "words",
    "name",
    "team_names",
    "reason",
    "former_names",
    "rehearsal",
}


def places(data, path=(), skipping=frozenset()):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in items:
        if key not in skipping:
            yield (*path, key), value
            if isinstance(value, dict | list):
                yield from places(value, (*path, key), skipping)


def with_value(data, path, value):
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = with_value(data[path[0]], path[1:], value)
    return changed


def other(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value % 6 + 1
    if isinstance(value, str):
        return ("1" if value.startswith("0") else "0") + value[1:]
    return 1 if value is None else type(value)()


def verdict(data):
    try:
        return first_mismatch(parse_record(json.dumps(data).encode(), "record.json"))
    except joustpress.BadInput as refusal:
        return str(refusal)


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    """A live event with a seal, an amendment, a withdrawal, a late entrant and an adjustment."""
    cup = EventFolder(
        tmp_path_factory.mktemp("eventful"), 4, house_rules={"league_rounds": 2, "cut": 2}
    )
    cup.play(2)
    cup.plan(1, ploys={"Brun": ["swipe"]})
    cup.do("amend", "--reason", "Mistyped.")
    cup.enter("Late")
    cup.plan(2, note="Owed.", adjust={"Aubin": 2})
    cup.seal(2)
    cup.plan(2, withdraw=["Drogo"])
    cup.finish()
    return cup


@pytest.mark.parametrize("knights", range(2, 41))
def test_a_true_record_passes_and_any_changed_die_or_result_fails(knights):
    rules = ("leaderboard", "leaderboard", "knockout", "full-tilt")[knights % 4]
    data = to_data(record_of(knights, f"seed {knights}", rules))
    assert verdict(data) is None
    chance, found = random.Random(knights), list(places(data["rounds"], ("rounds",)))
    for key in ("value", chance.choice(["winner", "outcome", "need", "sides"])):
        path, value = chance.choice([place for place in found if place[0][-1] == key])
        assert verdict(with_value(data, path, other(value))), path


def test_no_value_that_bears_on_a_result_can_be_changed(eventful):
    data = eventful.record
    by_kind = {
        tuple(key for key in path if isinstance(key, str)): (path, value)
        for path, value in places(data, skipping=WORDING)
        if other(value) != value and "virtues" not in path[:-2]
    }
    assert len(by_kind) > 300
    passed = [p for p, value in by_kind.values() if not verdict(with_value(data, p, other(value)))]
    assert passed == []


def test_a_mangled_record_gets_a_verdict_or_a_clear_error_and_can_be_shown(eventful, tmp_path):
    data, chance = eventful.record, random.Random(4)
    found = list(places(data))
    wording = [place for place in found if WORDING.intersection(place[0])]
    junk = [None, -1, 0, 99, 10**30, 1.5, "", "x", "\ud800", [], [[]], {}, {"id": []}, True]
    codes = set()
    for path, _ in chance.sample(found, 250) + chance.sample(wording, 30):
        value = chance.choice([*junk, deepcopy(chance.choice(found)[1])])
        (tmp_path / "record.json").write_text(json.dumps(with_value(data, path, value)))
        codes.add(command("verify", tmp_path / "record.json", "--out", tmp_path / "out").code)
    assert codes == {0, 1, 2}


def test_a_mismatch_is_told_in_words(tmp_path):
    data = to_data(record_of(4))
    bout = data["rounds"][2]["bouts"][1]
    die = next(event for event in bout["passes"][0]["events"] if "label" in event)
    was, die["value"] = die["value"], other(die["value"])
    (tmp_path / "record.json").write_text(json.dumps(data))
    said = command("verify", tmp_path)
    names = [data["entrants"][side - 1]["name"] for side in bout["sides"]]
    assert said.code == 1
    assert f"Round 2, joust 2 ({names[0]} against {names[1]}), pass 1, the hit roll of" in said.out
    assert f"the record has {die['value']}, but the key gives {was}." in said.out


def test_the_seed_and_commitment_are_checked_when_given(eventful):
    site, commitment = eventful.site, eventful.record["commitment"]
    succeeds("verify", site, "--seed", SEED, "--commitment", commitment.upper())
    for flag, why in (("--seed", "That seed does not give"), ("--commitment", "not the one given")):
        said = command("verify", site, flag, "0" * 64)
        assert said.code == 1 and why in said.out


def test_verify_says_what_each_round_may_claim(eventful):
    out = eventful.verify()
    for words in ("The Parade. Reproducible", "Round 1. Amended", "Round 2. Sealed, if posted"):
        assert words in out
    assert "No pages were checked" in succeeds("verify", eventful.site / "record.json").out


def test_the_replay_renders_as_the_site_did(eventful, tmp_path):
    succeeds("verify", eventful.site / "record.json", "--out", tmp_path)
    assert files_in(tmp_path) == files_in(eventful.site)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<html>Not found</html>", "not a joustpress record"),
        (b"[" * 100_000, "not a joustpress record"),
        (b'{"format": 2}', "newer joustpress"),
        (b"[" + b"0," * 2000 + b"0]" + b" " * 200_000, "over the limit"),
        (b"[" + b"0," * 100_001 + b"0]", "values, the limit"),
    ],
    ids=["html", "deep", "newer", "long", "dense"],
)
def test_what_is_no_record_is_bad_input(content, words, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 201_000)
    monkeypatch.setattr(limits, "RECORD_VALUES", 100_000)
    assert "no such file" in refused("verify", tmp_path)
    (tmp_path / "record.json").write_bytes(content)
    assert words in refused("verify", tmp_path)


def test_a_newer_revision_of_the_rules_asks_for_an_upgrade(tmp_path):
    data = with_value(to_data(record_of(2)), ("rounds", 1, "revision"), 99)
    (tmp_path / "record.json").write_text(json.dumps(data))
    assert "Upgrade" in refused("verify", tmp_path)


def test_a_mismatch_in_a_skirmish_names_the_turn():
    data = to_data(joustpress.play(joustpress.load(TOURNEYS / "duels.yaml")))
    events = data["rounds"][1]["bouts"][0]["passes"][0]["events"]
    die = next(event for event in events if "label" in event)
    die["value"] = other(die["value"])
    assert ", turn 1, the " in verdict(data)
