"""`desk`."""

from pathlib import Path

import click

from joustpress import limits
from joustpress.cli.arguments import PATH
from joustpress.cli.console import say, show
from joustpress.problems import refuse


@click.command
@click.argument("file", required=False, type=PATH, help="A tourney file, or a folder of events.")
@click.option(
    "--port",
    metavar="N",
    default=0,
    type=click.IntRange(0, 65535),
    help="The port. 0 takes a free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, but do not open it.")
def desk(file: Path | None, port: int, no_browser: bool) -> None:
    """Run a whole event in your browser, with no more commands and no YAML."""
    import gc
    import logging
    import secrets
    import threading
    import webbrowser

    from waitress.server import create_server

    from joustpress.desk.app import create_app
    from joustpress.desk.gate import HOSTS, Gate

    path = (file or Path()).resolve()
    if not path.exists():
        raise refuse(str(file), "There is no such file.", "To start an event, give no file.")
    app = create_app(path) if path.is_dir() else create_app(path.parent, path)
    key = secrets.token_hex(16)
    # One request at a time, so that a second press waits for the first. Waiting is no fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            Gate(app, key),
            host=HOSTS[0],
            port=port,
            threads=1,
            max_request_body_size=2 * limits.UPLOAD_BYTES,
        )
    except OSError as error:
        cause = f"Port {port} cannot be used: {error.strerror}."
        raise refuse("--port", cause, "Give another, or 0 for any that is free.") from None
    address = f"http://{HOSTS[0]}:{getattr(server, 'effective_port', port)}/{key}/"
    show(address)
    say("The desk is open at that address. Leave this window open; close it when you have done.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    # It runs for hours, so it must clear up oftener than other commands do.
    gc.set_threshold(200_000)
    server.run()
