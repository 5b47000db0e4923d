"""The desk in a test, driven as a browser would drive it, by the words on its screens."""

from io import BytesIO

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict
from werkzeug.test import Client

from joustpress.desk.app import create_app
from joustpress.desk.gate import Gate

KEY = "the-key"
ROOT = f"http://localhost/{KEY}/"


def words_of(tag):
    return " ".join(tag.get_text(" ").split())


class Tab:
    """One tab of a browser that has no scripts."""

    def __init__(self, home, first=None):
        app = create_app(home, first)
        # A fault fails the test with its traceback, where the desk would show a screen for it.
        app.register_error_handler(Exception, _raise)
        self.client = Client(Gate(app, KEY))
        self.get(ROOT)

    def _take(self, answer):
        self.answer, self.status = answer, answer.status_code
        if answer.mimetype == "text/html":
            self.page = BeautifulSoup(answer.text, "html.parser")
            self.address = answer.request.url
        return self

    def _whole(self, address):
        return f"http://localhost{address}" if address.startswith("/") else address

    def get(self, address):
        return self._take(self.client.get(self._whole(address), follow_redirects=True))

    @property
    def text(self):
        return words_of(self.page.main)

    def follow(self, words):
        """The first link with just those words, or else the first that starts with them."""
        links = self.page.select("a[href]")
        found = [a for a in links if words_of(a) == words]
        found += [a for a in links if words_of(a).startswith(words)]
        assert found, f"No link {words!r} in: {self.text}"
        return self.get(found[0]["href"])

    def press(self, words, fields=None, **more):
        """`fields` are typed first, by name. A file is given as (name, bytes)."""
        buttons = [b for b in self.page.select("button") if words_of(b).startswith(words)]
        buttons.sort(key=lambda button: words_of(button) != words)
        assert buttons, f"No button {words!r} in: {self.text}"
        form = buttons[0].find_parent("form")
        data = _filled_in(form)
        for name, value in {**(fields or {}), **more}.items():
            assert form.find(attrs={"name": name}), f"No field {name}"
            if isinstance(value, tuple):
                value = BytesIO(value[1]), value[0]
            data.setlist(name, value if isinstance(value, list) else [value])
        if buttons[0].get("name"):
            data.add(buttons[0]["name"], buttons[0].get("value", ""))
        address = self._whole(form.get("action", self.address))
        if form["method"] == "get":
            return self._take(self.client.get(address, query_string=data, follow_redirects=True))
        return self._take(self.client.post(address, data=data, follow_redirects=True))

    def value(self, name):
        return _filled_in(self.page).getlist(name)[-1]

    def value_of(self, box):
        """The text that a Copy button copies."""
        return self.page.find("textarea", id=box).get_text().strip()

    def problem_at(self, name):
        field = self.page.find(id=f"f-{name}-about") or self.page.find(id=f"{name}-about")
        return " ".join(map(words_of, field.select(".problem")))

    def start(self, rules="leaderboard", *names):
        self.get(ROOT).press("Start the event", title="The Cup", rules=rules)
        for name in names:
            self.get(self.address.partition("/field")[0].rstrip("/") + "/field/new")
            self.press("Add the", name=name)
        return self.follow("Now")

    def play(self):
        self.follow("Round")
        return self.press(words_of(self.page.select_one(".next button")))


def _raise(error):
    raise error


def _filled_in(form):
    data = MultiDict()
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            chosen = field.select_one("option[selected]") or field.option
            data.add(field["name"], chosen["value"])
        elif field.name == "textarea":
            data.add(field["name"], field.get_text().removeprefix("\n").replace("\n", "\r\n"))
        elif field.get("type") not in ("checkbox", "radio", "file") or field.has_attr("checked"):
            data.add(field["name"], field.get("value", ""))
    return data
