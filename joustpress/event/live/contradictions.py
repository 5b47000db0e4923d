"""Edits to the tourney file that the ledger's rounds cannot live with."""

from collections.abc import Iterator
from dataclasses import replace

from joustpress.event.playing import roster
from joustpress.event.playing.round import Inputs, apply_changes
from joustpress.formats.by_hand import ByHand, by_hand_in
from joustpress.formats.catalog import stage_of
from joustpress.formats.field import Field
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.bouts import STAND_IN
from joustpress.record.draws import Newcomer
from joustpress.record.nameless import nameless
from joustpress.record.rounds import Round, opened_in
from joustpress.record.rules import with_league_rounds
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import GivenPairing, Tourney


def refuse_contradictions(tourney: Tourney, record: Record, *, amending: bool = False) -> None:
    """While the last round is being amended, the file may differ from that one."""
    if problems := list(_FileComparison(tourney, record, amending).problems()):
        raise BadInput(problems)


def refuse_redraw(tourney: Tourney, field: Field, inputs: Inputs, ids: dict[str, int]) -> None:
    """Pairings given after the draw can only be for those without a foe. Changes `field`."""
    met = {frozenset(pairing.sides) for pairing in apply_changes(field, inputs)}
    assert field.draw is not None
    late, number = set(map(frozenset, inputs.after_draw.pairings)), field.draw.round
    cause = f"The draw for round {number} is public, and these two do not meet in it."
    remedy = "Take this pairing out: a public draw is never made again, even by joustpress amend."
    problems = [
        Problem(given.place, cause, remedy)
        for given in tourney.plan(number).pairings
        if (pair := _pair(given, ids)) in late - met and pair.isdisjoint(field.withdrawn)
    ]
    if problems:
        raise BadInput(problems)


def _pair(given: GivenPairing, ids: dict[str, int]) -> frozenset[int]:
    return frozenset(ids.get(name, STAND_IN) for name in given.names)


class _FileComparison:
    def __init__(self, tourney: Tourney, record: Record, amending: bool) -> None:
        self._tourney = tourney
        self._record = record
        self._ids = roster.recognise(tourney, record)
        self._coming = tourney.plan(len(record.rounds))
        self._fixed = record.rounds[:-1] if amending else record.rounds

    def problems(self) -> Iterator[Problem]:
        tourney = self._tourney
        if self._fixed and nameless(tourney.rules) != nameless(then := self._record.rules):
            key = "house_rules" if "house_rules" in tourney.places else "rules"
            problem = self._against(tourney.place_of(key), 0, "The rules were different")
            but_for_length = with_league_rounds(tourney.rules, then.format.league_rounds)
            if nameless(but_for_length) != nameless(then):
                yield problem
            elif not self._coming.new_length:
                yield self._or_ruling(problem, "change the league's length")
        yield from self._missing()
        yield from self._swapped()
        for played in self._fixed:
            yield from self._newcomers(played)
            yield from self._orders(played)
            yield from self._changes(played)
            yield from self._by_hand(played)
        for played in self._record.rounds:
            yield from self._rulings(played)
            plan = tourney.plan(played.number)
            if plan.beacon and plan.beacon != played.beacon:
                cause = f"Round {played.number} was played with another beacon, or none."
                remedy = "Take this line out: even joustpress amend keeps the same dice."
                yield Problem(plan.beacon_place, cause, remedy)

    def _against(self, place: Place, number: int, what: str, *, movable: bool = False) -> Problem:
        parade = "" if number else f" (the {terms_of(self._record.game).parade})"
        cause = f"{what} in round {number}{parade}, which is played."
        draw, undo = self._record.next_draw, "Undo the edit"
        if movable and draw:
            undo = (
                f"If this is for the coming round, move it to round {draw.round}. If not, undo it"
            )
        if number == len(self._record.rounds) - 1:
            return Problem(place, cause, f"{undo}, or make it public with joustpress amend.")
        ruling = "a note: and adjust:" if draw and stage_of(draw).scores else "a note:"
        remedy = (
            f"{undo}. joustpress amend reaches only the last round;"
            f" for an older mistake, give the {'coming' if draw else 'last'} round {ruling}."
        )
        return Problem(place, cause, remedy)

    def _or_ruling(self, problem: Problem, what: str) -> Problem:
        if self._record.finished:
            return problem
        ruling = f"To {what} from now on, use joustpress rule."
        return replace(problem, remedy=f"{problem.remedy} {ruling}")

    def _rulings(self, played: Round) -> Iterator[Problem]:
        """Even an amendment neither makes a ruling nor takes one back."""
        plan, made, ids = self._tourney.plan(played.number), played.after_draw.rulings, self._ids
        corrected = {one.id for one in made.corrected}
        walked_over = set(played.after_draw.leavers) - {gone for gone, _ in made.replaced}
        places = [one.place for one in plan.correct if ids.get(one.name) not in corrected]
        places += [one.place for one in plan.replace if ids.get(one.name) in walked_over]
        places += [plan.new_length] if plan.new_length and not made.league_rounds else []
        for place in places:
            cause = f"Round {played.number} was played without this ruling."
            yield Problem(place, cause, "A ruling counts from the coming round. Move it there.")

    def _missing(self) -> Iterator[Problem]:
        named = set(self._ids.values())
        place = self._tourney.place_of(terms_of(self._record.game).entrants)
        for entrant in self._record.field:
            if entrant.id not in named and entrant.withdrew is None:
                cause = f"{entrant.name} is in the ledger, but no longer in this file."
                remedy = (
                    "Put the entry back. For a new name, give the old one under was:."
                    " To leave the tourney, list the name under the round's withdraw:."
                )
                yield Problem(place, cause, remedy)

    def _swapped(self) -> Iterator[Problem]:
        """Two who trade names at once cannot be told from two who kept them."""
        known = {entrant.name: entrant for entrant in self._record.field}
        for entry in self._tourney.entries:
            if his := known.get(entry.name):
                borne = {his.name, *(old.name for old in his.former_names)}
                for other in sorted((known.keys() & entry.was) - borne):
                    cause = f"{entry.name} and {other} are two entrants in the ledger."
                    remedy = "Take out was:, or choose a new name that nobody has."
                    yield Problem(entry.place, cause, remedy)

    def _newcomers(self, played: Round) -> Iterator[Problem]:
        joined = {new.id: new for new in played.after_draw.joins + played.before_next_draw.joins}
        for entry in self._tourney.entries if joined else ():
            if (was := joined.get(self._ids.get(entry.name, STAND_IN))) is None:
                continue
            entrant = self._record.by_id[was.id]
            if entrant.former_profiles:
                was = replace(was, profile=entrant.profile)
            if any(one.name == entry.name for one in self._coming.correct):
                was = replace(was, profile=entry.profile)
            # To write down the team that he was given changes nothing.
            team = was.team if entry.team == entrant.team else entry.team
            if nameless(replace(was, profile=entry.profile, team=team)) != nameless(was):
                key = _difference(was, entry.profile)
                what = f"{entry.name} entered with another {key}"
                problem = self._against(entry.place, played.number, what)
                can = set(key.split(" and ")) <= set(terms_of(self._record.game).correctable)
                yield self._or_ruling(problem, "correct it") if can else problem
            elif entry.joins is not None and max(entry.joins, 1) != max(entrant.joins, 1):
                what = f"{entry.name} was entered with joins: {entrant.joins}"
                yield self._against(entry.place, played.number, what)

    def _orders(self, played: Round) -> Iterator[Problem]:
        opened, orders = opened_in(played), terms_of(self._record.game).orders
        for name, sent in self._tourney.plan(played.number).orders.items():
            used = opened.get(self._ids[name], {}) if name in self._ids else {}
            if any(sent.leaves.get(slot, "") != order for slot, order in used.items()):
                what = f"{name} used other {orders}"
                problem = self._against(sent.place, played.number, what, movable=True)
                hint = "joustpress what-if shows what difference they would have made."
                yield replace(problem, remedy=f"{problem.remedy} {hint}")

    def _by_hand(self, played: Round) -> Iterator[Problem]:
        if not (lines := self._tourney.plan(played.number).by_hand):
            return
        sides = {bout.sides[0]: bout.sides for bout in played.bouts}
        used = {one.seen_by(side) for one in by_hand_in(played) for side in sides[one.entrant]}
        for name, given in lines.items():
            if ByHand(self._ids.get(name, STAND_IN), given.dice, given.results) not in used:
                what = f"{name} was not given {'these dice' if given.dice else 'this result'}"
                yield self._against(given.place, played.number, what, movable=True)

    def _changes(self, played: Round) -> Iterator[Problem]:
        number, ids = played.number, self._ids
        plan = self._tourney.plan(number)
        for leaver in plan.withdraw:
            left = self._record.by_id[ids[leaver.name]].withdrew if leaver.name in ids else None
            if left is None or left > number:
                what = f"{leaver.name} did not withdraw"
                yield self._against(leaver.place, number, what, movable=True)
        early = self._record.rounds[number - 1] if number else played
        known = [*played.after_draw.pairings, *early.before_next_draw.pairings]
        known += [p.sides for p in played.pairings]
        known += [p.sides for p in early.next_draw.pairings] if early.next_draw else []
        pairs = set(map(frozenset, known))
        for given in plan.pairings:
            if _pair(given, ids) not in pairs:
                yield self._against(
                    given.place, number, f"{' and '.join(given.names)} did not meet"
                )
        made = {(adjustment.id, adjustment.points) for adjustment in played.adjustments}
        for adjust in plan.adjust:
            if (ids.get(adjust.name), adjust.points) not in made:
                what = f"{adjust.name} had no such adjustment"
                yield self._against(adjust.place, number, what, movable=True)


def _difference(was: Newcomer, profile: dict[str, object]) -> str:
    old, new = nameless(was.profile), nameless(profile)
    return " and ".join(sorted(key for key in old | new if old.get(key) != new.get(key))) or "team"
