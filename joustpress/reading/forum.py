"""The `forum:` key."""

import re

from joustpress.reading.keys import Given, Key, KeySection, ListOf
from joustpress.reading.kinds import FLAG, LINE, Choice, Schema, Whole
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, in_code
from joustpress.record.details import STOCK_FORUM, Forum

FORUMS = Choice(
    ("phpbb", "smf", "mybb", "xenforo", "vbulletin", "discourse", "reddit", "discord"),
    {"simple machines": "smf", "simple machines forum": "smf"},
    # A version, as in phpBB 3.3, makes no difference.
    lambda text: fold(text).rstrip("0123456789"),
)
_TAG = Choice(
    tuple("strike size center rule spoiler table color quote list code img url".split()),
    {"s": "strike", "centre": "center", "hr": "rule", "colour": "color", "image": "img"},
    lambda text: re.sub("(?<=..)s$", "", fold(text)),
)
_TAGS = ListOf(_TAG, 2 * len(_TAG.words))
SYMBOLS = KeySection(
    (
        Key(
            "style",
            Choice(("text", "images"), {"image": "images"}),
            "`text` or `images`, for those not given here.",
        ),
        Key("lance", LINE, "The forum's own smiley code, or an image's address, for a lance."),
        Key("wound", LINE, "The same for a wound."),
        Key("victor", LINE, "The same for the victor."),
    ),
    short="style",
)


def _switch(tag: str) -> Key:
    also = tuple(word for word, meant in _TAG.also.items() if meant == tag)
    return Key(tag, FLAG, f"Whether the forum has `{tag}`.", (*also, f"{tag}s"))


class _Tags:
    """`{table: true, img: false}`, `{on: [table], off: [img]}`, or a list of tags to turn on."""

    _either = KeySection(
        (
            Key("on", _TAGS, "Tags that the forum has.", ("true",)),
            Key("off", _TAGS, "Tags that it lacks.", ("false",)),
            *map(_switch, _TAG.words),
        ),
        short="on",
    )

    def read(self, node: Node, what: str, report: Report) -> dict[str, list[str]] | None:
        given = self._either.read(node, "tags", report)
        if given is None:
            return None
        return {
            key: [*given.get(key, ()), *(tag for tag in _TAG.words if given.get(tag) is state)]
            for key, state in (("on", True), ("off", False))
        }

    def schema(self) -> Schema:
        return self._either.schema()


FORUM = KeySection(
    (
        Key("name", FORUMS, f"The forum's software: {in_code(FORUMS.words)}."),
        Key("limit", Whole(500, 10_000_000), "The longest post, as the forum counts it."),
        Key("image_limit", Whole(0, 10_000), "The most images in one post."),
        Key("tags", _Tags(), "Tags that it has or lacks, as in `{table: true, img: false}`."),
        Key("tags_on", _TAGS, "Tags that it has, as a list."),
        Key("tags_off", _TAGS, "Tags that it lacks, as a list."),
        Key("symbols", SYMBOLS, "`text`, `images` (these need `site_url`), or the forum's own."),
        Key("hide_results", FLAG, "Put results behind spoilers, where the forum has them."),
        Key("results", Choice(("last", "first")), "`last`, after a round's story, or `first`."),
        Key(
            "only",
            ListOf(FORUMS, 2 * len(FORUMS.words)),
            "The only forums to write posts for, besides this one. Left out, it is all eight.",
        ),
    ),
    short="name",
)


def forum_of(top: Given, report: Report) -> Forum:
    given: Given | None = top.get("forum")
    if given is None:
        return STOCK_FORUM
    on, off = (
        {*given.get("tags", {}).get(state, ()), *given.get(f"tags_{state}", ())}
        for state in ("on", "off")
    )
    for tag in sorted(on & off):
        report.error(given.place, f"The tag {tag} is turned both on and off.", "Keep one of them.")
    symbols = dict(given.get("symbols", {}))
    style = symbols.pop("style", "text")
    if style == "images" and "site_url" not in top.places.keys() - top.blank:
        cause = "Symbols as images are served from the site, and there is no site_url:."
        report.error(given.at("symbols"), cause, "Add site_url:, or write symbols: text.")
    return Forum(
        name=given.get("name", STOCK_FORUM.name),
        limit=given.get("limit"),
        image_limit=given.get("image_limit"),
        tags_on=tuple(sorted(on)),
        tags_off=tuple(sorted(off)),
        symbols=style,
        own_symbols=tuple(sorted(symbols.items())),
        hide_results=given.get("hide_results", False),
        results=given.get("results", STOCK_FORUM.results),
        only=tuple(name for name in FORUMS.words if name in given.get("only", ())),
    )
