"""`@frozen`, for data that never changes once it is made."""

from dataclasses import MISSING, Field, dataclass, field, fields
from functools import cache
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """A dataclass with slots that compares and hashes by its fields. mypy refuses to change one.

    `dataclass(frozen=True)` compiles six methods for each class, which took a seventh of a small
    tourney's time, and its instances are slow to make. This compiles at most `__init__`.
    """
    # Without a docstring, dataclass takes a while to work one out.
    doc, kind.__doc__ = kind.__doc__, " "
    plain = kind.__base__ is object and not any(
        name == "__post_init__" or isinstance(one, Field) for name, one in vars(kind).items()
    )
    made: Any = dataclass(kind, slots=True, init=not plain, eq=False, repr=False)
    every = fields(made)
    if plain:
        made.__init__ = _init(every)
    given = [one.name for one in every if one.init]
    values = attrgetter(*given)
    compared = attrgetter(*(one.name for one in every if one.compare))
    hashed = attrgetter(*(one.name for one in every if one.compare and one.hash is not False))

    def equal(self: Any, other: Any) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    made.__doc__, made.__eq__, made.__repr__ = doc, equal, _shown
    made.__hash__ = lambda self: hash(hashed(self))
    # This pickles in half the time. Of a single field, `values` gives no tuple.
    if len(given) > 1:
        made.__reduce__ = lambda self: (type(self), values(self))
    finished: type[T] = made
    return finished


def _init(every: tuple[Field[Any], ...]) -> FunctionType:
    """It takes each field in turn, and sets it. Classes with as many share its code, renamed."""
    names = tuple(one.name for one in every)
    code = _setting(len(names)).replace(co_varnames=("self", *names), co_names=names)
    defaults = tuple(one.default for one in every if one.default is not MISSING)
    if any(one.default is MISSING for one in every[len(every) - len(defaults) :]):
        raise TypeError("A field without a default follows one that has one.")
    return FunctionType(code, globals(), argdefs=defaults)


@cache
def _setting(count: int) -> CodeType:
    names = [f"field_{number}" for number in range(count)]
    sets = "; ".join(f"self.{name} = {name}" for name in names)
    made: dict[str, FunctionType] = {}
    exec(f"def __init__(self, {', '.join(names)}): {sets}", made)
    return made["__init__"].__code__


def _shown(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
