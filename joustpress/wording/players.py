"""Whether a player can still enter or send orders, and if not, why."""

from joustpress.formats.catalog import format_of, stage_of
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording.titles import draw_title, in_sentence

_OVER = "The tourney is over."


def coming_round(record: Record) -> int:
    """The Parade takes no orders, so those that come before it are for round 1."""
    return max(len(record.rounds), 1)


def entries_closed(record: Record) -> str:
    """Why nobody can enter now; "" if he can."""
    if record.finished:
        return _OVER
    rules, parade = record.rules.format, terms_of(record.game).parade
    format_, coming = format_of(rules), len(record.rounds)
    last = format_.last_entry(rules) if format_.takes_late_entries else 0
    if coming > last or (record.coming_seal and coming == last):
        return "Entries are closed."
    if record.coming_seal:
        what = "the coming round" if coming else f"the {parade}"
        return f"Entries are closed while {what} is sealed. Late ones are taken after it."
    return ""


def orders_closed(record: Record) -> str:
    """Why nobody can send orders now; "" if he can."""
    terms, draw = terms_of(record.game), record.next_draw
    if record.finished:
        return _OVER
    if draw is None:
        return f"There is no draw until the {terms.parade}, so nobody has a foe yet."
    what = in_sentence(draw_title(draw, record.game))
    if stage_of(draw).is_challenge:
        return f"No {terms.orders} are needed for {what}."
    if record.coming_seal:
        return f"The {terms.orders} for {what} are sealed, and can no longer be changed."
    return ""
