"""A name, or a round's text, that the organiser takes back."""

import pytest

from tests.support.commands import SEED, EventFolder, files_in, succeeds
from tests.support.desks import Tab

REAL = "Joanna O'Realname"


def holders(folder, word="realname"):
    found = files_in(folder).items()
    return [name for name, text in found if word in f"{name} {text.decode('latin-1')}".lower()]


def test_an_erased_name_leaves_every_file_and_address_and_the_site_owns_up(tmp_path):
    cup = EventFolder(tmp_path, 3, house_rules={"league_rounds": 2, "cut": 2})
    cup.enter(REAL, player=REAL.upper(), taunt=f"I am {REAL}!")
    cup.plan(1, intro="Welcome, Joanna\nO’Realname.", before={REAL: f"Here comes {REAL}."})
    cup.play()
    cup.seal(1)
    cup.play()
    cup.plan(1, ploys={REAL: ["crest"]})
    cup.do("amend", "--reason", f"The ploy of {REAL} was wrong.")
    cup.do("seal")
    cup.do("seal", "--abandon", f"{REAL} was late.")
    cup.do("build")
    digests = [played["digest"] for played in cup.record["rounds"]]
    assert "entrants/4-joanna-o-realname.html" in holders(cup.site)

    (cup.site / "notes.txt").write_text(f"Thanks to {REAL}")
    cup.edit(REAL, name="Sir Alan", erase=REAL)
    assert 'An erased name is still in "notes.txt"' in cup.do("build").err
    (cup.site / "notes.txt").unlink()
    assert holders(cup.site) == holders(cup.site, "joanna") == []
    assert [played["digest"] for played in cup.record["rounds"]] == digests
    assert "a name that has been erased" in (cup.site / "entrants/4-sir-alan.html").read_text()
    assert "OK." in cup.verify()

    cup.play()
    assert "Sir Alan has been renamed, and the old name erased." in cup.last_post()
    assert holders(cup.site) == []
    assert "OK." in cup.verify()


@pytest.mark.parametrize("then", ["forgets the line", "restores"])
def test_a_name_from_two_renames_ago_stays_erased(then, tmp_path):
    cup = EventFolder(tmp_path, 1, rules="knockout")
    cup.enter(REAL)
    cup.play()
    cup.edit(REAL, name="Sir Alan", was=REAL)
    cup.finish()
    cup.edit("Sir Alan", erase=REAL, was=[])
    cup.do("build")
    cup.sheet(1).unlink()
    if then == "restores":
        cup.file.unlink()
        cup.ledger.unlink()
        succeeds("restore", cup.site, cup.file, "--seed", SEED)
    else:
        cup.edit("Sir Alan", erase=[])
    cup.do("build")
    assert holders(tmp_path) == []
    assert cup.record["entrants"][1]["former_names"][0]["erased"]
    assert "OK." in cup.verify()


def test_a_backup_of_the_file_and_ledger_cannot_bring_an_erased_name_back(tmp_path):
    cup = EventFolder(tmp_path, 1)
    cup.enter(REAL)
    cup.play()
    backup = {path: path.read_bytes() for path in (cup.file, cup.ledger)}
    cup.edit(REAL, name="Sir Alan", erase=REAL)
    cup.do("build")
    for path, content in backup.items():
        path.write_bytes(content)
    assert "that the ledger lacks" in cup.refuses("build")


def test_erasing_spares_a_name_that_holds_the_erased_one_and_a_ploy_that_is_spelt_alike(tmp_path):
    cup = EventFolder(tmp_path, 0, rules="knockout", intro="Sir Helm meets Helm at Helmsley.")
    cup.enter("Helm", ploys=["helm"])
    cup.enter("Sir Helm", ploys=["helm"])
    cup.finish()
    cup.edit("Helm", erase="Helm")
    assert "while it is still in use" in cup.refuses("build")
    cup.edit("Helm", name="Odo")
    cup.do("build")
    assert cup.record["billing"]["intro"] == "Sir Helm meets Odo at Helmsley."
    assert "OK." in cup.verify()


WORDS = {
    "intro": "Xintro.",
    "note": "Xnote.",
    "before": {"Aubin": "Xbefore."},
    "after": {"Brun": "Xafter."},
    "deadline": "Xdeadline",
}


@pytest.fixture
def wordy(tmp_path):
    cup = EventFolder(tmp_path, 2, house_rules={"league_rounds": 3, "cut": 0})
    cup.plan(1, **WORDS)
    cup.play(2)
    return cup


@pytest.mark.parametrize("blank", [False, True])
def test_text_that_is_deleted_or_blanked_leaves_the_site(blank, wordy):
    assert all(holders(wordy.site, f"x{key}") for key in WORDS)
    blanks = {"before": {"Aubin": ""}, "after": {"Brun": ""}}
    wordy.data["rounds"] = {1: dict.fromkeys(WORDS, "") | blanks} if blank else {}
    wordy.save()
    wordy.do("build")
    assert not any(holders(wordy.site, f"x{key}") for key in WORDS)


def test_a_restored_file_has_the_text_of_every_round(wordy):
    wordy.play()
    site = files_in(wordy.site)
    wordy.file.unlink()
    wordy.ledger.unlink()
    succeeds("restore", wordy.site, wordy.file, "--seed", SEED)
    wordy.do("build")
    assert files_in(wordy.site) == site


def test_a_file_that_an_early_release_restored_without_its_text_loses_none(wordy):
    del wordy.data["rounds"]
    wordy.save()
    heading = "# Made again from the published record. Keep it private: it holds the seed.\n"
    wordy.file.write_text(heading + wordy.file.read_text())
    wordy.do("build")
    assert all(holders(wordy.site, f"x{key}") for key in WORDS)


def test_the_reason_for_a_ruling_stays_until_the_ruling_is_amended_away(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.plan(1, note="Xnote.", adjust={"Brun": 2})
    cup.play(2)
    del cup.data["rounds"]
    cup.save()
    cup.do("build")
    assert holders(cup.site, "xnote")
    cup.do("amend", "--reason", "No ruling after all.")
    assert not holders(cup.site, "xnote")


def test_a_name_is_erased_at_the_desk(tmp_path):
    tab = Tab(tmp_path).start("knockout", REAL, "Sir Odo")
    tab.play()
    tab.follow("Knights").follow(REAL).press("Add a name")
    tab.press("Save", {"name": "Sir Alan", "erase.0": REAL})
    tab.play()
    (site,) = tmp_path.glob("*/site")
    assert holders(site) == [] and holders(site, "has been erased")
