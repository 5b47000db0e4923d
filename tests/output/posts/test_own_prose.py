import struct
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from joustpress import limits
from joustpress.event.playing.event import play_whole
from joustpress.operations.opening import open_tourney
from joustpress.output.posts.own_words import blocks_of
from joustpress.output.publishing.files import build_site
from joustpress.output.site.rich_text import own_words
from tests.support.event_folder import FOUR, HEAD
from tests.support.forums import FORUMS, TAGS, body, check_tags, page_of, shown

COMMONMARK = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
SHAPES = ("ul", "ol", "li", "blockquote", "pre", "table", "tr", "th", "td", "a", "em", "s", "hr")
TABLE = "| Day | Foe |\n|---|--:|\n| Monday | [Kay](https://a.org/k) |\n| **Friday** | Odo |"


def outline(html):
    """Each word, with the elements that it stands in and their places among their siblings."""

    def path(text):
        held = [one for one in text.parents if one.name in SHAPES]
        return [
            (one.name, len(one.find_previous_siblings(one.name)), one.get("href")) for one in held
        ]

    texts = BeautifulSoup(html, "html.parser").find_all(string=True)
    return [(word, path(text)) for text in texts for word in text.split()]


@pytest.mark.parametrize(
    "text",
    [
        "Bring:\n- a lance\n- a horse\n\nAnd come.",
        "Steps:\n1. enter\n2. ride",
        "1) enter\n2) ride",
        "- a\n  - b\n    - c\n  - d\n- e",
        "1. a\n   - b\n2. c\n\n   more\n3. d",
        "- a long\nline\n- b\n\n1. c",
        "It was won in\n1998. Nobody forgot.",
        "#1 seed rides first\n#hashtag",
        "Title\n=====\ntext\n## Next ##\nmore",
        "Form:\n```\nName: [b]x[/b]\n  *Arms*\n```\nafter",
        "Said:\n> one\n> - two\n\n> three\nfour",
        f"Times:\n{TABLE}\n\nafter",
        "a | b\n--|--\n1 \\| 2 | 3",
        "See [the map][m] and [m].\n\n[m]: https://a.org/m",
        "one\\\ntwo *three* \\~\\~x \\<y\\> snake_case_word",
        "a\n\n* * *\n\nb",
    ],
)
def test_markdown_is_read_as_commonmark_reads_it(text):
    assert outline(own_words(text)) == outline(COMMONMARK.render(text))


ROWS = [
    "a",
    "b *c*",
    "- d",
    "  - e",
    "    - f",
    "1. g",
    "   h",
    "> i",
    "> - j",
    "",
    "",
    "# k",
    "---",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(ROWS), max_size=7).map("\n".join))
def test_any_mix_of_blocks_keeps_all_its_words_in_order(text):
    def letters(html):
        return [word for word, _ in outline(html) if word.isalpha()]

    assert letters(own_words(text)) == letters(COMMONMARK.render(text))


@pytest.mark.parametrize(
    ("bbcode", "markdown"),
    [
        ("[b]Rain[/b] fell [I]all[/I] [s]day[/s]", "**Rain** fell *all* ~~day~~"),
        ("[b]one\n\ntwo[/b]", "**one**\n\n**two**"),
        ("[b]bold [i]both[/b][/i]", "**bold _both_**"),
        ("[b]Prize:[/b] a sword\nDate: May,\nor June", "**Prize:** a sword  \nDate: May, or June"),
        ('[url="https://a.org/a_b_c"]the [b]map[/b][/url]', "[the **map**](https://a.org/a_b_c)"),
        ("[url]https://a.org/*x*[/url]", r"[https://a.org/\*x\*](https://a.org/*x*)"),
        ("[url=www.a.org]us[/url] www.b.org.", "[us](https://www.a.org) [www.b.org](www.b.org)."),
        ("[email]a@b.org[/email]", "<a@b.org>"),
        ("[img width=9]https://a.org/m.png[/img]", "![](https://a.org/m.png)"),
        (
            "Bring:[list]\n    [*]a\n    [*]b[list][*]c[/list]\n[/list] So.",
            "Bring:\n- a\n- b\n  - c\n\nSo.",
        ),
        ("[list=1][li]a[/li][li]b[/li][/list]", "1. a\n2. b"),
        ('[quote="The King" post_id=4]Ride![/quote]', "> **The King:**\n>\n> Ride!"),
        ("[code][b]*x*[/b][/code][hr]", "```\n[b]*x*[/b]\n```\n---"),
        ("[size=150][font=Arial]Hear[/font][/size] [noparse][b][/noparse]", r"Hear \[b\]"),
        ("[table][tr][th]a[/th][/tr]\n[tr][td][i]b[/i][/td][/tr][/table]", "|a|\n|-|\n|*b*|"),
        ("[spoiler]He falls[/spoiler]", "||He falls||"),
        ("• a\n• b", "- a\n- b"),
        ("1. a\n  - b\n2. c", "1. a\n   - b\n2. c"),
    ],
)
def test_bbcode_and_loose_markdown_mean_what_strict_markdown_does(bbcode, markdown):
    assert blocks_of(bbcode) == blocks_of(markdown)


def test_only_what_is_centred_is_centred():
    blocks = blocks_of("Before\n[center]Hear\n\nye[/center]\nAfter")
    assert [block.centred for block in blocks] == [False, True, True, False]


def test_what_only_bbcode_can_say_stays_where_the_forum_has_it():
    blocks = blocks_of("[center][color=Red][u]Hear[/u][/color][/center][spoiler]ye[/spoiler]")
    expected = "[center][color=red][u]Hear[/u][/color][/center]\n\n[spoiler]ye[/spoiler]"
    assert body("xenforo", *blocks) == expected
    assert body("reddit", *blocks) == "Hear\n\n>!ye!<"


@pytest.mark.parametrize("forum", FORUMS)
def test_a_table_keeps_its_words_and_links_on_every_forum(forum):
    text = body(forum, *blocks_of(f"[b]Times[/b]\n{TABLE}\n\n|Pass|Ploy|\n|-|-|\n|1|Helm|"))
    words = [word for word in shown(forum, text).split() if word.isalnum()]
    assert words == "Times Day Foe Monday Kay Friday Odo Pass Ploy 1 Helm".split()
    assert "https://a.org/k" in text
    if forum in TAGS:
        check_tags(forum, text)


@pytest.mark.parametrize("forum", ["phpbb", "mybb", "reddit", "discord"])
def test_a_mail_link_is_the_address_as_text_where_it_would_break(forum):
    text = body(forum, *blocks_of("[Write](mailto:a@b.org?subject=x) to <c@d.org>"))
    assert shown(forum, text).strip() == "Write (a@b.org) to c@d.org" and "mailto" not in text


def test_reddit_has_other_marks_for_emphasis_inside_emphasis():
    text = body("reddit", *blocks_of("**bold *both***"))
    assert text == "**bold _both_**" and page_of("reddit", text).select_one("strong em")


def png(width):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, 10)


@pytest.mark.parametrize("prose", ["![The lists](my%20lists.png)", "[img]My Lists.png[/img]"])
def test_a_picture_is_published_with_the_site_once_its_round_is(cup, prose):
    cup.write("my lists.png", png(20))
    cup.write("later.png", png(30))
    rounds = f"rounds: {{1: {{note: '{prose}'}}, 2: {{intro: '![x](later.png)'}}}}\n"
    tourney = cup.read(f"site_url: a.org\nintro: '{prose}'\n{FOUR}{rounds}")
    record = play_whole(tourney)
    files = build_site(replace(record, rounds=record.rounds[:2]), tourney.look).files
    (address,) = [name for name in files if name.startswith("pictures/")]
    assert files[address] == png(20)
    for page, root in (("index.html", ""), ("rounds/1.html", "../")):
        image = BeautifulSoup(files[page], "html.parser").select_one(".own-words img")
        assert image["src"] == root + address
    assert f"[img]https://a.org/{address}[/img]" in files["posts/01-round-1.txt"].decode()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("intro: '![x](../outside.png)'", "outside the folder"),
        ("intro: '![x](missing.png)'", "no picture"),
        ("intro: '![x](photo.png)'", "resize it"),
        ("intro: '![x](wide.png)'", "resize it"),
        ("intro: '![x](notes.png)'", "not a PNG"),
        ("intro: '![x](small.png)'", "without site_url"),
        ("rounds: {1: {after: {Sir Kay: '[glow]x[/glow]'}}}", "[/glow]"),
        ("rounds: {1: {note: '[b]x'}}", "[b]"),
        ("intro: >\n  Bring:\n  - a lance\n  - a horse", "run together"),
        ("intro: Days\n  | a | b |\n  |---|---|", "run together"),
        ("intro: one<br>two", "<br"),
        ("prize: '[b]A sword[/b]'", "plain text"),
    ],
)
def test_what_will_not_come_out_as_meant_gets_a_warning(cup, line, words):
    cup.write("photo.png", png(20) + bytes(limits.PICTURE_BYTES))
    for name, content in {"wide": png(9000), "small": png(9), "notes": b"secret"}.items():
        cup.write(f"{name}.png", content)
    tourney = open_tourney(cup.write("trial.yaml", f"{HEAD}{FOUR}{line}\n"))
    (warning,) = tourney.warnings
    assert words in str(warning)
    assert len(tourney.look.pictures) == ("small" in line)
