"""The organiser's edits, retellings and strikings out."""

import re

import pytest

from joustpress.operations.opening import open_tourney
from joustpress.output.posts.dialects import DIALECTS
from tests.support.commands import files_in, succeeds
from tests.support.wording import WordedEvent, stories_in

LINES = {
    "entrance": "Here I come",
    "taunt": "[b]Faugh[/b] <i>!",
    "victory": "Hurrah",
    "defeat": "Alack",
}


@pytest.fixture
def cup(tmp_path):
    cup = WordedEvent(tmp_path, knights=4)
    cup.play(2)
    return cup


def dice_on(site):
    pages = sorted(site.glob("bouts/*.html"))
    return [
        re.findall(r'data-roll="([^"]*)"[^>]*>(\d+)', page.read_text("utf-8")) for page in pages
    ]


def test_an_edit_shows_everywhere_with_its_dice_and_changes_nothing_else(cup):
    label, texts, dice = cup.label(1, "bout-1-pass-1"), cup.texts(1), dice_on(cup.site)
    record, ledger = cup.record, cup.ledger.read_bytes()
    assert f"[{label}]" in cup.do("story").out
    said = cup.do("story", label[-4:], "--text", "Zounds (hit 2+: 9) <script> [url]")
    assert "joustpress build" in said.err
    assert "Zounds" in cup.last_post()
    cup.do("build")
    found = cup.holding("Zounds")
    assert "bouts/1-1.html" in found and not cup.holding("Zounds (hit 2+: 9) <script>") & {
        name for name in found if name.endswith(".html")
    }
    assert len({name.rpartition("/")[0] for name in found if name.endswith(".txt")}) == len(
        DIALECTS
    )
    assert (dice_on(cup.site), cup.record, cup.ledger.read_bytes()) == (dice, record, ledger)
    assert {k for k, text in cup.texts(1).items() if text != texts[k]} == {label}
    cup.verify()
    cup.add_phrases()
    cup.play()
    assert "bouts/1-1.html" in cup.holding("Zounds")
    cup.do("story", label, "--undo")
    assert cup.texts(1) == texts


def test_every_paragraph_can_be_emptied_in_the_file_and_the_site_still_verifies(cup):
    dice = dice_on(cup.site)
    for number in (0, 1):
        cup.plan(number, edits=dict.fromkeys(cup.texts(number), ""))
    assert "warning" not in cup.do("build").err
    assert dice_on(cup.site) == dice
    told = [one for page in stories_in(cup.site).values() for one in page]
    assert all(one.startswith('<span class="throws">') for one in told)
    cup.verify()


def test_a_paragraph_that_is_saved_as_it_is_listed_reads_the_same(cup):
    before = stories_in(cup.site)
    cup.plan(1, edits=cup.texts(1))
    cup.do("build")
    assert stories_in(cup.site) == before


def test_each_retelling_differs_keeps_the_dice_and_is_kept(cup):
    label, texts, dice = cup.label(1, "bout-2-pass-1"), cup.texts(1), dice_on(cup.site)
    seen = [texts[label]]
    for _ in range(2):
        cup.do("story", label, "--retell")
        seen.append(cup.texts(1)[label])
    assert seen[0] != seen[1] != seen[2]
    cup.do("build")
    cup.add_phrases()
    assert cup.texts(1) == texts | {label: seen[2]} and dice_on(cup.site) == dice
    cup.verify()


def test_a_retelling_never_takes_the_place_of_his_own_words(cup):
    cup.do("story", label := cup.label(1, "opening"), "--text", "Mine.")
    assert "Undo your edit first" in cup.refuses("story", label, "--retell")


def test_an_amendment_leaves_out_an_edit_of_what_changed_and_says_so(cup):
    changed, same = cup.label(1, "bout-1-pass-1"), cup.label(1, "bout-2-pass-1")
    cup.plan(1, edits={changed: "Zounds.", same: "Gadzooks."})
    cup.do("build")
    cup.plan(1, ploys={cup.ridden()[0][0]: ["dodge", "swipe", "crest"]})
    assert f"no paragraph {changed}" in cup.do("amend", "--reason", "A slip").err
    assert not cup.holding("Zounds") and cup.holding("Gadzooks")
    assert [one.text for one in cup.words(1).left_out] == ["Zounds."]
    assert changed in cup.do("check").err
    cup.do("story", changed, "--undo")
    assert cup.data["rounds"][1]["edits"] == {same: "Gadzooks."}


def test_a_tourney_run_in_one_go_takes_edits_under_any_phrases(tmp_path):
    cup = WordedEvent(tmp_path, knights=4, live=False)
    cup.do("story", cup.label(1, "bout-1-pass-1"), "--text", "Zounds.")
    cup.add_phrases()
    succeeds("run", cup.file, "--out", cup.site)
    assert "bouts/1-1.html" in cup.holding("Zounds") & cup.holding("gong")
    cup.verify()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["bout-9-pass-1-bbbb", "--retell"], "No paragraph has the label"),
        (["opening"], "not clear"),
        (["--retell"], "not clear"),
        (["--round", "5"], "has not been played"),
        (["LABEL", "--undo"], "nothing to undo"),
        (["LABEL", "--strike-out"], "not a player's line"),
        (["LABEL", "--text", "x" * 20_001], "--text: This has 20,001 characters"),
        (["LABEL", "--text", "a\x07b"], "control character"),
    ],
)
def test_a_mistake_is_refused_and_nothing_is_written(cup, args, said):
    args = [cup.label(1, "opening") if arg == "LABEL" else arg for arg in args]
    assert said in cup.refuses("story", *args)


@pytest.fixture
def talkers(tmp_path):
    cup = WordedEvent(tmp_path, knights=2, rules="knockout")
    cup.edit("Aubin", **LINES)
    return cup


def test_a_line_is_private_until_spoken_and_then_shows_once_as_text(talkers):
    talkers.play()
    assert talkers.holding("Here I come") and not talkers.holding("Faugh")
    record = talkers.finish()
    used, unused = ("Hurrah", "Alack") if record["champion"] == 1 else ("Alack", "Hurrah")
    assert not talkers.holding(unused)
    posts = b"".join(files_in(talkers.site / "posts").values()).decode()
    pages = "".join(one for page in stories_in(talkers.site).values() for one in page)
    for line in ("Here I come", "Faugh", used):
        assert (posts.count(line), pages.count(line)) == (1, 1)
    assert "[b]Faugh" not in posts
    assert not any(name.endswith(".html") for name in talkers.holding("<i>!"))


def test_a_line_added_later_does_not_reach_a_round_that_is_public(cup):
    cup.edit("Aubin", taunt="Faugh")
    cup.do("build")
    assert not cup.holding("Faugh")
    cup.play(2)
    assert [len(one.get("words", {}).get("lines", ())) for one in cup.record["rounds"]] == [
        0,
        0,
        1,
        0,
    ]


@pytest.mark.parametrize("edited", [False, True])
def test_a_line_that_is_struck_out_leaves_every_file_and_can_be_put_back(talkers, edited):
    talkers.finish()
    label, text = next(one for one in talkers.texts(1).items() if "Faugh" in one[1])
    if edited:
        talkers.do("story", label, "--text", f"Zounds. {text}")
        talkers.do("build")
    before = talkers.texts(1)
    talkers.do("story", "round-1-taunt-1", "--strike-out")
    talkers.do("build")
    assert not talkers.holding("Faugh") and bool(talkers.holding("Zounds")) == edited
    assert {k for k, text in before.items() if talkers.texts(1).get(k) != text} == {label}
    talkers.verify()
    talkers.do("story", "round-1-taunt-1", "--undo")
    assert talkers.texts(1) == before


def test_lines_in_an_entry_stay_with_it(tmp_path):
    cup = WordedEvent(tmp_path, knights=2)
    succeeds(
        "inbox", cup.file, "--yes", stdin="Name: Sir Kay\nEntrance: Make way\nVictory line: Ha"
    )
    assert open_tourney(cup.file).entries[-1].lines == {"entrance": "Make way", "victory": "Ha"}
