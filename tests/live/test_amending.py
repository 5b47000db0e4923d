import shutil

from tests.support.commands import SEED, Desk, files_in, refused, succeeds

REASON = "A ploy was typed wrongly."


def dice_of(played):
    passes = [one for bout in played["bouts"] for one in bout["passes"]]
    return {e["label"]: e["value"] for one in passes for e in one["events"] if "label" in e}


def amend_until(desk, number, changed):
    """Tries other ploys until the amended round differs as wanted."""
    kept, old = desk.ledger.read_bytes(), desk.record["rounds"][number]
    for name in [side for pair in desk.ridden() for side in pair if side != "Sir Gindle"]:
        for ploys in (["dodge"] * 3, ["shield"], ["crest", "swipe"]):
            desk.ledger.write_bytes(kept)
            shutil.rmtree(desk.site)
            desk.plan(number, ploys={name: ploys})
            desk.do("amend", "--reason", REASON)
            if changed(old, desk.record["rounds"][number]):
                return old, desk.record["rounds"][number]
    raise AssertionError("no ploy changed the round")


def winners(played):
    return [bout["winner"] for bout in played["bouts"] if bout["winner"]]


def test_an_amended_round_keeps_its_dice_and_its_draw_and_says_so(tmp_path):
    desk = Desk(tmp_path, 6, house_rules={"pairing": "swiss"})
    desk.play()
    desk.seal(1)
    desk.play()
    old, new = amend_until(desk, 1, lambda old, new: winners(old) != winners(new))
    shared = dice_of(old).keys() & dice_of(new).keys()
    assert shared
    assert all(dice_of(old)[label] == dice_of(new)[label] for label in shared)
    assert new["next_draw"] == old["next_draw"]
    assert new["amendments"] == [{"reason": REASON, "was": old}]
    for text in (desk.last_post(), (desk.site / "rounds/1.html").read_text("utf-8"), desk.verify()):
        assert REASON in text
        assert "Was" in text
        assert "Sealed, if" not in text.split("Round 1")[-1]
    desk.play()
    assert "Round 1. Amended" in desk.verify()


def test_the_draw_is_made_again_when_the_qualifiers_change(tmp_path):
    desk = Desk(tmp_path, 4, rules="knockout", house_rules={"third_place": True})
    desk.play(2)
    _, new = amend_until(desk, 1, lambda old, new: winners(old) != winners(new))
    assert set(new["next_draw"]["pairings"][-1]["sides"]) == set(winners(new))
    assert "no longer stands" in desk.last_post()
    desk.finish()
    desk.verify()


def test_the_parade_can_be_amended_twice_rules_and_all(tmp_path):
    desk = Desk(tmp_path, 4)
    desk.play()
    drawn = desk.drawn()
    desk.edit("Brun", virtue="purity", favour="tress")
    desk.do("amend", "--reason", "His Virtue was left out.")
    assert (desk.drawn(), desk.record["entrants"][1]["favour"]) == (drawn, "tress")
    desk.data["house_rules"] = {"outrance": True}
    desk.enter("Forgotten", joins=0)
    desk.do("amend", "--reason", "Sharp lances, and one more.")
    assert "Forgotten is added" in desk.verify()
    desk.play()
    desk.verify()


def test_what_was_entered_for_the_coming_round_stays_out_of_an_amendment(tmp_path):
    desk = Desk(tmp_path, 4)
    desk.plan(1, ploys={"Aubin": ["swipe"]})
    desk.play(2)
    drawn = desk.drawn()
    desk.do("seal")
    desk.enter("Late")
    desk.plan(2, withdraw=["Clovis"])
    desk.plan(1, ploys={"Brun": ["crest"]})
    desk.do("amend", "--reason", REASON)
    assert (desk.drawn(), len(desk.record["entrants"])) == (drawn, 4)
    (bout,) = (b for b in desk.record["rounds"][1]["bouts"] if 1 in b["sides"])
    assert bout["passes"][0]["ploys"][bout["sides"].index(1)] == "swipe"
    assert desk.record["next_seals"][0]["fate"] == "abandoned"
    desk.play()
    assert "Late" in sum(desk.ridden(), ())
    desk.verify()


def test_the_wrong_knights_withdrawal_can_be_corrected(tmp_path):
    desk = Desk(tmp_path, 5)
    desk.plan(2, withdraw=["Brun"])
    desk.play(2)
    desk.plan(2, withdraw=["Drogo"])
    desk.do("amend", "--reason", "It was Drogo who left.")
    assert set(sum(desk.drawn(), ())) == {"Aubin", "Brun", "Clovis", "Eudes"}
    desk.verify()


def test_there_must_be_something_to_amend(tmp_path):
    desk = Desk(tmp_path, 4)
    assert "none to amend" in desk.refuses("amend", "--reason", REASON)
    desk.play(2)
    assert "just as it did" in desk.refuses("amend", "--reason", REASON)
    assert "--reason" in desk.refuses("amend", "--reason", " ")


def test_an_older_mistake_gets_a_note_and_a_points_adjustment(tmp_path):
    plain, desk = Desk(tmp_path / "a", 4), Desk(tmp_path / "b", 4)
    earlier = desk.play(3)["rounds"]
    desk.plan(3, note="Brun was owed two points from round 1.", adjust={"Brun": 2})
    record = desk.play()
    points = [
        {row["id"]: row["points"] for row in played["rounds"][3]["standings"]}
        for played in (plain.play(4), record)
    ]
    assert record["rounds"][:3] == earlier
    assert points[1] == points[0] | {2: points[0][2] + 2}
    assert "owed two points" in desk.last_post()
    assert "Brun gains 2 points" in desk.last_post()
    desk.verify()


def test_a_lost_laptop_is_restored_from_the_site_and_the_event_goes_on(tmp_path):
    desk = Desk(tmp_path / "old", 5, prize="A cup", house_rules={"league_rounds": 3, "cut": 4})
    desk.edit("Brun", virtue="purity", pronouns="they", rerolls=["seat"], arms="Azure, a bend or")
    desk.enter("Late", joins=3, ploys=["helm"])
    desk.plan(1, intro="Rain.")
    desk.plan(2, note="Owed.", adjust={"Aubin": 1})
    desk.plan(3, withdraw=["Drogo"], deadline="Sunday")
    desk.play(2)
    desk.plan(2, withdraw=["Eudes"])
    desk.seal(2)
    desk.play()
    new = tmp_path / "new/cup.yaml"
    assert "does not give" in refused("restore", desk.site, new, "--seed", "wrong")
    assert not new.parent.exists()
    succeeds("restore", desk.site, new, "--seed", SEED)
    assert "ledger already" in refused("restore", desk.site, new, "--seed", SEED)
    site = tmp_path / "new/site"
    succeeds("build", new, "--out", site)
    assert files_in(site) == files_in(desk.site)
    assert "just as it did" in refused("amend", new, "--out", site, "--reason", REASON)
    for number in (3, 4, 5):
        sheet = new.with_name(f"cup.round-{number}.txt")
        lines = sheet.read_text("utf-8").splitlines()
        named = [f"{line} helm" for line in lines if line.strip().endswith(":") and line[0] != "#"]
        sheet.write_text("\n".join(named))
        succeeds("next", new, "--out", site, "--yes")
    desk.finish()
    assert files_in(site) == files_in(desk.site)


def test_a_lost_ledger_is_noticed_and_restored_beside_the_old_file(tmp_path):
    desk = Desk(tmp_path, 4)
    desk.play(2)
    desk.do("seal")
    desk.do("build")
    shutil.move(desk.ledger, tmp_path / "gone")
    assert "joustpress restore" in desk.refuses("next")
    file = desk.file.read_bytes()
    succeeds("restore", desk.site / "record.json", desk.file, "--seed", SEED)
    assert desk.file.read_bytes() == file
    desk.plan(2, beacon="ab" * 32)
    desk.play()
    assert "Round 2. Sealed" in desk.verify()


def test_an_amended_round_cannot_name_someone_who_joins_after_it(tmp_path):
    desk = Desk(tmp_path, 3)
    desk.play(2)
    desk.enter("Late")
    assert "give it joins: 1" in desk.refuses("amend", "--reason", REASON)
    for plan in (
        {"withdraw": ["Late"]},
        {"pairings": [["Late", "Brun"]]},
        {"note": "Owed.", "adjust": {"Late": 2}},
    ):
        desk.data["rounds"] = {}
        desk.plan(1, **plan)
        assert "Late has not joined by round 1" in desk.refuses("amend", "--reason", REASON)


def test_a_restored_file_can_read_the_sheets_that_have_an_old_name(tmp_path):
    desk = Desk(tmp_path, 2)
    desk.play()
    desk.sheet(1).write_text("Brun: swipe")
    desk.play()
    desk.edit("Brun", name="Brun the Bold", was="Brun")
    desk.play()
    desk.ledger.unlink()
    desk.file.unlink()
    succeeds("restore", desk.site, desk.file, "--seed", SEED)
    assert desk.play()["entrants"][1]["name"] == "Brun the Bold"


def test_an_amendment_owns_up_to_every_change_that_no_result_shows(tmp_path):
    desk = Desk(tmp_path, 6, rules="full-tilt")
    desk.plan(1, withdraw=["Eudes"])
    desk.play()
    desk.edit("Aubin", virtue="duty", team="blue")
    desk.edit("Clovis", reserve=2)
    desk.data["house_rules"] = {"outrance": True}
    desk.plan(1, withdraw=["Drogo"])
    desk.do("amend", "--reason", REASON)
    for text in (desk.last_post(), desk.verify()):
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
    desk = Desk(tmp_path, 2)
    desk.play(2)
    desk.plan(1, note="Owed.", adjust={"Aubin": 5})
    assert "to Aubin by ruling. Was: 0. Now: 5." in desk.do("amend", "--reason", REASON).out


def test_an_empty_sheet_follows_an_amended_draw_and_a_used_one_is_kept(tmp_path):
    desk = Desk(tmp_path, 3, rules="knockout")
    desk.play()
    desk.enter("Drogo")
    assert "joustpress amend" in desk.refuses("check")
    desk.do("amend", "--reason", "He was left out.")
    assert desk.sheet(1).read_text("utf-8").endswith("Aubin: \nBrun: \nClovis: \nDrogo: \n")
    used = desk.sheet(1).read_bytes().replace(b"Brun: ", b"Brun: # asked twice")
    desk.sheet(1).write_bytes(used)
    desk.enter("Eudes")
    desk.do("amend", "--reason", "And another.")
    assert desk.sheet(1).read_bytes() == used


def test_a_seal_that_was_restored_still_accepts_a_withdrawal(tmp_path):
    desk = Desk(tmp_path, 6)
    desk.play()
    desk.plan(1, withdraw=["Brun"])
    desk.seal(1)
    desk.do("build")
    desk.ledger.unlink()
    succeeds("restore", desk.site, desk.file, "--seed", SEED)
    desk.plan(1, withdraw=["Brun", "Aubin"])
    assert desk.play()["rounds"][1]["after_draw"] == {"withdraw": [2], "withdraw_after_seal": [1]}
    assert "Round 1. Sealed" in desk.verify()


def test_a_wrong_sheet_does_not_stop_a_restore_halfway(tmp_path):
    desk = Desk(tmp_path, 2)
    desk.play(2)
    desk.ledger.unlink()
    desk.file.unlink()
    desk.sheet(1).write_text("Nobody: swipe")
    succeeds("restore", desk.site, desk.file, "--seed", SEED)
    assert "round-1.txt:1" in desk.refuses("check")
    desk.sheet(1).unlink()
    assert len(desk.play()["rounds"]) == 3
