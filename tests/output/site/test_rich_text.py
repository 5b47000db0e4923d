from hypothesis import example, given
from hypothesis import strategies as st

from joustpress.output.site.rich_text import own_words
from tests.support import sites

TAGS = set("div p br strong em s a ul ol li blockquote pre hr".split())
TAGS |= set("u span details summary table thead tbody tr th td".split())
PIECES = [
    *["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<div>", "<!--", "\n\n", "\n"],
    *[
        "[a](javascript:alert(1))",
        "[a](JaVa&#115;cript:x)",
        "[a](data:text/html,x)",
        "[a](//x.org)",
    ],
    *['[a](https://x.org/" onclick="x)', "![a](https://x.org/a.png)", "<javascript:x>", "[a]: x:y"],
    *["[", "](https://x.org)", "*", "`", "    ", "> ", "- ", "1. ", "# ", "&lt;b&gt;", "words"],
    *[
        "[b]",
        "[/b]",
        "[url=javascript:x]",
        "[/url]",
        "[color=red;top:0]",
        "[color=red]",
        "[/color]",
    ],
    *["[quote]", "[/quote]", "[list]", "[*]", "[/list]", "[img]x[/img]", "|a|b|\n|-|-|\n", "||"],
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("\n\n".join(PIECES))
def test_markdown_gives_only_plain_tags_and_web_links(text):
    for element in sites.parsed(own_words(text).encode()).find_all():
        assert element.name in TAGS
        assert set(element.attrs) <= {"class", "style", "href", "rel", "start", "tabindex"}
        assert element.get("href", "https://").startswith("https://")


def test_raw_html_is_shown_as_typed_and_a_picture_becomes_a_link():
    shown = sites.parsed(own_words(sites.INTRO).encode())
    assert "<script>alert(1)</script> trap <img src=x onerror=alert(1)>" in sites.words(shown)
    links = {link.get_text(): link["href"] for link in shown.find_all("a")}
    assert links == {
        "a link": "https://example.org/a?b=1&c=2",
        "a map": "https://example.org/map.png",
    }
    assert [one.get_text() for one in shown.find_all("strong")] == ["Welcome", "Bold"]
