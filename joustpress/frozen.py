"""`@frozen`, for data that never changes once it is made."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """A dataclass with slots that compares and hashes by its fields. mypy refuses to change one.

    `dataclass(frozen=True)` compiles six methods for each class, which took a seventh of a small
    tourney's time, and its instances are slow to make. This compiles `__init__` alone.
    """
    # Without a docstring, dataclass takes a while to work one out.
    doc, kind.__doc__ = kind.__doc__, " "
    made: Any = dataclass(kind, slots=True, eq=False, repr=False)
    every = fields(made)
    values = attrgetter(*(one.name for one in every))
    compared = attrgetter(*(one.name for one in every if one.compare))
    hashed = attrgetter(*(one.name for one in every if one.compare and one.hash is not False))

    def equal(self: Any, other: Any) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    made.__doc__, made.__eq__, made.__repr__ = doc, equal, _shown
    made.__hash__ = lambda self: hash(hashed(self))
    # This pickles in half the time. Of a single field, `values` gives no tuple.
    if len(every) > 1:
        made.__reduce__ = lambda self: (type(self), values(self))
    finished: type[T] = made
    return finished


def _shown(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
