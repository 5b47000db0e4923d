"""How a build is given parts of rounds that were made earlier, or by another process."""

from collections.abc import Callable
from typing import Literal, TypeVar

T = TypeVar("T")

# A round's post in each dialect, or its bouts' pages. Neither may depend on any later round.
Part = Literal["posts", "bouts"]


class Reuse:
    """This one has nothing ready."""

    def part(self, kind: Part, number: int, make: Callable[[], T]) -> T:
        """What `make` would give for round `number`."""
        return make()


NO_REUSE = Reuse()
