"""Old rounds keep their own rules when a later revision changes results."""

from dataclasses import replace
from pathlib import Path

import pytest

from joustpress.event.audit.published import audit
from joustpress.event.audit.replay import first_mismatch
from joustpress.event.live.amending import amend
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.event import Event, play_whole
from joustpress.games.joust.rules.game import Joust
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.skirmish.rules.game import Skirmish
from joustpress.problems import BadInput
from joustpress.protocol import revisions
from joustpress.tourney import Orders, Plan
from tests.support.fields import tourney_of

FROZEN = sorted((Path(__file__).parents[1] / "frozen").rglob("record.json"))
NOW = revisions.LATEST
LATER = NOW + 1


@pytest.fixture
def later(monkeypatch):
    """From the next revision on, whoever would have lost a bout wins it."""

    def overturning(contest):
        def overturned(game, a, b, dice):
            bout = contest(game, a, b, dice)
            return replace(bout, winner=bout.loser) if game.revision == LATER else bout

        return overturned

    monkeypatch.setattr(revisions, "LATEST", LATER)
    for game in (Joust, Skirmish):
        monkeypatch.setattr(game, "contest", overturning(game.contest))


def played_under(tourney, *numbers):
    record = None
    for revision in numbers:
        event = Event(tourney, record, revision)
        event.play(event.gather())
        record = event.record()
    return record


def test_the_later_revision_changes_results_and_new_rounds_get_it(later):
    old, new = played_under(tourney_of(4), NOW, NOW), play_whole(tourney_of(4))
    assert {played.revision for played in new.rounds} == {LATER}
    assert [b.winner for b in new.rounds[1].bouts] == [b.loser for b in old.rounds[1].bouts]
    assert new.rounds[1].standings != old.rounds[1].standings


def test_frozen_rounds_verify_after_a_later_revision(later):
    assert FROZEN
    assert [audit(file).mismatch for file in FROZEN] == [None] * len(FROZEN)


def test_an_event_goes_on_under_the_later_revision_and_verifies(later):
    tourney = tourney_of(4)
    record = ComingRound(tourney, Ledger(played_under(tourney, NOW, NOW))).play().record
    assert [played.revision for played in record.rounds] == [NOW, NOW, LATER]
    assert first_mismatch(record) is None


def test_an_amended_round_keeps_its_own_revision(later):
    ledger = Ledger(played_under(tourney_of(4), NOW, NOW))
    plan = Plan(orders={"Sir Aubin": Orders(leaves_of(["dodge"] * 3))})
    record = amend(tourney_of(4, plans={1: plan}), ledger, "A slip.").record
    assert record.rounds[1].revision == NOW
    assert first_mismatch(record) is None


def test_the_audit_rejects_a_revision_that_goes_down_or_never_was(later):
    assert "goes down" in first_mismatch(played_under(tourney_of(4), LATER, NOW))
    assert "no rules revision 0" in first_mismatch(played_under(tourney_of(4), 0))


def test_a_ledger_of_a_newer_revision_is_neither_played_nor_amended():
    tourney = tourney_of(4)
    ledger = Ledger(played_under(tourney, LATER))
    with pytest.raises(BadInput, match="newer revision"):
        ComingRound(tourney, ledger)
    with pytest.raises(BadInput, match="newer revision"):
        amend(tourney, ledger, "A slip.")
