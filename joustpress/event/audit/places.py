"""Whether marks that are each true stand where they belong.

A true die beside another's words tells a lie. These rules hold only within the elements that
joustpress itself writes, so a theme may lay out marks of its own as it likes.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from joustpress.event.audit.marks import Mark
from joustpress.record.bouts import Bout, Roll
from joustpress.record.rounds import Round


class _Die(NamedTuple):
    # Its place in the bout, not counting re-rolls, and the number of its pass.
    place: int
    step: int
    roll: Roll


def _held_by(holder: str, marks: Iterable[Mark]) -> Iterable[list[Mark]]:
    held: dict[int, list[Mark]] = {}
    for mark in marks:
        if holder in mark.within:
            held.setdefault(mark.within[holder], []).append(mark)
    return held.values()


def _dice_of(played: Round, bout: Bout) -> dict[str, _Die]:
    dice, place = {}, 0
    for step, ridden in enumerate(bout.passes, 1):
        for roll in ridden.events:
            if isinstance(roll, Roll):
                place += not roll.reroll
                dice[f"{played.number}/{roll.label}"] = _Die(place, step, roll)
    return dice


def dice_astray(played: Round, bout: Bout, marks: list[Mark]) -> Iterator[str]:
    """On a bout's page, each die must be in its own pass, after its need, and in its turn."""
    dice = _dice_of(played, bout)
    told = [mark for mark in marks if "throws" in mark.within]
    scores = {f"pass-{step}": step for step in range(1, len(bout.passes) + 1)}
    for held in _held_by("step", marks):
        fields = (mark.key.split("/")[3:4] for mark in held if mark.kind == "result")
        steps = {scores[field[0]] for field in fields if field and field[0] in scores}
        for die in (dice[m.key] for m in held if m.key in dice and "throws" in m.within):
            if steps and die.step not in steps:
                yield _astray(die)
    latest: dict[tuple[int, bool], int] = {}
    for held in _held_by("throws", told):
        together = [dice[m.key] for m in held if m.kind == "roll" and m.key in dice]
        if not together:
            continue
        yield from map(_astray, _before_their_needs(held, dice))
        yield from map(_astray, _out_of_turn(together, bout))
        # A turn's story and its log each go through it from the start.
        first, telling = together[0], (together[0].step, "story" in held[0].within)
        if first.place < latest.get(telling, 0):
            yield _astray(first)
        latest[telling] = first.place


def _astray(die: _Die) -> str:
    return f"shows the die {die.roll.label} out of its place."


def _before_their_needs(held: list[Mark], dice: dict[str, _Die]) -> Iterator[_Die]:
    needed: set[str] = set()
    for mark in held:
        if mark.kind == "need":
            needed.update(mark.key.split())
        elif (die := dice.get(mark.key)) and die.roll.need and mark.key not in needed:
            yield die


def _out_of_turn(together: list[_Die], bout: Bout) -> Iterator[_Die]:
    """Dice in one pair of brackets were rolled one after another, or are all of their kinds."""
    seen: set[int] = set()
    for place, die in enumerate(together):
        follows = die.place in seen and together[place - 1].roll.kind == die.roll.kind
        if die.roll.reroll and not follows:
            yield die
        seen.add(die.place)
    firsts = [die for die in together if not die.roll.reroll]
    strays = [later for die, later in pairwise(firsts) if later.place != die.place + 1]
    if strays and not _are_gathered([die.roll for die in firsts], bout, firsts[0].step):
        yield strays[0]


def _are_gathered(shown: list[Roll], bout: Bout, step: int) -> bool:
    """Whether they are a run of dice sorted by who rolled them, or a pass's sorted by kind."""
    kinds = {roll.kind for roll in shown}
    events = bout.passes[step - 1].events
    rolls = [e for e in events if isinstance(e, Roll) and e.kind in kinds and not e.reroll]
    lots = list(dict.fromkeys((roll.kind, roll.need) for roll in rolls))
    if shown == sorted(rolls, key=lambda roll: lots.index((roll.kind, roll.need))):
        return True
    start = rolls.index(shown[0])
    run = rolls[start : start + len(shown)]
    return len(kinds) == 1 and shown == [*run[::2], *run[1::2]]


def figures_astray(marks: list[Mark]) -> Iterator[str]:
    """A row or a line must be one entrant's, and a verdict must have its names the right way."""
    results = [mark for mark in marks if mark.kind == "result" and mark.key != "champion"]
    for line in _held_by("side", results):
        sides = {tuple(mark.key.split("/")[:4]) for mark in line}
        drawn_as = {"winner", "loser"}.intersection(line[0].within)
        if len(sides) > 1 or not drawn_as <= {side[3] for side in sides}:
            yield f"shows a result with {line[0].text} on the wrong line."
    # A theme's own wording of a verdict would have its names as links, which have a class.
    for verdict in _held_by("verdict", (mark for mark in results if not mark.classes)):
        roles = [mark.key.split("/")[3] for mark in verdict]
        if roles[:1] == ["loser"] or roles[2:] == ["loser", "winner"]:
            yield "shows a result with the winner and the loser in each other's places."
    for table in _held_by("ranks", (mark for mark in marks if mark.kind == "standing")):
        rows = list(_held_by("row", table))
        for row in rows:
            whose = {mark.key.split("/")[1] for mark in row}
            if len(whose) > 1 or _columns(row) != _columns(rows[0]):
                name = next((mark.text for mark in row if mark.key.endswith("/name")), "someone")
                yield f"shows a figure out of its place in the leaderboard's row for {name}."


def _columns(row: list[Mark]) -> list[list[str]]:
    """The round and the figure of each cell."""
    return [mark.key.split("/")[::2] for mark in row]
