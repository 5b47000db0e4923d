"""`joust`."""

import json
import re
from typing import Annotated

import typer

from joustpress.cli.arguments import AsJson, File, opened
from joustpress.cli.console import say, show
from joustpress.problems import refuse
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles


def joust(
    file: File,
    a: Annotated[str, typer.Argument(metavar="A", help="The first-named knight.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The foe.")],
    dice: Annotated[
        str | None, typer.Option(metavar="3,5,...", help="Use these dice, in the order rolled.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Ride one friendly joust. It shows no die of the real event."""
    from joustpress.dice.rolls import GivenDice
    from joustpress.event.playing.friendly import friendly
    from joustpress.reading.names import find_entry
    from joustpress.record.codec import to_data

    tourney = opened(file)
    first, second = find_entry(tourney, a), find_entry(tourney, b)
    if first is second:
        raise refuse(str(file), f"Both names are {first.name}.", "Name two different entrants.")
    given = None if dice is None else GivenDice(_faces(dice))
    record = friendly(tourney, first, second, given.dice if given else None)
    if given:
        given.finish()
    if as_json:
        show(json.dumps(to_data(record.rounds[1].bouts[0]), ensure_ascii=False, indent=1))
    else:
        _tell(record, tourney.look)
    say("That was a friendly, on standing orders. Next: try joustpress odds on the same two.")


def _faces(text: str) -> list[int]:
    faces = re.findall(r"[^\s,;]+", text)
    for face in faces:
        if not re.fullmatch("[0-9]{1,7}", face):
            raise refuse("--dice", f'"{face}" is not the face of a die.', "Write them as 3,5,1.")
    return list(map(int, faces))


def _tell(record: Record, look: ThemeFiles) -> None:
    from joustpress.output.story.narrator import tell
    from joustpress.output.story.prose import plain
    from joustpress.registry import terms_of
    from joustpress.wording.titles import result_line

    bout = record.rounds[1].bouts[0]
    show(" against ".join(record.by_id[side].name for side in bout.sides))
    # The opening and closing would speak of a league that there is not.
    for told in tell(record, look)[1].bouts[0].passes:
        show(f"\n{told.title}")
        for paragraph in (*told.told, *told.log):
            show(plain(paragraph))
    show(f"\n{result_line(record, bout)}.")
    counts = {words: bout.tallies[name] for name, words in terms_of(record.game).tallies.items()}
    for words, (his, theirs) in {**counts, "points": bout.points or (0, 0)}.items():
        show(f"{words.capitalize()}: {his} to {theirs}")
