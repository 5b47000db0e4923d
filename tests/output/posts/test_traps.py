"""The ways in which each forum is known to spoil a post."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from joustpress.output.posts import document as doc
from joustpress.output.posts.dialects import DIALECTS
from joustpress.output.posts.own_words import blocks_of
from tests.support import forums
from tests.support.forums import FORUMS, JOINER, body, exposed, page_of, shown, written


def said(forum, *inlines, **settings):
    return body(forum, doc.Lines((doc.line_of(inlines),)), **settings)


def table_of(name):
    return doc.Table(("#", "Knight", "Pts"), (doc.Row(("1", name, "8")),), names=1)


PIECES = [*"[]()<>*_`~|\\#&;:@^!.-+=/'\"8 \n", "b", "[b]", "[/code]", "[/nobbc]", "[/PLAIN]"]
PIECES += ["[/noparse]", "&amp;", "&#65;", "1.", "www.", "http://", "🐴", "武", "(c)", "/me ", "?"]


@pytest.mark.parametrize("forum", FORUMS)
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join))
def test_any_text_stays_text(forum, text):
    line = doc.line_of([text])
    if line:
        post = body(forum, doc.Lines((line, (doc.Styled("bold", line),))))
        assert shown(forum, post).strip().split("\n") == [line[0], line[0]]


@pytest.mark.parametrize("forum", FORUMS)
def test_ordinary_prose_is_left_alone(forum):
    prose = "Well struck, Sir Géraud! It’s 2 to 1; the crowd said: “more”."
    assert said(forum, prose) == prose


@pytest.mark.parametrize("forum", FORUMS)
def test_dice_end_in_no_smiley(forum):
    assert not re.search(
        r"[8:;]\)|[:;]\S", said(forum, "Odo ", doc.DiceSpan("worth: 8; hit 4+: 8"))
    )


@pytest.mark.parametrize("forum", ["smf", "xenforo", "vbulletin"])
def test_a_bbcode_table_is_on_one_line(forum):
    text = body(forum, table_of("Odo"))
    assert text.startswith("[table]") and "\n" not in text
    assert ("[th]" in text) == (forum == "xenforo")


class TestPhpBB:
    def test_sizes_are_percentages_up_to_200_and_colours_have_their_hash(self):
        (text,) = written("phpbb", doc.Heading(2, (doc.Symbol("victor"), "Final")))
        assert [100 < int(size) <= 200 for size in re.findall(r"size=(\w+)", text)] == [True] * 2
        assert re.search(r"\[color=#[0-9a-f]{6}\]", text)

    def test_tags_that_it_lacks_are_not_used(self):
        struck = doc.Lines(((doc.Styled("strike", ("gone",)),),))
        text = body("phpbb", doc.Divider(), doc.Spoiler((struck,)), hide_results=True)
        assert "[" not in text and text.endswith("gone")

    def test_a_fourth_quote_is_not_opened(self):
        text = body("phpbb", *blocks_of("> > > > > deep"))
        assert text.count("[quote]") == 3 and "deep" in text

    def test_length_is_counted_after_html_escaping(self):
        assert [DIALECTS["phpbb"].length(char) for char in '&"<>a'] == [5, 6, 4, 4, 1]

    @pytest.mark.parametrize(
        "trap", ["8-)", ":P", ":x", ":o", ":?", ":|", ";)", ":100:", "www.", "@x", "[b]"]
    )
    def test_smilies_emoji_and_links_are_broken_invisibly(self, trap):
        text = said("phpbb", f"Sir {trap}2")
        assert trap not in text and text.replace(JOINER, "") == f"Sir {trap}2"

    def test_inside_code_only_its_own_end_is_broken(self):
        text = body("phpbb", doc.Code("[b] :P [/CODE]"))
        assert text == f"[code][b] :P [{JOINER}/CODE][/code]"


class TestSMF:
    @pytest.mark.parametrize(
        "trap",
        [
            *["(8)", "(3 + 8)", "(roll 8)", "???", "O0", "example.org", "[red]"],
            *(f"[{mark}]" for mark in "0xo*+#O@"),
        ],
    )
    def test_smilies_lists_colours_and_links_are_inside_nobbc(self, trap):
        assert said("smf", f"Sir {trap}") == f"[nobbc]Sir {trap}[/nobbc]"

    def test_an_embedded_end_tag(self):
        assert said("smf", "a[/nobbc]") == "[nobbc]a[[/nobbc][nobbc]/nobbc][/nobbc]"

    def test_a_numbered_list_does_not_use_list_1(self):
        assert body("smf", *blocks_of("1. one\n2. two")) == "1. one\n2. two"

    def test_a_line_break_counts_as_two(self):
        assert DIALECTS["smf"].length("a\nb") == 4

    def test_me_is_never_whole(self):
        for text in (said("smf", "/me bows"), body("smf", doc.Code("x\n/me bows"))):
            assert "/me " not in text and "/me bows" in shown("smf", text)

    def test_characters_that_it_would_spoil_are_left_out(self):
        assert shown("smf", said("smf", "a\u200bb 👩\u200d🌾")) == "ab 👩🌾"

    def test_a_name_cannot_end_a_code_block(self):
        text = body("smf", table_of("Sir [/code]"), tags_off=("table",))
        assert "Sir [/code]" in shown("smf", text)
        assert "code]" not in exposed("smf", text)


class TestMyBB:
    @pytest.mark.parametrize(
        "trap", ["Hit:Parry", "Roll:D6", "Result:success", "(c)", "(r)", "(tm)", "a.org", "/me"]
    )
    def test_smilies_and_signs_are_entities(self, trap):
        text = said("mybb", trap)
        assert re.fullmatch(r"(\w|&#\d+;)+", text) and shown("mybb", text) == trap

    def test_bold_is_never_inside_bold(self):
        heading = doc.Heading(3, ("a ", doc.Styled("bold", ("b",))))
        assert body("mybb", heading) == "[b]a b[/b]"

    def test_four_byte_characters_are_entities_even_in_code(self):
        for text in (said("mybb", "Łukasz 🐴"), body("mybb", table_of("Łukasz 🐴"))):
            assert "Łukasz &#128052;" in text

    def test_no_entity_is_followed_by_a_bracket(self):
        assert said("mybb", '(Sons &) ("a")') == '&#40;Sons &#38;&#41; &#40;"a"&#41;'

    def test_length_is_in_bytes(self):
        assert DIALECTS["mybb"].length("aé武") == 6

    def test_smilies_count_as_images(self):
        lines = [doc.Lines(((doc.Symbol("lance"),),))] * 11
        parts = written("mybb", *lines, own_symbols=(("lance", ":lance:"),))
        assert [part.count(":lance:") for part in parts] == [10, 1]


@pytest.mark.parametrize(("forum", "tag"), [("xenforo", "plain"), ("vbulletin", "noparse")])
@pytest.mark.parametrize("trap", ["@name", "www.example.org", "http://a", "(y)", ":p", "o_O"])
def test_mentions_links_and_smilies_are_inside_the_literal_tag(forum, tag, trap):
    assert said(forum, f"Sir {trap}") == f"[{tag}]Sir {trap}[/{tag}]"


class TestMarkdown:
    @pytest.mark.parametrize("forum", forums.MARKDOWN)
    @pytest.mark.parametrize("trap", ["2*3*4", "7. Odo", "7) Odo", "- Odo", "# Odo", "> Odo"])
    def test_nothing_turns_italic_or_starts_a_block(self, forum, trap):
        assert str(page_of(forum, said(forum, trap)).p.string) == trap

    @pytest.mark.parametrize("forum", forums.MARKDOWN)
    def test_text_before_a_link_does_not_make_it_an_image(self, forum):
        page = page_of(forum, said(forum, "See!", doc.Link("https://a.org/(x)", ("it",))))
        assert page.img is None and page.a["href"] == "https://a.org/%28x%29"

    def test_reddit_gets_real_line_breaks(self):
        assert page_of("reddit", body("reddit", doc.Lines((("a",), ("b",))))).br

    def test_reddit_makes_no_superscript_or_user_link(self):
        assert said("reddit", "2^3 u/name r/all") == r"2\^3 u\/name r\/all"

    def test_reddit_keeps_its_columns(self):
        text = body("reddit", table_of("Pipe | Stem"))
        assert text.endswith("| 1 | Pipe &#124; Stem | 8 |")

    @pytest.mark.parametrize("trap", ["a*", "a~", "a<", "a#", "www."])
    def test_reddit_has_entities_where_a_backslash_fails(self, trap):
        assert said("reddit", trap) == f"{trap[:-1]}&#{ord(trap[-1])};"

    def test_reddit_code_is_indented(self):
        assert body("reddit", doc.Code("a\nb")) == "    a\n    b"

    @pytest.mark.parametrize("trap", ["a -- b", "so...", "(tm)", "+-1", '"a" O\'Neil', "eh????"])
    def test_discourse_rewrites_nothing(self, trap):
        assert shown("discourse", said("discourse", trap)).strip() == trap

    @pytest.mark.parametrize("forum", ["discourse", "discord"])
    @pytest.mark.parametrize("trap", ["@everyone", "@here", "<@123>", "<@&123>"])
    def test_nobody_is_mentioned(self, forum, trap):
        assert not re.search(r"@[\w&]", page_of(forum, said(forum, trap)).text)

    def test_discord_code_holds_no_ping_and_no_fence(self):
        text = body("discord", table_of("@here ``` ||"))
        assert "@here" not in text and "||" not in text and text.count("```") == 2

    def test_discourse_code_has_a_longer_fence_than_its_text(self):
        assert page_of("discourse", body("discourse", doc.Code("```"))).code.text == "```\n"
