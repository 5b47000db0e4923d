"""The players' own lines, for a chronicler to place."""

from joustpress.output.story.prose import Paragraph, Said
from joustpress.record.bouts import Bout
from joustpress.record.lines import Moment
from joustpress.record.rounds import Round


def line_of(played: Round, entrant: int, moment: Moment, bout: Bout | None = None) -> Paragraph:
    """What he says at that moment of the bout, or without one on being presented; often nothing.

    It is a word for a scene, without quotation marks. Give it a sentence that tells nothing else,
    since that sentence goes if the line is struck out.
    """
    wanted = (entrant, moment, *((bout.pairing, bout.ride) if bout else (0, 1)))
    return tuple(
        Said(line.text, entrant, moment)
        for line in played.words.lines
        if line.text and (line.entrant, line.moment, line.pairing, line.ride) == wanted
    )
