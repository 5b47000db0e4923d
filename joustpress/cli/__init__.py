"""The command line. Commands import what they need when run, so that --help is quick."""

import atexit
import gc
import sys

from joustpress.cli.console import say
from joustpress.cli.streams import guarded_streams
from joustpress.problems import BadInput


def main() -> None:
    # A record is millions of small objects with no cycles, which the collector would keep walking,
    # and walk once more at exit.
    gc.set_threshold(2_000_000, 50, 100)
    atexit.register(gc.freeze)

    with guarded_streams() as out:
        try:
            _run()
        except SystemExit as stop:
            if not out.failure:
                raise
            say(
                f"error: Cannot write to standard output: {out.failure}."
                " What was to be printed there is lost.\n"
                "The rest was done, so do not repeat next or amend."
                " joustpress post prints a round's post again, and joustpress seal a seal's."
            )
            sys.exit(stop.code or 2)


def _run() -> None:
    from joustpress.cli.app import app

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
