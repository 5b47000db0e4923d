"""A recorded fight turn by turn. The maps, the saga and the log all read this, and so agree."""

from joustpress.frozen import frozen
from joustpress.games.skirmish.recorded import deeds_of, detail_of
from joustpress.games.skirmish.rules.events import Blow, Deed, FormUp, State, TurnDetail
from joustpress.games.skirmish.rules.geometry import TOUCH, squared
from joustpress.record.bouts import Bout

# For each side, each model's x, y and state.
Field = list[list[tuple[int, int, State]]]


@frozen
class Turn:
    # From 1.
    number: int
    deeds: list[Deed]
    before: Field
    after: TurnDetail
    # For each side: who last ordered a wall, or 0, and who stands in it as the turn ends.
    commanders: tuple[int, ...]
    walls: tuple[list[int], ...]

    @property
    def blows(self) -> list[Blow]:
        return [deed for deed in self.deeds if isinstance(deed, Blow)]


def turns_of(bout: Bout) -> list[Turn]:
    turns: list[Turn] = []
    commanders = [0, 0]
    for number, played in enumerate(bout.passes, 1):
        deeds, after = deeds_of(bout, played), detail_of(played)
        for deed in deeds:
            if isinstance(deed, FormUp):
                commanders[deed.side] = deed.model
        start: Field = [[(x, y, "unhurt") for x, y in side] for side in after.start]
        before = turns[-1].after.models if turns else start
        walls = tuple(_wall_left(after, side, commanders[side]) for side in (0, 1))
        turns.append(Turn(number, deeds, before, after, tuple(commanders), walls))
    return turns


def is_stalemate(bout: Bout) -> bool:
    """Did it end with nobody wounded, or follow a draw and end with nobody fallen?"""
    if not bout.passes:
        return False
    last = detail_of(bout.passes[-1])
    return not any(bout.tallies["wounds"]) or (
        bout.ride > 1 and not last.fallen(0) + last.fallen(1)
    )


def _wall_left(after: TurnDetail, side: int, commander: int) -> list[int]:
    """The record has the wall that went into the Combat phase. This is what came out of it."""
    models = after.models[side]
    places = {n: models[n - 1][:2] for n in after.wall[side] if models[n - 1][2] != "fallen"}
    chain = [commander] if commander in places else []
    for one in chain:
        near = (n for n in places if squared(places[n], places[one]) <= TOUCH * TOUCH)
        chain += [n for n in near if n not in chain]
    return sorted(chain) if len(chain) > 1 else []
