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


def test_the_real_site_can_be_looked_at_before_the_parade(tmp_path):
    tab = Tab(tmp_path).start("leaderboard", "Sir Kay").follow("Publish")
    assert "Sir Kay" in tab.follow("Look at the site first").text
    assert not tab.page.select(".rehearsal")


def test_a_changed_draw_follows_the_rounds_post_and_explains_its_numbers(tmp_path):
    cup = EventFolder(tmp_path / "cup", 4)
    cup.play(2)
    cup.plan(2, withdraw=[cup.drawn()[0][0]])
    tab = Tab(tmp_path, cup.file).follow("Round").follow("Round 1")
    assert "Nothing is missing at number 1:" in tab.text
    tab.follow("Amend a mistake")
    name = cup.drawn()[1][0]
    tab.press("See what would change", name=name, orders="dodge, dodge, dodge", reason="A slip")
    assert "Who meets whom now" in tab.press("Amend the round").text


def test_a_smaller_cut_and_invented_arms_are_told_before_the_parade(tmp_path):
    tab = Tab(tmp_path).start("leaderboard", "Sir A", "Sir B", "Sir C").follow("Round")
    assert "With 3 knights, the top 2 go on to the knock-out, not the top 8." in tab.text
    assert "Arms are invented for Sir A, Sir B and Sir C" in tab.text
    tab.follow("Seal it first").press("Seal the round")
    assert "Publish the site" in tab.follow("publish it again").text
    assert "Send your knight" not in tab.follow("Event").text


def test_a_round_that_was_just_played_is_shown_as_it_will_read(tmp_path):
    cup = EventFolder(tmp_path / "cup", 4)
    cup.play()
    fresh = Tab(tmp_path, cup.file).play()
    later = Tab(tmp_path, cup.file).get(fresh.address)
    assert "Who meets whom" in fresh.page.select_one(".rich").text
    assert fresh.page.select_one(".rich") == later.page.select_one(".rich")
