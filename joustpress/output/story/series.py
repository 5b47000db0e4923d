"""How a series stands, as facts and words for any game's phrases. `scenes` are its two sides."""

from collections.abc import Sequence

from joustpress.formats.series import Series
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import number, score


def going_in(series: Series, scenes: Sequence[Scene]) -> Scene:
    """Before a bout, from the side of whoever leads. It has just one of the facts below."""
    side = int(series.before[1] > series.before[0])
    ours, theirs = series.before[side], series.before[1 - side]
    if not ours:
        state = "no-score"
    elif series.is_decider:
        state = "decider"
    elif ours == theirs:
        state = "all-square"
    else:
        state = "one-away" if ours == series.needed - 1 else "in-front"
    return scenes[side].plus(
        state, wins=score(ours, theirs), needed=number(series.needed), length=number(series.best_of)
    )


def coming_out(series: Series, scenes: Sequence[Scene]) -> Scene:
    """After a bout, from the side of its winner. It has just one of the facts below."""
    side = int(series.after[1] > series.before[1])
    ours, theirs = series.after[side], series.after[1 - side]
    if series.after == series.before:
        state = "uncounted"
    elif series.is_over:
        state = "taken"
    else:
        state = "all-square" if ours == theirs else "in-front" if ours > theirs else "one-back"
    return scenes[side].plus(state, wins=score(max(ours, theirs), min(ours, theirs)))
