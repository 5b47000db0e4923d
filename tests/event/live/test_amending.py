import shutil

from tests.support.commands import SEED, EventFolder, files_in, refused, succeeds

REASON = "A ploy was typed wrongly."


def dice_of(played):
    passes = [one for bout in played["bouts"] for one in bout["passes"]]
    return {e["label"]: e["value"] for one in passes for e in one["events"] if "label" in e}


def amend_until(cup, number, changed):
    """Tries other ploys until the amended round differs as wanted."""
    kept, old = cup.ledger.read_bytes(), cup.record["rounds"][number]
    for name in [side for pair in cup.ridden() for side in pair if side != "Sir Gindle"]:
        for ploys in (["dodge"] * 3, ["shield"], ["crest", "swipe"]):
            cup.ledger.write_bytes(kept)
            shutil.rmtree(cup.site)
            cup.plan(number, ploys={name: ploys})
            cup.do("amend", "--reason", REASON)
            if changed(old, cup.record["rounds"][number]):
                return old, cup.record["rounds"][number]
    raise AssertionError("no ploy changed the round")


def winners(played):
    return [bout["winner"] for bout in played["bouts"] if bout["winner"]]


def test_an_amended_round_keeps_its_dice_and_its_draw_and_says_so(tmp_path):
    cup = EventFolder(tmp_path, 6, house_rules={"pairing": "swiss"})
    cup.play()
    cup.seal(1)
    cup.play()
    old, new = amend_until(cup, 1, lambda old, new: winners(old) != winners(new))
    shared = dice_of(old).keys() & dice_of(new).keys()
    assert shared
    assert all(dice_of(old)[label] == dice_of(new)[label] for label in shared)
    assert new["next_draw"] == old["next_draw"]
    assert new["amendments"] == [{"reason": REASON, "was": old}]
    for text in (cup.last_post(), (cup.site / "rounds/1.html").read_text("utf-8"), cup.verify()):
        assert REASON in text
        assert "Was" in text
        assert "Sealed, if" not in text.split("Round 1")[-1]
    cup.play()
    assert "Round 1. Amended" in cup.verify()


def test_the_draw_is_made_again_when_the_qualifiers_change(tmp_path):
    cup = EventFolder(tmp_path, 4, rules="knockout", house_rules={"third_place": True})
    cup.play(2)
    _, new = amend_until(cup, 1, lambda old, new: winners(old) != winners(new))
    assert set(new["next_draw"]["pairings"][-1]["sides"]) == set(winners(new))
    assert "no longer stands" in cup.last_post()
    cup.finish()
    cup.verify()


def test_the_parade_can_be_amended_twice_rules_and_all(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play()
    drawn = cup.drawn()
    cup.edit("Brun", virtue="purity", favour="tress")
    cup.do("amend", "--reason", "His Virtue was left out.")
    assert (cup.drawn(), cup.record["entrants"][1]["favour"]) == (drawn, "tress")
    cup.data["house_rules"] = {"outrance": True}
    cup.enter("Forgotten", joins=0)
    cup.do("amend", "--reason", "Sharp lances, and one more.")
    assert "Forgotten is added" in cup.verify()
    cup.play()
    cup.verify()


def test_what_was_entered_for_the_coming_round_stays_out_of_an_amendment(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.plan(1, ploys={"Aubin": ["swipe"]})
    cup.play(2)
    drawn = cup.drawn()
    cup.do("seal")
    cup.enter("Late")
    cup.plan(2, withdraw=["Clovis"])
    cup.plan(1, ploys={"Brun": ["crest"]})
    cup.do("amend", "--reason", REASON)
    assert cup.drawn() == drawn
    assert [one["name"] for one in cup.record["entrants"] if one.get("listed") == 2] == ["Late"]
    (bout,) = (b for b in cup.record["rounds"][1]["bouts"] if 1 in b["sides"])
    assert bout["passes"][0]["ploys"][bout["sides"].index(1)] == "swipe"
    assert cup.record["next_seals"][0]["fate"] == "abandoned"
    cup.play()
    assert "Late" in sum(cup.ridden(), ())
    cup.verify()


def test_the_wrong_knights_withdrawal_can_be_corrected(tmp_path):
    cup = EventFolder(tmp_path, 5)
    cup.plan(2, withdraw=["Brun"])
    cup.play(2)
    cup.plan(2, withdraw=["Drogo"])
    cup.do("amend", "--reason", "It was Drogo who left.")
    assert set(sum(cup.drawn(), ())) == {"Aubin", "Brun", "Clovis", "Eudes"}
    cup.verify()


def test_there_must_be_something_to_amend(tmp_path):
    cup = EventFolder(tmp_path, 4)
    assert "none to amend" in cup.refuses("amend", "--reason", REASON)
    cup.play(2)
    assert "just as it did" in cup.refuses("amend", "--reason", REASON)
    assert "--reason" in cup.refuses("amend", "--reason", " ")


def test_an_older_mistake_gets_a_note_and_a_points_adjustment(tmp_path):
    plain, cup = EventFolder(tmp_path / "a", 4), EventFolder(tmp_path / "b", 4)
    earlier = cup.play(3)["rounds"]
    cup.plan(3, note="Brun was owed two points from round 1.", adjust={"Brun": 2})
    record = cup.play()
    points = [
        {row["id"]: row["points"] for row in played["rounds"][3]["standings"]}
        for played in (plain.play(4), record)
    ]
    assert record["rounds"][:3] == earlier
    assert points[1] == points[0] | {2: points[0][2] + 2}
    assert "owed two points" in cup.last_post()
    assert "Brun gains 2 points" in cup.last_post()
    cup.verify()


def test_a_lost_laptop_is_restored_from_the_site_and_the_event_goes_on(tmp_path):
    cup = EventFolder(
        tmp_path / "old", 5, prize="A cup", house_rules={"league_rounds": 3, "cut": 4}
    )
    cup.edit("Brun", virtue="purity", pronouns="they", rerolls=["seat"], arms="Azure, a bend or")
    cup.enter("Late", joins=3, ploys=["helm"])
    cup.plan(1, intro="Rain.")
    cup.plan(2, note="Owed.", adjust={"Aubin": 1})
    cup.plan(3, withdraw=["Drogo"], deadline="Sunday")
    cup.play(2)
    cup.plan(2, withdraw=["Eudes"])
    cup.seal(2)
    cup.play()
    new = tmp_path / "new/cup.yaml"
    assert "does not give" in refused("restore", cup.site, new, "--seed", "wrong")
    assert not new.parent.exists()
    succeeds("restore", cup.site, new, "--seed", SEED)
    assert "ledger already" in refused("restore", cup.site, new, "--seed", SEED)
    site = tmp_path / "new/site"
    succeeds("build", new, "--out", site)
    assert files_in(site) == files_in(cup.site)
    assert "just as it did" in refused("amend", new, "--out", site, "--reason", REASON)
    for number in (3, 4, 5):
        sheet = new.with_name(f"cup.round-{number}.txt")
        lines = sheet.read_text("utf-8").splitlines()
        named = [f"{line} helm" for line in lines if line.strip().endswith(":") and line[0] != "#"]
        sheet.write_text("\n".join(named))
        succeeds("next", new, "--out", site, "--yes")
    cup.finish()
    assert files_in(site) == files_in(cup.site)


def test_a_lost_ledger_is_noticed_and_restored_beside_the_old_file(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.play(2)
    cup.do("seal")
    cup.do("build")
    shutil.move(cup.ledger, tmp_path / "gone")
    assert "joustpress restore" in cup.refuses("next")
    file = cup.file.read_bytes()
    succeeds("restore", cup.site / "record.json", cup.file, "--seed", SEED)
    assert cup.file.read_bytes() == file
    cup.plan(2, beacon="ab" * 32)
    cup.play()
    assert "Round 2. Sealed" in cup.verify()


def test_an_amended_round_cannot_name_someone_who_joins_after_it(tmp_path):
    cup = EventFolder(tmp_path, 3)
    cup.play(2)
    cup.enter("Late")
    assert "give it joins: 1" in cup.refuses("amend", "--reason", REASON)
    for plan in (
        {"withdraw": ["Late"]},
        {"pairings": [["Late", "Brun"]]},
        {"note": "Owed.", "adjust": {"Late": 2}},
    ):
        cup.data["rounds"] = {}
        cup.plan(1, **plan)
        assert "Late has not joined by round 1" in cup.refuses("amend", "--reason", REASON)


def test_a_restored_file_can_read_the_sheets_that_have_an_old_name(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    cup.sheet(1).write_text("Brun: swipe")
    cup.play()
    cup.edit("Brun", name="Brun the Bold", was="Brun")
    cup.play()
    cup.ledger.unlink()
    cup.file.unlink()
    succeeds("restore", cup.site, cup.file, "--seed", SEED)
    assert cup.play()["entrants"][1]["name"] == "Brun the Bold"


def test_an_amendment_owns_up_to_every_change_that_no_result_shows(tmp_path):
    cup = EventFolder(tmp_path, 6, rules="full-tilt")
    cup.plan(1, withdraw=["Eudes"])
    cup.play()
    cup.edit("Aubin", virtue="duty", team="blue")
    cup.edit("Clovis", reserve=2)
    cup.data["house_rules"] = {"outrance": True}
    cup.plan(1, withdraw=["Drogo"])
    cup.do("amend", "--reason", REASON)
    for text in (cup.last_post(), cup.verify()):
        for words in (
            "The rules have changed",
            "Virtue of Aubin. Was: none. Now: duty.",
            "Aubin moves to the other team",
            "Drogo withdraws, from round 1",
            "Eudes has not withdrawn",
            "re-roll policy of Clovis",
        ):
            assert words in text


def test_points_cannot_be_slipped_into_an_amendment(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play(2)
    cup.plan(1, note="Owed.", adjust={"Aubin": 5})
    assert "to Aubin by ruling. Was: 0. Now: 5." in cup.do("amend", "--reason", REASON).out


def test_an_empty_sheet_follows_an_amended_draw_and_a_used_one_is_kept(tmp_path):
    cup = EventFolder(tmp_path, 3, rules="knockout")
    cup.play()
    cup.enter("Drogo")
    assert "joustpress amend" in cup.refuses("check")
    cup.do("amend", "--reason", "He was left out.")
    assert cup.sheet(1).read_text("utf-8").endswith("Aubin: \nBrun: \nClovis: \nDrogo: \n")
    used = cup.sheet(1).read_bytes().replace(b"Brun: ", b"Brun: # asked twice")
    cup.sheet(1).write_bytes(used)
    cup.enter("Eudes")
    cup.do("amend", "--reason", "And another.")
    assert b"\nBrun: # asked twice\n" in cup.sheet(1).read_bytes()
    assert "{} v {}".format(*cup.drawn()[0]) in cup.sheet(1).read_text("utf-8")


def test_a_seal_that_was_restored_still_accepts_a_withdrawal(tmp_path):
    cup = EventFolder(tmp_path, 6)
    cup.play()
    cup.plan(1, withdraw=["Brun"])
    cup.seal(1)
    cup.do("build")
    cup.ledger.unlink()
    succeeds("restore", cup.site, cup.file, "--seed", SEED)
    cup.plan(1, withdraw=["Brun", "Aubin"])
    assert cup.play()["rounds"][1]["after_draw"] == {"withdraw": [2], "withdraw_after_seal": [1]}
    assert "Round 1. Sealed" in cup.verify()


def test_a_wrong_sheet_does_not_stop_a_restore_halfway(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play(2)
    cup.ledger.unlink()
    cup.file.unlink()
    cup.sheet(1).write_text("Nobody: swipe")
    succeeds("restore", cup.site, cup.file, "--seed", SEED)
    assert "round-1.txt:1" in cup.refuses("check")
    cup.sheet(1).unlink()
    assert len(cup.play()["rounds"]) == 3
