"""How long a knock-out's pairings are, and how each stands."""

from joustpress.formats.series import Series, best_of
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw
from joustpress.record.whole import Record
from joustpress.registry import terms_of


def length_note(length: int) -> str:
    """As in "Best of 3."; "" for a single bout."""
    return f"Best of {length}." if length > 1 else ""


def score_line(record: Record, bout: Bout, series: Series | None) -> str:
    """How the series stands after that bout; "" if it is not part of one."""
    if series is None:
        return ""
    a, b = series.after
    if a == b:
        return f"The series is level at {a}–{b}."
    name, score = record.by_id[bout.sides[b > a]].name, f"{max(a, b)}–{min(a, b)}"
    if series.is_over:
        return f"The series goes to {name}, {score}."
    return f"The series stands at {score} to {name}."


def series_ahead(record: Record, draw: Draw) -> list[str]:
    """What a player must know of a draw that has series in it."""
    terms, ridden = terms_of(record.game), [one for one in draw.pairings if not one.absent]
    lengths = {one.role(draw.size): best_of(record.rules.format, draw.size, one) for one in ridden}
    names = {"final": "The final", "third place": "Third place", "": "Each pairing"}
    said = [
        f"{names[role]} is the best of {n} {terms.bouts}." for role, n in lengths.items() if n > 1
    ]
    if not said:
        return []
    return [" ".join([*said, f"Send your {terms.orders} once: they serve for the whole series."])]
