"""The system's Chromium, the two checkers, and sites on disk and under a sub-path."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support import sites

MODULES = Path(__file__).parents[1] / "node_modules"
INSTALL = "run: npm install --prefix tests --no-package-lock"


def required(found, reason):
    if not found:
        in_ci = os.environ.get("CI", "").lower() in ("true", "1")
        (pytest.fail if in_ci else pytest.skip)(reason)
    return found


def checker(path):
    return required((MODULES / path).is_file() and MODULES / path, f"No {path}; {INSTALL}")


@pytest.fixture(scope="session")
def axe():
    return checker("axe-core/axe.min.js").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def vnu():
    java = required(shutil.which("java"), "No java on PATH, which vnu needs")
    return [java, "-jar", str(checker("vnu-jar/build/dist/vnu.jar"))]


# Playwright keeps an event loop running, so it must end before other tests start.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    program = required(next(filter(None, map(shutil.which, names)), None), "No Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser):
    """A tab that fails its test on any script error."""
    context, errors = browser.new_context(viewport={"width": 360, "height": 740}), []
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The folder that holds each event's site, two levels under the server's root."""
    folder = tmp_path_factory.mktemp("www") / "a" / "b"
    for event in sites.EVENTS:
        sites.write(sites.files(event), folder / event)
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def served(published):
    handler = partial(QuietHandler, directory=published.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/a/b"
        server.shutdown()


@pytest.fixture(params=["disk", "sub-path"])
def base(request, published, served):
    return published.as_uri() if request.param == "disk" else served
