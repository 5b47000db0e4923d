"""Every way in which some dice can fall, by asking only whether each roll passed."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from joustpress.games.joust.rules.stance import Causes
from joustpress.games.joust.rules.strike import Judge

T = TypeVar("T", bound=Hashable)


class _Scout:
    """The judge who follows a given path, then passes every roll, and notes the forks."""

    def __init__(self, path: list[bool], forks: list[list[bool]], whole: int) -> None:
        self._path = path
        self._forks = forks
        self._rolled = 0
        self.ways = whole

    def passes(self, side: int, kind: str, need: int, causes: Causes, reroll: str | None) -> bool:
        faces = min(6, max(0, 7 - need))
        if self._rolled == len(self._path):
            if 0 < faces < 6:
                self._forks.append([*self._path, False])
            self._path.append(faces > 0)
        passed = self._path[self._rolled]
        self._rolled += 1
        self.ways, spare = divmod(self.ways * (faces if passed else 6 - faces), 6)
        assert not spare, "more dice were rolled than were allowed for"
        return passed

    def note(self, side: int | None, kind: str, causes: Causes = ()) -> None:
        pass


def explore(play: Callable[[Judge], T], dice: int) -> dict[T, int]:
    """Each thing that `play` can return, and in how many of the 6 ** dice ways."""
    found: dict[T, int] = {}
    forks: list[list[bool]] = [[]]
    while forks:
        scout = _Scout(forks.pop(), forks, 6**dice)
        end = play(scout)
        found[end] = found.get(end, 0) + scout.ways
    return found
