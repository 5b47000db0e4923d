"""An organiser at the desk in a real browser. He knows only what its screens show."""

import zipfile

from playwright.sync_api import expect


class Organiser:
    def __init__(self, tab, address):
        self.tab = tab
        self.presses = self.pastes = 0
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab.set_default_timeout(60_000)
        tab.goto(address)

    def control(self, words):
        link, button = (self.tab.get_by_role(role, name=words) for role in ("link", "button"))
        return link.or_(button).first

    def press(self, *each):
        """Each is a link or button that leads to another screen."""
        for words in each:
            self.presses += 1
            with self.tab.expect_navigation():
                self.control(words).click()

    def go(self, screen):
        with self.tab.expect_navigation():
            self.tab.get_by_role("banner").get_by_role("link", name=screen).click()

    def fill(self, label, value):
        field = self.tab.get_by_label(label, exact=True).first
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)

    def unfold(self, words):
        self.tab.locator("summary", has_text=words).first.click()

    def paste(self, label, message):
        self.pastes += 1
        self.tab.evaluate("text => navigator.clipboard.writeText(text)", message)
        with self.tab.expect_navigation():
            self.tab.get_by_label(label).first.press("ControlOrMeta+V")

    def copy(self, words):
        self.presses += 1
        self.control(words).click()
        self.sees("Copied.")
        return self.tab.evaluate("navigator.clipboard.readText()")

    def save(self, words, path):
        self.presses += 1
        with self.tab.expect_download() as saving:
            self.control(words).click()
        saving.value.save_as(path)
        return path

    def sees(self, words):
        expect(self.tab.get_by_role("main")).to_contain_text(words, timeout=60_000)

    def start(self, rules):
        self.fill("Name of the event", "The Cup")
        self.tab.get_by_role("radio", name=rules).first.check()
        self.press("Start the event")

    def enter(self, *messages):
        for message in messages:
            self.go("Inbox")
            self.paste("Paste a player’s message", message)
            self.press("Accept")

    def play(self):
        self.go("Round")
        with self.tab.expect_navigation():
            self.tab.locator(".next button").click()
        self.sees("Tell the players")

    def play_to_the_end(self):
        while not self.control("Copy the honours").count():
            self.play()

    def site_in(self, folder):
        with zipfile.ZipFile(self.save("Save the site’s zip", folder / "site.zip")) as archive:
            archive.extractall(folder / "downloaded")
        return folder / "downloaded"
