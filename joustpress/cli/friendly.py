"""`joust`."""

import json
from pathlib import Path

import click

from joustpress.cli.arguments import FILE, JSON, opened
from joustpress.cli.console import say, show
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles


@click.command
@FILE
@click.argument("a", help="The first-named knight.")
@click.argument("b", help="The foe.")
@click.option("--dice", metavar="3,5,...", help="Use these dice, in the order rolled.")
@JSON
def joust(file: Path, a: str, b: str, dice: str | None, as_json: bool) -> None:
    """Ride one friendly joust. It shows no die of the real event."""
    from joustpress.operations import chances
    from joustpress.record.codec import to_data

    tourney = opened(file)
    record = chances.friendly(tourney, a, b, dice)
    if as_json:
        show(json.dumps(to_data(record.rounds[1].bouts[0]), ensure_ascii=False, indent=1))
    else:
        _tell(record, tourney.look)
    if chances.rests_on_secrets(tourney):
        say("This shows secret standing orders: keep it private until the event is over.")
    say("That was a friendly, on standing orders. Next: try joustpress odds on the same two.")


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
