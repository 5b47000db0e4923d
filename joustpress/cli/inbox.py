"""`inbox`."""

import json
import sys
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING

import click

from joustpress import limits
from joustpress.cli.arguments import FILE, JSON, PATH, YES, opened
from joustpress.cli.console import agreed, say, show
from joustpress.problems import BadInput

if TYPE_CHECKING:
    from joustpress.operations.inbox import Prepared

_COLUMN = 44
_MOST_LINES = 40


@click.command
@FILE
@click.argument(
    "message", required=False, type=PATH, help="A file that holds it. Without one, paste it."
)
@click.option(
    "--from", "sender", metavar="NAME", default="", help="The player's forum name, or his knight's."
)
@click.option("--dry-run", is_flag=True, help="Only show the reading.")
@JSON
@YES
def inbox(
    file: Path, message: Path | None, sender: str, dry_run: bool, as_json: bool, yes: bool
) -> None:
    """Read a player's message, and store the ploys, entry or withdrawal in it."""
    from joustpress.operations import inbox as operations

    piped = message is None or str(message) == "-"
    tourney = opened(file)
    text = _pasted() if piped or message is None else operations.message_in(message)
    prepared = operations.prepare_message(tourney, text, sender)
    _show_reading(text, prepared)
    if as_json:
        print(
            json.dumps(operations.as_data(tourney, prepared.reading), ensure_ascii=False, indent=2)
        )
    reading, reply = prepared.reading, prepared.reply
    if prepared.obstacle and not dry_run:
        raise BadInput([prepared.obstacle])
    if prepared.obstacle:
        say(f"warning: {prepared.obstacle}")
    guess = operations.prepare_reading(tourney, reading.as_guessed())
    if dry_run or reading.kind == "none":
        say("Nothing was stored.")
    elif reading.kind == "unclear":
        # --yes is consent to a sure reading, and never to a guess.
        may_guess = not yes and guess.words and not guess.obstacle
        taken = guess if may_guess and _agreed("Store this best guess?", piped) else None
        if taken or yes:
            chosen = taken or prepared
            reply = operations.commit_message(
                file, chosen.reading, text, sender, chosen.token
            ).reply
        say("Stored." if taken else "Nothing was stored. Next: send the player this question.")
    elif yes or _agreed("Store this?", piped):
        stored = operations.commit_message(file, reading, text, sender, prepared.token)
        say(
            f"Stored in {' and '.join(map(str, stored.files))}. Next: send the player this receipt."
        )
    else:
        say("Nothing was stored. Next: run this again and answer y, or add --yes.")
        return
    if reply:
        (say if as_json else show)(reply)


def _pasted() -> str:
    from joustpress.operations.inbox import message_text

    if sys.stdin and sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        say(f"Paste the message. Then, on a new line, press {keys}.")
    return message_text(sys.stdin.buffer.read(limits.MESSAGE_BYTES + 1) if sys.stdin else b"")


def _agreed(question: str, piped: bool) -> bool:
    """A message that was piped in has used up standard input, so the terminal is asked."""
    if piped and sys.stdin and not sys.stdin.isatty() and sys.stderr.isatty():
        with (
            suppress(OSError),
            Path("CONIN$" if sys.platform == "win32" else "/dev/tty").open() as keys,
        ):
            print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
            return keys.readline().strip().lower() in ("y", "yes")
    return agreed(question)


def _show_reading(text: str, prepared: "Prepared") -> None:
    reading = prepared.reading
    heading = {"unclear": "Unclear. The best guess", "none": "No orders"}.get(
        reading.kind, "Read as"
    )
    right = [
        *prepared.words,
        *(f"Set aside: {line}" for line in reading.set_aside),
        *prepared.notes,
    ]
    columns = [
        [part for line in lines for part in wrap(line, _COLUMN) or [""]]
        for lines in (["The message", "", *text.strip().splitlines()], [heading, "", *right])
    ]
    if len(columns[0]) > _MOST_LINES:
        columns[0][_MOST_LINES:] = ["..."]
    for left, read in zip_longest(*columns, fillvalue=""):
        say(f"{left:{_COLUMN}} | {read}".rstrip())
    say()
