"""A commit does only what its prepare showed."""

import pytest

from joustpress import BadInput
from joustpress.operations import rounds
from joustpress.operations.guards import locked
from joustpress.operations.opening import open_tourney
from joustpress.operations.sealing import seal
from tests.support.commands import SEED, EventFolder


@pytest.fixture
def cup(tmp_path):
    cup = EventFolder(tmp_path, knights=2)
    rounds.commit_round(cup.file, cup.site, prepared(cup).token)
    return cup


def prepared(cup):
    return rounds.prepare_round(open_tourney(cup.file), cup.site)


def refused(cup, commit, *args):
    before = cup.stored()
    with pytest.raises(BadInput) as bad:
        commit(cup.file, cup.site, *args)
    assert cup.stored() == before
    return str(bad.value)


def test_a_prepare_changes_nothing_and_its_token_plays_the_round_once(cup, capsys):
    before = cup.stored()
    token, coming, _ = prepared(cup)
    assert cup.stored() == before
    assert (coming.due.number, coming.due.silent) == (1, ("Aubin", "Brun"))
    assert token.replace("-", "").isalnum()
    assert SEED not in token
    site = rounds.commit_round(cup.file, cup.site, token)
    assert len(site.record.rounds) == len(cup.record["rounds"]) == 2
    steps = {step.kind: step.paths for step in site.steps}
    assert list(steps) == ["upload", "paste_files", "back_up", "collect", "check_then_next"]
    assert all(path.exists() for paths in steps.values() for path in paths)
    assert "Round 1 has been played meanwhile" in refused(cup, rounds.commit_round, token)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "change",
    [
        lambda cup: cup.edit("Aubin", ploys=["dodge"]),
        lambda cup: cup.sheet(1).write_text("Aubin: dodge\n"),
        lambda cup: seal(open_tourney(cup.file)),
    ],
    ids=["file", "sheet", "ledger"],
)
def test_a_change_since_the_prepare_is_refused(cup, change):
    token = prepared(cup).token
    change(cup)
    assert "has changed" in refused(cup, rounds.commit_round, token)


def test_a_token_serves_only_its_own_request_and_waits_for_the_lock(cup):
    token = prepared(cup).token
    assert "has changed" in refused(cup, rounds.commit_round, token, "ab" * 32)
    assert "has changed" in refused(cup, rounds.commit_round, "")
    with locked(cup.file):
        assert "Another joustpress" in refused(cup, rounds.commit_round, token)


def test_an_amendment_is_published_once_and_with_the_reason_that_was_shown(cup):
    cup.enter("Clovis", joins=0)
    token, notices, _ = rounds.prepare_amendment(open_tourney(cup.file), cup.site, "Forgotten")
    assert "Forgotten" in " ".join(notices)
    assert "has changed" in refused(cup, rounds.commit_amendment, token, "Another reason")
    site = rounds.commit_amendment(cup.file, cup.site, token, "Forgotten")
    assert [made.reason for made in site.record.rounds[0].amendments] == ["Forgotten"]
    assert "has changed" in refused(cup, rounds.commit_amendment, token, "Forgotten")
