"""The organiser's rulings, as they are announced."""

from collections.abc import Iterator
from dataclasses import replace

from joustpress.english import counted
from joustpress.record.draws import Rulings
from joustpress.record.whole import Record
from joustpress.registry import descriptor


def ruling_notices(record: Record, rulings: Rulings, number: int) -> Iterator[str]:
    """Those that count from round `number`."""
    lead, book = "By the organiser's ruling,", descriptor(record.game).rulebook
    for one in rulings.corrected:
        entrant = record.by_id[one.id]
        was, now = (
            book().describe(record.rules, replace(entrant, profile=profile))
            for profile in (entrant.profile_in(number - 1), one.profile)
        )
        yield (
            f"{lead} the entry of {entrant.name} is corrected from round {number} on."
            f" Was: {was}. Now: {now}. Earlier results stand."
        )
    for gone, heir in rulings.replaced:
        names = record.by_id[heir].name, record.by_id[gone].name
        yield f"{lead} {names[0]}, next in the table, takes the place of {names[1]}."
    if rulings.league_rounds:
        before, after = rulings.league_rounds
        change = "shortened" if after < before else "lengthened"
        yield f"{lead} the league is {change} from {counted(before, 'round')} to {after}."
