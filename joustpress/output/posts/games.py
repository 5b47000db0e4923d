"""What a post says that only one game knows. Its legend is templates/posts/GAME/legend.j2."""

from collections.abc import Callable
from dataclasses import dataclass

from joustpress.games.joust import post_notes as joust
from joustpress.record.bouts import Bout, Pass
from joustpress.record.whole import Record


@dataclass(frozen=True, slots=True)
class GameNotes:
    # What a side, 0 or 1, brings to a bout: "veil, 1 re-roll left".
    brings: Callable[[Record, Bout, int], str] = lambda record, bout, side: ""
    # Beside the title of a pass: "Helm v Shield".
    pass_note: Callable[[Pass], str] = lambda ridden: ""


NOTES = {"joust": GameNotes(joust.brings, joust.pass_note)}


def notes_for(record: Record) -> GameNotes:
    return NOTES.get(record.game) or GameNotes()
