"""The desk with nothing installed loses nothing, whatever befalls its tab, store or host."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from browser_desk import building
from joustpress.operations import folders
from tests.support.commands import succeeds
from tests.support.organiser import Organiser
from tests.support.static_desks import Framed, until


@pytest.fixture
def he(tab, host):
    """He has held the Parade of the sample, and is about to play round 1."""
    he = Organiser(Framed(tab), host.address)
    he.press("Open a sample event")
    he.play()
    he.go("Round")
    return he


def in_a_new_tab(he, address):
    return Organiser(he.tab.context.new_page(), address)


def test_a_tab_that_is_closed_during_a_round_or_just_after_it(he, host, tmp_path):
    page, address = he.tab.page, he.tab.url
    he.control("Play round 1").click(no_wait_after=True)
    until(page, "navigator.locks.query().then((locks) => locks.held.length)")
    page.close()
    he = in_a_new_tab(he, address)
    he.press("Play round 1")
    post = he.tab.locator("textarea").first.input_value()
    address = he.tab.url
    he.tab.close()
    he = in_a_new_tab(he, address)
    assert he.tab.locator("textarea").first.input_value() == post
    he.press("All events")
    he.sees("next: Round 2")
    he.sees("No backup holds all that has been played")


def test_two_tabs_that_press_at_once_play_the_round_once(he):
    other = in_a_new_tab(he, he.tab.url)
    for button in [one.control("Play round 1") for one in (he, other)]:
        button.click(no_wait_after=True)
    for one in (he, other):
        one.sees("Tell the players")
    assert sum(one.tab.get_by_text("not played again").count() for one in (he, other)) == 1
    he.go("Now")
    he.sees("Next: round 2")


_FILL_THE_STORE = """async () => {
  const opening = indexedDB.open("another");
  opening.onupgradeneeded = () => opening.result.createObjectStore("junk", {autoIncrement: true});
  await new Promise((done) => (opening.onsuccess = done));
  const fits = (size) => new Promise((done) => {
    const junk = new Uint8Array(size).map(() => 256 * Math.random());
    const adding = opening.result.transaction("junk", "readwrite");
    adding.objectStore("junk").add(junk);
    adding.oncomplete = adding.onabort = ({type}) => done(type == "complete");
  });
  for (let size = 2 ** 22; size > 100; size /= 4) while (await fits(size));
  opening.result.close();
}"""


def test_a_store_that_is_full_refused_or_cleared(tab, host, request, tmp_path):
    page, origin = tab, f"http://{host.host}"
    control = page.context.new_cdp_session(page)
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 40_000_000})
    he = request.getfixturevalue("he")
    page.evaluate(_FILL_THE_STORE)
    he.press("Play round 1")
    he.sees("no room left")
    he.press("Back to your events")
    he.sees("next: Round 1")
    he.press("The Midsummer Gauntlet")
    backup = he.save("Save a backup", tmp_path / "event.zip")
    shutil.unpack_archive(backup, tmp_path / "pc")
    succeeds("next", tmp_path / "pc/sample.yaml", "--out", tmp_path / "site", "--yes")

    # Even a full store lets an event go.
    he.go("Keep")
    he.unfold("Remove this event")
    he.tab.get_by_label("I have its backup").check()
    he.press("Remove the event")
    he.sees("is removed")
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    he.unfold("Open an event’s zip")
    he.tab.get_by_label("The event’s zip").set_input_files(backup)
    he.press("Open it")

    he.go("Round")
    worker = page.workers[0]
    worker.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }"
    )
    he.press("Play round 1")
    he.sees("refuses to store")
    he.press("Back to your events")
    he.sees("will not let the desk use its storage")
    worker.evaluate("delete indexedDB.open")

    control.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    he.press("The Midsummer Gauntlet")
    page.reload()
    he.sees("Next: round 1")


# The layout that docs/browser-desk.md gives as version 1. Every later desk must open it.
_STORE_AS_VERSION_1 = """(text) => new Promise((done) => {
  const opening = indexedDB.open("joustpress", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files").put(new TextEncoder().encode(text), "old/old.yaml");
    opening.result.createObjectStore("notes").put("some text", "written");
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def put_up_a_new_version(folder):
    """Its store has a new layout."""
    files = {path.name: path.read_bytes() for path in folder.glob("v-*/*")}
    files |= {path.name: path.read_bytes() for path in (building.HERE / "static").iterdir()}
    more = b'STEPS.push((base) => base.createObjectStore("more"));\nconst result ='
    files["store.js"] = files["store.js"].replace(b"const result =", more)
    building.write(files, folder)


def test_a_new_version_waits_its_turn_and_opens_the_old_store(tab, host, tmp_path):
    shutil.copytree(host.desk, host.folder / "stale")
    tab.goto(f"http://{host.host}/")
    tab.evaluate(_STORE_AS_VERSION_1, folders.sample(tmp_path).read_text("utf-8"))
    he = Organiser(Framed(tab), host.address)
    he.press("The Midsummer Gauntlet")
    he.play()
    look = """async () => {
      const known = await navigator.serviceWorker.getRegistration();
      await known.update();
      while (known.installing) await new Promise((wake) => setTimeout(wake, 50));
    }"""
    offer = tab.get_by_role("button", name="Use it now")

    # An upload that is still going on is not taken.
    put_up_a_new_version(host.desk)
    content = (pack := next(host.desk.glob("v-*/desk.pack"))).read_bytes()
    pack.write_bytes(content[:1000])
    tab.evaluate(look)
    expect(offer).to_be_hidden()
    # A host gives its files' times to the second, so the whole one may seem no newer.
    cut_at = pack.stat().st_mtime
    pack.write_bytes(content)
    os.utime(pack, (cut_at, cut_at))
    tab.evaluate(look)
    expect(offer).to_be_visible()

    other = in_a_new_tab(he, host.address)
    other.sees("Your events")
    offer.click()
    expect(tab.get_by_text("Close the desk’s other tabs")).to_be_visible()
    other.tab.close()
    # The browser takes a moment to forget a closed tab, so he presses until it has.
    with tab.expect_event("load"):
        offer.evaluate("button => setInterval(() => button.click(), 500)")
    he.sees("Tell the players")
    assert tab.evaluate("indexedDB.databases()") == [{"name": "joustpress", "version": 2}]
    assert [name.split()[-1] for name in tab.evaluate("caches.keys()")] == [pack.parent.name]

    tab.goto(f"http://{host.host}/stale/")
    expect(tab.get_by_role("status")).to_contain_text("a newer version", timeout=120_000)
