"""The system's browsers, the two checkers, and sites on disk and under a sub-path."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support import sites
from tests.support.commands import ROOT
from tests.support.other_browsers import BROWSERS, chromium, required
from tests.support.static_desks import Framed, StaticHost
from tests.support.web_server import PLAIN_HOST, WebServer

MODULES = Path(__file__).parents[1] / "node_modules"
INSTALL = "run: npm install --prefix tests --no-package-lock"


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
    program = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser, request):
    """A tab that fails its test on any script error."""
    context, errors = browser.new_context(viewport={"width": 360, "height": 740}), []
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: errors.append(error.error))
    test = getattr(request.node, "callspec", None)
    is_static = test and test.params.get("desk") == "static"
    yield Framed(context.new_page()) if is_static else context.new_page()
    context.close()
    assert errors == []


@pytest.fixture(scope="session")
def published(server):
    """The folder that holds each event's site, two levels under the server's root."""
    folder = server.folder / "a" / "b"
    for event in sites.EVENTS:
        sites.write(sites.files(event), folder / event)
    return folder


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with WebServer(tmp_path_factory.mktemp("www")) as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def served(server, published):
    return f"http://{server.host}/a/b"


@pytest.fixture(scope="session")
def plain_http(published):
    """The same sites on an origin that is not secure. Only `window` can reach it."""
    return f"http://{PLAIN_HOST}/a/b"


@pytest.fixture(scope="module", params=BROWSERS)
def window(request, server):
    """Firefox, and then WebKit. A module's tests share one, with whatever it has stored."""
    with BROWSERS[request.param](server.host) as window:
        window.driver.set_window_size(1280, 900)
        yield window


@pytest.fixture(params=["disk", "sub-path"])
def base(request, published, served):
    return published.as_uri() if request.param == "disk" else served


@pytest.fixture
def host(tmp_path):
    """A host of plain files that has the desk with nothing installed."""
    with StaticHost(tmp_path / "www") as host:
        yield host


@pytest.fixture(params=["installed", "static"])
def desk(request, tmp_path):
    """The address of an empty desk. Its tests know no more of it, so any build of it will do."""
    if request.param == "static":
        yield request.getfixturevalue("host").address
        return
    (home := tmp_path / "home").mkdir()
    command = [sys.executable, "-m", "joustpress", "desk", home, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()
        process.terminate()


@pytest.fixture(params=["disk", "secure", "plain http"])
def site(request, published, served, plain_http):
    return {"disk": published.as_uri(), "secure": served, "plain http": plain_http}[request.param]
