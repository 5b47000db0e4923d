"""The desk with nothing installed, in Chromium: its visits, and each round of a league of 20."""

import shutil
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.fields import write_field
from benchmarks.timing import Line
from joustpress.operations.editing import renew_seed
from joustpress.operations.packing import event_zip


def in_chromium(folder: Path, repeats: int) -> Iterator[Line]:
    from playwright.sync_api import sync_playwright

    from browser_desk.building import MOST_BYTES, build
    from tests.support.web_server import WebServer

    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        yield Line("The desk with nothing installed", "not measured: there is no Chromium")
        return
    size = build(folder / "desk")
    yield Line("Its files, compressed", f"{size / 1e6:.1f} MB", "at most 15 MB", size <= MOST_BYTES)
    renew_seed(file := write_field(folder, 20))
    (backup := folder / "event.zip").write_bytes(event_zip(file))
    with WebServer(folder) as server, sync_playwright() as playwright:

        def opened(profile: int):
            return playwright.chromium.launch_persistent_context(
                folder / f"profile-{profile}", executable_path=program
            )

        address = f"http://{server.host}/desk/"
        runs = [_one_organiser(lambda n=n: opened(n), address, backup) for n in range(repeats)]
        server.shutdown()
    first, again, *rounds = map(_median, zip(*runs, strict=True))
    yield Line("Its first visit, from a host on this machine", str(first))
    yield Line("A return visit, in a browser just opened", str(again), "under 5 s", again.clock < 5)
    measured = f"{_median(rounds)}; the slowest, {max(rounds)}"
    yield Line("Playing a round of 20 knights in it", measured, "under 5 s", max(rounds).clock < 5)


class _Taken(NamedTuple):
    clock: float
    # Of all the browser's processes together.
    cpu: float

    def __str__(self) -> str:
        return f"{self.clock:.1f} s (CPU {self.cpu:.1f} s)"


def _median(times: Sequence[_Taken]) -> _Taken:
    return _Taken(*map(statistics.median, zip(*times, strict=True)))


def _one_organiser(opened: Callable, address: str, backup: Path) -> list[_Taken]:
    """The times of a first visit, a return visit, and each round."""
    times = []

    def cpu() -> float:
        found = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return sum(process["cpuTime"] for process in found["processInfo"])

    def timed(act: Callable[[], object], words: str) -> None:
        used, began = cpu(), time.perf_counter()
        act()
        # Playwright's own waiting looks only every half second.
        shown = "document.querySelector('iframe:not([hidden])')?.contentDocument.body?.innerText"
        while not tab.evaluate(f"(words) => {shown}?.includes(words)", words):
            if time.perf_counter() - began > 120:
                raise SystemExit(f"The desk never showed {words!r}.")
            time.sleep(0.1)
        times.append(_Taken(time.perf_counter() - began, cpu() - used))

    with opened() as browser:
        browser.set_default_timeout(120_000)
        tab = browser.new_page()
        timed(lambda: tab.goto(address), "Welcome")
        screen = tab.frame_locator("iframe")
        screen.get_by_text("Open an event’s zip").click()
        screen.get_by_label("The event’s zip").set_input_files(backup)
        screen.get_by_role("button", name="Open it").click()
        screen.get_by_text("The event is opened").wait_for()
    with opened() as browser:
        browser.set_default_timeout(120_000)
        tab = browser.new_page()
        timed(lambda: tab.goto(address), "The Tourney of 20")
        screen = tab.frame_locator("iframe")
        screen.get_by_role("link", name="The Tourney of 20").click()
        while not screen.get_by_role("button", name="Copy the honours").count():
            screen.get_by_role("banner").get_by_role("link", name="Round").click()
            (play := screen.locator(".next button")).wait_for()
            timed(lambda play=play: play.evaluate("(button) => button.click()"), "Tell the players")
    return times
