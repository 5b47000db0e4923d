"""The desk that `make desk` builds, on a host of plain files."""

import shutil
import time
from contextlib import contextmanager

from tests.support.commands import ROOT
from tests.support.other_browsers import PATIENCE, required
from tests.support.web_server import WebServer

BUILT = ROOT / "dist" / "desk"


class StaticHost(WebServer):
    """It has the desk in a sub-folder."""

    def __init__(self, folder):
        required((BUILT / "index.html").is_file(), "No dist/desk; run: make desk")
        super().__init__(folder)
        self.desk = folder / "our forum" / "desk"
        shutil.copytree(BUILT, self.desk)
        self.address = f"http://{self.host}/our%20forum/desk/"

    def __exit__(self, *_):
        self.go_down()

    def go_down(self):
        self.shutdown()
        self.server_close()


def until(page, script):
    """Playwright's own wait would take a promise itself for true."""
    end = time.monotonic() + PATIENCE
    while not page.evaluate(script):
        assert time.monotonic() < end, script
        page.wait_for_timeout(20)


class Framed:
    """A tab of that desk, whose screens are in a frame. It acts as if they were its own."""

    _OF_THE_FRAME = ("get_by_", "locator", "evaluate", "expect_navigation", "title", "url")

    def __init__(self, page):
        self.page = page
        self.context = _Context(page.context)

    def __getattr__(self, name):
        return getattr(self._frame() if name.startswith(self._OF_THE_FRAME) else self.page, name)

    def goto(self, address):
        self.page.goto(address)
        self._frame()

    def _frame(self):
        self.page.locator("iframe:visible, #failed:visible").wait_for(timeout=120_000)
        assert self.page.main_frame.child_frames, self.page.locator("#opening").text_content()
        return self.page.main_frame.child_frames[0]


class _Context:
    def __init__(self, context):
        self._context = context

    def __getattr__(self, name):
        return getattr(self._context, name)

    def new_page(self):
        return Framed(self._context.new_page())

    @contextmanager
    def expect_page(self):
        opened = type("Opened", (), {})
        with self._context.expect_page() as waiting:
            yield opened
        opened.value = Framed(waiting.value)
