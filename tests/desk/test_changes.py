"""The desk between rounds: who meets whom now, and a site before the Parade."""

from io import BytesIO
from zipfile import ZipFile

from tests.support.commands import EventFolder
from tests.support.desks import Tab


def test_now_shows_the_new_foe_and_leads_to_the_notice(tmp_path):
    cup = EventFolder(tmp_path / "cup", 4)
    cup.play()
    gone, foe = cup.drawn()[0]
    cup.plan(1, withdraw=[gone])
    cup.enter("Sir Late")
    tab = Tab(tmp_path, cup.file)
    assert "meets Sir Late" in tab.text and f"meets {gone}" not in tab.text
    assert f"{foe} v Sir Late" in tab.follow("Tell the players").text


def test_the_site_can_be_saved_before_the_parade(tmp_path):
    tab = Tab(tmp_path).start("leaderboard", "Sir Kay").follow("Publish").press("Save the site")
    assert b"Sir Kay" in ZipFile(BytesIO(tab.answer.data)).read("index.html")
