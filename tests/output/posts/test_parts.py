import re

import pytest

from joustpress.output.posts import document as doc
from joustpress.output.posts.compose import call_post, round_post
from joustpress.output.posts.own_words import blocks_of
from joustpress.output.story.narrator import tell
from joustpress.problems import BadInput
from joustpress.tourney import ThemeFiles
from joustpress.wording.titles import result_line
from tests.support import forums
from tests.support.fields import record_of
from tests.support.forums import FORUMS, NAMES, TAGS, shown, with_forum, written

RECORD = record_of(NAMES[11:17], league_rounds=1)
STORY = tell(RECORD, ThemeFiles())
WORDS = [f"word{number}" for number in range(400)]


def first_round(forum, site_url="", **settings):
    return round_post(with_forum(RECORD, site_url, name=forum, **settings), STORY, ThemeFiles(), 1)


def dice_in(forum, post):
    return re.findall(r"\d\+: \d", shown(forum, *post.parts))


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize("limit", [300, 777, 1500])
@pytest.mark.parametrize("hide", [False, True])
def test_any_limit_is_kept_and_no_die_is_lost(forum, limit, hide):
    post = first_round(forum, "https://example.org/", limit=limit, hide_results=hide)
    for part in post.parts:
        assert forums.length(forum, part) <= limit
        if forum in TAGS:
            forums.check_tags(forum, part)
    assert dice_in(forum, post) == dice_in(forum, first_round(forum))


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize(
    "markdown",
    [
        " ".join(WORDS),
        f"**{' '.join(WORDS)}**",
        f"> {' '.join(WORDS)}",
        f"# {' '.join(WORDS)}",
        f"[{' '.join(WORDS)}](https://example.org/)",
        "\n".join(f"- {word}" for word in WORDS),
        "\n".join(f"    {word}" for word in WORDS),
    ],
    ids=["paragraph", "bold", "quote", "heading", "link", "list", "code"],
)
def test_one_long_block_is_cut_between_words(forum, markdown):
    parts = written(forum, *blocks_of(markdown), limit=600)
    assert all(forums.length(forum, part) <= 600 for part in parts)
    assert re.findall(r"word\d+", shown(forum, *parts)) == WORDS


def test_a_numbered_list_keeps_counting():
    parts = written("discord", *blocks_of("\n".join(f"1. {word}" for word in WORDS)))
    assert re.findall(r"(?m)^(\d+)\. ", "".join(parts)) == [str(n) for n in range(1, 401)]


def test_each_piece_of_a_long_table_has_its_heading():
    rows = tuple(doc.Row((str(n), word)) for n, word in enumerate(WORDS))
    parts = written("discord", doc.Heading(2, ("Table",)), doc.Table(("#", "Knight"), rows, 1))
    assert len(parts) > 2
    assert all(re.search(r"```\n# +Knight\n", part) and part.endswith("```\n") for part in parts)
    assert all("Table, continued" in part for part in parts[1:])


def test_a_post_that_just_fits_is_not_split():
    (whole,) = first_round("smf").parts
    size = forums.length("smf", whole)
    assert first_round("smf", limit=size + 2).parts == (whole,)
    assert len(first_round("smf", limit=size - 1).parts) == 2


def test_no_part_ends_with_a_heading_or_a_divider():
    for limit in range(500, 2000, 83):
        for part in first_round("discord", limit=limit).parts:
            assert not part.rstrip().split("\n")[-1].startswith(("#", "─"))


def test_a_smaller_heading_stays_with_its_text():
    blocks = blocks_of(
        "\n\n".join(f"# Head\n\n{word} {'x' * n}" for n, word in enumerate(WORDS[:99]))
    )
    parts = written("discord", *blocks, limit=500)
    assert len(parts) > 9 and not any(part.endswith("Head\n") for part in parts)


def test_a_limit_that_nothing_fits_is_an_error():
    with pytest.raises(BadInput, match="No post fits in a limit of 20"):
        first_round("phpbb", limit=20)


def test_overrides_are_for_the_events_own_forum_alone():
    record = with_forum(RECORD, name="smf", limit=900, own_symbols=(("lance", ":lance:"),))
    (other,) = round_post(record, STORY, ThemeFiles(), 1, "phpbb").parts
    assert ":lance:" not in other


def test_tags_can_be_turned_on():
    tags = ("table", "spoiler", "center", "rule")
    (text,) = first_round("phpbb", tags_on=tags, hide_results=True).parts
    forums.check_tags("phpbb", text, more=("table", "tr", "td", "spoiler", "center", "hr"))
    assert all(tag in text for tag in ("[table]", "[spoiler]", "[center]", "[hr]"))


@pytest.mark.parametrize("forum", TAGS)
def test_every_tag_can_be_turned_off(forum):
    off = tuple("strike size center rule spoiler table color quote list code img url".split())
    post = first_round(forum, "https://a.org/", tags_off=off, symbols="images", hide_results=True)
    text = "".join(post.parts)
    assert set(re.findall(r"\[(\w+)[=\]]", forums.exposed(forum, text))) == {"b", "i"}
    assert "https://a.org/rounds/1.html" in text


class TestSymbols:
    def test_text_symbols_need_no_four_byte_character(self):
        assert all(len(sign.encode()) <= 3 for sign in doc.SIGNS.values())
        assert all(sign in first_round("mybb").parts[0] for sign in "➚✚♛")

    def test_images_are_on_the_site(self):
        (text,) = first_round("phpbb", "https://a.org/", symbols="images").parts
        for name in ("lance", "wound", "victor"):
            assert f"[img]https://a.org/symbols/{name}.png[/img]" in text

    def test_the_organisers_own_come_first(self):
        own = (("lance", ":lance:"), ("wound", "https://b.org/w.gif"))
        (text,) = first_round(
            "discourse", "https://a.org/", symbols="images", own_symbols=own
        ).parts
        assert ":lance: " in text and "![wound](https://b.org/w.gif)" in text
        assert "![victor](https://a.org/symbols/victor.png)" in text

    @pytest.mark.parametrize(("forum", "image_limit"), [("reddit", None), ("phpbb", 2)])
    def test_text_takes_over_where_images_cannot_be_had(self, forum, image_limit):
        post = first_round(forum, "https://a.org/", symbols="images", image_limit=image_limit)
        assert ".png" not in "".join(post.parts) and "symbols are text" in post.warnings[0]


class TestSpoilers:
    @pytest.mark.parametrize(
        ("forum", "hidden"),
        [
            ("xenforo", r"\[spoiler\].*?\[/spoiler\]"),
            ("discourse", r"\[spoiler\].*?\[/spoiler\]"),
            ("reddit", r">![^\n]*?!<"),
            ("discord", r"\|\|.*?\|\|"),
        ],
    )
    def test_nothing_in_the_open_tells_a_result(self, forum, hidden):
        record = with_forum(record_of(4, league_rounds=1), name=forum, hide_results=True)
        post = round_post(record, tell(record, ThemeFiles()), ThemeFiles(), 1)
        seen = "".join(re.sub(hidden, "", part, flags=re.DOTALL) for part in post.parts)
        assert "Joust 2: " in seen
        assert not re.search(r"➚ \d|\d\+: \d\W*\)", seen)
        assert not any(result_line(record, bout) in seen for bout in record.rounds[1].bouts)
        assert "Sir " not in seen.partition("The final leaderboard")[2]

    def test_nothing_is_hidden_unless_asked(self):
        assert "[spoiler]" not in "".join(first_round("xenforo").parts)

    def test_a_forum_without_them_is_warned_of(self):
        assert "no spoiler tag" in first_round("phpbb", hide_results=True).warnings[0]


class TestWarnings:
    def test_mybb_merges_posts(self):
        assert first_round("mybb").warnings == ()
        assert "60 minutes" in first_round("mybb", limit=3000).warnings[0]

    def test_discourse_takes_three_in_a_row(self):
        assert (
            call_post(with_forum(RECORD, name="discourse", limit=6000), ThemeFiles()).warnings == ()
        )
        assert "3 replies" in first_round("discourse", limit=900).warnings[0]
