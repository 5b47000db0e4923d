"""Firefox and WebKit under Selenium, with the machine's own drivers."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import HTTPError

from tests.support.commands import ROOT

# Given its drivers, Selenium does not run its downloader. These forbid it, and its statistics.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

PATIENCE = 60


def required(found, reason):
    if not found:
        in_ci = os.environ.get("CI", "").lower() in ("true", "1")
        (pytest.fail if in_ci else pytest.skip)(reason)
    return found


def program(*names):
    """The first that is on PATH, or where .ci/run puts it."""
    path = os.pathsep.join([os.environ.get("PATH", ""), str(ROOT / ".drivers/bin")])
    found = (shutil.which(name, path=path) for name in names)
    return required(next(filter(None, found), None), f"No {names[0]} on PATH; see .ci/run")


def chromium():
    return program("chromium", "chromium-browser", "google-chrome", "chrome")


class Window:
    """A browser's window, driven by what a reader sees. `driver` is Selenium's own."""

    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, patience=PATIENCE):
        """Waits for a function, or an expression in JavaScript, to be true. Returns its value."""
        ask = condition if callable(condition) else lambda: self.run(f"return {condition}")
        # Each browser has its own word for a page that went while it was asked.
        passing = JavascriptException, NoSuchFrameException, StaleElementReferenceException
        return WebDriverWait(self.driver, patience, 0.05, passing).until(lambda _: ask())

    @contextmanager
    def leaving(self, wait=True):
        """Around whatever brings another page. Without `wait`, its scripts may still be to come."""
        # Back may bring this very page again, with its variables.
        self.run("window.left = true; onpageshow = (shown) => (window.left &&= !shown.persisted)")
        yield
        ready = "== 'complete'" if wait else "!= 'loading'"
        # Firefox may pass through a blank page on the way.
        self.until(f"!window.left && document.URL != 'about:blank' && document.readyState {ready}")

    def open(self, address, wait=True):
        # An address that differs only after its # would bring no new page.
        if self.driver.current_url.partition("#")[0] == address.partition("#")[0]:
            self.driver.get("about:blank")
            self.until("document.URL == 'about:blank'")
        with self.leaving(wait):
            self.driver.get(address)

    def reload(self):
        with self.leaving():
            self.driver.refresh()

    def back(self):
        with self.leaving():
            self.run("history.back()")

    def shown(self, selector):
        return self.run(
            """return [...document.querySelectorAll(arguments[0])].filter((one) =>
                one.checkVisibility({visibilityProperty: true}))""",
            selector,
        )

    def control(self, words):
        """The first link or button in sight whose words start so."""
        return self.until(
            lambda: self.run(
                """return [...document.querySelectorAll("a, button, summary")].find((one) =>
                    one.checkVisibility() && one.innerText.trim().startsWith(arguments[0]))""",
                words,
            )
        )

    def press(self, words):
        self.control(words).click()

    def follow(self, words):
        with self.leaving():
            self.press(words)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    @property
    def text(self):
        return self.run("return document.body.innerText")


def _through(proxy, options):
    manual = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
    options.proxy = Proxy(manual | {"noProxy": ["127.0.0.1", "localhost"]})
    # Window does the waiting, so that a test can look at a page whose scripts have not come.
    options.page_load_strategy = "none"
    return options


@contextmanager
def firefox(proxy):
    options = _through(proxy, webdriver.FirefoxOptions())
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Window(driver)


@contextmanager
def webkit(proxy):
    options = _through(proxy, webdriver.WebKitGTKOptions())
    driver_program = program("WebKitWebDriver")
    found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options.binary_location = str(required(found, "No MiniBrowser; see .ci/run"))
    options.add_argument("--automation")
    with _display() as display, ExitStack() as running:
        for tries_left in (2, 1, 0):
            service = webdriver.WebKitGTKService(
                driver_program, env=os.environ | {"DISPLAY": display}
            )
            service.start()
            running.callback(service.process.kill)
            # If the browser dies as it starts, the driver never answers.
            config = ClientConfig(service.service_url, timeout=PATIENCE)
            try:
                driver = webdriver.Remote(
                    service.service_url, options=options, client_config=config
                )
                break
            except (HTTPError, WebDriverException):
                if not tries_left:
                    raise
        # Selenium would otherwise try to upload a chosen file to the driver.
        driver.file_detector = UselessFileDetector()
        with driver:
            yield Window(driver)


@contextmanager
def _display():
    """WebKit cannot run without a screen."""
    line = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    # Otherwise it starts afresh whenever its last client leaves, and turns away the next.
    line.append("-noreset")
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


BROWSERS = {"firefox": firefox, "webkit": webkit}
