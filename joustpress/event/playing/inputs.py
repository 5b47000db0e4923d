"""The next round's inputs, gathered from the tourney file."""

from joustpress import limits
from joustpress.event.playing.by_hand import given_for
from joustpress.event.playing.round import Inputs
from joustpress.formats import schedule, teams
from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.field import Field
from joustpress.formats.stage import Stage
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.bouts import STAND_IN
from joustpress.record.draws import NO_CHANGES, Changes, Newcomer
from joustpress.record.rounds import Adjustment, Policy
from joustpress.tourney import Entry, Orders, Tourney


def orders_of(tourney: Tourney, entry: Entry, number: int) -> Orders | None:
    return tourney.plan(number).orders.get(entry.name) or entry.standing_orders


class InputGatherer:
    """Turns names into entry numbers, and gives numbers to those who join. `ids` grows."""

    def __init__(self, tourney: Tourney, field: Field, ids: dict[str, int], taken: int) -> None:
        assert field.draw is not None
        self._tourney = tourney
        self._field = field
        self._draw = field.draw
        self._ids = ids
        self._entered = max([*field.newcomers, *ids.values(), taken])
        self._gone = set(field.withdrawn)
        self._problems: list[Problem] = []

    def gather(self, drawn_with: Changes) -> Inputs:
        """The round's inputs. `drawn_with` holds its changes that came in time for its draw."""
        tourney, draw, ids = self._tourney, self._draw, self._ids
        after_draw = self._changes(draw.round, stage_of(draw), drawn_with)
        here = [(ids[entry.name], entry) for entry in tourney.entries if entry.name in ids]
        here.sort(key=lambda pair: pair[0])
        adjustments = self._adjustments()
        for name, given in tourney.plan(draw.round).by_hand.items():
            self._id(name, given.place, draw.round)
        following = schedule.stage_after(self._field.rules, draw)
        ahead = self._changes(draw.round + 1, following, NO_CHANGES) if following else NO_CHANGES
        if draw.round == 0 and format_of(tourney.rules.format).has_teams:
            self._check_teams(after_draw)
        if self._problems:
            raise BadInput(self._problems)
        policies = tuple(
            Policy(one, entry.policy)
            for one, entry in here
            if entry.policy != self._field.policies.get(one, {})
        )
        orders = {
            one: sent.leaves
            for one, entry in here
            if (sent := orders_of(tourney, entry, draw.round))
        }
        beacon = tourney.plan(draw.round).beacon
        by_hand = given_for(tourney, draw.round, ids)
        return Inputs(after_draw, ahead, policies, adjustments, orders, beacon, by_hand=by_hand)

    def _changes(self, number: int, stage: Stage, drawn_with: Changes) -> Changes:
        joins, plan = self._joins(number, stage), self._tourney.plan(number)
        withdraw = []
        for leaver in plan.withdraw:
            one = self._id(leaver.name, leaver.place, number)
            if one is not None and one not in self._gone:
                self._gone.add(one)
                withdraw.append(one)
        pairings = []
        for given in plan.pairings:
            a, b = (self._id(name, given.place, number) for name in given.names)
            if a is not None and b is not None and (a, b) not in drawn_with.pairings:
                pairings.append((a, b))
        if number == self._draw.round:
            public = {frozenset(pairing.sides) for pairing in self._draw.pairings}
            pairings = [sides for sides in pairings if frozenset(sides) not in public]
        return Changes(joins, tuple(sorted(withdraw)), tuple(pairings))

    def _joins(self, number: int, stage: Stage) -> tuple[Newcomer, ...]:
        joins = []
        for entry in self._tourney.entries:
            # To join in round 1 is to ride in the Parade, while that is still to come.
            if entry.name in self._ids or (entry.joins or 0) > max(number, 1):
                continue
            if not stage.takes_entries:
                cause = f"{entry.name} cannot join: {format_of(self._field.rules).too_late}."
                remedy = "Take this entry out. If it is a new name, give the old one under was:."
                if number == self._draw.round == 1:
                    remedy += " If it was forgotten, joustpress amend adds it to the Parade."
                self._refuse(entry.place, cause, remedy)
            elif entry.joins is not None and entry.joins < number:
                cause = f"{entry.name} joins in round {entry.joins}, which has been played."
                remedy = f"Write joins: {number}, or correct the last round with joustpress amend."
                self._refuse(entry.place, cause, remedy)
            elif self._entered == limits.ENTRANTS:
                cause = f"{entry.name} cannot join: all {limits.ENTRANTS} entry numbers are taken."
                self._refuse(entry.place, cause, "Take this entry out.")
            self._entered += 1
            self._ids[entry.name] = self._entered
            joins.append(Newcomer(self._entered, entry.profile, entry.team))
        return tuple(joins)

    def _adjustments(self) -> tuple[Adjustment, ...]:
        number, made = self._draw.round, []
        for given in self._tourney.plan(number).adjust:
            one = self._id(given.name, given.place, number)
            if not stage_of(self._draw).scores:
                cause = f"Round {number} is not a league round, so points cannot be adjusted in it."
                self._refuse(given.place, cause, "Keep the note, and take out adjust:.")
            elif one in self._gone and one not in self._field.scores:
                cause = f"{given.name} withdrew without riding, and has no points to adjust."
                self._refuse(given.place, cause, "Take this line out.")
            elif one is not None:
                made.append(Adjustment(one, given.points))
        return tuple(made)

    def _check_teams(self, parade: Changes) -> None:
        picked = teams.pick(one for one in parade.joins if one.id not in parade.withdraw)
        for given in self._tourney.plan(1).pairings:
            a, b = (picked.get(self._ids.get(name, STAND_IN)) for name in given.names)
            if a is not None and a == b:
                cause = f"{' and '.join(given.names)} are in the same team."
                self._refuse(given.place, cause, "Give each a team:, or pair them with others.")

    def _id(self, name: str, place: Place, number: int) -> int | None:
        if name in self._ids:
            return self._ids[name]
        if all(entry.name != name for entry in self._tourney.entries):
            # Reading lets one name through that is not an entry's.
            return STAND_IN
        cause = f"{name} has not joined by round {number}."
        self._refuse(place, cause, "Take the name out of this round, or change its joins:.")
        return None

    def _refuse(self, place: Place, cause: str, remedy: str) -> None:
        self._problems.append(Problem(place, cause, remedy))
