"""Whole tourneys, read back in each dialect."""

import re
from collections import Counter
from functools import cache

import pytest

from joustpress.output.story.narrator import tell
from joustpress.tourney import ThemeFiles
from tests.support import forums
from tests.support.fields import record_of
from tests.support.forums import FORUMS, LIMITS, NAMES, TAGS, shown, with_forum
from tests.support.posts import posts_by_forum

SITE = "https://example.org/lists/"
EVENTS = {
    "awkward names": lambda: record_of(NAMES, league_rounds=2),
    "league": lambda: with_forum(record_of(19), SITE),
    "hidden, with images": lambda: with_forum(
        record_of(NAMES[9:20], rules="knockout", third_place=True),
        SITE,
        symbols="images",
        hide_results=True,
    ),
    "teams": lambda: record_of(NAMES[11:22], rules="full-tilt"),
}
every_event = pytest.mark.parametrize("event", EVENTS)
every_forum = pytest.mark.parametrize("forum", FORUMS)


@cache
def published(event):
    record = EVENTS[event]()
    return record, posts_by_forum(record, tell(record, ThemeFiles()), ThemeFiles())


@cache
def rounds_shown(event, forum):
    posts = published(event)[1][forum]
    return [shown(forum, *post.parts) for post in posts if post.round is not None]


def parts(event, forum):
    return [part for post in published(event)[1][forum] for part in post.parts]


@every_event
@every_forum
def test_parts_are_within_the_limits(event, forum):
    for part in parts(event, forum):
        assert forums.length(forum, part) <= LIMITS[forum]
        if forum in ("mybb", "xenforo", "vbulletin"):
            assert part.count("[img]") <= 10


@every_event
@pytest.mark.parametrize("forum", TAGS)
def test_parts_use_only_the_forums_tags_and_are_balanced(event, forum):
    for part in parts(event, forum):
        forums.check_tags(forum, part)


@pytest.mark.parametrize("forum", forums.MARKDOWN)
def test_no_markdown_mark_is_left_showing(forum):
    for text in rounds_shown("league", forum):
        assert not re.search(r"[*\\`|]|~~|\]\(|^#+ [A-Z][a-z]{3}", text, re.MULTILINE)


@every_forum
def test_names_are_read_back_unchanged(forum):
    parade, first = rounds_shown("awkward names", forum)[:2]
    record, _ = published("awkward names")
    for name in NAMES:
        assert f"\n{name} · " in parade
    for bout in record.rounds[1].bouts:
        a, b = (record.by_id[side].name for side in bout.sides)
        assert f"Joust {bout.pairing}: {a} v {b}\n" in first


@every_event
@every_forum
def test_the_parts_together_hold_every_roll(event, forum):
    record, _ = published(event)
    for played, text in zip(record.rounds, rounds_shown(event, forum), strict=True):
        rolls = [roll for bout in played.bouts for roll in bout.rolls]
        rolls += [roll for roll in played.rolls if roll.kind == "favour"]
        expected, need = Counter(), None
        for roll in rolls:
            need = need if roll.reroll else roll.need
            expected[need, roll.value, bool(roll.reroll)] += 1
        found = Counter()
        for need, first, again in re.findall(r"(\d)\+: (\d)(?:, [^;)\d]+ (\d))?[;)]", text):
            found[int(need), int(first), False] += 1
            if again:
                found[int(need), int(again), True] += 1
        assert found == expected


@every_forum
def test_the_stand_ins_dice_and_the_tie_dice_are_there(forum):
    record, _ = published("league")
    for played in record.rounds[1:5]:
        faces = [roll.value for roll in played.rolls if roll.kind == "ploy"]
        ploys = ", then ".join(("Shield", "Helm", "Swipe")[face - 1] for face in faces)
        said = f"{ploys} (ploy: {' '.join(map(str, faces))})."
        text = rounds_shown("league", forum)[played.number]
        assert said in text
        assert text.count("(ploy") == 1
    record, _ = published("awkward names")
    tied = [one for one in record.rounds[2].standings if one.above_by == "die"]
    assert tied
    for one in tied:
        dice = " then ".join(map(str, one.tie_dice))
        said = f"{re.escape(record.by_id[one.id].name)} is above .* on the die, {dice} against"
        assert re.search(said, rounds_shown("awkward names", forum)[2])


@every_forum
def test_parts_are_numbered_and_say_what_they_belong_to(forum):
    for post in published("league")[1][forum]:
        for number, part in enumerate(post.parts, 1):
            which = f", part {number} of {len(post.parts)}" if len(post.parts) > 1 else ""
            assert shown(forum, part).startswith(f"The Trial Tourney: {post.title}{which}\n")


@pytest.mark.parametrize("forum", ["xenforo", "vbulletin", "reddit"])
def test_a_round_is_split_between_jousts(forum):
    post = published("league")[1][forum][2]
    assert len(post.parts) > 1
    for part in post.parts:
        text = shown(forum, part)
        assert 2 * len(re.findall(r"Joust \d+: ", text)) == len(re.findall(r"➚ \d+ · ✚ \d+", text))


@every_forum
def test_posts_link_to_their_pages_only_when_there_is_a_site(forum):
    first = "".join(published("league")[1][forum][2].parts)
    assert f"{SITE}rounds/1.html" in first
    assert f"{SITE}bouts/1-10.html" in first
    assert "http" not in "".join(parts("teams", forum))
