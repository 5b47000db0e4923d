import pytest

from joustpress.output.posts.own_words import blocks_of
from tests.support.forums import FORUMS, body, page_of, shown

every_forum = pytest.mark.parametrize("forum", FORUMS)


def converted(forum, markdown):
    return body(forum, *blocks_of(markdown))


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**Rain** fell\n*all* night.", "[b]Rain[/b] fell [i]all[/i] night."),
        ("one  \ntwo\n\nthree", "one\ntwo\n\nthree"),
        ("~~Sunday~~ Monday", "[s]Sunday[/s] Monday"),
        ("# News", "[b]News[/b]"),
        ("> Hear ye", "[quote]Hear ye[/quote]"),
        ("- a\n    - b\n- c", "[list][*]a\n[list][*]b[/list]\n[*]c[/list]"),
        ("3. a\n4. b", "3. a\n4. b"),
        ("    a < b & c", "[code]a < b & c[/code]"),
        ("[map](https://a.org/m?x=1&y=[2])", "[url=https://a.org/m?x=1&y=%5B2%5D]map[/url]"),
        ("[write](mailto:a@b.org)", "[url=mailto:a@b.org]write[/url]"),
        ("<a@b.org>", "[url=mailto:a@b.org][plain]a@b.org[/plain][/url]"),
        ("At https://a.org/x.", "At [url=https://a.org/x][plain]https://a.org/x[/plain][/url]."),
        ("![map](https://a.org/m.png)", "[img]https://a.org/m.png[/img]"),
        (r"\*not\* `*this*`", "[plain]*not* *this*[/plain]"),
    ],
)
def test_markdown_becomes_bbcode(markdown, expected):
    assert converted("xenforo", markdown) == expected


def test_markdown_survives_on_a_markdown_forum():
    page = page_of("discourse", converted("discourse", "- **a**\n    - b\n\n> *c*\n\n---\n\n2. d"))
    assert page.select_one("li strong").text == "a" and page.select_one("li li").text == "b"
    assert page.select_one("blockquote em").text == "c" and page.hr and page.ol["start"] == "2"


@every_forum
def test_html_and_unclosed_bbcode_are_text(forum):
    typed = "<div><script>alert(1)</script></div> <b>x</b> [b]y [sic] <!-- z --> R&D"
    assert shown(forum, converted(forum, typed)).strip() == typed


@every_forum
@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "data:text/html,x", "file:///c", "a.html"]
)
def test_other_addresses_are_not_links(forum, address):
    assert converted(forum, f"[see]({address}) ![this]({address})") == "see this"


def test_an_image_is_a_link_where_there_are_none():
    assert converted("reddit", "![map](https://a.org/m.png)") == "[map](https://a.org/m.png)"


def test_discord_has_one_level_of_quote():
    assert converted("discord", "> > deep") == "> deep"


def test_absurd_nesting_is_no_crash():
    assert "deep" in shown("phpbb", converted("phpbb", "> " * 600 + "deep"))
