"""What stands between a server and the desk, and keeps out other people and other web pages."""

from collections.abc import Iterable
from secrets import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HOSTS = ("127.0.0.1", "localhost")
_CLOSED = (
    "The desk is closed to this request. Use the address that joustpress showed as it started."
)


class Gate:
    """The key is the first part of every address, so the app sees it as its own root."""

    def __init__(self, app: WSGIApplication, key: str) -> None:
        self._app = app
        self._key = key

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        key, slash, rest = environ.get("PATH_INFO", "").removeprefix("/").partition("/")
        if compare_digest(key.encode(), self._key.encode()) and _is_from_here(environ):
            return self._app(
                environ | {"SCRIPT_NAME": f"/{key}", "PATH_INFO": slash + rest}, start_response
            )
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [_CLOSED.encode()]


def _is_from_here(environ: WSGIEnvironment) -> bool:
    # Another site's name can be pointed at this computer, but its pages still send that name.
    host, port = environ.get("HTTP_HOST", ""), environ["SERVER_PORT"]
    if host not in [name if port == "80" else f"{name}:{port}" for name in HOSTS]:
        return False
    if environ.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}":
        return False
    looking = environ["REQUEST_METHOD"] in ("GET", "HEAD")
    return looking or environ.get("HTTP_SEC_FETCH_SITE", "same-origin") == "same-origin"
