"""A server of plain files, for the browsers."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

# Browsers trust 127.0.0.1 as they do https. To be on plain http they ask for this name, with the
# server as their proxy. It passes nothing on, and refuses every other name.
PLAIN_HOST = "tourney.test"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def send_head(self):
        asked = urlsplit(self.path)
        if asked.hostname not in (None, "127.0.0.1", PLAIN_HOST):
            return self.send_error(403)
        self.path = asked.path
        if self.path.endswith(self.server.held):
            self.server.scripts_may_go.wait()
        return super().send_head()

    def end_headers(self):
        # A script from the cache could not be late.
        if getattr(self, "path", "").endswith(".js"):
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class WebServer(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.host = f"127.0.0.1:{self.server_port}"
        self.held = ".js"
        self.scripts_may_go = threading.Event()
        self.scripts_may_go.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @contextmanager
    def holding_scripts(self, ending=".js"):
        self.held = ending
        self.scripts_may_go.clear()
        try:
            yield
        finally:
            self.scripts_may_go.set()

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""
