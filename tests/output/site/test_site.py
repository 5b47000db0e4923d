"""What holds for every page of every kind of event."""

import posixpath
import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from joustpress.output.publishing.files import build_site
from joustpress.output.site.site import make_site
from joustpress.output.story.narrator import tell
from joustpress.output.story.prose import BoutStory, PassStory, RoundStory, plain
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses
from joustpress.wording.notices import REHEARSAL
from joustpress.wording.players import entries_closed, orders_closed
from tests.support import sites
from tests.support.fields import record_of
from tests.support.forums import NAMES
from tests.support.sites import page

# The story may also tell of the dice that picked the stand-in's ploys.
OF_A_RIDE = '[data-roll*="/ride-"]'


@pytest.mark.parametrize("event", sites.EVENTS)
def test_every_link_is_relative_and_leads_somewhere_and_every_page_is_linked(event):
    files, linked = sites.files(event), set()
    for address in sites.pages(event):
        for attribute, value in re.findall(
            r'<\w[^<>]*? (href|src|action)="([^"]*)"', files[address].decode()
        ):
            link = urlsplit(unescape(value))
            if link.scheme:
                assert (attribute, link.scheme) == ("href", "https"), address
                continue
            path = posixpath.normpath(posixpath.join(posixpath.dirname(address), link.path))
            target = path if link.path else address
            assert target in files, f"{address} links to {value}"
            assert not link.fragment or f'id="{link.fragment}"'.encode() in files[target]
            linked.add(target)
    # Before the Parade, the menu leaves out the pages that have nothing to say yet.
    # Posts link to the players' pages for ever, but the site does only while they are of use.
    record = sites.record(event)
    linked |= {"enter.html"} if entries_closed(record) else set()
    linked |= {"send.html"} if orders_closed(record) else set()
    assert event == "unplayed" or linked.issuperset(sites.pages(event))


@pytest.mark.parametrize("event", ["league", "teams"])
def test_a_bouts_page_tells_its_story_word_for_word_with_each_die_once(event):
    record = sites.record(event)
    for played, told in zip(record.rounds, tell(record, sites.LOOK), strict=True):
        for bout, story in zip(played.bouts, told.bouts, strict=True):
            shown = page(event, addresses.bout_page(played.number, bout))
            passes = (paragraph for one in story.passes for paragraph in one.told)
            due = [plain(paragraph) for paragraph in (*story.opening, *passes, *story.closing)]
            assert [one.get_text() for one in shown.select(".story")] == due
            dice = [(die["data-roll"], die.get_text()) for die in shown.select(OF_A_RIDE)]
            rolls = [(f"{played.number}/{roll.label}", str(roll.value)) for roll in bout.rolls]
            assert sorted(dice) == sorted(rolls)


@pytest.mark.parametrize("event", sites.EVENTS)
def test_each_die_is_where_the_pages_dice_check_expects_it_and_only_once(event):
    for address in sites.pages(event):
        html = sites.files(event)[address].decode()
        if dice := re.findall('data-roll="([^"]*)"', html):
            places = tuple(re.search('data-check="([^"]*)"', html)[1].split())
            assert all(die.startswith(places) for die in dice), address
            assert len(set(dice)) == len(dice), address


def test_dice_that_the_story_leaves_out_are_still_shown():
    record = record_of(2, rules="knockout")

    def silent(bout):
        return BoutStory((), tuple(PassStory("A pass", ()) for _ in bout.passes), ())

    story = tuple(RoundStory((), tuple(map(silent, one.bouts)), ()) for one in record.rounds)
    shown = sites.parsed(make_site(record, story, ThemeFiles()).files["bouts/1-1.html"])
    faces = [int(die.get_text()) for die in shown.select("[data-roll]")]
    assert faces == [roll.value for roll in record.rounds[1].bouts[0].rolls]


def test_every_awkward_name_reads_back_from_a_page_of_its_own():
    entrants = sites.record("live").field
    assert [entrant.name for entrant in entrants[:-1]] == NAMES
    for entrant in entrants:
        shown = page("live", addresses.entrant_page(entrant))
        assert shown.h1.get_text() == entrant.name
        assert shown.title.get_text() == f"{entrant.name} · Mud & <Glory>"
        assert shown.find("meta", property="og:title")["content"] == entrant.name


def test_file_names_are_plain_enough_for_windows():
    for address in sites.files("live"):
        assert re.fullmatch(r"([a-z]+/){0,2}[a-z0-9][a-z0-9-]*\.[a-z]+", address)


def test_no_users_text_becomes_markup_and_no_secret_is_shown():
    for address in sites.pages("live"):
        html = sites.files("live")[address].decode()
        for typed in ("<i>Italic", "<Glory>", "<Onward>", "märsh<b>", "<script>", "<img src=x"):
            assert typed not in html, address
        assert 'href="javascript' not in html
        assert sites.SECRET_SEED not in html


def test_every_page_of_a_rehearsal_says_so():
    for address in sites.pages("teams"):
        assert REHEARSAL.encode() in sites.files("teams")[address]
        assert b"<title>Rehearsal: " in sites.files("teams")[address]
    assert not any(b"Rehearsal" in sites.files("league")[one] for one in sites.pages("league"))


def test_link_previews_need_the_sites_address():
    def preview(event, address):
        found = page(event, address).find_all("meta", property=True)
        return {meta["property"]: meta["content"] for meta in found}

    assert preview("league", "index.html") == {}
    bout = preview("live", "bouts/1-1.html")
    assert bout["og:url"] == sites.SITE_URL + "bouts/1-1.html"
    assert bout["og:image"].removeprefix(sites.SITE_URL) in sites.files("live")
    own = preview("live", "entrants/1-sir-kay.html")
    assert own["og:image"] == sites.SITE_URL + "arms/sent.png"


def test_a_picture_that_is_not_at_hand_gives_way_to_drawn_arms():
    assert sites.files("live")["arms/sent.png"] == sites.LOOK.pictures["sent.png"]
    without = build_site(sites.record("live").as_of(0), ThemeFiles()).files
    assert b'src="../arms/1-sir-kay.svg"' in without["entrants/1-sir-kay.html"]
    assert without["arms/1-sir-kay.svg"].startswith(b"<svg")


def test_every_symbol_has_a_text_alternative():
    symbols = page("league", "rounds/1.html").select("svg.symbol")
    assert {one["aria-label"] for one in symbols} == {"lances broken", "wounds received", "victor"}
