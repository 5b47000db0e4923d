"""What an amendment changed in the organiser's inputs, which no result need show."""

from collections.abc import Iterator

from joustpress.record.bouts import STAND_IN
from joustpress.record.draws import Newcomer
from joustpress.record.nameless import nameless
from joustpress.record.rounds import Round, opened_in
from joustpress.record.whole import Record
from joustpress.registry import terms_of


def corrected_inputs(record: Record, old: Round, new: Round) -> Iterator[str]:
    def name(entrant: int) -> str:
        return record.by_id[entrant].name

    entered = _newcomers(old)
    for one, now in _newcomers(new).items():
        if was := entered.get(one):
            yield from _profiles(name(one), was, now)
    teams = {arrival.id: arrival.team for arrival in old.arrivals}
    for arrival in new.arrivals:
        if arrival.team is not None and teams.get(arrival.id) not in (None, arrival.team):
            team = record.rules.format.team_names[arrival.team]
            yield f"{name(arrival.id)} moves to the other team: {team}."
    left, leaving = _leavers(old), _leavers(new)
    for one in sorted(left.keys() | leaving.keys()):
        if one not in leaving:
            yield f"{name(one)} has not withdrawn after all."
        elif left.get(one) != leaving[one]:
            yield f"{name(one)} withdraws, from round {leaving[one]}."
    for one in _corrected_orders(old, new):
        yield f"The {terms_of(record.game).orders} of {name(one)} have been corrected."
    for one in sorted(corrected_policies(old, new)):
        yield f"The re-roll policy of {name(one)} has changed."
    before, after = ({made.id: made.points for made in v.adjustments} for v in (old, new))
    for one in sorted(before.keys() | after.keys()):
        if (first := before.get(one, 0)) != (second := after.get(one, 0)):
            yield f"Points given to {name(one)} by ruling. Was: {first}. Now: {second}."


def corrected_policies(old: Round, new: Round) -> set[int]:
    """Whose policy differs, among those who were entered in both versions."""
    was, now = ({given.id: given.policy for given in v.policies} for v in (old, new))
    added = _newcomers(new).keys() - _newcomers(old).keys()
    return {one for one in (was | now).keys() - added if was.get(one) != now.get(one)}


def _corrected_orders(old: Round, new: Round) -> Iterator[int]:
    """Whose orders differ, as far as both versions made them public."""
    was, now = opened_in(old), opened_in(new)
    for one in sorted((was.keys() & now.keys()) - {STAND_IN}):
        if any(now[one].get(key, order) != order for key, order in was[one].items()):
            yield one


def _newcomers(played: Round) -> dict[int, Newcomer]:
    return {new.id: new for new in played.after_draw.joins + played.before_next_draw.joins}


def _leavers(played: Round) -> dict[int, int]:
    """The first round that each misses."""
    later = dict.fromkeys(played.before_next_draw.leavers, played.number + 1)
    return later | dict.fromkeys(played.after_draw.leavers, played.number)


def _profiles(name: str, was: Newcomer, now: Newcomer) -> Iterator[str]:
    # A favour is told with the results, whether it was given or rolled.
    for key in sorted((was.profile | now.profile).keys() - {"favour"}):
        first, second = was.profile.get(key, "none"), now.profile.get(key, "none")
        if nameless(first) != nameless(second):
            plain = isinstance(first, str) and isinstance(second, str)
            change = f"Was: {first}. Now: {second}." if plain else "It has changed."
            yield f"{key.capitalize()} of {name}. {change}"
