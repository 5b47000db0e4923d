"""How a build is given parts of a site that were made earlier, or by another process."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

T = TypeVar("T")

# A round's "posts" and "bouts" may show nothing of a later round. Its "pages", which are the
# round's own, its pairings and its leaderboard, may show the next round and no more. The "event"
# is all the rest.
Kind = Literal["posts", "bouts", "pages", "event"]


@dataclass(frozen=True)
class Part(Generic[T]):
    """Some of a site's files, by their paths in the site."""

    files: Mapping[str, bytes]
    # What the rest of the site needs to know of them.
    note: T
    # The checksum of each file that is left out, since the site's folder has it already.
    standing: dict[str, str] = field(default_factory=dict)


class Reuse:
    """This one has nothing ready."""

    def part(self, kind: Kind, number: int, make: Callable[[], Part[T]]) -> Part[T]:
        """What `make` would give for round `number`."""
        return make()


NO_REUSE = Reuse()
