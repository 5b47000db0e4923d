"""The leaderboard and its tie-breaks."""

from collections import defaultdict
from itertools import groupby

from joustpress.dice.rolls import Dice
from joustpress.formats.field import Field
from joustpress.record.bouts import Roll
from joustpress.record.rounds import Standing

# Each measure that any game has, and whether more of it is better.
MEASURES = {"points": True, "wins": True, "losses": False}
# It comes before them all: one who withdrew without a bout is below everyone who did not.
TAKING_PART = "taking_part"


def leaderboard(field: Field, dice: Dice | None) -> tuple[tuple[Standing, ...], tuple[Roll, ...]]:
    """The table and its tie-break dice. With dice, as when a league ends, no two share a rank."""
    breaks = (TAKING_PART, *field.rules.tie_breaks)
    keys = {one: _key(field, one) for one in sorted(field.scores)}
    order = sorted(keys, key=keys.__getitem__)
    rolls: list[Roll] = []
    if dice:
        ties = [list(tied) for _, tied in groupby(order, key=keys.__getitem__)]
        order = [entrant for tied in ties for entrant in _roll_off(tied, 1, dice, rolls)]
    faces: defaultdict[int | None, tuple[int, ...]] = defaultdict(tuple)
    for roll in rolls:
        faces[roll.by] += (roll.value,)

    def parted_by(above: int, below: int) -> str | None:
        measures = zip(breaks, keys[above], keys[below], strict=True)
        last_resort = "die" if dice else None
        return next((name for name, his, theirs in measures if his != theirs), last_resort)

    table: list[Standing] = []
    for place, entrant in enumerate(order, 1):
        score = field.scores[entrant]
        table.append(
            Standing(
                id=entrant,
                rank=table[-1].rank if table and table[-1].above_by is None else place,
                points=score.points,
                wins=score.wins,
                losses=score.losses,
                tallies={name: score.tallies[name] for name in field.game.tallies},
                draws=score.draws,
                withdrawn=entrant in field.withdrawn,
                above_by=parted_by(entrant, order[place]) if place < len(order) else None,
                tie_dice=faces[entrant],
            )
        )
    return tuple(table), tuple(rolls)


def _key(field: Field, entrant: int) -> tuple[int, ...]:
    better, score = MEASURES | field.game.tallies, field.scores[entrant]
    key = [int(field.revision >= 2 and entrant in field.withdrawn and not score.bouts)]
    for name in field.rules.tie_breaks:
        if name not in better:
            raise ValueError(f"there is no tie-break called {name!r}")
        value = getattr(score, name) if name in MEASURES else score.tallies[name]
        key.append(-value if better[name] else value)
    return tuple(key)


def _roll_off(tied: list[int], attempt: int, dice: Dice, rolls: list[Roll]) -> list[int]:
    if len(tied) == 1:
        return tied
    thrown = {one: dice.roll(f"tie/entrant-{one}/roll-{attempt}", "tie", one) for one in tied}
    rolls.extend(thrown.values())
    order = []
    for face in range(6, 0, -1):
        if level := [one for one in tied if thrown[one].value == face]:
            order += _roll_off(level, attempt + 1, dice, rolls)
    return order
