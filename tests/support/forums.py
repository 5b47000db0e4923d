"""Reads a post back as a forum would, with parsers that are not ours.

The facts here are stated apart from joustpress.posts.dialects on purpose.
"""

import html
import re
from dataclasses import replace
from functools import cache

import bbcode
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from joustpress.output.posts.forums import ForumSetup
from joustpress.output.posts.parts import Draft, parts_of
from joustpress.record.details import EventDetails, Forum

JOINER = "\u2060"
_COMMON = "b i u color list * quote code img url size"
TAGS = {
    "phpbb": _COMMON.split(),
    "smf": f"{_COMMON} li s center hr table tr td nobbc".split(),
    "mybb": f"{_COMMON} s align hr".split(),
    "xenforo": f"{_COMMON} s center spoiler table tr td th plain".split(),
    "vbulletin": f"{_COMMON} center hr table tr td noparse".split(),
}
MARKDOWN = ("discourse", "reddit", "discord")
FORUMS = (*TAGS, *MARKDOWN)
LIMITS = dict(zip(FORUMS, (60000, 20000, 65535, 10000, 10000, 32000, 10000, 2000), strict=True))
LITERAL = {"smf": "nobbc", "xenforo": "plain", "vbulletin": "noparse"}

NAMES = [
    *["Sir Kay", "Sir-Kay", "index", "Con", "No", "0123", "2024-02-30", "***", "Æthelred"],
    *["Иван Царевич", "武田 信玄", "Łukasz 🐴", "Sir [b]old", "The [/quote] Knight"],
    "Sir [/code] of [/nobbc] and [/plain] and [/noparse]",
    *["Sir <i>Italic</i> & Sons", 'Sir "Lucky" O\'Neil', "Sir {{ 7 * 7 }}", "Henry (8)"],
    *["Knight:Prince 8-)", "Sir Pipe | Stem", "*Star* _of_ `Morning`", "@everyone"],
    *["www.example.org", "=SUM(A1)", "../Sir Upstairs"],
]


def with_forum(record, site_url="", **settings):
    billing = replace(record.billing, site_url=site_url, forum=Forum(**settings))
    return replace(record, billing=billing)


def written(forum, *blocks, **settings):
    """The parts of a post that holds those blocks."""
    venue = ForumSetup(EventDetails("Event", forum=Forum(forum, **settings)), None)
    return parts_of(Draft("stem", "Event", "Title", None, False, blocks), venue.writer)


def body(forum, *blocks, **settings):
    (part,) = written(forum, *blocks, **settings)
    return part.split("\n\n", 1)[1].rstrip("\n")


def length(forum, text):
    if forum == "phpbb":
        return len(html.escape(text, quote=False).replace('"', "&quot;"))
    if forum == "mybb":
        return len(text.encode())
    return len(text) + (text.count("\n") if forum == "smf" else 0)


def exposed(forum, text):
    """What a BBCode forum looks through for tags, smilies and links."""
    tags = "|".join(filter(None, ("code", LITERAL.get(forum))))
    return re.sub(rf"(?is)\[({tags})\].*?\[/\1\]", "\0", text)


def check_tags(forum, text, more=()):
    """Only that forum's tags, and each closed in order."""
    open_tags = []
    for closing, tag in re.findall(r"\[(/?)([\w*+#@]+)(?:=[^\]]*)?\]", exposed(forum, text)):
        assert tag in (*TAGS[forum], *more), tag
        if tag == "*" or (tag == "hr" and forum in ("smf", "mybb")):
            continue
        if closing:
            assert open_tags.pop() == tag
        else:
            assert tag not in open_tags or tag in ("quote", "list", "li"), f"{tag} inside itself"
            open_tags.append(tag)
    assert not open_tags


@cache
def _parser(forum):
    if forum in MARKDOWN:
        discourse = forum == "discourse"
        options = {"typographer": discourse, "breaks": forum != "reddit"}
        parser = MarkdownIt("commonmark", options).enable(["strikethrough", "table"])
        return parser.enable(["replacements", "smartquotes"]).render if discourse else parser.render
    parser = bbcode.Parser(install_defaults=False, replace_links=False, replace_cosmetic=False)
    as_html = {"code": "pre", "quote": "blockquote", "list": "ul", "spoiler": "details"}
    as_html |= dict.fromkeys(["color", "size", "url", "align", *LITERAL.values()], "span")
    for tag in TAGS[forum]:
        element = as_html.get(tag, tag)
        template = {"*": "<li>", "img": '<img src="%(value)s">', "hr": "<hr>"}.get(tag)
        parser.add_simple_formatter(
            tag,
            template or f"<{element}>%(value)s</{element}>",
            standalone=tag == "*" or (tag == "hr" and forum in ("smf", "mybb")),
            replace_cosmetic=False,
            replace_links=False,
            render_embedded=tag not in ("code", *LITERAL.values()),
        )
    return parser.format


def as_html(forum, text):
    page = _parser(forum)(text)
    # MyBB lets decimal entities through.
    return re.sub("&amp;(#[0-9]+;)", r"&\1", page) if forum == "mybb" else page


def page_of(forum, text):
    return BeautifulSoup(as_html(forum, text), "html.parser")


def shown(forum, *parts):
    """The words that a reader sees."""
    page = "\n".join(as_html(forum, part) for part in parts)
    page = re.sub(r"<br />\n?|</t[dh]>", "\n", page)
    return html.unescape(re.sub("<[^>]*>", "", page)).replace(JOINER, "")
