import pytest

from joustpress.record.bouts import STAND_IN
from joustpress.wording import addresses
from tests.support import sites
from tests.support.commands import EventFolder


def check(tab):
    tab.get_by_role("button", name="Check these dice").press("Enter")
    panel = tab.wait_for_selector("[data-verdict]")
    return panel.get_attribute("data-verdict"), tab.inner_text(".check [role=status]")


def test_honest_dice_pass_and_the_reader_is_sent_to_the_thread(tab, base):
    record = sites.record("league")
    tab.goto(f"{base}/league/bouts/5-2.html")
    verdict, said = check(tab)
    assert verdict == "passed"
    assert f"All {len(record.rounds[5].bouts[1].rolls)} dice" in said
    assert record.commitment in said
    assert "forum thread" in said
    assert "does not count as sealed" in said


@pytest.mark.parametrize("event", ["skirmish", "duels"])
def test_the_dice_of_a_fight_on_foot_pass(tab, published, event):
    tab.goto((published / event / "bouts/1-1.html").as_uri())
    verdict, said = check(tab)
    assert verdict == "passed"
    assert f"All {len(sites.record(event).rounds[1].bouts[0].rolls)} dice" in said


def test_a_sealed_round_is_checked_with_its_beacon(tab, published):
    tab.goto((published / "live/bouts/2-1.html").as_uri())
    verdict, said = check(tab)
    assert verdict == "passed"
    assert "Sealed, if posted before 2027-01-02 00:00:00 UTC and not edited." in said


def test_an_amended_round_is_not_called_sealed(tab, published):
    tab.goto((published / "live/bouts/1-1.html").as_uri())
    assert "does not count as sealed. Amended" in check(tab)[1]


@pytest.mark.parametrize("event", ["league", "skirmish"])
def test_the_stand_ins_dice_and_those_of_another_game_pass(tab, published, event):
    bout = sites.record(event).rounds[1].bouts[-1]
    assert event == "skirmish" or STAND_IN in bout.sides
    tab.goto((published / event / addresses.bout_page(1, bout)).as_uri())
    assert check(tab)[0] == "passed"
    assert tab.locator("[data-roll]").count() >= len(bout.rolls)


def test_lots_and_favours_are_checked_on_the_rounds_page(tab, published):
    tab.goto((published / "league/rounds/0.html").as_uri())
    verdict, said = check(tab)
    assert verdict == "passed"
    assert f"All {len(sites.record('league').rounds[0].rolls)} dice" in said


DIE = "document.querySelector('[data-roll]')"
SWAP = """{{ const [a, b] = document.querySelectorAll("{}"), spot = new Text();
    a.replaceWith(spot); b.replaceWith(a); spot.replaceWith(b) }}"""
PROOF = "document.querySelector('[data-proof$={}]').textContent = '{}'"


@pytest.mark.parametrize(
    ("doctoring", "complaint"),
    [
        (f"{DIE}.textContent = {DIE}.textContent % 6 + 1", "but the key gives"),
        (f"{DIE}.dataset.roll = '2/pairing-2/ride-1/pass-1/a/hit'", "does not belong"),
        (f"{DIE}.after({DIE}.cloneNode(true))", "is used twice"),
        (f"{DIE}.dataset.sides = 'many'", "could not be read"),
        (f"{DIE}.dataset.sides = 1; {DIE}.textContent = 1", "too few sides"),
        (f"{DIE}.textContent = 6; delete {DIE}.dataset.roll", "does not say which roll"),
        (f"{DIE}.replaceWith('6')", "This page should have"),
        (f"{DIE}.style.display = 'none'; {DIE}.after('6')", "is hidden"),
        (f"for (const fate of ['made', 'missed']) {DIE}.classList.toggle(fate)", "the other way"),
        (SWAP.format("[data-roll]"), "out of its place"),
        (SWAP.format(".throws"), "out of its place"),
        (SWAP.format(".pass .story:has(.die)"), "out of its place"),
        ("document.querySelector('[data-need]').textContent = '1+'", "its need have been changed"),
        (PROOF.format("key", "ab" * 32), "does not lead back to the commitment"),
        (PROOF.format("commitment", "ab" * 32), "does not lead back to the commitment"),
        (PROOF.format("beacon", "4 8 15 17"), "but the key gives"),
    ],
)
def test_a_doctored_page_fails(tab, published, doctoring, complaint):
    tab.goto((published / "live/bouts/2-1.html").as_uri())
    tab.evaluate(doctoring)
    verdict, said = check(tab)
    assert verdict == "failed"
    assert complaint in said
    assert "It does not check the story, the scores or who won" in said


def test_a_round_without_dice_of_its_own_leads_to_its_bouts(tab, published):
    final = sites.record("knockout").rounds[-1]
    tab.goto((published / "knockout" / addresses.round_page(final.number)).as_uri())
    verdict, said = check(tab)
    assert verdict == "no dice" and said.startswith("No dice were checked")
    tab.locator(".check").get_by_role("link", name="The final").first.click()
    tab.wait_for_selector("[data-verdict=passed]")
    assert f"All {len(final.bouts[0].rolls)} dice" in tab.inner_text(".check")


def test_it_says_so_where_there_is_no_webcrypto(tab, published):
    tab.add_init_script("delete Crypto.prototype.subtle")
    tab.goto((published / "league/bouts/1-1.html").as_uri())
    verdict, said = check(tab)
    assert verdict == "unable"
    assert "no WebCrypto" in said


def test_dice_rolled_by_hand_and_given_results_are_not_vouched_for(tab, tmp_path):
    cup = EventFolder(tmp_path, knights=6)
    for knight in cup.data["knights"]:
        cup.edit(knight["name"], favour="none")
    cup.play()
    (a, _), (b, _), _ = cup.drawn()
    cup.plan(1, dice={a: [4, 3, 5, 1, 1]}, results={b: "won by forfeit"})
    cup.play()
    said = "5 dice here were rolled by hand", "given by the organiser", "on this page are right"
    for pairing, words in enumerate(said, 1):
        tab.goto((cup.site / f"bouts/1-{pairing}.html").as_uri())
        verdict, report = check(tab)
        assert verdict == ("passed" if pairing == 3 else "by hand")
        assert words in report
