"""What a round's post and page must say besides its results. Pass `record.as_of(n)` for posts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from joustpress.english import counted, listed
from joustpress.formats.by_hand import by_hand_in
from joustpress.formats.catalog import format_of
from joustpress.formats.knockout import places_in_cut
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.record.draws import Changes, Draw, Pairing
from joustpress.record.nameless import nameless
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording import by_hand
from joustpress.wording.corrections import corrected_inputs
from joustpress.wording.proof import when
from joustpress.wording.rulings import ruling_notices
from joustpress.wording.series import series_ahead
from joustpress.wording.titles import in_sentence, result_line, round_title

REHEARSAL = "Rehearsal: these are not the dice of the real event, and nothing here counts."


def _names(record: Record, entrants: Iterable[int]) -> str:
    return listed([record.by_id[entrant].name for entrant in entrants])


def amendment_notices(record: Record, played: Round) -> list[str]:
    """Why the round was played again, and each old result beside the new."""
    notices = []
    versions = [*(amendment.was for amendment in played.amendments), played]
    rules = [*(amendment.rules or record.rules for amendment in played.amendments), record.rules]
    for amendment, (old, new), (old_rules, new_rules) in zip(
        played.amendments, pairwise(versions), pairwise(rules), strict=True
    ):
        title = in_sentence(round_title(played, record.game))
        same = by_hand_in(old) == by_hand_in(new)
        how = "on the same dice" if same else "with other dice or results from the organiser"
        notices.append(f"Amended: {title}, played again {how}. {amendment.reason}")
        if nameless(old_rules) != nameless(new_rules):
            notices.append("The rules have changed.")
        notices += corrected_inputs(record, old, new)
        notices += list(_changed_results(record, old, new)) or ["No result changed."]
        if old.next_draw != new.next_draw:
            notices.append("The draw that was announced no longer stands.")
    return notices


def _changed_results(record: Record, old: Round, new: Round) -> Iterator[str]:
    def line(bout: Bout | None) -> str:
        if bout is None:
            return f"no {terms_of(record.game).bout}"
        points = " to ".join(map(str, sorted(bout.points or (), reverse=True)))
        return result_line(record, bout) + (f" ({points} on points)" if points else "")

    was, now = ({(b.pairing, b.ride): b for b in version.bouts} for version in (old, new))
    for place in sorted(was.keys() | now.keys()):
        before, after = line(was.get(place)), line(now.get(place))
        if before != after:
            yield f"Was: {before}. Now: {after}."
        elif was[place].passes != now[place].passes:
            yield f"Played differently, to the same result: {after}."
    favours = {arrival.id: arrival.favour for arrival in old.arrivals}
    for arrival in new.arrivals:
        name = record.by_id[arrival.id].name
        if arrival.id not in favours:
            yield f"{name} is added to the field."
        elif favours[arrival.id] != arrival.favour:
            yield f"Favour of {name}. Was: {favours[arrival.id]}. Now: {arrival.favour}."


def field_notices(record: Record, played: Round) -> list[str]:
    """New names, comings and goings after the draw, and adjustments: for the top of a round."""
    notices = [
        f"{entrant.name_in(played.number)} has been renamed, and the old name erased."
        if old.erased
        else f"{old.name} is now known as {entrant.name_in(played.number)}."
        for entrant in record.entrants
        for old in entrant.former_names
        if old.until == played.number - 1
    ]
    notices += [
        f"{entrant.player_in(played.number)} takes over {entrant.name} from {old.name}."
        for entrant in record.entrants
        for old in entrant.former_players
        if old.until == played.number - 1
    ]
    notices += _comings_and_goings(record, played.after_draw, played.pairings, played.number)
    for made in played.adjustments:
        verb, points = "gains" if made.points >= 0 else "loses", counted(abs(made.points), "point")
        notices.append(f"By the organiser's ruling, {record.by_id[made.id].name} {verb} {points}.")
    return notices + by_hand.notices(record, played)


def _comings_and_goings(
    record: Record, changes: Changes, pairings: Sequence[Pairing], number: int
) -> Iterator[str]:
    if changes.joins and number:
        yield f"Joined after the draw: {_names(record, (new.id for new in changes.joins))}."
    if changes.withdraw:
        yield f"Withdrew{' after the draw' if number else ''}: {_names(record, changes.withdraw)}."
    if changes.withdraw_after_seal:
        yield f"Withdrew after the seal: {_names(record, changes.withdraw_after_seal)}."
    yield from ruling_notices(record, changes.rulings, number)
    for pairing in pairings:
        if pairing.mended:
            yield f"{_names(record, pairing.sides)} meet, since neither had a foe."
        elif len(pairing.absent) == 2:
            yield f"{_names(record, pairing.sides)} have both left, and do not meet."
    used = {pairing.number for pairing in pairings}
    if gaps := [str(one) for one in range(1, max(used, default=0)) if one not in used]:
        yield (
            f"Nothing is missing at {'numbers' if gaps[1:] else 'number'} {listed(gaps)}:"
            " a pairing that is broken up takes its number with it."
        )


def interim_notices(record: Record) -> list[str]:
    """What has changed since the coming round was drawn."""
    if (interim := record.interim) is None:
        return []
    walkovers = [
        f"{_names(record, set(pairing.sides) - set(pairing.absent))} has a walkover."
        for pairing in interim.pairings
        if len(pairing.absent) == 1
    ]
    moves = _comings_and_goings(record, interim.changes, interim.pairings, len(record.rounds))
    return [*moves, *walkovers]


def seal_notice(record: Record) -> str:
    """Where the coming round's seal stands; "" if it has had none."""
    if not record.next_seals:
        return ""
    if seal := record.coming_seal:
        closed = terms_of(record.game).orders.capitalize() if seal.round else "Entries"
        return f"{closed} are closed and sealed. The dice wait for a beacon, due at {when(seal)}."
    reason = record.next_seals[-1].reason
    return f"The seal was abandoned, and no longer stands. {reason}".strip()


def no_final(record: Record) -> str:
    """Why a knock-out has ended without its final being fought; "" if it has not."""
    if not record.finished:
        return ""
    last, rules = record.rounds[-1], record.format_rules
    if last.has_final:
        absent = last.pairings[-1].absent
        return (
            f"The final was not fought, since {_names(record, absent)} withdrew." if absent else ""
        )
    following = format_of(rules).stage_at(rules, last.number + 1)
    if following is None or not following.is_knockout:
        return ""
    leavers = last.before_next_draw.leavers or last.after_draw.leavers
    cause = f"{_names(record, leavers)} withdrew, which" if leavers else "withdrawals had"
    left = "nobody" if record.champion is None else f"only {_names(record, [record.champion])}"
    return f"There was no final: {cause} left {left}."


def draw_notices(record: Record, played: Round) -> list[str]:
    """What goes with the draw that this round made for the next, or stands in its place."""
    changes, draw, notices = played.before_next_draw, played.next_draw, []
    if changes.joins:
        notices.append(f"Joining: {_names(record, (new.id for new in changes.joins))}.")
    if changes.withdraw:
        notices.append(f"Withdrawn: {_names(record, changes.withdraw)}.")
    if changes.withdraw_after_seal:
        notices.append(f"Withdrawn after the seal: {_names(record, changes.withdraw_after_seal)}.")
    if draw:
        notices += series_ahead(record, draw)
    if draw and (forced := _forced_rematches(draw)):
        notices.append(
            f"{counted(forced, 'rematch', 'rematches')} could not be avoided:"
            " too many have met already, and no draw has fewer."
        )
    if played.number == len(record.rounds) - 1:
        notices += filter(None, (*interim_notices(record), no_final(record)))
    return notices


def _forced_rematches(draw: Draw) -> int:
    return sum(p.rematch and not p.given and STAND_IN not in p.sides for p in draw.pairings)


def pairing_note(record: Record, pairing: Pairing) -> str:
    """Why a pairing is not simply two neighbours in the line; "" if it is."""
    notes = []
    if pairing.given:
        notes.append("Paired by the organiser.")
    if pairing.mended:
        notes.append("Paired after the draw, since neither had a foe.")
    if pairing.passed_over is not None:
        first, neighbour = (record.by_id[i].name for i in (pairing.sides[0], pairing.passed_over))
        why = "that would have forced a rematch further down"
        why = "they had met" if pairing.passed_over_because == "met" else why
        notes.append(f"{first} did not get {neighbour}, next in line, because {why}.")
    if pairing.rematch:
        notes.append("A rematch.")
    if pairing.absent:
        notes.append(f"Withdrawn: {_names(record, pairing.absent)}.")
    return " ".join(notes)


def smaller_cut(record: Record, field_size: int) -> str:
    """How many will go on, if the field is too small for the cut; "" if it is not."""
    rules, terms = record.rules.format, terms_of(record.game)
    places, wanted = places_in_cut(rules, field_size), places_in_cut(rules)
    if "cut" not in format_of(rules).goals(rules) or not 2 <= places < wanted:
        return ""
    field = counted(field_size, terms.entrant, terms.entrants)
    return f"With {field}, the top {places} go on to the knock-out, not the top {wanted}."


def in_the_cut(record: Record, played: Round) -> list[int]:
    """Who qualified, or would if the league ended now. Empty where there is no knock-out."""
    ranked = [standing.id for standing in played.standings if not standing.withdrawn]
    places = places_in_cut(record.rules.format, len(ranked))
    return ranked[:places] if places >= 2 else []
