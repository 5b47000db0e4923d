"""A player's message: read, shown, and on the organiser's word stored."""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from joustpress import disk, limits
from joustpress.event.live.finding import open_ledger
from joustpress.operations.consent import refuse_stale, token_for
from joustpress.operations.guards import locked
from joustpress.operations.inbox.archive import KeptMessage, keep, kept_messages
from joustpress.operations.inbox.arms import about_arms, with_arms
from joustpress.operations.inbox.filing import Filing
from joustpress.operations.inbox.occasion import occasion_of
from joustpress.operations.inbox.replies import in_words, reply_to
from joustpress.operations.opening import open_tourney
from joustpress.problems import BadInput, Problem, refuse
from joustpress.reading.files import decode
from joustpress.reading.game_reader import reader_for
from joustpress.reading.messages.reader import MessageReader
from joustpress.reading.messages.readings import Reading
from joustpress.reading.report import Report
from joustpress.tourney import Tourney

__all__ = [
    "KeptMessage",
    "Prepared",
    "Reading",
    "Stored",
    "as_data",
    "commit_message",
    "kept_messages",
    "message_in",
    "message_text",
    "orders_meant",
    "prepare_message",
    "prepare_reading",
]


class Prepared(NamedTuple):
    reading: Reading
    # The reading in plain lines, to show beside the original.
    words: tuple[str, ...]
    # The receipt, the question or the refusal, to send to the player. Empty for mere talk.
    reply: str
    # Why it cannot be stored, such as a seal on the round.
    obstacle: Problem | None
    notes: tuple[str, ...]
    token: str


class Stored(NamedTuple):
    reply: str
    files: tuple[Path, ...]


def message_in(path: Path) -> str:
    with disk.explained(path, "read"), path.open("rb") as file:
        return message_text(file.read(limits.MESSAGE_BYTES + 1), str(path))


def message_text(data: bytes, source: str = "MESSAGE") -> str:
    """A message's bytes as text, however they were saved."""
    _refuse_too_long(len(data) if len(data) > limits.MESSAGE_BYTES else 0)
    report = Report()
    if (text := decode(data, source, report)) is None:
        raise report.refusal()
    return text


def _refuse_too_long(length: int) -> None:
    if length > limits.MESSAGE_LENGTH:
        cause = f"This message is over the limit of {limits.MESSAGE_LENGTH:,} characters."
        raise refuse("MESSAGE", cause, "Paste one player's message, without the rest of the page.")


def prepare_message(tourney: Tourney, text: str, sender: str = "") -> Prepared:
    """Reads a message, in any state of the event. Nothing is written."""
    _refuse_too_long(len(text))
    occasion = occasion_of(tourney, open_ledger(tourney))
    reading = MessageReader(occasion).read(text, sender[: limits.LINE_LENGTH].strip())
    return prepare_reading(tourney, with_arms(reading, text))


def orders_meant(tourney: Tourney, number: int, name: str, text: str) -> str:
    """The plain orders in his message for a round that is played, or "" unless they are clear."""
    _refuse_too_long(len(text))
    occasion = occasion_of(tourney, open_ledger(tourney), number)
    reading = MessageReader(occasion).read(text, name)
    return reading.orders if (reading.kind, reading.name) == ("ploys", name) else ""


def prepare_reading(tourney: Tourney, reading: Reading) -> Prepared:
    """Shows what a reading would store, such as one that the organiser has mended."""
    ledger = open_ledger(tourney)
    filing = Filing(tourney, ledger, reading)
    token = token_for(tourney, ledger, asdict(reading))
    notes = (*about_arms(reading, filing.reader.entrant), *filing.notes)
    return Prepared(reading, in_words(filing), reply_to(filing), filing.obstacle, notes, token)


def commit_message(file: Path, reading: Reading, original: str, sender: str, token: str) -> Stored:
    """Keeps the original, and stores the reading unless it is unclear or mere talk."""
    _refuse_too_long(len(original))
    with locked(file):
        tourney = open_tourney(file)
        ledger = open_ledger(tourney)
        refuse_stale(token, tourney, ledger, asdict(reading))
        filing = Filing(tourney, ledger, reading)
        if filing.obstacle:
            raise BadInput([filing.obstacle])
        now = datetime.now(UTC).replace(microsecond=0)
        read_as = "; ".join(in_words(filing))
        # First, so that nothing is ever stored without the words that it came from.
        keep(file, KeptMessage(now, sender, reading.kind, read_as, original))
        for draft in filing.drafts:
            draft.save()
        return Stored(reply_to(filing), tuple(draft.path for draft in filing.drafts))


def as_data(tourney: Tourney, reading: Reading) -> dict[str, Any]:
    """The reading for programs. Every game gives the same five keys."""
    entries = [entry for entry in tourney.entries if entry.name == reading.name] or tourney.entries
    game = reader_for(tourney.game, tourney.rules.game).messages()
    return {
        "kind": reading.kind,
        "knight": reading.name or reading.entry.get("name"),
        "ploys": game.orders_data(reading.orders, entries[0].profile if entries else {}),
        "entry": dict(reading.entry),
        "questions": list(reading.questions),
    }
