"""One page or post has the bytes that it has in the whole site."""

import pytest

from joustpress import BadInput
from joustpress.operations import showing
from joustpress.operations.opening import open_tourney
from joustpress.output.site.renderer import PageRenderer
from tests.support.commands import EventFolder, files_in


@pytest.fixture(scope="module")
def cup(tmp_path_factory):
    cup = EventFolder(tmp_path_factory.mktemp("cup"), knights=2)
    cup.play(2)
    return cup


def test_every_page_alone_is_as_in_the_whole_site(cup):
    tourney, site = open_tourney(cup.file), files_in(cup.site)
    pages = [name for name in site if name.endswith(".html")]
    folders = {name.rpartition("/")[0]: name for name in site if not name.endswith(".html")}
    assert {"index.html", "rules.html", "rounds/1.html", "bouts/1-1.html"} <= set(pages)
    for address in (*pages, *folders.values(), "record.json"):
        assert showing.page(tourney, address) == site[address], address
    assert showing.page(tourney, "rounds/2.html") is None
    assert showing.page(tourney, "../cup.yaml") is None


def test_no_other_page_is_rendered(cup, monkeypatch):
    roots, context = [], PageRenderer._context
    monkeypatch.setattr(PageRenderer, "_context", lambda *a: roots.append(a[1]) or context(*a))
    showing.page(open_tourney(cup.file), "bouts/1-1.html")
    assert roots == ["../"]


def test_every_post_alone_is_as_in_the_whole_site(cup):
    tourney, files = open_tourney(cup.file), {}
    for made in (showing.call_post(tourney), *(showing.round_post(tourney, n) for n in (0, 1))):
        files |= {name: text.encode() for name, text in made.post.files.items()}
    assert files == files_in(cup.site / "posts")


def test_no_page_shows_the_commitment_to_a_weak_seed(tmp_path):
    with pytest.raises(BadInput, match="could be guessed"):
        showing.page(open_tourney(EventFolder(tmp_path, seed="abc").file), "index.html")
