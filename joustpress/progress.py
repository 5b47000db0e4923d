"""How long work reports its progress to whoever asked for it."""

from collections.abc import Callable

# It is given what is being done, how many steps are done, and how many there are if that is known.
Progress = Callable[[str, int, int | None], None]
# From this many entrants, playing and writing up are long enough to report their progress.
LARGE_FIELD = 100


def ticker(progress: Progress | None, doing: str, total: int | None) -> Callable[..., None] | None:
    """The work is reported as begun, and each call of the result reports a step, or so many."""
    if progress is None:
        return None
    progress(doing, done := 0, total)

    def tick(steps: int = 1) -> None:
        nonlocal done
        progress(doing, done := done + steps, total)

    return tick
