"""What each forum accepts, as it is when newly installed."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from typing import Literal

from joustpress.frozen import frozen
from joustpress.output.posts import literal
from joustpress.record.details import Forum


def _units(text: str) -> int:
    """As JavaScript counts, where an emoji is two. That is never less than its characters."""
    return len(text) if text.isascii() else len(text.encode("utf-16", "replace")) // 2 - 1


def _with_returns(text: str) -> int:
    """A browser sends each line break as two characters."""
    return len(text) + text.count("\n")


def _bytes(text: str) -> int:
    return len(text.encode("utf-8", "replace")) + text.count("\n")


def _as_html(text: str) -> int:
    grown = 4 * text.count("&") + 5 * text.count('"') + 3 * (text.count("<") + text.count(">"))
    # A four-byte character is stored as an entity of up to ten.
    return len(text) + grown + 9 * (_units(text) - len(text))


@frozen
class Dialect:
    name: str
    title: str
    markup: Literal["bbcode", "markdown"]
    limit: int
    length: Callable[[str], int]
    escape: literal.Escape
    escape_code: literal.CodeEscape
    # Those that are on, by the names that a tourney file uses.
    tags: frozenset[str]
    # Where it departs from its markup's usual spelling. "{}" is the content.
    spellings: Mapping[str, str] = field(default_factory=dict)
    image_limit: int | None = None
    quote_depth: int = 3
    # Whether a link can lead to an e-mail address.
    mail_links: bool = False
    # It adds a post to its author's last, if that is no older than this, and marks that as edited.
    merging_minutes: int = 0
    # The most that a code box shows without a scroll bar.
    lines_in_code_box: int | None = None
    # How many posts in a row it takes without fuss, and what to tell the organiser beyond that.
    in_a_row: tuple[int, str] | None = None

    def adapted(self, forum: Forum) -> "Dialect":
        """With the changes that the organiser's own forum has made."""
        return replace(
            self,
            limit=forum.limit or self.limit,
            image_limit=self.image_limit if forum.image_limit is None else forum.image_limit,
            tags=self.tags.union(forum.tags_on).difference(forum.tags_off),
        )


def _tags(more: str) -> frozenset[str]:
    return frozenset(f"size quote list code url {more}".split())


_ALL = (
    Dialect(
        "phpbb",
        "phpBB",
        "bbcode",
        limit=60_000,
        length=_as_html,
        escape=literal.phpbb,
        escape_code=literal.phpbb_code,
        # Its box is 200 pixels high.
        lines_in_code_box=12,
        tags=_tags("color img"),
        spellings={"size 1": "[size=170]{}[/size]", "size 2": "[size=130]{}[/size]"},
    ),
    Dialect(
        "smf",
        "SMF",
        "bbcode",
        limit=20_000,
        length=_with_returns,
        escape=literal.smf,
        escape_code=literal.smf_code,
        tags=_tags("color img strike center rule table"),
        spellings={
            "size 1": "[size=18pt]{}[/size]",
            "size 2": "[size=13pt]{}[/size]",
            "rule": "[hr]",
            "item": "[li]{}[/li]",
            # Its theme pads no cell, and a browser drops an ordinary space at the end of one.
            "head": "[td][b]{}[/b]\u2003[/td]",
            "cell": "[td]{}\u2003[/td]",
        },
        mail_links=True,
    ),
    Dialect(
        "mybb",
        "MyBB",
        "bbcode",
        limit=65_535,
        length=_bytes,
        escape=literal.mybb,
        escape_code=literal.mybb_code,
        tags=_tags("color img strike center rule"),
        spellings={
            "size 1": "[size=x-large]{}[/size]",
            "size 2": "[size=large]{}[/size]",
            "center": "[align=center]{}[/align]",
            "rule": "[hr]",
        },
        image_limit=10,
        in_a_row=(
            1,
            "MyBB usually makes you wait 60 seconds between posts. It joins two that come within"
            " 60 minutes only if they fit in one, which does these no harm.",
        ),
        merging_minutes=60,
    ),
    Dialect(
        "xenforo",
        "XenForo",
        "bbcode",
        limit=10_000,
        length=_with_returns,
        escape=literal.xenforo,
        escape_code=literal.joined_code,
        tags=_tags("color img strike center spoiler table"),
        spellings={
            "size 1": "[size=6]{}[/size]",
            "size 2": "[size=5]{}[/size]",
            "head": "[th]{}[/th]",
        },
        mail_links=True,
        image_limit=10,
    ),
    Dialect(
        "vbulletin",
        "vBulletin",
        "bbcode",
        limit=10_000,
        length=_with_returns,
        escape=literal.vbulletin,
        escape_code=literal.joined_code,
        tags=_tags("color img center rule table"),
        spellings={"size 1": "[size=5]{}[/size]", "size 2": "[size=4]{}[/size]"},
        image_limit=10,
    ),
    Dialect(
        "discourse",
        "Discourse",
        "markdown",
        limit=32_000,
        length=_units,
        escape=literal.discourse,
        escape_code=literal.as_it_is,
        tags=_tags("img strike rule spoiler table"),
        spellings={
            "spoiler": "[spoiler]\n{}\n\n[/spoiler]",
            "fold": "[details=Show]\n{}\n\n[/details]",
        },
        mail_links=True,
        in_a_row=(
            3,
            "Unless you started the topic, Discourse may refuse more than 3 replies in a row."
            " If it does, have someone reply in between.",
        ),
    ),
    Dialect(
        "reddit",
        "Reddit",
        "markdown",
        limit=10_000,
        length=_units,
        escape=literal.reddit,
        escape_code=literal.as_it_is,
        tags=_tags("strike rule spoiler table"),
        # Old Reddit has no fences.
        spellings={
            "hidden line": ">!{}!<",
            "code line": "    {}",
            "inner italic": "_{}_",
            "inner bold": "__{}__",
        },
    ),
    Dialect(
        "discord",
        "Discord",
        "markdown",
        limit=2_000,
        length=_units,
        escape=literal.discord,
        escape_code=literal.discord_code,
        tags=_tags("strike spoiler"),
        spellings={
            "hidden line": "||{}||",
            "underline": "__{}__",
            "hidden code": "||{}||",
            "break": "\n",
            "after heading": "\n",
            # The angle brackets stop a preview from unfolding under each link.
            "url": "[{1}](<{0}>)",
        },
        quote_depth=1,
    ),
)

DIALECTS = {dialect.name: dialect for dialect in _ALL}
