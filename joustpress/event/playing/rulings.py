"""The rulings that the file gives for the coming round."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from joustpress.english import counted, listed
from joustpress.formats.field import Field
from joustpress.formats.rulings import AgainstThePast, check_length, next_in_table, with_heir
from joustpress.problems import Place, refuse
from joustpress.record.draws import NO_RULINGS, Changes, Correction, Rulings
from joustpress.record.nameless import nameless
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Named, Tourney


def rulings_for(
    tourney: Tourney, past: Record, field: Field, ids: Mapping[str, int], changes: Changes
) -> Rulings:
    """An event that is played in one go has no past to put right."""
    if not past.rounds:
        return NO_RULINGS
    assert field.draw is not None
    draw, plan = field.draw, tourney.plan(field.draw.round)
    replaced = []
    for named in plan.replace:
        # One who left before the draw has had his place filled by the draw itself.
        if (gone := ids.get(named.name, 0)) in changes.withdraw:
            with _refusing(named.place, f"{named.name} cannot be replaced"):
                replaced.append((gone, next_in_table(field, draw, gone, changes.leavers)))
            draw = with_heir(draw, *replaced[-1])
    length = None
    if plan.new_length:
        length = past.rules.format.league_rounds, tourney.rules.format.league_rounds
        rounds = counted(length[1], "round")
        with _refusing(plan.new_length, f"The league cannot have {rounds}"):
            check_length(field, length[1])
        if length[0] == length[1]:
            cause = f"The league has {rounds} already."
            raise refuse(plan.new_length, cause, "Change league_rounds: or take this line out.")
    corrected = (_correction(tourney, field, ids, named) for named in plan.correct)
    return Rulings(tuple(corrected), tuple(replaced), length)


def _correction(tourney: Tourney, field: Field, ids: Mapping[str, int], named: Named) -> Correction:
    entry = next(entry for entry in tourney.entries if entry.name == named.name)
    entered = field.newcomers.get(ids.get(named.name, 0))
    was, now = nameless(entered.profile if entered else entry.profile), nameless(entry.profile)
    changed = {key for key in was | now if was.get(key) != now.get(key)}
    if entered is None or not changed:
        cause = f"There is nothing to correct: {named.name} is entered just as before."
        raise refuse(named.place, cause, "Change the entry, or take this line out.")
    if fixed := sorted(changed.difference(terms_of(tourney.game).correctable)):
        cause = f"A ruling cannot change the {listed(fixed)} of {named.name}."
        raise refuse(entry.place, cause, "Undo the edit.")
    return Correction(entered.id, entry.profile)


@contextmanager
def _refusing(place: Place, what: str) -> Iterator[None]:
    try:
        yield
    except AgainstThePast as why:
        raise refuse(place, f"{what}: {why}.", "Leave this ruling out.") from why
