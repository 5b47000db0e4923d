"""Which strokes of one turn of a duel are told, and how each follows from the last."""

from joustpress.games.skirmish.rules.events import Attack, Feint, Riposte

Stroke = Attack | Feint | Riposte


def worth_telling(strokes: list[Stroke], room: int) -> list[Stroke]:
    """The first stroke, each wound and a blow from each fighter; then the best, to fill `room`.

    They keep their order, and a ploy is never told without the blow that it made room for.
    """
    blows = [at for at, one in enumerate(strokes) if isinstance(one, Attack)]
    blows.sort(key=lambda at: -_interest(strokes, at))
    told: set[int] = set()
    for at in [0, *(at for at in blows if _hurts(strokes, at))]:
        told |= _belonging(strokes, at)
    for at in blows:
        if not any(strokes[n].side == strokes[at].side for n in told.intersection(blows)):
            told |= _belonging(strokes, at)
    for at in blows:
        more = told | _belonging(strokes, at)
        # A riposte shares a sentence with the blow that was parried.
        if sum(not isinstance(strokes[n], Riposte) for n in more) <= room:
            told = more
    return [strokes[at] for at in sorted(told)]


def link(before: Stroke | None, blow: Attack) -> str:
    """The fact that ties a blow to the stroke told before it."""
    if "feinted" in blow.causes:
        return "after-feint"
    if isinstance(before, Riposte):
        return "after-riposte"
    if not isinstance(before, Attack):
        return "deceived" if before else ""
    own = before.side == blow.side
    if before.now:
        return "pressing" if own else "replying"
    if before.result == "stunned":
        return "unsteady" if own else "dazed"
    return "persisting" if own else "returning"


def _hurts(strokes: list[Stroke], at: int) -> bool:
    """Does it wound, or stun one who has not been stunned in this turn?"""
    blow = strokes[at]
    own = (one for one in strokes if isinstance(one, Attack) and one.side == blow.side)
    first_stun = next((one for one in own if one.result == "stunned"), None)
    return isinstance(blow, Attack) and (bool(blow.now) or blow is first_stun)


def _interest(strokes: list[Stroke], at: int) -> int:
    blow = strokes[at]
    assert isinstance(blow, Attack)
    ploy = "mighty" in blow.causes or len(_belonging(strokes, at)) > 1
    tattoo = any(roll.reroll for roll in blow.rolls)
    landed = 0 if blow.wound is None else 2 + ((blow.hit or 0) >= 3)
    return 5 * (ploy or tattoo) + landed + ("parry" in blow.causes) + (blow.hit == 0)


def _belonging(strokes: list[Stroke], at: int) -> set[int]:
    """The stroke, with all that is joined to it by feints and ripostes."""
    feints = {one.side: n for n, one in enumerate(strokes) if isinstance(one, Feint)}
    groups = [{n - 1, n, n + 1} for n, one in enumerate(strokes) if isinstance(one, Riposte)]
    groups += [{feints[one.side], n} for n, one in enumerate(strokes) if "feinted" in one.causes]
    found = {at}
    while more := [group for group in groups if group & found and group - found]:
        found = found.union(*more)
    return found
