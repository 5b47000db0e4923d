"""A round's words, once published, outlast phrases, names, amendments and lost files."""

import json
import shutil
from pathlib import Path

import pytest

from joustpress.event.audit.published import read_record
from joustpress.operations.narrating import finder
from joustpress.output.publishing.files import build_site
from joustpress.output.story.keeping.stored import stored_line, stored_rounds, stored_text
from joustpress.output.story.keeping.teller import Teller
from joustpress.output.story.narrator import narrate
from joustpress.tourney import ThemeFiles
from tests.support.commands import SEED, files_in, succeeds
from tests.support.wording import WordedEvent, stories_in

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    cup = WordedEvent(tmp_path_factory.mktemp("played"), knights=6)
    cup.edit("Aubin", name="Joanna Realname", horse="Bittern", motto="Still waters")
    cup.play(2)
    return cup


@pytest.fixture
def cup(played, tmp_path):
    cup = WordedEvent(tmp_path / "cup")
    shutil.copytree(played.file.parent, cup.file.parent, dirs_exist_ok=True)
    cup.data = cup.load()
    return cup


def test_new_phrases_and_a_new_name_reword_nothing_but_reach_the_next_round(cup):
    before, post = stories_in(cup.site), cup.last_post()
    cup.add_phrases()
    cup.enter("Joanna Newcomer")
    assert cup.last_post() == post
    cup.play()
    assert stories_in(cup.site).items() > before.items()
    assert "gong" in cup.last_post()


def test_a_build_with_every_round_kept_tells_none(cup, monkeypatch):
    before = files_in(cup.site)
    monkeypatch.delattr(Teller, "next_script")
    cup.do("build")
    assert files_in(cup.site) == before


def test_a_round_is_told_afresh_on_request(cup):
    parade = cup.texts(0)
    cup.add_phrases()
    cup.do("story", "--round", 1, "--afresh")
    cup.do("build")
    assert "bouts/1-1.html" in cup.holding("gong") and cup.texts(0) == parade


def test_a_lady_keeps_her_name_under_new_phrases(cup):
    def coined():
        return [data["coined"] for data in stored_rounds(cup.store.read_bytes())]

    before = coined()
    assert any(key.startswith("lady") for key in before[0])
    cup.add_phrases("replace: [lady]\nlady: Lady Gong\n")
    cup.play(2)
    assert coined()[:2] == before and not cup.holding("Gong")


def test_a_later_round_does_not_echo_the_kept_words(cup, played, tmp_path):
    twin = WordedEvent(tmp_path / "twin")
    shutil.copytree(played.file.parent, twin.file.parent, dirs_exist_ok=True)
    twin.play()
    coming = max((t for label, t in twin.texts(2).items() if "opening" in label), key=len)
    cup.do("story", cup.label(1, "opening"), "--text", coming)
    cup.play()
    assert coming not in cup.texts(2).values()


def test_a_rename_leaves_the_story_and_an_erasure_takes_the_name_out_of_it(cup):
    label = next(k for k, text in cup.texts(1).items() if "Joanna" in text)
    cup.do("story", label, "--text", "Joanna Realname bowed, and Joanna rode on.")
    cup.do("build")
    before = cup.texts(1)
    cup.add_phrases()
    cup.edit("Joanna Realname", name="Sir Alan", was="Joanna Realname")
    assert cup.texts(1) == before
    cup.edit("Sir Alan", was=None, erase="Joanna Realname")
    cup.do("build")
    assert not cup.holding("Joanna") and b"Joanna" not in cup.store.read_bytes()
    renamed = {
        label: text.replace("Joanna Realname", "Sir Alan").replace("Joanna", "Alan")
        for label, text in before.items()
    }
    assert cup.texts(1) == renamed
    cup.verify()


def test_a_corrected_horse_is_replaced_where_it_stands(cup):
    cup.add_phrases("replace: [entrance]\nentrance:\n  horse!: '{full} rode {horse}.'\n")
    cup.do("story", "--round", 0, "--afresh")
    before = cup.texts(0)
    assert "Bittern" in "".join(before.values())
    cup.data.pop("phrases")
    cup.edit("Joanna Realname", horse="Heron")
    assert cup.texts(0) == {k: text.replace("Bittern", "Heron") for k, text in before.items()}
    cup.edit("Joanna Realname", horse=None)
    cup.do("build")
    assert not cup.holding("Bittern")


def test_new_pronouns_retell_only_what_names_that_knight(cup):
    cup.add_phrases()
    cup.edit("Brun", pronouns="she")
    retold = {one.section for one in cup.words(1).paragraphs if "gong" in one.text}
    assert len(retold) == 1 and "Brun" in retold.pop()


def test_an_amendment_tells_afresh_only_what_changed(cup):
    before, first = cup.words(1).paragraphs, cup.ridden()[0][0]
    cup.add_phrases()
    cup.plan(1, ploys={first: ["dodge", "swipe", "crest"]})
    cup.do("amend", "--reason", "A slip")
    after = cup.words(1).paragraphs
    assert any("gong" in one.text for one in after if one.label.startswith("bout-1-"))
    others = [[p for p in told if p.label[:6] in ("bout-2", "bout-3")] for told in (before, after)]
    assert others[0] == others[1]
    cup.verify()


def test_an_amendment_retells_an_opening_whose_facts_have_changed(tmp_path):
    cup = WordedEvent(tmp_path, knights=4, house_rules={"league_rounds": 2, "cut": 2})
    cup.play(3)
    before = cup.texts(2)
    cup.plan(2, adjust={cup.ridden()[1][0]: 100}, note="A ruling")
    cup.do("amend", "--reason", "A ruling")
    after = cup.texts(2)
    passes = [{k: text for k, text in told.items() if "-pass-" in k} for told in (before, after)]
    around = [[t for k, t in told.items() if k[:7] == "bout-2-"] for told in (before, after)]
    assert passes[0] == passes[1] and around[0] != around[1]


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\xfe{", b"[" * 10**5, b'{"words":1,"check":2}', None]
)
def test_a_damaged_or_missing_store_is_made_good_from_the_site(cup, damage):
    before = stories_in(cup.site)
    cup.store.unlink() if damage is None else cup.store.write_bytes(damage)
    cup.add_phrases()
    assert "warning" not in cup.do("build").err
    assert stories_in(cup.site) == before
    assert len(list(stored_rounds(cup.store.read_bytes()))) == 2


def test_words_that_are_lost_everywhere_are_told_afresh_and_that_is_said_once(cup):
    cup.store.write_bytes(cup.store.read_bytes().replace(b"bout-1-pass", b"bout-9-pass"))
    shutil.rmtree(cup.site)
    cup.add_phrases()
    assert "for round 1 were not found" in cup.do("build").err
    assert "bouts/1-1.html" in cup.holding("gong") and "rounds/0.html" not in cup.holding("gong")
    assert "warning" not in cup.do("build").err


@pytest.mark.parametrize("forgery", ["dropped", "moved", "doubled", "unknown"])
def test_a_store_is_not_trusted_for_dice(cup, forgery):
    rounds = list(stored_rounds(cup.store.read_bytes()))
    parts = rounds[1]["parts"]
    one, two = (next(k for k in parts if k.startswith(f"bout-{n}-pass")) for n in (1, 2))
    parts["opening"] = [["Forged."]]
    parts |= {
        "dropped": {one: [["Nothing happened."]]},
        "moved": {one: parts[two], two: parts[one]},
        "doubled": {"closing": parts[one]},
        "unknown": {"closing": [[["dice", ["hit", "", "no/such/roll"]]]]},
    }[forgery]
    cup.store.write_bytes(stored_text(map(stored_line, rounds)))
    cup.do("build")
    assert not cup.holding("Forged")
    cup.verify()


def test_words_and_edits_survive_a_restore_from_the_site(cup, tmp_path):
    label, other = cup.label(1, "bout-1-pass-1"), cup.label(1, "bout-2-pass-1")
    original = cup.texts(1)[label]
    cup.add_phrases()
    cup.do("story", label, "--text", "My **own** words.\n\nAnd more.")
    cup.do("story", other, "--retell")
    cup.play()
    assert original[:30] not in json.dumps(json.loads((cup.site / "story.json").read_bytes()))
    new = WordedEvent(tmp_path / "new")
    new.file.unlink()
    downloaded = shutil.copytree(
        cup.site, tmp_path / "download", ignore=shutil.ignore_patterns(".*")
    )
    succeeds("restore", downloaded, new.file, "--seed", SEED)
    shutil.rmtree(downloaded)
    assert "warning" not in new.do("build").err
    assert stories_in(new.site) == stories_in(cup.site)
    assert new.data["rounds"][1]["edits"][label].startswith("My **own** words.")
    new.do("story", label, "--undo")
    assert "own" not in new.texts(1)[label].split("**")


def test_the_words_of_the_first_release_are_taken_up_from_its_site(tmp_path):
    folder = shutil.copytree(FROZEN / "mid-event", tmp_path / "old")
    before = stories_in(folder / "site")
    assert any(before.values())
    said = succeeds("build", folder / "cup.yaml", "--out", folder / "new")
    assert "were not found" not in said.err
    assert stories_in(folder / "new") == before
    succeeds("verify", folder / "new")


def test_without_that_site_the_organiser_is_told(tmp_path):
    folder = shutil.copytree(FROZEN / "mid-event", tmp_path / "old")
    shutil.rmtree(folder / "site" / "bouts")
    said = succeeds("build", folder / "cup.yaml", "--out", folder / "new")
    assert "published for rounds 1 and 2 were not found" in said.err


@pytest.mark.parametrize("event", ["skirmish", "duel"])
def test_an_old_saga_is_taken_up_too(event, tmp_path):
    site = FROZEN.with_name("first-pages") / event
    record = read_record(site)
    told = narrate(record, ThemeFiles(), finder([], [site]))
    assert not told.unkept
    for name, page in build_site(record, ThemeFiles(), narration=told).files.items():
        if name.startswith(("rounds/", "bouts/")):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(page)
    assert stories_in(tmp_path) == stories_in(site)


@pytest.mark.parametrize("models", [["rank 3, sword"], ["rank 2, sword", "rank 2, spear"]])
def test_a_saga_is_kept_through_an_erasure_and_an_amendment(tmp_path, models):
    cup = WordedEvent(tmp_path, rules="dark-ages", house_rules={"start": "contact"})
    names = ["Joanna Realname", "The Picts", "The Danes", "The Scots"]
    del cup.data["knights"]
    cup.data["warbands"] = [{"name": name, "models": list(models)} for name in names]
    cup.save()
    cup.play(2)
    cup.data["warbands"][0] |= {"name": "The Men of Elmet", "erase": "Joanna Realname"}
    cup.save()
    cup.do("build")
    assert not cup.holding("Joanna")
    before = cup.texts(1)
    cup.plan(1, orders={cup.ridden()[0][0]: "guard"})
    cup.do("amend", "--reason", "A slip")
    after = cup.texts(1)
    assert all(after[label] == text for label, text in before.items() if "bout-2-" in label)
    assert not any(label in after for label in before if "bout-1-" in label)
    cup.verify()


def test_an_amended_parade_keeps_the_others_presentations(tmp_path):
    cup = WordedEvent(tmp_path, knights=4)
    cup.play()
    cup.add_phrases()
    cup.edit("Brun", virtue="purity")
    cup.do("amend", "--reason", "A slip")
    assert [one.heading for one in cup.words(0).paragraphs if "gong" in one.text] == ["Brun"]
