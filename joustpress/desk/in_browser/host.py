"""What the browser's worker calls: it hands over one request at a time, and stores the changes."""

import sys
from collections.abc import Callable
from importlib.abc import MetaPathFinder
from pathlib import Path
from typing import Any, Literal, NamedTuple

from werkzeug.test import EnvironBuilder, run_wsgi_app

from joustpress import disk
from joustpress.desk.app import create_app
from joustpress.desk.in_browser.stored import StoredFolder
from joustpress.desk.visit import show

# Packages that are seldom used. Each is a file of its own, which is loaded when it is needed.
PARTS = ("python_calamine",)

_NOT_DONE = 507
_REFUSALS = {
    "part": "The part of the desk that reads workbooks has not been fetched yet, so nothing was"
    " done. Try again when you are online, or save the sheet as CSV.",
    "full": "This browser has no room left for the desk, so nothing was done. Your events are as"
    " they were, and you can still save a backup of each. Then free some space on this device, or"
    " remove an old event on its Keep screen, and try again.",
    "refused": "This browser refuses to store anything for the desk, so nothing was done. Save a"
    " backup of any event that you can see here. Then leave private browsing, or allow this site"
    " to keep data, and try again.",
}


class Asked(NamedTuple):
    method: str
    # The address of the desk's front page, without its last slash.
    root: str
    # The rest of the address, as it was sent.
    path: str
    query: str
    content_type: str
    body: bytes
    # "lasting" if the browser has promised not to clear it, and "refused" if it cannot be read.
    storage: Literal["lasting", "usual", "refused"]


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class PartNeeded(BaseException):
    """A package must be fetched first. It is no Exception, so that the desk lets it through."""


class _Browser(disk.Machine):
    """The worker locks the whole store around each request, and stores its changes together."""

    def cores(self) -> int:
        return 1

    def sync(self, handle: int) -> None:
        pass

    def lock(self, path: Path) -> Callable[[], None]:
        return lambda: None


class _Parts(MetaPathFinder):
    """It comes last, so it is asked only about what is not there."""

    def find_spec(self, name: str, *_: Any) -> None:
        if name in PARTS:
            raise PartNeeded(name)


def call(method: Callable[..., Any], values: list[Any]) -> Any:
    return method(*values)


def settle_in() -> None:
    disk.machine = _Browser()
    sys.meta_path.append(_Parts())


class Host:
    def __init__(self, home: str) -> None:
        self.folder = StoredFolder(Path(home))
        self.app = create_app(Path(home), in_browser=True)

    def answer(self, *asked: Any) -> Reply | str:
        """The reply; or the name of a part, to fetch before asking again."""
        try:
            body, status, headers = run_wsgi_app(self.app, _environ(Asked(*asked)), buffered=True)
        except PartNeeded as part:
            self.folder.put_back()
            return str(part)
        return Reply(int(status[:3]), headers.to_wsgi_list(), b"".join(body))

    def refusal(self, why: str, *asked: Any) -> Reply:
        """The screen to show in place of one that the browser could not see through."""
        with self.app.request_context(_environ(Asked(*asked))):
            page = show("fault.html", words=_REFUSALS[why], details="")
            response = self.app.process_response(self.app.make_response(page))
        return Reply(_NOT_DONE, response.headers.to_wsgi_list(), response.get_data())


def _environ(asked: Asked) -> dict[str, Any]:
    return EnvironBuilder(
        asked.path,
        asked.root,
        asked.query,
        asked.method,
        data=bytes(asked.body),
        content_type=asked.content_type or None,
        environ_overrides={"joustpress.storage": asked.storage},
    ).get_environ()
