"""`next --table`: asking for the round's dice, roll by roll."""

from pathlib import Path
from typing import TYPE_CHECKING

from joustpress.cli.console import asked, say
from joustpress.problems import BadInput

if TYPE_CHECKING:
    from joustpress.operations.table import Table

_HELP = (
    "Type each die as it falls, or several with spaces. u takes the last one back,"
    " s leaves this pair to the seed, and q stops for now."
)


def roll_on_table(file: Path) -> bool:
    """Each pairing's dice go into the file as soon as it is over. False if he stopped early."""
    from joustpress.operations.opening import open_tourney
    from joustpress.operations.table import Table

    matches = Table(open_tourney(file)).matches
    if matches:
        say(_HELP)
    for number, match in matches.items():
        if not match.has_result and not _roll(Table(open_tourney(file)), number):
            say("Nothing was played. Your dice so far are in the file: run this again to go on.")
            return False
    return True


def _roll(table: "Table", number: int) -> bool:
    from joustpress.reading.by_hand import faces_in

    match = table.matches[number]
    if (now := table.so_far(number, match.dice)) is None:
        return True
    if now.wanted is None and tuple(now.faces) == match.dice:
        return True
    say(f"\n{match.title}: {' v '.join(match.names)}")
    while True:
        if now.wanted:
            question = f"  {now.wanted.when}: {now.wanted.words}?"
        else:
            question = f"  {'. '.join(now.results)}. Enter keeps this, and u takes a die back:"
        answer = asked(question)
        if answer in (None, "q", "s") or not (answer or now.wanted):
            faces = [] if answer == "s" else now.faces
            if tuple(faces) != match.dice:
                table.keep(number, faces)
            return answer not in (None, "q")
        try:
            faces = now.faces[:-1] if answer == "u" else [*now.faces, *faces_in(answer or "")]
            now = table.so_far(number, faces) or now
            if spare := faces[len(now.faces) :]:
                say(f"  It was over without the last {len(spare)}.")
        except (ValueError, BadInput) as error:
            say(f"  {str(error).removeprefix('--dice: ')}")
