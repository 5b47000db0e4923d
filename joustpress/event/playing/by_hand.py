"""The file's table dice and bare results, as a round's inputs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from joustpress.formats.by_hand import ByHand, DoesNotFit
from joustpress.problems import BadInput, Problem
from joustpress.tourney import Tourney


class NotPlayable(BadInput):
    """A round's dice or results do not fit its bouts. The rest of the event is in order."""


def given_for(tourney: Tourney, number: int, ids: Mapping[str, int]) -> tuple[ByHand, ...]:
    given = tourney.plan(number).by_hand.items()
    return tuple(ByHand(ids[name], one.dice, one.results) for name, one in given if name in ids)


@contextmanager
def placed_in_file(tourney: Tourney, number: int, ids: Mapping[str, int]) -> Iterator[None]:
    """Dice or results that do not fit are refused at their line."""
    try:
        yield
    except DoesNotFit as unfit:
        plan = tourney.plan(number)
        name = next((name for name, one in ids.items() if one == unfit.entrant), "One who left")
        place = plan.by_hand[name].place if name in plan.by_hand else plan.place
        remedy = unfit.remedy
        if die := unfit.die:
            need = f", needing {die.need}+" if die.need else ""
            remedy = f"The next is a {die.kind} roll{need}. {remedy}"
        cause = f"{name}, round {number}: {unfit.cause}"
        raise NotPlayable([Problem(place, cause, remedy)]) from unfit


def refuse_under_seal(tourney: Tourney, number: int, remedy: str) -> None:
    cause = f"Round {number} cannot both be sealed and have dice or results of your own."
    if given := tourney.plan(number).by_hand:
        raise BadInput([Problem(next(iter(given.values())).place, cause, remedy)])
