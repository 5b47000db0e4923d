"""A format is one class and its stages: nothing outside `formats` needs to hear of it."""

import json
from itertools import combinations

import pytest

import joustpress
from joustpress.event.forecast.estimates import forecast
from joustpress.event.playing.event import empty_record
from joustpress.formats.catalog import FORMATS
from joustpress.formats.format import Format
from joustpress.formats.lots import Next, numbered
from joustpress.formats.stage import Stage
from joustpress.formats.title import Title
from joustpress.protocol.rulebook import Rule
from joustpress.record.codec import to_data
from joustpress.record.draws import Draw, Pairing
from tests.support.fields import record_of

FILE = """
title: The Ring
seed: a seed for the ring
rules: {rules}
house_rules: {{format: ring}}
{entrants}: [Sir Aubin, Sir Brun, Sir Odo, Sir Perrin]
"""


class AllMeet(Stage):
    name = "all-meet"
    scores = True

    def title(self, number, size, terms):
        return Title.the("grand ring")

    def draw(self, field, number, came, given, dice):
        pairings = numbered(Pairing(0, sides) for sides in combinations(came.through, 2))
        return Next(Draw(number, self.name, pairings))


class Ring(Format):
    name = "ring"
    stages = (AllMeet(),)

    def stage_at(self, rules, number):
        return self.stages[0] if number == 1 else None

    def last_round(self, rules, field_size):
        return 1

    def course(self, rules, terms, stand_in):
        yield Rule("The ring", "Everyone meets everyone in a single day.", "house")


@pytest.mark.parametrize(
    ("rules", "entrants"), [("leaderboard", "knights"), ("dark-ages", "warbands")]
)
def test_a_new_format_is_read_played_shown_verified_and_forecast(
    rules, entrants, tmp_path, monkeypatch
):
    monkeypatch.setitem(FORMATS, "ring", Ring())
    file, site = tmp_path / "ring.yaml", tmp_path / "site"
    file.write_text(FILE.format(rules=rules, entrants=entrants), "utf-8")
    tourney = joustpress.load(file)
    record = joustpress.play(tourney)
    _, day = record.rounds
    assert [bout.sides for bout in day.bouts] == list(combinations((1, 2, 3, 4), 2))
    assert [row.wins + row.draws + row.losses for row in day.standings] == [3] * 4
    assert record.champion == day.standings[0].id

    joustpress.render(record, site)
    assert "After the grand ring" in (site / "leaderboard.html").read_text("utf-8")
    assert "Everyone meets everyone" in (site / "rules.html").read_text("utf-8")
    assert any(site.rglob("01-round-grand-ring*"))
    audit = joustpress.verify(site)
    assert audit.mismatch is None
    assert audit.pages > len(day.bouts)

    outlooks = forecast(tourney, empty_record(tourney), 4).entrants
    assert sum(one.chances["title"].chance for one in outlooks) == 1


@pytest.mark.parametrize(
    ("place", "key", "kind"),
    [
        (lambda data: data["rules"]["format"], "kind", "format"),
        (lambda data: data["rounds"][1], "stage", "stage"),
        (lambda data: data["rounds"][1]["next_draw"], "stage", "stage"),
    ],
)
def test_a_record_that_names_an_unknown_format_or_stage_is_refused(place, key, kind, tmp_path):
    data = to_data(record_of(2))
    place(data)[key] = "melee"
    (tmp_path / "record.json").write_text(json.dumps(data), "utf-8")
    with pytest.raises(joustpress.BadInput, match=f"no {kind} called 'melee'"):
        joustpress.verify(tmp_path / "record.json")
