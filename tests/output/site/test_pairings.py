"""The page of who met whom, and the links that lead to it."""

import pytest

from joustpress.output.publishing.files import build_file
from joustpress.output.story.narrator import narrate
from joustpress.wording import addresses
from tests.support import sites
from tests.support.fields import record_of


def cards(event, number):
    return sites.page(event, addresses.pairings_page(number)).select(".pairings > li")


@pytest.mark.parametrize("event", ["league", "interrupted", "skirmish", "knockout"])
def test_each_pairing_is_listed_once_in_its_own_order_and_leads_to_its_replay(event):
    record = sites.record(event)
    for played in record.rounds[1:]:
        listed = cards(event, played.number)
        assert len(listed) == len(played.pairings) + len(played.byes)
        for card, pairing in zip(listed, played.pairings, strict=False):
            names = [name.text for name in card.select(".name")]
            assert names == [record.by_id[side].name for side in pairing.sides]
            (link,) = card.select("a")
            assert link["href"] == f"../bouts/{played.number}-{pairing.number}.html#replay"
            assert not card.select(".winner, .loser, .victor, .tally")


def test_challengers_who_were_not_needed_look_like_the_others():
    records = (record_of(9, rules="full-tilt", seed=f"tilt-{n}") for n in range(20))
    record = next(r for r in records if len(r.rounds[2].bouts) < len(r.rounds[2].pairings))
    played = record.rounds[2]
    page = sites.parsed(
        build_file(record, sites.LOOK, "pairings/2.html", narrate(record, sites.LOOK))
    )
    links = [card.a["href"] for card in page.select(".pairings > li")]
    assert links == ["../bouts/2-1.html#replay"] * len(played.pairings)


def test_a_rounds_link_preview_does_not_count_its_bouts():
    summaries = {
        sites.page("interrupted", address).select_one("[name=description]")["content"]
        for address in ("rounds/2.html", "pairings/2.html")
    }
    assert not any(letter.isdigit() for summary in summaries for letter in summary)


def test_the_post_links_to_the_pairings_before_it_tells_any_result():
    site = sites.files("live")
    post = "".join(
        site[name].decode() for name in sorted(site) if name.startswith("posts/02-round")
    )
    assert post.index(f"{sites.SITE_URL}pairings/2.html") < post.index("First pass")


def test_the_menu_leads_to_every_round_and_a_rounds_page_to_none_past_the_next():
    def links(address, within):
        return [link["href"] for link in sites.page("league", address).select(f"{within} a")]

    newest_first = [f"rounds/{one.number}.html" for one in sites.record("league").rounds[::-1]]
    assert "../rounds.html" in links("bouts/1-1.html", "header")
    assert [one for one in links("rounds.html", "main") if "rounds/" in one] == newest_first
    tabs = [f"../{one}" for one in (*newest_first[:-4:-1], "rounds.html")]
    assert links("rounds/1.html", "main > .tabs") == tabs
