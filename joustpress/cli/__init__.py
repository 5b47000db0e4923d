"""The command line. Commands import what they need when run, so that --help is quick."""

import atexit
import gc
import io
import sys

from joustpress.cli.console import say
from joustpress.problems import BadInput


def main() -> None:
    # A record is millions of small objects with no cycles, which the collector would keep walking,
    # and walk once more at exit.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)

    from joustpress.cli.app import app

    # Windows would write a redirected stream as cp1252, which has no Ł.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        # Or on Windows, a seed or a reason would have its ~, %, $ and * expanded as in a path.
        app(prog_name="joustpress", windows_expand_args=False)
    except OSError as error:
        if error.filename is None:
            raise
        say(f"error: {error.filename}: {error.strerror}. Check the name, and who may open it.")
        sys.exit(2)
    except BadInput as bad:
        for problem in bad.problems:
            say(f"error: {problem}")
        if len(bad.problems) > 1:
            say(f"{len(bad.problems)} problems. Mend them, then run this again.")
        sys.exit(2)
