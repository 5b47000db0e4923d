"""What a new organiser's players send him, and what the desk makes of it."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.desks import Tab


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path).start("leaderboard", "Sir Odo", "Sir Kay")


def read(tab, sender, message):
    return tab.follow("Inbox").press("Read it", sender=sender, message=message).text


def test_arms_in_a_sentence_are_read(tab):
    entry = "I'll enter Dame Ysolde, virtue of purity. Arms are azure, three fleurs-de-lis argent"
    assert "Arms: azure, three fleurs-de-lis argent" in read(tab, "LadyY", entry)
    change = "Can I change my arms to Azure, a lion or? ploys are helm helm swipe"
    assert "Helm, Helm, Swipe" in read(tab, "Odo", change)
    assert "Arms: Azure, a lion or" in tab.press("Accept").value_of("receipt")
    assert "Arms:" not in read(tab, "Odo", "His arms are tired. Helm, helm, swipe")
    assert "Set aside: Arms" in read(tab, "Odo", "Maybe my arms should be gules. Helm, helm, helm")


def test_arms_that_are_set_aside_come_with_the_reason(tab):
    text = read(tab, "bob", "Name: Sir Hamo\nArms: https://example.org/abc.png")
    assert "A picture cannot be taken from a message" in text and "invented" in text
    text = read(tab, "bob", "Name: Sir Hamo\nArms: azure, a wombat or")
    assert "wombat" in text.partition("Set aside: Arms: azure, a wombat or")[2]


def test_a_sender_whose_name_is_in_his_knights_is_the_player(tab):
    assert "Player: Bob" in read(tab, "Bob", "[b]Name:[/b] Sir Bob\n[b]Virtue:[/b] Impetuous")
    assert "Player:" not in read(tab, "Sir Bob", "Name: Sir Bob")


def test_a_withdrawal_with_its_reason_is_clear(tab):
    message = "Sorry all, real life has got in the way and I'm going to have to drop out."
    assert "Is this right?" in read(tab, "Odo", message) and "Sir Odo withdraws" in tab.text


def test_an_amendment_reads_the_message_as_the_inbox_would_have(tab):
    for ploys in ("helm, shield, crest", "swipe, swipe, swipe"):
        read(tab.play(), "Odo", ploys)
        tab.press("Accept")
    tab.play().follow("Amend a mistake")
    sent = "Same as before but dodge on the last one"
    tab.press("See what would change", name="Sir Odo", orders=sent, reason="A slip")
    assert "are read as: Helm, Shield, Dodge" in tab.text
    assert "The ploys of Sir Odo have been corrected." in tab.text
    assert "Sir Kay have been corrected" not in tab.text


def test_a_zipped_sign_up_sheet_is_taken_in(tab):
    with ZipFile(packed := BytesIO(), "w") as archive:
        archive.writestr("Entries.csv", "Name,Horse\nSir Zip,Bess\n")
    tab.follow("Knights").press("Take in the sheet", sheet=("Entries.csv.zip", packed.getvalue()))
    assert tab.status == 200 and "Sir Zip" in tab.text
    tab.follow("Keep").press("Save")
    assert any(name.endswith(".zip") for name in ZipFile(BytesIO(tab.answer.data)).namelist())
