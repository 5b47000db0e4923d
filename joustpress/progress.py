"""How long work reports its progress to whoever asked for it."""

from collections.abc import Callable
from itertools import count

# It is given what is being done, how many steps are done, and how many there are if that is known.
Progress = Callable[[str, int, int | None], None]


def ticker(progress: Progress | None, doing: str, total: int | None) -> Callable[[], None] | None:
    """The work is reported as begun, and each call of the result reports one more step."""
    if progress is None:
        return None
    progress(doing, 0, total)
    done = count(1)
    return lambda: progress(doing, next(done), total)
