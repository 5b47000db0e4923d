"""What we say when input is bad: where, why, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass

from joustpress.frozen import frozen


@frozen
class Place:
    """A file, and a line or row in it when there is one."""

    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


NOWHERE = Place()


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong, or worth a warning."""

    place: Place
    cause: str
    remedy: str = ""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}{self.cause} {self.remedy}".rstrip()


class BadInput(Exception):
    """Every problem that was found in one go. Nothing has been written."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def refuse(place: Place | str, cause: str, remedy: str = "") -> BadInput:
    """The error for a single problem, ready to raise."""
    return BadInput([Problem(Place(place) if isinstance(place, str) else place, cause, remedy)])
