from dataclasses import replace

import pytest

from joustpress.event.live.coming import ComingRound
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.event import empty_record
from joustpress.output.posts.compose import call_post, reminder_post
from joustpress.output.publishing.files import build_file, build_site
from joustpress.output.story.narrator import narrate
from tests.support import sites
from tests.support.fields import tourney_of
from tests.support.live_events import LiveEvent


def page_of(record, address):
    return build_file(record, sites.LOOK, address, narrate(record, sites.LOOK))


@pytest.mark.parametrize(
    ("record", "entering", "sending"),
    [
        (lambda: sites.record("league"), "The tourney is over.", "The tourney is over."),
        (lambda: sites.record("live"), "while the coming round is sealed", "round 3 are sealed"),
        (lambda: sites.record("unplayed"), "while the Parade is sealed", "There is no draw until"),
        (lambda: sites.record("cut"), "Entries are closed.", ""),
        (lambda: sites.record("teams").as_of(1), "Entries are closed.", "No ploys are needed"),
        (lambda: sites.record("parade"), "", ""),
    ],
)
def test_a_page_offers_its_form_or_says_why_not(record, entering, sending):
    for address, notice in (("enter.html", entering), ("send.html", sending)):
        page = sites.parsed(page_of(record(), address))
        assert bool(page.select("[data-writer]")) != bool(notice)
        assert not notice or notice in sites.words(page.select_one(".notices"))


def test_a_foes_card_has_the_ploys_that_he_rode():
    record = sites.record("league").as_of(2)
    page = sites.parsed(page_of(record, "send.html"))
    for own, foe in (pairing.sides for pairing in record.next_draw.pairings):
        if record.by_id[own].stand_in:
            own, foe = foe, own
        option = page.find("option", value=record.by_id[own].name)
        card = sites.parsed(page.find(id=option["data-foe"]).encode_contents())
        rode = [
            ", ".join(one.ploys[bout.sides.index(foe)].title() for one in bout.passes)
            for played in reversed(record.rounds)
            for bout in played.bouts
            if foe in bout.sides
        ]
        assert sites.words(card.select_one(".name")) == record.by_id[foe].name
        assert rode and [sites.words(one) for one in card.select("dd")][: len(rode)] == rode


def test_a_knight_with_a_bye_or_out_of_the_running_is_told_so():
    record = sites.record("knockout")
    for number, words in ((0, "has a bye"), (2, "has no foe")):
        then = record.as_of(number)
        riding = {side for pairing in then.next_draw.pairings for side in pairing.sides}
        idle = sites.parsed(page_of(then, "send.html")).select("[data-idle]")
        assert {one["value"] for one in idle} == {k.name for k in then.field if k.id not in riding}
        assert idle and all(words in one["data-idle"] for one in idle)


def test_the_pages_are_the_same_whatever_is_still_secret(tmp_path):
    event = LiveEvent.made("plain", tmp_path, rounds=1)
    before = [(event.site / page).read_text("utf-8") for page in ("enter.html", "send.html")]
    text = event.file.read_text("utf-8").replace("dodge, dodge, crest", "helm")
    text += "rounds: {1: {ploys: {Sir Odo: [crest]}, lines: {Sir Odo: {taunt: Hush}}}}\n"
    event.file.write_text(text, "utf-8")
    event.run("build")
    assert before == [(event.site / p).read_text("utf-8") for p in ("enter.html", "send.html")]


def test_the_pages_grow_no_faster_than_the_field():
    def size(field):
        tourney = tourney_of(field)
        record = ComingRound(tourney, Ledger(empty_record(tourney))).play().record
        return len(page_of(record, "send.html")) + len(page_of(record, "enter.html"))

    small, middling, large = size(8), size(16), size(48)
    assert large - middling < 4.4 * (middling - small)


def test_the_gallery_of_arms_is_there_only_while_entries_are_open():
    assert len(sites.files("parade")["static/players/coats.js"]) < 100_000
    assert "static/players/coats.js" not in sites.files("league")


def test_posts_link_to_the_pages():
    record = sites.record("parade")
    record = replace(record, billing=replace(record.billing, site_url=sites.SITE_URL))
    assert f"{sites.SITE_URL}enter.html" in "".join(call_post(record, sites.LOOK).parts)
    reminder = reminder_post(record, sites.LOOK, "Round 1", ["Sir Odo"], "")
    for post in (reminder, build_site(record, sites.LOOK).posts[-1]):
        assert f"{sites.SITE_URL}send.html" in "".join(post.parts)
