"""The desk with nothing installed gives what the commands give, and needs no network."""

import io
import zipfile

import openpyxl
from playwright.sync_api import expect

from tests.support.commands import files_in, succeeds
from tests.support.organiser import Organiser
from tests.support.static_desks import Framed, until


def unpacked(archive, folder):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    return folder


def test_an_event_goes_to_the_commands_and_back_with_the_same_site(tab, host, tmp_path):
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    he = Organiser(Framed(tab), host.address)
    he.press("Open a sample event")
    he.play()
    home = unpacked(he.save("Save a backup", tmp_path / "event.zip"), tmp_path / "pc")
    file, site = home / "sample.yaml", tmp_path / "site"

    # Each plays the next round by itself.
    he.play()
    succeeds("next", file, "--out", site, "--yes")
    ours, theirs = files_in(he.site_in(tmp_path / "first")), files_in(site)
    assert len(ours) > 100 and ours == {name: theirs[name] for name in ours}
    assert [name for name in theirs.keys() - ours.keys() if not name.startswith(".")] == []

    succeeds("next", file, "--out", site, "--yes")
    with zipfile.ZipFile(tmp_path / "back.zip", "w") as archive:
        for path in home.glob("sample.*"):
            archive.write(path, path.name)
    he.tab.get_by_role("link", name="All events").click()
    he.unfold("Open an event’s zip")
    he.tab.get_by_label("The event’s zip").set_input_files(tmp_path / "back.zip")
    he.press("Open it")
    he.sees("Next: round 3")
    he.play()
    succeeds("next", file, "--out", site, "--yes")
    ours, theirs = files_in(he.site_in(tmp_path / "second")), files_in(site)
    assert ours == {name: theirs[name] for name in ours}

    # A doubter comes by the link in the posts.
    tab.goto(f"{host.address}#/audit")
    he.tab.get_by_label("The record, or the site’s zip").set_input_files(
        tmp_path / "second/site.zip"
    )
    he.press("Audit it")
    he.sees("It all agrees")
    he.sees("pages are the record's")
    here = (host.address, f"blob:http://{host.host}/", "data:")
    assert asked and [one for one in asked if not one.startswith(here)] == []


def test_after_one_visit_all_of_it_works_with_the_host_gone(tab, host, tmp_path):
    he = Organiser(Framed(tab), host.address)
    he.start("Knockout")
    version = next(host.desk.glob("v-*")).name
    until(tab, f"caches.match('{version}/python_calamine.pack').then(Boolean)")
    host.go_down()
    tab.reload()
    he.sees("Gathering the knights")

    book, sheet = openpyxl.Workbook(), io.BytesIO()
    for name in ("Name", "Sir Odo", "Łukasz"):
        book.active.append([name])
    book.save(sheet)
    parts = "performance.getEntriesByType('resource').filter((one) => /calamine/.test(one.name))"
    he.go("Knights")
    assert tab.workers[0].evaluate(f"{parts}.length") == 0
    upload = {"name": "answers.xlsx", "mimeType": "application/zip", "buffer": sheet.getvalue()}
    he.tab.get_by_label("The sheet of answers").set_input_files(upload)
    he.press("Take in the sheet")
    he.sees("Łukasz")
    assert tab.workers[0].evaluate(f"{parts}.length") == 1
    he.play_to_the_end()
    succeeds("verify", he.site_in(tmp_path))


def test_the_first_screen_is_there_before_any_script_and_names_a_missing_file(tab, host, axe):
    (missing := next(host.desk.glob("v-*/desk.pack"))).rename(aside := host.desk / "aside")
    with host.holding_scripts():
        tab.goto(host.address, wait_until="commit")
        expect(tab.get_by_role("progressbar")).to_be_visible()
    expect(tab.get_by_role("status")).to_contain_text("missing or changed", timeout=60_000)
    tab.evaluate(axe)
    assert tab.evaluate("axe.run().then((found) => found.violations.map((one) => one.id))") == []
    aside.rename(missing)
    with tab.expect_navigation():
        tab.get_by_role("button", name="Try again").click()
    expect(Framed(tab).get_by_role("button", name="Open a sample event")).to_be_visible()
