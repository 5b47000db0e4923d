"""What the site, the posts and the sheet say after one round and before the next."""

import json
import shutil

import pytest

from joustpress.bundled import TOURNEYS
from tests.support.commands import SEED, EventFolder, command, succeeds
from tests.support.sites import parsed, words


@pytest.fixture
def cup(tmp_path):
    return EventFolder(tmp_path / "cup", 4)


def page(cup, address="index.html"):
    return parsed((cup.site / address).read_bytes()).main


def cards(element):
    return [tuple(map(words, card.select(".name"))) for card in element.select(".card")]


def post(cup, stem):
    return (cup.site / "posts" / f"{stem}.txt").read_text(encoding="utf-8")


def tampered(cup, change):
    record = cup.record
    change(record)
    (cup.site / "record.json").write_text(json.dumps(record), encoding="utf-8")
    said = command("verify", cup.site / "record.json")
    assert said.code == 1
    return said.out + said.err


def test_after_a_withdrawal_and_a_late_entry_everything_shows_who_now_meets_whom(cup):
    cup.play(2)
    (gone, foe), other = cup.drawn()
    posted = post(cup, "01-round-1")
    cup.plan(2, withdraw=[gone])
    cup.enter("Sir Late", virtue="purity")
    checked = cup.do("check")
    assert f"{foe} v Sir Late" in checked.out and "joustpress build" in checked.err
    assert "02-changes.txt" in cup.do("build").err
    now = [other, (foe, "Sir Late")]
    assert cards(page(cup).select_one("#next")) == now
    assert cards(page(cup, "rounds/1.html").select_one("#draw")) == now
    assert cards(page(cup, "entrants/5-sir-late.html")) == now[1:]
    assert f"Withdrew after the draw: {gone}." in words(page(cup))
    assert "Has since withdrawn" in words(page(cup, "leaderboard.html"))
    assert gone not in [words(one) for one in page(cup, "bracket.html").select(".name")]
    assert "Purity" in post(cup, "02-changes")
    assert post(cup, "01-round-1") == posted
    sheet = cup.sheet(2).read_text(encoding="utf-8")
    assert "\nSir Late: \n" in sheet and f"{foe} v Sir Late" in sheet and gone not in sheet
    cup.verify()
    cup.play()
    assert cup.ridden() == now
    assert "interim" not in cup.record and not (cup.site / "posts/02-changes.txt").exists()


def test_a_sheet_that_has_been_written_in_keeps_every_word_and_its_encoding(cup):
    cup.play()
    (gone, foe), _ = cup.drawn()
    text = cup.sheet(1).read_text(encoding="utf-8").replace(f"\n{foe}: ", f"\n{foe}: crest # é")
    cup.sheet(1).write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    cup.plan(1, withdraw=[gone])
    cup.enter("Sir Late")
    for _ in range(2):
        cup.do("build")
    sheet = cup.sheet(1).read_bytes().decode("utf-16")
    assert f"\r\n{foe}: crest # é\r\n" in sheet and gone not in sheet
    assert sheet.count("\r\nSir Late: \r\n") == sheet.count(f"{foe} v Sir Late") == 1


def test_a_change_that_is_taken_back_before_the_round_leaves_the_site(cup):
    before = cup.play()
    cup.plan(1, withdraw=["Aubin"])
    cup.do("build")
    assert "Sir Gindle" in words(page(cup).select_one("#next"))
    cup.verify()
    cup.plan(1, withdraw=[])
    cup.do("build")
    assert cup.record == before


@pytest.mark.parametrize(
    ("rules", "said"), [("knockout", "{} has a walkover."), ("full-tilt", "{} and Sir Gindle meet")]
)
def test_other_formats_say_what_becomes_of_his_foe(tmp_path, rules, said):
    cup = EventFolder(tmp_path, 4, rules=rules)
    cup.play()
    gone, foe = cup.drawn()[0]
    cup.plan(1, withdraw=[gone])
    cup.do("build")
    assert said.format(foe) in words(page(cup)) and said.format(foe) in post(cup, "01-changes")
    assert "3 knights will take the field" in words(page(cup))
    cup.verify()


def test_a_late_warband_is_shown_with_its_foe(tmp_path):
    cup = EventFolder(tmp_path)
    shutil.copy(TOURNEYS / "dark-ages.yaml", cup.file)
    bands, house = cup.load()["warbands"], cup.load()["house_rules"]
    cup.data = {"title": "Raid", "seed": SEED, "live": True, "rules": "dark-ages"}
    cup.data["house_rules"] = house
    cup.data["warbands"] = bands[:2]
    cup.save()
    cup.play()
    cup.data["warbands"] = bands[:3]
    cup.save()
    cup.do("build")
    assert cards(page(cup).select_one("#next"))[-1][0] == bands[2]["name"]
    cup.verify()


def test_the_audit_works_the_changed_pairings_out_again(cup):
    cup.play()
    cup.enter("Sir Late")
    cup.do("build")

    def swap(record):
        first, second = (pairing["sides"] for pairing in record["interim"]["pairings"][:2])
        first[0], second[0] = second[0], first[0]

    assert "its pairings are not those" in tampered(cup, swap)
    assert "not those whom the rounds name" in tampered(cup, lambda record: record.pop("interim"))


def test_an_entry_that_cannot_be_taken_is_not_announced(tmp_path):
    cup = EventFolder(tmp_path, 4, rules="knockout")
    before = cup.play()
    cup.enter("Sir Late")
    assert "cannot join" in cup.do("build").err
    assert cup.record == before


def test_under_a_seal_a_withdrawal_is_shown_and_an_entry_is_not(cup):
    cup.play()
    cup.plan(1, withdraw=["Aubin"])
    cup.do("seal")
    cup.plan(1, withdraw=["Aubin", "Brun"])
    for _ in range(2):
        cup.do("build")
        assert cup.record["interim"]["changes"] == {"withdraw": [1], "withdraw_after_seal": [2]}
        cup.verify()
        if len(cup.data["knights"]) == 4:
            cup.enter("Sir Late")


def test_a_restored_event_keeps_its_changes_and_every_old_withdrawal(cup, tmp_path):
    cup.play()
    cup.plan(1, withdraw=["Aubin"], adjust={"Brun": 2}, note="A ruling.")
    cup.play(2)
    cup.plan(3, withdraw=["Brun"])
    cup.enter("Sir Late")
    cup.do("build")
    file = tmp_path / "new" / "cup.yaml"
    succeeds("restore", cup.site, file, "--seed", SEED)
    assert "is not under" not in succeeds("check", file).err
    succeeds("build", file, "--out", tmp_path / "again")
    assert json.loads((tmp_path / "again/record.json").read_bytes()) == cup.record


def test_before_the_parade_the_site_has_the_call_the_rules_and_the_entrants_so_far(tmp_path):
    cup = EventFolder(tmp_path, 1, site_url="https://example.org/cup/")
    cup.edit("Aubin", player="aub99", virtue="purity")
    assert "joustpress build" in cup.do("post", "--call").err
    cup.do("build")
    assert "Aubin played by aub99" in words(page(cup).select_one("#entered"))
    assert (cup.site / page(cup).select_one("#entered img")["src"]).is_file()
    assert "rules.html" in post(cup, "00-call") and (cup.site / "rules.html").is_file()
    assert cup.record["signups"] == [{"name": "Aubin", "colour": {"player": "aub99"}}]
    assert not cup.ledger.exists()
    cup.verify()
    cup.enter("Brun")
    assert "signups" not in cup.play()
    assert "sign-ups" in tampered(cup, lambda record: record.update(signups=[{"name": "Odo"}]))


def test_a_weak_seed_gets_no_site(tmp_path):
    assert "seed" in EventFolder(tmp_path, seed="1").refuses("build")


def test_the_front_page_follows_the_seal(cup):
    cup.plan(1, deadline="Friday")
    cup.play()
    assert "Ploys are due: Friday" in words(page(cup))
    assert "joustpress build" in cup.do("seal").err
    cup.do("build")
    for address in ("index.html", "rounds/0.html"):
        assert "are due" not in words(page(cup, address))
        assert "Ploys are closed" in words(page(cup, address))
    assert "joustpress build" in cup.do("seal", "--abandon", "A slip.").err
    cup.do("build")
    assert "The seal was abandoned, and no longer stands. A slip." in words(page(cup))
    assert "The seal of this round" not in words(page(cup))


def test_a_sealed_parade_takes_no_entries_until_its_seal_is_abandoned(cup):
    cup.do("seal")
    cup.do("build")
    assert not page(cup).select("#enter") and "already fixed" not in words(page(cup))
    assert "Entries are closed" in words(page(cup))
    cup.do("seal", "--abandon", "One more is coming.")
    cup.do("build")
    assert page(cup).select("#enter")
    assert cup.record["next_seals"][0]["hash"] not in words(page(cup))


@pytest.mark.parametrize("third_place", [True, False])
def test_a_champion_without_a_final_is_explained(tmp_path, third_place):
    settings = {"rules": "knockout", "house_rules": {"third_place": third_place}}
    trial, cup = (EventFolder(tmp_path / name / "in", 4, **settings) for name in "ab")
    trial.play(2)
    gone = trial.drawn()[-1][0]
    cup.plan(2, withdraw=[gone])
    last = cup.finish()["rounds"][-1]
    assert any(pairing.get("third_place") for pairing in last["pairings"]) == third_place
    pages = ("index.html", "bracket.html", "honours.html", f"rounds/{last['number']}.html")
    honours = post(cup, f"{last['number'] + 1:02}-honours")
    for text in (*(words(page(cup, address)) for address in pages), cup.last_post(), honours):
        assert f"{gone} withdrew" in text


@pytest.mark.parametrize("later", [0, 1, 9])
def test_deleting_a_played_withdrawal_or_ruling_points_to_amend(cup, later):
    cup.play()
    cup.plan(1, withdraw=["Aubin"], adjust={"Brun": 2}, note="A ruling.")
    cup.finish() if later > 1 else cup.play(1 + later)
    assert "is not under" not in cup.do("check").err
    cup.data["rounds"] = {1: {"note": "A ruling."}}
    cup.save()
    said = cup.do("check").err
    assert "Aubin is not under withdraw:" in said and "Brun is not under adjust:" in said
    assert ("reaches only the last round" if later else "run joustpress amend") in said


def test_old_rounds_keep_who_played_them(cup):
    cup.edit("Aubin", player="first99")
    cup.play(2)
    posted = post(cup, "01-round-1")
    cup.edit("Aubin", player="second99")
    cup.play()
    assert post(cup, "01-round-1") == posted and "played by first99" in posted
    assert "second99 takes over Aubin from first99." in post(cup, "02-round-2")
    assert "Earlier playerfirst99, until round 1" in words(page(cup, "entrants/1-aubin.html"))
    cup.verify()
    said = tampered(cup, lambda record: record["entrants"][0]["former_players"][0].update(until=7))
    assert "former players" in said


@pytest.mark.parametrize("edit", [{"player": "First_99"}, {"player": "x", "erase": "first99"}])
def test_a_player_spelt_anew_or_erased_is_not_kept(cup, edit):
    cup.edit("Aubin", player="first99")
    cup.play(2)
    cup.edit("Aubin", **edit)
    cup.do("build")
    assert "first99" not in json.dumps(cup.record) + post(cup, "01-round-1")
